#!/usr/bin/env bash
# Checks all that can be checked for phones without the Android SDK or Xcode.
# Usage: check-phones.sh [types]    With "types", it leaves out the tests on ARM.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

ANDROID=aarch64-linux-android
ANDROID_32=armv7-linux-androideabi
IOS=aarch64-apple-ios
ARM=aarch64-unknown-linux-gnu
TARGETS=("$ANDROID" "$ANDROID_32" "$IOS" "$ARM")
# The newest for which conda-forge has all four. It is older than the manifest asks, hence
# --ignore-rust-version.
CONDA_RUST=1.93.1

# Takes the targets from rustup or, where it cannot give them, a whole toolchain from conda-forge.
find_toolchain() {
  local conda=$MALLETTE_TOOLS/rust-$CONDA_RUST
  [ -n "$(missing_targets "${TARGETS[@]}")" ] || return 0
  if [ ! -d "$conda/lib/rustlib/$ANDROID_32" ]; then
    has micromamba || { need_targets "${TARGETS[@]}" && return; }
    add_targets "${TARGETS[@]}" 2>/dev/null && return
    micromamba create -qy -p "$conda" -c conda-forge rust=$CONDA_RUST \
      rust-std-{$ANDROID,$ANDROID_32,$IOS,$ARM}=$CONDA_RUST
  fi
  PATH=$conda/bin:$PATH
  CARGO_TARGET_DIR=$CARGO_TARGET_DIR/phones
}

# The variables skip SQLite's C code, which a type check does not need.
check_shell() {
  LIBSQLITE3_SYS_USE_PKG_CONFIG=1 SQLITE3_LIB_DIR=/usr/lib \
    cargo check --locked --ignore-rust-version --package mallette --lib "$@"
}

if ! on_linux; then
  say "Skipped the phone checks: they need Linux."
  exit 0
fi
scripts/setup.sh rust node
find_toolchain

say "== The release manifest asks for no permission"
npx vitest run --project build android-project

say "== The shell type-checks for Android, 64-bit and 32-bit"
# One at a time, or both build scripts would write the UI at once.
check_shell --target $ANDROID
check_shell --target $ANDROID_32

say "== The shell type-checks for iOS"
# This skips the Swift and Objective-C code, which needs Xcode.
DOCS_RS=1 check_shell --target $IOS

[ "${1:-}" != types ] || exit 0

say "== The cores' tests pass on 64-bit ARM"
scripts/setup.sh phones
# The tests that read every meaning or puzzle are left to the host: emulation would make them last
# many minutes.
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -cpu cortex-a53 -L /usr/aarch64-linux-gnu" \
  cargo test --locked --ignore-rust-version --target $ARM --tests --workspace \
  --exclude mallette --exclude mallette-app --exclude mallette-cli --exclude mallette-xtask \
  -- --skip family:: --skip puzzles::
