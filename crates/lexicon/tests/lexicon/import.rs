use mallette_lexicon::import::{self, Flaw, Layout, Pick, Report, read_list};
use mallette_lexicon::{Language, Lexicon};

fn read_table(text: &str, pick: Option<Pick>) -> (Lexicon, Report, Layout) {
    import::read_table(text, pick, &[Lexicon::builtin(Language::Fr)])
}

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
fn a_table_gives_its_words_and_neither_its_header_nor_its_total() {
    for text in [
        "id,mot\n1,chat\n2,loup",
        "frequence;mot\n12,5;chat\n3,1;loup",
        "1\tchat\n2\tloup",
        "nom;classe\nchat;nom\nloup;nom",
        "chat;nom\nloup;nom",
        "nom;chat\nnom;loup",
        "animal;poids\nchat;4\nloup;15\nTotal;19\n",
        "nature,mot\nfélin,chat\ncanidé,loup",
        "chat\nloup\nTotal;2",
        "CHAT;4\nLOUP;15\nTOTAL;19",
        "mot,sens\nchat,\"petit\nfélin\ndoux\"\nloup,\"dit \"\"gris\"\"\"",
        "chat,\"félin\nloup,canidé",
        "chat,\"félin\nloup,\"canidé\n",
        "mot;points\nchat;1\nmot;points\nloup;2",
        "| Mot | Sens |\n| --- | --- |\n| chat | félin |\n| loup | canidé |",
        "\u{feff}mot;n\r\nchat;1\r\n\r\nloup;2\r\n",
    ] {
        assert_eq!(words(text), ["CHAT", "LOUP"], "{text:?}");
    }
    assert_eq!(words("chat;4\ntotal;19"), ["CHAT", "TOTAL"]);
    assert_eq!(words("chat;nom\nmot;nom\nlire;verbe"), ["CHAT", "LIRE", "MOT"]);
}

#[test]
fn the_layout_offers_the_columns_and_follows_the_pick() {
    let text = "Lexique;maison\nid;français;anglais\n1;loup;wolf\n2;chat;cat\nTotal;2";
    let (_, report, layout) = read_table(text, None);
    assert_eq!((layout.pick, report.title.as_deref()), (Pick::Column(2), Some("français")));
    assert_eq!(layout.first_words, ["LOUP", "CHAT"]);
    assert_eq!(layout.set_aside, ["Lexique maison", "Total 2"]);
    assert_eq!(layout.columns[2].heading.as_deref(), Some("anglais"));
    assert_eq!(layout.columns[2].examples, ["wolf", "cat"]);
    assert_eq!(read_table(text, Some(Pick::Column(3))).2.first_words, ["WOLF", "CAT"]);
    assert_eq!(read_table(text, Some(Pick::All)).1.words, 4);
    assert!(read_table(text, Some(Pick::Column(9))).0.is_empty());
    assert!(read_table("chat\nloup", None).2.columns.is_empty());
}

#[test]
fn numbers_bullets_glosses_and_marks_are_no_part_of_a_word() {
    for form in
        ["1. @", "12) @", "- @", "• @", "@ 120", "@: félin", "@ : a, b", "@ (n.m.)", "@#", "« @ »"]
    {
        let text = ["chat", "loup", "za"].map(|word| form.replace('@', word)).join("\n");
        assert_eq!(words(&text), ["CHAT", "LOUP", "ZA"], "{form}");
    }
    let mixed = "Animaux\n1. chat\n- loup\nrat 120\nver: mou\nTotal: 4";
    assert_eq!(words(mixed), ["CHAT", "LOUP", "RAT", "VER"]);
    let defined = "OWL a night bird, wise [n OWLS]\nOWLS\nRAT# to betray\nRATS";
    assert_eq!(words(defined), ["OWL", "OWLS", "RAT", "RATS"]);
    assert_eq!(words("chat\nloup\nPage 2\nrat\nQZ*\n-ment"), ["CHAT", "LOUP", "RAT"]);
}

#[test]
fn several_words_a_line_are_all_read() {
    for text in [
        "ours, rat, ver\nchat, lion, loup",
        "ours;rat;ver;chat\nlion;loup",
        "ours, rat, ver, chat, lion, loup.",
        "[\"ours\", \"rat\", \"ver\", \"chat\", \"lion\", \"loup\"]",
        "OURS RAT VER CHAT LION LOUP",
    ] {
        assert_eq!(words(text), ["CHAT", "LION", "LOUP", "OURS", "RAT", "VER"], "{text:?}");
    }
    assert_eq!(words("chat,nom,masculin\nloup,nom,masculin"), ["CHAT", "LOUP"]);
}

#[test]
fn a_spelling_checkers_dictionary_gives_its_stems_and_says_so() {
    let (list, report, layout) = read_table("3\nloup/S.\nrat/S*() po:nom\nalors", None);
    assert_eq!(list.words().collect::<Vec<_>>(), ["ALORS", "LOUP", "RAT"]);
    assert!(layout.has_suffix_rules && report.skipped.is_empty());
    assert!(!read_table("2\nloup\nrat", None).2.has_suffix_rules);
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
        for known in Language::ALL {
            let (list, ..) =
                import::read_table(&sample.join("\n"), None, &[Lexicon::builtin(known)]);
            assert_eq!(list.language(), language, "by the {known:?} lexicon alone");
        }
    }
    assert_eq!(read_list("dog\ncat").0.language(), Language::Fr);
}
