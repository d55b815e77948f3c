name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    # A program that is built here runs on any Linux with a C library as new as Debian 12's.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes git curl build-essential python3-venv
      - uses: actions/checkout@v4
        with:
          # The checks compare with the release's commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global safe.directory "$PWD" && .ci/run
      - run: scripts/package && scripts/check-package target/package/*.tar.gz
        env:
          WARDROOM_VERSION: ${{ github.ref_name }}
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: target/package/*.tar.gz

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package
      - run: |
          sha256sum -- *.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag \
            --notes "CHANGELOG.md, in the archive, says what to do when you upgrade." ./*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
