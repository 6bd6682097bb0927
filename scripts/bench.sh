#!/usr/bin/env bash
# Runs the benchmarks of docs/benchmarks.md, one at a time: they need a quiet machine.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

scripts/setup.sh rust node webkit test bench
cargo build --locked --release --package mallette --package mallette-cli

scripts/web.sh build

say "== Size of the app, in bytes after gzip -9"
gzip -9 <"$CARGO_TARGET_DIR/release/mallette" | wc -c

say "== The UI, and the memory of the cores"
MALLETTE_CLI=$CARGO_TARGET_DIR/release/mallette-cli npm run bench

say "== Engines, dictionaries and saved data"
cargo bench --locked --bench '*'

chess() { cargo run --locked --release --package mallette-xtask -- chess "$@"; }
say "== Chess"
chess ladder
if [ -z "${MALLETTE_TEST_DATA:-}" ]; then
  say "Skipped the chess suites and the match: MALLETTE_TEST_DATA is not set."
  exit 0
fi
chess perft "$MALLETTE_TEST_DATA/chess/perft.epd"
chess tactics "$MALLETTE_TEST_DATA/chess/wac.epd"
chess motifs "$MALLETTE_TEST_DATA/chess/puzzles-themed.tsv"
chess match "$MALLETTE_TEST_DATA/chess/openings.epd"
