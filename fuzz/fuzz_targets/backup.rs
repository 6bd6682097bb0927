//! A backup, with its players, house words and lists.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| mallette_fuzz::import_resealed(file));
