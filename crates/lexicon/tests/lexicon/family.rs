//! What a family expects of the lists: everyday meanings, today's words, and nothing unfit.

use mallette_lexicon::{Language, Lexicon, define};

fn first_sense(language: Language, word: &str) -> String {
    define(language, word)
        .first()
        .and_then(|reading| reading.senses.first().cloned())
        .unwrap_or_default()
}

#[test]
fn the_everyday_meaning_comes_first() {
    for (word, sign) in [
        ("TRAIN", "wagon"),
        ("PATRON", "dirige"),
        ("GAMIN", "enfant"),
        ("MONTRE", "poignet"),
        ("FERME", "agriculteur"),
        ("WIFI", "sans fil"),
    ] {
        let sense = first_sense(Language::Fr, word);
        assert!(sense.to_lowercase().contains(sign), "{word}: {sense}");
    }
    let manger = define(Language::Fr, "MANGER");
    assert_ne!(manger[0].senses, manger[1].senses);
    assert_eq!(first_sense(Language::En, "TAUGHT"), first_sense(Language::En, "TEACH"));
}

#[test]
fn every_short_word_has_a_meaning_and_no_common_sense_is_cut() {
    for language in Language::ALL {
        for entry in (2..=4).flat_map(|length| Lexicon::builtin(language).entries("", length)) {
            let sense = first_sense(language, &entry.word);
            assert!(entry.word.len() > 3 || !sense.is_empty(), "{}", entry.word);
            assert_eq!(sense.matches('(').count(), sense.matches(')').count(), "{sense}");
        }
    }
}

#[test]
fn todays_words_are_there() {
    for (language, words) in [
        (Language::Fr, "COVID WOKE WESH PALU OKA OKAS TAKA QANUN QANUNS"),
        (Language::En, "ZE EMOJI VAPED FAVOURITE"),
    ] {
        assert!(words.split(' ').all(|word| Lexicon::builtin(language).contains(word)), "{words}");
    }
}

#[test]
fn what_is_unfit_stays_playable_and_is_never_asked_or_advised() {
    let french = Lexicon::builtin(Language::Fr);
    for word in ["MEURTRE", "CADAVRE", "PENDRE", "ASSASSIN", "ZIBER", "NAZIS"] {
        assert!(french.contains(word) && !french.is_askable(word), "{word}");
    }
    assert!(
        !french.kind().contains("ZIBER")
            && !french.kind().contains("NAZIS")
            && french.is_askable("PENDANT")
    );
    assert!(!first_sense(Language::Fr, "ZIBER").contains("pénétr"));
}
