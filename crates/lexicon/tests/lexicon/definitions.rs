use mallette_lexicon::{Language, Lexicon, define, fold};

fn first(language: Language, word: &str) -> String {
    let form = define(language, word).remove(0).form;
    format!("{} : {}, {}", form.spelling, form.lemma, form.grammar.describe(language))
}

#[test]
fn a_form_gives_its_spelling_lemma_and_grammar() {
    for (word, expected) in [
        (
            "CHANTIONS",
            "chantions : chanter, imparfait ou subjonctif présent, 1re personne du pluriel",
        ),
        ("COEURS", "cœurs : cœur, nom masculin pluriel"),
        ("FINIES", "finies : finir, participe passé féminin pluriel"),
        ("IRONT", "iront : aller, futur, 3e personne du pluriel"),
    ] {
        assert_eq!(first(Language::Fr, word), expected);
    }
    assert_eq!(first(Language::En, "MICE"), "mice : mouse, plural noun");
}

#[test]
fn homographs_each_have_their_meaning_and_the_commonest_comes_first() {
    let readings = define(Language::Fr, "COTE");
    let spellings: Vec<_> = readings.iter().map(|it| it.form.spelling.as_str()).collect();
    assert_eq!(spellings[..2], ["côté", "côte"]);
    assert!(readings[1].senses[0].contains("cage thoracique"));
}

#[test]
fn every_two_letter_french_word_has_a_meaning() {
    for entry in Lexicon::builtin(Language::Fr).entries("", 2) {
        let readings = define(Language::Fr, &entry.word);
        assert!(readings.iter().any(|it| !it.senses.is_empty()), "{}", entry.word);
    }
}

#[test]
fn words_from_all_over_each_list_have_a_reading_and_no_other_word_has() {
    for language in Language::ALL {
        for word in Lexicon::builtin(language).words().step_by(1999) {
            let readings = define(language, &word);
            assert!(!readings.is_empty(), "{word}");
            assert!(readings.iter().all(|it| fold(&it.form.spelling).as_ref() == Some(&word)));
        }
        assert!(
            ["", "ZZZZZZ", "é", &"A".repeat(99)].iter().all(|it| define(language, it).is_empty())
        );
    }
}
