use mallette_lexicon::import::{Flaw, read_list};
use mallette_lexicon::{Language, Lexicon};

fn words(text: &str) -> Vec<String> {
    read_list(text).0.words().collect()
}

#[test]
fn case_accents_order_blanks_titles_and_columns_change_no_word() {
    for text in [
        "cœur\nété\nzèbre",
        "ZEBRE\n\n  Ete\u{301}\u{A0}\nCOEUR\nété\n",
        "Liste de mots, 2024\ncœur\nété\nzèbre",
        "Mots\ncœur\nété\nzèbre",
        "MOTS\n====\nCOEUR\nETE\nZEBRE",
        "Club;Mesures\nmot;points\ncœur;1\nété;2\nzèbre;3",
        "Wordlist\ncœur\nété\nzèbre",
        "mot\tdéfinition\ncœur\torgane\nété\tsaison chaude\nzèbre\tanimal",
        "Export du club\n\nmot;freq\ncœur;12,5\nété;3\nzèbre;1\n;;",
        "\"cœur\",\"a, b\"\n\"été\",2\nzèbre ,3",
    ] {
        assert_eq!(words(text), ["COEUR", "ETE", "ZEBRE"], "{text:?}");
    }
}

#[test]
fn a_first_word_that_only_looks_like_a_title_is_kept() {
    for text in ["mot\ncœur\nété", "Zèbre\ncœur\nété", "kwyjibo\n\ncœur\nété", "mot,1\nété,2\nor,3"]
    {
        assert_eq!(words(text).len(), 3, "{text:?}");
    }
    let sorted = "aa\nah\nai\nan\nas\nau\nay\nba";
    assert_eq!(read_list(&format!("mot\n{sorted}")).1.title.as_deref(), Some("mot"));
}

#[test]
fn a_table_with_its_words_in_another_column_gives_none() {
    assert!(words("frequence,mot\n12,été\n3,cœur").is_empty());
}

#[test]
fn entries_that_are_not_words_are_counted_and_never_cut() {
    let text = "arc-en-ciel\npomme de terre\nmp3\nl’eau\n\"bleu, vert\"\nà\nchat\nChat\nporte‑clé";
    let (list, report) = read_list(text);
    assert_eq!(list.words().collect::<Vec<_>>(), ["CHAT"]);
    assert_eq!((report.words, report.duplicates), (1, 1));
    let counts: Vec<_> = report.skipped.iter().map(|it| (it.flaw, it.count)).collect();
    use Flaw::*;
    assert_eq!(counts, [(Hyphen, 2), (Digit, 1), (Space, 2), (Symbol, 1), (Length, 1)]);
    assert_eq!(report.skipped[0].examples, ["arc-en-ciel", "porte‑clé"]);
}

#[test]
fn a_list_is_french_unless_it_is_clearly_english() {
    for language in Language::ALL {
        let sample: Vec<_> = Lexicon::builtin(language).words().step_by(1500).collect();
        assert_eq!(read_list(&sample.join("\n")).0.language(), language);
    }
    assert_eq!(read_list("dog\ncat").0.language(), Language::Fr);
}
