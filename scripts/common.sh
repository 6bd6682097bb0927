# shellcheck shell=bash
# Sourced by every script here. Written for bash 3.2, which macOS ships.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export MALLETTE_TOOLS=${MALLETTE_TOOLS:-$HOME/.cache/mallette}
export PATH=$MALLETTE_TOOLS/node/bin:$HOME/.cargo/bin:$PATH:$MALLETTE_TOOLS/actionlint/bin
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf '%s\n' "$@" >&2; }

die() {
  say "$@"
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

on_linux() { [ "$(uname)" = Linux ]; }

# java_is_recent [JAVAC]: Gradle needs a JDK 17.
java_is_recent() {
  local major
  major=$("${1:-javac}" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || true
  [ "${major:-0}" -ge 17 ]
}

# Prints the line with which this user installs those Debian packages.
apt_command() {
  local sudo='sudo '
  [ "$(id -u)" != 0 ] || sudo=
  echo "${sudo}apt-get update && ${sudo}apt-get install -y $*"
}

version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1; }

# Makes the folder that receives APKs and installers, and prints its path.
packages_dir() {
  mkdir -p "$CARGO_TARGET_DIR/packages"
  echo "$CARGO_TARGET_DIR/packages"
}

tauri() { npm run --silent tauri -- "$@"; }

# tauri_build android|ios FLAG...
tauri_build() { tauri "$1" build --ci "${@:2}"; }

# Prints those of the given Rust targets whose standard library is not installed.
missing_targets() {
  local target sysroot
  sysroot=$(rustc --print sysroot)
  for target in "$@"; do
    [ -d "$sysroot/lib/rustlib/$target" ] || printf '%s ' "$target"
  done
}

# Succeeds once all the given Rust targets are installed.
add_targets() {
  local missing
  read -ra missing <<<"$(missing_targets "$@")"
  [ ${#missing[@]} -eq 0 ] || { has rustup && rustup target add "${missing[@]}"; }
}

need_targets() {
  add_targets "$@" || die "Rust targets are missing. With rustup (https://rustup.rs), run:" \
    "  rustup target add $(missing_targets "$@")"
}
