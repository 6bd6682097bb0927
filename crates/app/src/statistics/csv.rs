//! The statistics as a spreadsheet opens them.

use std::collections::BTreeMap;

use mallette_lexicon::Language;

use super::{Career, Tally};

const FRENCH_HEADINGS: &str = "Joueur|Jeu|Variante|Parties|Gagnées|Nulles|Perdues|Avec aide|\
    Meilleur score|Moyenne|Série|Meilleure série|Meilleur robot battu";
const ENGLISH_HEADINGS: &str = "Player|Game|Variant|Played|Won|Drawn|Lost|Assisted|\
    Best score|Average|Streak|Best streak|Best bot beaten";

enum Cell {
    Text(String),
    Number(Option<f64>),
}

/// A row for each player and game, then one for each named variant. A French spreadsheet expects
/// semicolons and decimal commas; both need the byte order mark to read accents.
pub(crate) fn csv(
    careers: &[Career],
    language: Language,
    labels: &BTreeMap<String, String>,
) -> String {
    let label = |key: &str| labels.get(key).map_or(key, String::as_str).to_owned();
    let mut rows: Vec<(&Career, &str, &Tally)> = Vec::new();
    for career in careers {
        rows.push((career, "", &career.tally));
        let variants = career.variants.iter();
        rows.extend(variants.filter_map(|one| Some((career, one.variant.as_deref()?, &one.tally))));
    }
    // Each fact's name, and whether it needs a second column for what set the record.
    let mut facts: Vec<(&str, bool)> = Vec::new();
    for figure in rows.iter().flat_map(|(_, _, tally)| &tally.facts) {
        match facts.iter_mut().find(|(name, _)| *name == figure.name) {
            Some((_, is_labelled)) => *is_labelled |= figure.label.is_some(),
            None => facts.push((&figure.name, figure.label.is_some())),
        }
    }

    let headings = if language == Language::Fr { FRENCH_HEADINGS } else { ENGLISH_HEADINGS };
    let mut heading: Vec<_> = headings.split('|').map(|text| Cell::Text(text.to_owned())).collect();
    for &(name, is_labelled) in &facts {
        heading.extend(is_labelled.then(|| Cell::Text(label(name))));
        let unit = if is_labelled { " (points)" } else { "" };
        heading.push(Cell::Text(label(name) + unit));
    }
    let body = rows.iter().map(|&(career, variant, tally)| {
        let mut cells = Vec::from(
            [career.player.name.clone(), label(&career.game), label(variant)].map(Cell::Text),
        );
        let count = |count: u32| Some(f64::from(count));
        let counts = [tally.played, tally.won, tally.drawn, tally.lost, tally.assisted].map(count);
        let best_bot = career.best_bot.filter(|_| variant.is_empty()).map(f64::from);
        let scores = [tally.best.map(f64::from), Some(tally.average)];
        let records = [count(tally.streak), count(tally.best_streak), best_bot];
        cells.extend(counts.into_iter().chain(scores).chain(records).map(Cell::Number));
        for &(name, is_labelled) in &facts {
            let figure = tally.facts.iter().find(|figure| figure.name == name);
            let text = || figure.and_then(|figure| figure.label.clone()).unwrap_or_default();
            cells.extend(is_labelled.then(|| Cell::Text(text())));
            cells.push(Cell::Number(figure.map(|figure| figure.value)));
        }
        cells
    });
    let lines = [heading].into_iter().chain(body).map(|cells| line(&cells, language));
    lines.fold("\u{FEFF}".to_owned(), |file, line| file + &line + "\r\n")
}

fn line(cells: &[Cell], language: Language) -> String {
    let (separator, decimal) = if language == Language::Fr { (";", ",") } else { (",", ".") };
    let written = |cell: &Cell| match cell {
        Cell::Number(number) => {
            number.map(|n| n.to_string().replace('.', decimal)).unwrap_or_default()
        }
        Cell::Text(text) if text.is_empty() => String::new(),
        Cell::Text(text) => format!("\"{}\"", defused(text).replace('"', "\"\"")),
    };
    cells.iter().map(written).collect::<Vec<_>>().join(separator)
}

/// Puts an apostrophe wherever a formula could start: at the beginning, and after a separator,
/// where the other language's spreadsheet would cut the cell.
fn defused(text: &str) -> String {
    let (mut safe, mut starts_a_cell) = (String::new(), true);
    for c in text.chars().filter(|c| !c.is_control()) {
        if starts_a_cell && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        starts_a_cell = matches!(c, ',' | ';') || (starts_a_cell && matches!(c, ' ' | '"'));
        safe.push(c);
    }
    safe
}
