//! A pasted Sudoku.
#![no_main]

use mallette_sudoku::{check, rate, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(grid) = read(text) {
        assert!(read(&grid.to_string()).is_ok_and(|again| again == grid));
        if check(&grid).is_ok() {
            rate(&grid);
        }
    }
});
