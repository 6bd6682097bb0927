#!/usr/bin/env bash
# The web app. Usage: web.sh build | serve | lint
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

TARGET=wasm32-unknown-unknown
# For a machine whose own Rust cannot get that target. conda-forge has this version with it.
SPARE_RUST=1.96.0
SPARE=$MALLETTE_TOOLS/rust-$SPARE_RUST
CORES=$CARGO_TARGET_DIR/web-cores

find_toolchain() {
  if [ ! -x "$SPARE/bin/cargo" ] || [ -z "$(missing_targets $TARGET)" ]; then
    add_targets $TARGET && return
    has micromamba || need_targets $TARGET
    micromamba create -qy -p "$SPARE" -c conda-forge "rust=$SPARE_RUST" "rust-std-$TARGET=$SPARE_RUST"
  fi
  export PATH=$SPARE/bin:$PATH
  # Its build scripts run here, so they are linked by this machine's compiler and not by conda's.
  export "CARGO_TARGET_$(rustc -vV | sed -n 's/^host: //p' | tr 'a-z-' 'A-Z_')_LINKER=cc"
}

# wasm_cargo COMMAND FLAG...
wasm_cargo() (
  find_toolchain
  # Every browser that the UI supports has SIMD. A folder of its own keeps `target/web` for the site.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS='-C target-feature=+simd128'
  cargo "$1" --locked --package mallette-web --target $TARGET --profile web --target-dir "$CORES" "${@:2}"
)

build() {
  wasm_cargo build
  local module=$CORES/$TARGET/web/mallette_web.wasm
  [ "$CORES/cores_bg.wasm" -nt "$module" ] ||
    cargo run --quiet --locked --package mallette-bindgen -- "$module" "$CORES"
  npm run --silent build:web
  say "The site is in $CARGO_TARGET_DIR/web"
}

scripts/setup.sh rust node wasm
case ${1:-} in
  build) build ;;
  serve) build && npm run --silent serve:web ;;
  lint) wasm_cargo clippy --no-deps -- -D warnings ;;
  *) die "Usage: web.sh build | serve | lint" ;;
esac
