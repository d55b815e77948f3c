name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  test:
    runs-on: ubuntu-latest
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

  publish:
    needs: test
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: target
          key: site-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - name: Install the tools that make the smallest build
        run: |
          RUST_VERSION=$(sed -n 's/^RUST_VERSION=//p' scripts/tools.sh)
          rustup toolchain install "$RUST_VERSION" --profile minimal --component rust-src
          rustup default "$RUST_VERSION"
          npm install --global binaryen@121
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/build "$BASE"
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
          WARDROOM_VERSION: ${{ github.sha }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
