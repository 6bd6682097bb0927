use mallette_lexicon::{HouseWords, Language, Lexicon, LexiconId};

fn french() -> Lexicon {
    Lexicon::builtin(Language::Fr)
}

fn each(words: &str) -> impl Iterator<Item = &str> {
    words.split_whitespace()
}

#[test]
fn both_lists_are_whole() {
    assert!((406_000..408_000).contains(&french().len()));
    assert!((195_000..197_000).contains(&Lexicon::builtin(Language::En).len()));
}

#[test]
fn french_has_the_81_two_letter_words_and_no_other() {
    let two: Vec<_> = french().entries("", 2).into_iter().map(|entry| entry.word).collect();
    let known = "AA AH AI AN AS AU AY BA BE BI BU CA CE CI DA DE DO DU EH EN ES ET EU EX FA FI GO \
        HA HE HI HO IF IL IN JE KA LA LE LI LU MA ME MI MU NA NE NI NO NU OC OH OM ON OR OS OU PI \
        PU QI RA RE RI RU SA SE SI SU TA TE TO TU UD UN US UT VA VE VS VU WU XI";
    assert_eq!((two.len(), two.join(" ")), (81, known.to_owned()));
}

#[test]
fn french_has_inflections_units_and_short_costly_words() {
    for word in each("BOUGIEZ CHEVAUX OEUFS KILOMETRES OHM PFF WON KWA DZO IXEZ OXER ZEK YAMS") {
        assert!(french().contains(word), "{word}");
    }
}

#[test]
fn french_has_no_name_abbreviation_or_impossible_form() {
    for word in each("VIRGILE LYON ETC JANV KM XIV ABRUPTO JUSQU CHEVALS YOTTAMETRE FALLONS") {
        assert!(!french().contains(word), "{word}");
    }
}

#[test]
fn a_base_form_is_neither_a_plural_nor_a_conjugation() {
    for (language, base, inflected) in [
        (Language::Fr, "CHANTER MAISON PORTE GRANDE SOURIS", "CHANTAIT MAISONS CHEVAUX YEUX FINIE"),
        (
            Language::En,
            "HOUSE NUMBER MORNING GLASS SEED",
            "HOUSES MICE WALKED ADDRESSED SELLING TAKEN ARMS HAPPIER",
        ),
    ] {
        let lexicon = Lexicon::builtin(language);
        each(base).for_each(|word| assert!(lexicon.usage(word).base_form, "{word}"));
        each(inflected).for_each(|word| assert!(!lexicon.usage(word).base_form, "{word}"));
    }
}

#[test]
fn frequency_ranks_words_as_people_know_them() {
    for (language, words) in [
        (Language::Fr, "MAISON CERISE CHANTIEZ CHANTASSIEZ"),
        (Language::En, "HOUSE PILLOW QUINCE ZARF"),
    ] {
        let lexicon = Lexicon::builtin(language);
        let frequencies: Vec<_> = each(words).map(|word| lexicon.usage(word).frequency).collect();
        assert!(frequencies.is_sorted_by(|a, b| a > b), "{words}: {frequencies:?}");
    }
}

#[test]
fn every_form_of_an_unkind_word_is_playable_but_kept_from_bots() {
    for (language, words) in [(Language::Fr, "MERDE EMMERDIONS"), (Language::En, "SHIT BASTARDS")] {
        let lexicon = Lexicon::builtin(language);
        for word in each(words) {
            assert!(lexicon.contains(word) && lexicon.is_unkind(word), "{word}");
            assert!(!lexicon.kind().contains(word), "{word}");
        }
        assert!(lexicon.kind().contains("TABLE"));
    }
}

#[test]
fn an_imported_list_borrows_the_usage_of_its_language() {
    let list = Lexicon::from_words(["MAISONS", "KWYJIBO", "YOUTRES"]);
    assert_eq!(list.usage("MAISONS"), french().usage("MAISONS"));
    assert_eq!(list.kind().words().collect::<Vec<_>>(), ["KWYJIBO", "MAISONS"]);
}

#[test]
fn house_words_overrule_the_list_for_people_and_bots() {
    let house = HouseWords { accepted: ["KWYJIBO".into()].into(), banned: ["WU".into()].into() };
    let lexicon = french().with_house_words(&house);
    for words in [&*lexicon, lexicon.kind()] {
        assert!(words.contains("KWYJIBO") && words.contains("WUS") && !words.contains("WU"));
    }
    assert_eq!(lexicon.usage("ZEBRE"), french().usage("ZEBRE"));
}

#[test]
fn an_id_is_saved_as_a_short_text() {
    for text in ["fr", "en", "list:Club: été"] {
        assert_eq!(text.parse::<LexiconId>().unwrap().to_string(), text);
    }
    assert!(["de", "list:", ""].iter().all(|text| text.parse::<LexiconId>().is_err()));
}
