//! One game's file, and each game's setup and events.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| mallette_fuzz::import_resealed(file));
