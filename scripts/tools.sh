# shellcheck shell=bash
# Sourced by the other scripts. Each `need_` function finds a tool, or installs it in the user's
# cache folder, where every clone shares it.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/wardroom"
PATH="$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/binaryen/bin:$TOOLS/trunk/bin:$TOOLS/coverage/bin:$TOOLS/shellcheck/bin:$TOOLS/actionlint/bin:$TOOLS/gecko/bin:$TOOLS/nginx/bin:$TOOLS/nextest/bin:$TOOLS/json/bin:$TOOLS/faketime/bin:$PATH"

TRUNK_VERSION=0.21.14
RUST_VERSION=1.96.0

has() { command -v "$1" >/dev/null; }

step() { echo "==> $*" >&2; }

fail() {
    echo "$*" >&2
    exit 1
}

# conda FOLDER PACKAGE...
conda() {
    step "Installing ${*:2}"
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2
    hash -r
}

# debian PACKAGE unpacks it in the cache folder, which needs no root.
debian() {
    step "Installing $1"
    mkdir -p "$TOOLS/$1"
    (cd "$TOOLS/$1" && apt-get download "$1" >&2 && dpkg --extract "$1"_*.deb .)
}

crate() {
    step "Compiling $1, to install it"
    cargo install --root "$TOOLS" "$@"
    hash -r
}

need_rust() {
    if has rustc && [[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]]; then
        return
    elif has micromamba; then
        conda rust "rust=$RUST_VERSION" "rust-src=$RUST_VERSION" \
            "rust-std-wasm32-unknown-unknown=$RUST_VERSION"
    elif has rustup; then
        step "Installing Rust's wasm32 target"
        rustup target add wasm32-unknown-unknown
    else
        fail "Install Rust from https://rustup.rs, then run this again."
    fi
}

# xtask COMMAND [ARGUMENT...]
xtask() {
    need_builder
    step "Compiling the xtask, which builds the site"
    # With this very compiler, the xtask may use unstable flags that make the site smaller.
    WARDROOM_TESTED_RUST=$RUST_VERSION cargo xtask "$@"
}

# What a release is built with. Without Binaryen it is only larger.
need_builder() {
    need_rust
    if ! has wasm-opt && has micromamba; then conda binaryen binaryen=121; fi
}

