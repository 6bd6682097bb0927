#!/bin/sh
# Fuzzes the named parsers, or all of them, for FUZZ_SECONDS each (ten minutes by default).
# It needs `cargo install cargo-fuzz`. What it finds lands in fuzz/artifacts.
set -eu
cd "$(dirname "$0")/.."

# The scratch databases wait for no disk.
if [ -w /dev/shm ]; then export TMPDIR=/dev/shm; fi

# shellcheck disable=SC2046 # One argument for each target.
[ $# -gt 0 ] || set -- $(cargo fuzz list)
fixtures=tests/fixtures/format-1
for target in "$@"; do
    corpus=fuzz/corpus/$target
    mkdir -p "$corpus"
    case $target in
        save) for game in scrabble motus sudoku chess morpion; do cp "$fixtures/$game.json" "$corpus"; done ;;
        backup) cp "$fixtures/backup.json" "$corpus" ;;
        gcg | pgn | fen) cp "$fixtures"/*."$target" "$corpus" ;;
        word_list) cp fuzz/seeds/word_list.txt "$corpus" ;;
        *) split -l 1 "fuzz/seeds/$target.txt" "$corpus/seed-" ;;
    esac
    cargo fuzz run --sanitizer none --codegen-units 16 "$target" -- \
        -max_total_time="${FUZZ_SECONDS:-600}" -close_fd_mask=1 -print_final_stats=1 </dev/null
done
