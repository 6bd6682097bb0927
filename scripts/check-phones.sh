#!/usr/bin/env bash
# Checks all that can be checked for phones without the Android SDK or Xcode.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

ANDROID=aarch64-linux-android
IOS=aarch64-apple-ios
ARM=aarch64-unknown-linux-gnu
CONDA_RUST=1.93.1 # the newest for which conda-forge has all three

# Takes the targets from rustup or, where it cannot give them, a whole toolchain from conda-forge.
find_toolchain() {
  local conda=$MALLETTE_TOOLS/rust-$CONDA_RUST
  [ -n "$(missing_targets $ANDROID $IOS $ARM)" ] || return 0
  if [ ! -d "$conda/lib/rustlib/$ARM" ]; then
    has micromamba || { need_targets $ANDROID $IOS $ARM && return; }
    add_targets $ANDROID $IOS $ARM 2>/dev/null && return
    micromamba create -qy -p "$conda" -c conda-forge rust=$CONDA_RUST \
      rust-std-{$ANDROID,$IOS,$ARM}=$CONDA_RUST
  fi
  PATH=$conda/bin:$PATH
  CARGO_TARGET_DIR=$CARGO_TARGET_DIR/phones
}

check_shell() { cargo check --locked --ignore-rust-version --package mallette --lib --target "$1"; }

if ! on_linux; then
  say "Skipped the phone checks: they need Linux."
  exit 0
fi
scripts/setup.sh rust node phones
find_toolchain

say "== The release manifest asks for no permission"
npx vitest run --project build android-project

say "== The shell type-checks for Android"
CC_aarch64_linux_android=aarch64-linux-gnu-gcc AR_aarch64_linux_android=aarch64-linux-gnu-ar \
  check_shell $ANDROID

say "== The shell type-checks for iOS"
# These variables skip the Swift, Objective-C and C code, which needs Xcode.
DOCS_RS=1 LIBSQLITE3_SYS_USE_PKG_CONFIG=1 SQLITE3_LIB_DIR=/usr/lib check_shell $IOS

say "== The cores' tests pass on 64-bit ARM"
# Tests on outside data are left to the host: emulation would make them last many minutes.
unset MALLETTE_TEST_DATA
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -cpu cortex-a53 -L /usr/aarch64-linux-gnu" \
  cargo test --locked --ignore-rust-version --target $ARM --tests --workspace \
  --exclude mallette --exclude mallette-app --exclude mallette-cli --exclude mallette-xtask