# What `trunk serve` runs. A release needs neither of them.
need_trunk() {
    need_rust
    if ! has trunk; then
        if has micromamba; then
            conda trunk "trunk=$TRUNK_VERSION"
        else
            # The C library that its lock file names does not compile under GCC 16.
            crate trunk --version "$TRUNK_VERSION" --locked || crate trunk --version "$TRUNK_VERSION"
        fi
    fi
    # The command must be the very version of the library.
    local library version
    library=$(cargo pkgid wasm-bindgen)
    version=${library##*@}
    if [[ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version"* ]]; then
        crate wasm-bindgen-cli --version "$version" --bin wasm-bindgen --force
    fi
    # Trunk is kept from downloading tools, which also keeps Cargo from downloading crates.
    cargo fetch --locked
    export TRUNK_OFFLINE=true
    # Trunk refuses the usual value of this, which is 1.
    if [[ -n "${NO_COLOR:-}" ]]; then export NO_COLOR=true; fi
}

target_directory() {
    cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# In a folder of its own, so that it need not wait for the lock of another build.
build_server() {
    step "Compiling the server"
    nice cargo build --quiet --locked --package wardroom-server --profile server --no-default-features \
        --target-dir "$(target_directory)/server-build"
}

server_program() { echo "$(target_directory)/server-build/server/wardroom-server"; }

write_server_licences() { mkdir -p target && xtask licences >target/server-licences.txt; }

# package FOLDER PROFILE CARGO_OPTION... puts the site in dist/ into the server, and writes that and its archive to the
# folder. It follows write_server_licences.
package() {
    local folder=$1 profile=$2 site root docs
    site=$(target_directory)/embedded-site root=$(target_directory)/package-root
    docs=$root/share/doc/wardroom
    rm -rf "$folder" "$site" "$root"
    mkdir -p "$folder" "$root/bin" "$root/lib/systemd/system" "$docs"
    cp -R dist "$site"
    # The server expects each file only compressed. This also replaces what the build has compressed already.
    find "$site" -type f ! -name '*.gz' ! -name '*.br' -exec gzip --best --no-name --force {} +

    step "Compiling the server, with the site inside"
    WARDROOM_EMBEDDED_SITE=$site cargo build --profile "$profile" "${@:3}"
    cp "$(target_directory)/${profile/#dev/debug}/wardroom-server" "$folder"
    strip "$folder/wardroom-server"

    cp "$folder/wardroom-server" "$root/bin"
    cp crates/server/deploy/wardroom.service "$root/lib/systemd/system"
    cp docs/{hosting,club,nodes}.md crates/server/deploy/nginx.conf CHANGELOG.md LICENSE-* public/*-licence.txt "$docs"
    cp target/server-licences.txt "$docs/licences.txt"
    chmod -R u=rwX,go=rX "$root"
    # It lists no folder, so unpacking it leaves the owners and modes of those in /usr/local alone.
    (cd "$root" && find bin lib share -type f | sort | tar --create --gzip --owner=0 --group=0 --files-from=-) \
        >"$folder/wardroom-server-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m).tar.gz"
    step "Wrote $(echo "$folder"/*)"
}

need_linters() {
    need_rust
    if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
        rustup component add clippy rustfmt
    fi
    has leptosfmt || crate leptosfmt --version 0.1.33
    if ! has shellcheck && has micromamba; then conda shellcheck shellcheck; fi
    if ! has actionlint && has micromamba; then conda actionlint actionlint; fi
}

need_coverage() {
    need_rust
    if [[ "$(rustc --print sysroot)" -ef "$TOOLS/rust" ]]; then
        [[ -x "$TOOLS/coverage/bin/llvm-cov" ]] || conda coverage cargo-llvm-cov llvm-tools=22
        export LLVM_COV="$TOOLS/coverage/bin/llvm-cov" LLVM_PROFDATA="$TOOLS/coverage/bin/llvm-profdata"
    else
        if has rustup; then rustup component add llvm-tools; fi
        has cargo-llvm-cov || crate cargo-llvm-cov --locked
    fi
}

need_nextest() {
    need_rust
    if has cargo-nextest; then return; fi
    if has micromamba; then conda nextest cargo-nextest; else crate cargo-nextest --locked; fi
}

# For the docs' examples of the API.
need_json_tools() {
    if has jq && has curl; then return; fi
    has micromamba || fail "Install jq and curl, then run this again."
    conda json jq curl
}

# Sets POSTGRES to the folder of its programs: Debian's, those on PATH, or conda-forge's.
need_postgres() {
    local program
    for program in /usr/lib/postgresql/*/bin/initdb "$(command -v initdb)" "$TOOLS/postgres/bin/initdb"; do
        export POSTGRES=${program%/initdb}
        if [[ -x "$program" ]]; then return; fi
    done
    has micromamba || fail "Install PostgreSQL 15 or later, then run this again."
    conda postgres postgresql
}

need_nginx() {
    PATH=$PATH:/usr/sbin
    if has nginx && has openssl; then return; fi
    has micromamba || fail "Install nginx and OpenSSL, then run this again."
    conda nginx nginx openssl
}

# A certificate authority for tests, with a name server to go with it.
need_pebble() {
    PATH=$PATH:$TOOLS/pebble/usr/bin
    if has pebble && has pebble-challtestsrv; then return; fi
    has apt-get || fail "Install pebble and pebble-challtestsrv from https://github.com/letsencrypt/pebble, then run this again."
    debian pebble
}

# Gives one node a clock that is wrong.
need_faketime() {
    if has faketime; then return; fi
    has micromamba || fail "Install faketime, then run this again."
    conda faketime libfaketime
}

# with_postgres COMMAND... runs it with a new PostgreSQL, whose address is in WARDROOM_TEST_POSTGRES.
with_postgres() (
    # Not /tmp, which may be in memory.
    folder=$(mktemp -d /var/tmp/wardroom.XXXXXX)
    trap 'scripts/postgres stop "$folder"; rm -rf "$folder"' EXIT
    WARDROOM_TEST_POSTGRES=$(scripts/postgres start "$folder")
    export WARDROOM_TEST_POSTGRES
    "$@"
)

# The chess referee's library, and the linters for its script.
need_python() {
    if [[ ! -x "$TOOLS/referee/bin/mypy" ]]; then
        python3 -m venv "$TOOLS/referee"
        "$TOOLS/referee/bin/pip" install --quiet chess==1.11.2 ruff==0.17.8 mypy==2.5.0
    fi
}

# python-chess, and a Stockfish for it: the one in $STOCKFISH, or else Debian's. Both are under the
# GPL, and are only ever run, by a benchmark.
need_referee() {
    need_python
    STOCKFISH="${STOCKFISH:-$TOOLS/stockfish/usr/games/stockfish}"
    if ! has "$STOCKFISH"; then
        has apt-get || fail "Set STOCKFISH to the path of Stockfish 15.1, then run this again."
        debian stockfish
    fi
}

# need_packages FOLDER
need_packages() {
    has npm || fail "Install Node.js 20 or later from https://nodejs.org, then run this again."
    if [[ ! "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]]; then
        npm --prefix "$1" ci --no-audit --no-fund
    fi
}

# Playwright, and a browser for it: the one in $CHROMIUM, or on PATH, or else its own.
need_browser() {
    need_packages end2end
    # The headless shell is Chromium without its windows, and takes a third less time.
    for browser in chromium-headless-shell chromium chromium-browser google-chrome; do
        CHROMIUM="${CHROMIUM:-$(command -v "$browser" || true)}"
    done
    export CHROMIUM
    # The tests skip Firefox and WebKit where they are not installed, and say so.
    if { has firefox-esr || has firefox; } && ! has geckodriver && has micromamba; then conda gecko geckodriver; fi
    [[ -n "$CHROMIUM" ]] || (cd end2end && npx playwright install chromium)
}
