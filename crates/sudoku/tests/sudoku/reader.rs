use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// The classic grid, each row poured into the `#` of a template, with that blank.
fn rows(template: &str, blank: &str) -> Vec<String> {
    let row = |row: &[u8]| {
        let cells = row.iter().map(|&cell| char::from(cell).to_string().replace('.', blank));
        template
            .split('#')
            .zip(cells.chain([String::new()]))
            .map(|(a, b)| format!("{a}{b}"))
            .collect()
    };
    CLASSIC.as_bytes().chunks(9).map(row).collect()
}

fn framed(template: &str, blank: &str, rule: &str) -> String {
    let bands: Vec<_> = rows(template, blank).chunks(3).map(|band| band.join("\n")).collect();
    format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
}

fn stream(text: &str) -> Result<Vec<Grid>, MisreadLine> {
    let (mut stream, mut grids) = (GridStream::default(), Vec::new());
    for line in text.lines() {
        grids.extend(stream.push(line)?);
    }
    stream.finish().map(|()| grids)
}

#[test]
fn every_usual_layout_reads_with_every_usual_blank() {
    let layouts = [
        ("#########", ""),
        ("### ### ###", ""),
        ("# # # # # # # # #", ""),
        ("###|###|###", "---+---+---"),
        (" # # # | # # # | # # #", "-------|-------|-------"),
        ("| # # # | # # # | # # # |", "+-------+-------+-------+"),
        ("| # # # | # # # | # # # |", ".-------.-------.-------."),
        ("║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"),
        ("#,#,#,#,#,#,#,#,#", ""),
        ("#\t#\t#\t#\t#\t#\t#\t#\t#", ""),
    ];
    for (template, rule) in layouts {
        for blank in [".", "0", " ", "-", "_", "*", "x"] {
            let text = format!("Sudoku n° 12, très facile\n{}", framed(template, blank, rule));
            assert_eq!(read(&text), Ok(classic()), "{text}");
            assert_eq!(read(&text.replace('\n', "\r\n")), Ok(classic()), "{text}");
            assert_eq!(stream(&text.repeat(2)), Ok(vec![classic(); 2]), "{text}");
        }
    }
}

#[test]
fn one_line_reads_with_dots_zeros_or_spaces_and_beside_other_fields() {
    let lines = [
        CLASSIC.replace('.', "0"),
        CLASSIC.replace('.', " "),
        format!("\u{feff}  {CLASSIC}\n\n"),
        format!("a3f9,\"{CLASSIC}\",1.2"),
        rows("[#,#,#,#,#,#,#,#,#]", "0").join(", "),
    ];
    lines.iter().for_each(|line| assert_eq!(read(line), Ok(classic()), "{line}"));
}

#[test]
fn empty_cells_may_be_left_out_of_a_spreadsheet_or_off_the_end_of_a_line() {
    assert_eq!(read(&rows("#;#;#;#;#;#;#;#;#", "").join("\n")), Ok(classic()));
    let trimmed: Vec<_> = rows("#########", " ").iter().map(|r| r.trim_end().to_owned()).collect();
    assert_eq!(read(&trimmed.join("\n")), Ok(classic()));
}

#[test]
fn a_code_fence_and_rows_of_bare_separators_are_passed_over() {
    let table = framed("#,#,#,#,#,#,#,#,#", "0", ",,,,,,,,");
    let text = format!("```\n{table}```\n");
    assert_eq!((read(&text), stream(&text)), (Ok(classic()), Ok(vec![classic()])));
}

#[test]
fn a_missing_cell_or_a_stray_letter_is_named_and_never_guessed_at() {
    let short = framed("### ### ###", ".", "---+---").replacen('.', "", 1);
    assert_eq!(read(&short), Err(Misread::CellCount { found: 80 }));
    assert_eq!(read(&CLASSIC[1..]), Err(Misread::CellCount { found: 80 }));
    assert_eq!(read(&CLASSIC.replacen('.', "O", 2)), Err(Misread::Stranger { character: 'O' }));
    assert_eq!(read(""), Err(Misread::CellCount { found: 0 }));
    assert_eq!(read(&"1".repeat(20_000)), Err(Misread::TooLong { most: MOST_BYTES }));
}

#[test]
fn a_file_of_grids_names_the_line_of_its_first_fault() {
    let line = |text: String| stream(&text).unwrap_err().line;
    assert_eq!(stream(&format!("Grids\n\n{CLASSIC}\n# more\n{CLASSIC}")), Ok(vec![classic(); 2]));
    assert_eq!(line(format!("{CLASSIC}\n\n{}\n{CLASSIC}", &CLASSIC[1..])), 3);
    assert_eq!(line(format!("{CLASSIC}\nhello\n{CLASSIC}")), 2);
    assert_eq!(line(format!("{CLASSIC}\n12345\n{CLASSIC}")), 2);
    assert_eq!(line("hello".to_owned()), 1);
}

#[test]
fn another_programs_game_in_progress_gives_the_grid_that_it_began_with() {
    let (puzzle, state) = (rows("#########", ".").join("\n"), rows("#########", "4").join("\n"));
    let placed = CLASSIC.replacen('.', "+4", 1);
    for text in [
        format!("#AAnna\n#B03-08-2006\n{puzzle}\n"),
        format!("[Puzzle]\n{puzzle}\n[State]\n{state}\n[PencilMarks]\n12,,3\n[Colours]\nFFFFFF\n"),
        format!(":0000:x:{placed}:::\n"),
        format!(":0901-2:47:{placed}:412 713:456::7\n"),
        format!("{CLASSIC} #1 Easy (200)\n"),
    ] {
        assert_eq!(read(&text), Ok(classic()), "{text}");
        assert_eq!(read_collection(&text.repeat(2)), Ok(vec![classic(); 2]), "{text}");
    }
}

#[test]
fn a_collection_gives_every_grid_or_the_line_of_its_fault() {
    let line = format!("{}\n", CLASSIC.replace('.', "0"));
    assert_eq!(read_collection(&line), Ok(vec![classic()]));
    assert_eq!(read_collection(&line.repeat(300)), Ok(vec![classic(); 300]));
    let fault = |text: &str| read_collection(text).map_err(|it| (it.line, it.cause)).unwrap_err();
    let short = Misread::CellCount { found: 80 };
    assert_eq!(fault(&format!("{line}{}{line}", &line[1..])), (Some(2), short));
    assert_eq!(fault(&format!("{}{line}", &line[1..])), (Some(1), short));
    assert_eq!(fault(&line[1..]), (None, short));
    assert_eq!(fault(""), (None, Misread::CellCount { found: 0 }));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_read_holds_only_digits_of_the_text_in_order(
        text in "(([1-9] {0,3}){0,4}[|,\t.é─-]?\n){8,10}",
    ) {
        let _ = stream(&text);
        if let Ok(grid) = read(&text) {
            let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
            prop_assert_eq!(digits(&grid.to_string()), digits(&text));
        }
    }
}
