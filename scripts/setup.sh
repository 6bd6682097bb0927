#!/usr/bin/env bash
# Installs what the given groups need and this machine lacks. Without apt, names it instead.
# Usage: setup.sh [rust] [node] [webkit] [test] [phones] [java] [bench] [fuzz] [wasm] [pictures]
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

RUST_MINOR=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
NODE_URL=https://nodejs.org/dist/latest-v22.x

packages=()

# want COMMAND PACKAGE: the Debian package is needed unless the command exists.
want() { has "$1" || packages+=("$2"); }

want_library() { pkg-config --exists "$1" 2>/dev/null || packages+=("$2"); }

node_is_recent() {
  has npm && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)
  ' 2>/dev/null
}

rust_is_recent() {
  local minor
  minor=$(rustc --version 2>/dev/null | cut -d . -f 2) && has cargo && [ "$minor" -ge "$RUST_MINOR" ]
}

has_chromium() { has "${MALLETTE_CHROMIUM:-chromium}" || has chromium-browser || has google-chrome; }

on_ubuntu() { grep -qsE '^ID(_LIKE)?=.*ubuntu' "${MALLETTE_OS_RELEASE:-/etc/os-release}"; }

list_packages() {
  case $1 in
    rust)
      # Windows compiles C with Visual Studio, which Rust finds by itself.
      [ -n "${WINDIR:-}" ] || want cc build-essential
      rust_is_recent || want curl curl
      ;;
    node) node_is_recent || want curl curl ;;
    webkit)
      on_linux || return 0
      want pkg-config pkg-config
      want_library webkit2gtk-4.1 libwebkit2gtk-4.1-dev
      want_library librsvg-2.0 librsvg2-dev
      want_library dbus-1 libdbus-1-dev
      ;;
    test)
      want shellcheck shellcheck
      has_chromium || on_ubuntu || packages+=(chromium)
      # The tests can do without it, only more slowly.
      ! has apt-get || on_ubuntu || want chromium-headless-shell chromium-headless-shell
      want ps procps
      list_packages java
      on_linux || return 0
      want WebKitWebDriver webkit2gtk-driver
      want xvfb-run xvfb
      want xauth xauth
      want openbox openbox
      want wmctrl wmctrl
      ;;
    phones)
      want aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
      [ "$(uname -m)" = aarch64 ] || [ -d /usr/aarch64-linux-gnu/include ] || packages+=(libc6-dev-arm64-cross)
      want qemu-aarch64 qemu-user
      ;;
    bench)
      want qqwing qqwing
      want /usr/games/stockfish stockfish
      ;;
    # libFuzzer is C++.
    fuzz) want c++ g++ ;;
    wasm)
      # SQLite is C, which only clang compiles to WebAssembly.
      want clang clang
      want llvm-ar llvm
      ;;
    pictures) want montage imagemagick ;;
    java)
      java_is_recent javac && return
      # The default JDK of Ubuntu 22.04 is 11, and Debian 13 has no 17.
      if on_ubuntu; then packages+=(openjdk-17-jdk-headless); else packages+=(default-jdk-headless); fi
      ;;
    *) die "setup.sh knows no group named $1." ;;
  esac
}

install_packages() {
  [ ${#packages[@]} -gt 0 ] || return 0
  has apt-get || die "Install these with your system's package manager, then try again." \
    "Their names on Debian: ${packages[*]}"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    has sudo || die "As root, run this, then try again:" "  apt-get update && apt-get install ${packages[*]}"
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing ${packages[*]}"
  "${as_root[@]}" apt-get update -qq || say "Some package lists could not be refreshed; trying anyway."
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends ca-certificates "${packages[@]}"
}

install_rust() {
  rust_is_recent && return
  if has rustup; then
    rustup update stable || true
  elif has apt-get; then
    say "Installing Rust in ~/.cargo"
    curl --proto '=https' -fsSL https://sh.rustup.rs | sh -s -- -y --no-modify-path || true
  fi
  hash -r
  rust_is_recent || die "Rust 1.$RUST_MINOR or later is needed. Get rustup from https://rustup.rs, then run:" \
    "  rustup update stable && rustup default stable"
}

# Debian 12 and Ubuntu 24.04 package a Node too old for Vite, so this takes Node's own build.
download_node() (
  local arch sum file
  arch=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  say "Installing Node.js in $MALLETTE_TOOLS/node"
  mkdir -p "$MALLETTE_TOOLS/node" && cd "$MALLETTE_TOOLS" &&
    read -r sum file < <(curl -fsSL $NODE_URL/SHASUMS256.txt | grep "linux-$arch.tar.gz") &&
    curl -fsSL -o node.tar.gz "$NODE_URL/$file" &&
    sha256sum --check --quiet <<<"$sum  node.tar.gz" &&
    tar -xzf node.tar.gz -C node --strip-components 1 &&
    rm node.tar.gz
)

install_node() {
  if ! node_is_recent && has apt-get; then
    download_node || true
    hash -r
  fi
  node_is_recent || die "Node.js 22.12 or later is needed, with npm. Get it from https://nodejs.org."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

install_test_tools() {
  # Ubuntu's Chromium is a snap, which does not run in a container.
  has_chromium || npx playwright-core install --with-deps --no-shell chromium
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    rustup component add clippy rustfmt || die "Clippy and rustfmt are needed: install them as you did Rust."
  fi
  # Debian has no actionlint; `make lint` says when it goes without.
  if ! has actionlint && has micromamba; then
    micromamba create -qy -p "$MALLETTE_TOOLS/actionlint" -c conda-forge actionlint
  fi
}

for group in "$@"; do list_packages "$group"; done
install_packages
for group in "$@"; do
  case $group in
    rust) install_rust ;;
    node) install_node ;;
    test) install_test_tools ;;
  esac
done
