use std::fs;

use crate::Cli;

#[test]
fn check_folds_each_word_of_its_arguments_or_its_input_and_saves_nothing() {
    let cli = Cli::fresh();
    assert_eq!(cli.ok("words check Cœur etc là-bas", ""), "COEUR\tyes\nETC\tno\nLA-BAS\tno\n");
    assert_eq!(
        cli.ok("words check --lexicon en", b"house\r\n\r\n\xE9t\xE9"),
        "HOUSE\tyes\nETE\tno\n"
    );
    assert!(!cli.data_dir().exists());
}

#[test]
fn list_prints_the_sorted_words_of_a_file_or_a_pattern() {
    let cli = Cli::fresh();
    let text = "\u{FEFF}Mots\r\nzèbre;1\r\narc-en-ciel;2\r\ncœur;3\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(cli.folder().join("club.txt"), utf16).unwrap();
    let outcome = cli.run("words list --lexicon club.txt", "");
    assert_eq!(outcome.stdout, "COEUR\nZEBRE\n");
    assert!(outcome.stderr.contains("(trait d’union) : 1, dont « arc-en-ciel »"));
    assert_eq!(cli.ok("words list w?", ""), "WU\n");
}

#[test]
fn define_gives_spelling_lemma_grammar_and_meaning() {
    let cli = Cli::fresh();
    let text = cli.ok("words define CHANTIONS", "");
    assert!(text.starts_with("chantions : chanter, imparfait") && text.contains("voix"), "{text}");
    assert!(
        cli.ok("--lang en words define zebres", "").starts_with("zèbres: zèbre, masculine plural")
    );
    assert!(cli.refusal("words define kwyjibo", "").contains("KWYJIBO n’est pas dans"));
}

#[test]
fn house_words_are_listed_edited_and_followed() {
    let cli = Cli::fresh();
    cli.ok("words accept kwyjibo", "");
    cli.ok("words ban wu xi", "");
    cli.ok("words forget xi", "");
    assert!(cli.refusal("words ban table a-b", "").contains("trait d’union"));
    assert_eq!(cli.ok("words house", ""), "KWYJIBO\taccepted\nWU\tbanned\n");
    assert_eq!(cli.ok("words check kwyjibo wu xi", ""), "KWYJIBO\tyes\nWU\tno\nXI\tyes\n");
    assert_eq!(cli.ok("words define kwyjibo", ""), "KWYJIBO est valable, sans définition.\n");
    assert_eq!(cli.ok("words house --lexicon en", ""), "");
}

#[test]
fn an_imported_list_is_known_by_its_name_until_it_is_deleted() {
    let cli = Cli::fresh();
    fs::write(cli.folder().join("Club.txt"), "pied\ntapir\n").unwrap();
    assert!(cli.ok("words import Club.txt", "").contains("Mots : 2"));
    assert!(cli.ok("words dictionaries", "").ends_with("list:Club\tfr\t2\n"));
    assert_eq!(cli.ok("words list --lexicon club", ""), "PIED\nTAPIR\n");
    cli.ok("words delete club", "");
    assert!(cli.refusal("words list --lexicon list:Club", "").contains("pas de liste"));
}

#[test]
fn a_pdf_an_empty_file_and_a_huge_one_are_refused_with_their_cause() {
    let cli = Cli::fresh();
    fs::write(cli.folder().join("pdf"), "%PDF-1.7\nmot\n").unwrap();
    fs::write(cli.folder().join("empty"), "\n\n").unwrap();
    fs::File::create(cli.folder().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    for (file, cause) in
        [("pdf", "un PDF"), ("empty", "vide"), ("huge", "64 Mo"), ("no", "introuvable")]
    {
        for command in ["words import", "words list --lexicon"] {
            let message = cli.refusal(&format!("{command} {file}"), "");
            assert!(message.contains(cause), "{message}");
        }
    }
    assert_eq!(cli.ok("words dictionaries", "").lines().count(), 2);
}
