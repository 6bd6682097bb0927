#!/usr/bin/env bash
# Builds and opens the app, or the terminal version where no window can open.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

if on_linux && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  say "There is no display here, so Mallette opens in the terminal."
  scripts/setup.sh rust
  exec cargo run --locked --release --package mallette-cli
fi
scripts/setup.sh rust node webkit
exec cargo run --locked --release --package mallette
