#!/bin/sh
# Fuzzes the named parsers, or all of them, for FUZZ_SECONDS each (ten minutes by default).
# What it finds lands in fuzz/artifacts.
set -eu
cd "$(dirname "$0")/.."

scripts/setup.sh rust fuzz
PATH=$HOME/.cargo/bin:$PATH
cargo fuzz --version >/dev/null 2>&1 || cargo install --locked cargo-fuzz

# The scratch databases wait for no disk.
if [ -w /dev/shm ]; then export TMPDIR=/dev/shm; fi

# shellcheck disable=SC2046 # One argument for each target.
[ $# -gt 0 ] || set -- $(cargo fuzz list)
fixtures=tests/fixtures/format-2
for target in "$@"; do
    corpus=fuzz/corpus/$target
    mkdir -p "$corpus"
    case $target in
        save) find "$fixtures" -name '*.json' ! -name backup.json ! -name expected.json -exec cp {} "$corpus" \; ;;
        backup) cp "$fixtures/backup.json" "$corpus" ;;
        gcg | fen) cp "$fixtures"/*."$target" "$corpus" ;;
        pgn) cp "$fixtures/chess.pgn" fuzz/seeds/notes.pgn "$corpus" ;;
        word_list) cp fuzz/seeds/word_list.txt fuzz/seeds/table.csv "$corpus" ;;
        *) split -l 1 "fuzz/seeds/$target.txt" "$corpus/seed-" ;;
    esac
    cargo fuzz run --sanitizer none --codegen-units 16 "$target" -- \
        -max_total_time="${FUZZ_SECONDS:-600}" -close_fd_mask=1 -print_final_stats=1 </dev/null
done
