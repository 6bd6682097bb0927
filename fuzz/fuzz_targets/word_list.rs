//! A player's word list, in any encoding.
#![no_main]

use mallette_app::requests::words::read_word_list;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    mallette_text::lines(file, 1000).for_each(drop);
    if let Ok((lexicon, report)) = read_word_list(file.to_vec(), || {}) {
        assert_eq!(lexicon.words().count(), report.words as usize);
        assert!(lexicon.words().all(|word| word.bytes().all(|letter| letter.is_ascii_uppercase())));
    }
});
