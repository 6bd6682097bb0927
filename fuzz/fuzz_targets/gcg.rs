//! A Scrabble record.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| mallette_fuzz::import(file));
