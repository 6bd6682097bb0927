//! Makes one whole sentence of a Wiktionary sense, which may be long or have lost a part.

/// In characters: a longer sense is shortened at a clause, if it has one to spare.
const COMFORTABLE: usize = 150;
const SHORTEST_CLAUSE: usize = 35;
const MAX_LENGTH: usize = 330;

/// The package dropped templates and links from some senses; these are the holes they left.
const HOLES: &[&str] = &[
    " ,",
    " .",
    ",,",
    ",.",
    "()",
    "( ",
    " )",
    "(,",
    ",)",
    "  ",
    "’ ",
    "’.",
    "’,",
    "« »",
    "{{",
    "}}",
    "[",
    "]",
    "<",
    "|",
    "&",
    "http",
    ":.",
    ";.",
    "→",
    " de et ",
    " de ou ",
    " de de ",
    " de au ",
    " de à ",
    " de en ",
    " de qui ",
    " la de ",
    " le de ",
    " un de ",
    " une de ",
    " du de ",
    " la et ",
    " des et ",
    " à et ",
    " un qui ",
    " une qui ",
    " les et ",
    " des de ",
    " du et ",
    " des ou ",
    " du ou ",
    " par et ",
    " en et ",
    " les de ",
];
/// What is left of the usage labels that opened a sense.
const LOST_LABELS: &[&str] = &[
    "ou ",
    "et ",
    "voire ",
    "parfois ",
    "souvent ",
    "puis ",
    ". ",
    ", ",
    ": ",
    "() ",
    "(Utilisé uniquement dans ) ",
];
/// A note on usage, or the caption of a picture, follows.
const TAILS: &[&str] = &[" — ", "vignette|", "thumb|", "Fichier:", " Note :", " Note d’usage"];
/// After a comma, these open a clause that the sentence can do without.
const ASIDES: &[&str] = &[
    "qui",
    "dont",
    "que",
    "où",
    "et",
    "ou",
    "mais",
    "afin",
    "notamment",
    "généralement",
    "souvent",
    "surtout",
    "parfois",
    "principalement",
    "particulièrement",
    "spécialement",
    "comme",
    "tel",
    "telle",
    "tels",
    "telles",
    "c’est-à-dire",
    "avec",
    "sans",
    "ainsi",
    "lequel",
    "laquelle",
];
/// No clause ends on one of these.
const LOOSE_ENDS: &[&str] = &[
    "qui",
    "que",
    "dont",
    "où",
    "et",
    "ou",
    "de",
    "du",
    "des",
    "le",
    "la",
    "les",
    "un",
    "une",
    "à",
    "au",
    "aux",
    "en",
    "par",
    "pour",
    "avec",
    "dans",
    "sur",
    "lequel",
    "laquelle",
    "lesquels",
    "lesquelles",
    "comme",
    "mais",
    "est",
    "sont",
    "soit",
    "genre",
    "famille",
    "son",
    "sa",
    "ses",
    "scientifique",
    "formule",
    "symbole",
    "appelé",
    "appelée",
    "exemple",
    "notamment",
    "entre",
];

/// The first sentence of a sense, as far as it is whole.
pub fn whole(sense: &str) -> Option<String> {
    let sense = sense.replace('\'', "’").replace("&nbsp;", " ").replace(['\t', '\u{a0}'], " ");
    let sense = sense.replace(" ()", "").replace(" )", ")").replace("...", "…");
    let mut sense = sense.trim();
    while let Some(rest) = LOST_LABELS.iter().find_map(|label| sense.strip_prefix(label)) {
        sense = rest.trim_start();
    }
    let sense = &sense[..TAILS.iter().filter_map(|it| sense.find(it)).min().unwrap_or(sense.len())];
    let body = before_any_hole(first_sentence(sense))?.trim_end_matches(['.', ' ', ',', ';']);
    let body = if body.chars().count() > COMFORTABLE { shortened(body) } else { body };
    let is_sound = body.starts_with(|c: char| c.is_uppercase() || c == '(')
        && (3..=MAX_LENGTH).contains(&body.chars().count())
        && is_closed(body)
        && !body.ends_with(':')
        && !(body.starts_with('(') && body.ends_with(')'))
        && !body.contains("Wikipédia");
    is_sound.then(|| if body.ends_with(['…', '!', '?']) { body.into() } else { format!("{body}.") })
}

fn first_sentence(sense: &str) -> &str {
    let ends_sentence = |&at: &usize| {
        let last_word = sense[..at].rsplit([' ', '-', '(']).next().unwrap_or_default();
        let is_abbreviation = last_word.len() < 2 || ["av", "cf", "ex", "St"].contains(&last_word);
        !is_abbreviation
            && sense[at + 2..].starts_with(char::is_uppercase)
            && is_closed(&sense[..at])
            // A lone word, such as "Autocar.", needs the sentence after it.
            && sense[..at].contains(' ')
    };
    sense
        .match_indices(". ")
        .map(|(at, _)| at)
        .find(ends_sentence)
        .map_or(sense, |at| &sense[..=at])
}

/// What comes before the first hole, back to the end of a clause; nothing if too little does.
fn before_any_hole(sense: &str) -> Option<&str> {
    const FEWEST_WORDS: usize = 4;
    let Some(hole) = HOLES.iter().filter_map(|hole| sense.find(hole)).min() else {
        return Some(sense);
    };
    // Only the item of a list was lost in "Plaire, ."
    let before = sense[..hole].trim_end();
    let (clause, fewest) = match before.strip_suffix([',', ';', '.']) {
        Some(clause) => (clause, 1),
        None => (&before[..before.rfind([',', ';', '('])?], FEWEST_WORDS),
    };
    let clause = clause.trim_end();
    (clause.split(' ').count() >= fewest && stands_alone(clause)).then_some(clause)
}

/// The longest run of whole clauses that is comfortable, else the shortest, else the sentence.
fn shortened(sentence: &str) -> &str {
    let opens_aside = |rest: &str| {
        let word = rest.split([' ', ',']).next().unwrap_or_default();
        let is_participle = ["é", "ée", "és", "ées", "ant"].iter().any(|end| word.ends_with(end));
        ASIDES.contains(&word) || (is_participle && word.len() > 5)
    };
    let ends = sentence.char_indices().skip(SHORTEST_CLAUSE).filter(|&(at, mark)| match mark {
        ';' | ':' => true,
        ',' => sentence[at + 1..].strip_prefix(' ').is_some_and(opens_aside),
        _ => false,
    });
    let clauses = ends.map(|(at, _)| sentence[..at].trim_end());
    let clauses: Vec<_> = clauses.filter(|clause| stands_alone(clause)).collect();
    let comfortable = clauses.iter().rfind(|clause| clause.chars().count() <= COMFORTABLE);
    comfortable.or(clauses.first()).unwrap_or(&sentence)
}

fn stands_alone(clause: &str) -> bool {
    const OPENINGS: &[&str] = &["Dans ", "En ", "Chez ", "Sous ", "Au ", "À ", "Pour ", "Selon "];
    let last_word = clause.rsplit([' ', '’']).next().unwrap_or_default();
    let is_only_an_opening =
        OPENINGS.iter().any(|start| clause.starts_with(start)) && !clause.contains(',');
    // In "Outil qui, tenu à plat", the verb of "qui" is still to come.
    let awaits_verb = ["qui,", "que,", "où,", "dont,", "quel,", "quelle,"]
        .iter()
        .any(|opening| clause.rsplit_once(opening).is_some_and(|(_, rest)| !rest.contains(',')));
    last_word.chars().count() > 2
        && !LOOSE_ENDS.contains(&last_word)
        && is_closed(clause)
        && !is_only_an_opening
        && !awaits_verb
}

fn is_closed(text: &str) -> bool {
    [('(', ')'), ('«', '»')]
        .iter()
        .all(|&(a, b)| text.matches(a).count() == text.matches(b).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sense_is_kept_up_to_the_last_whole_clause() {
        for (sense, kept) in [
            ("ou Plante à racine douce, du genre , de la famille des .", "Plante à racine douce."),
            ("Plaire, .", "Plaire."),
            ("Boîtier qui donne l’heure.vignette|Une montre.", "Boîtier qui donne l’heure."),
            ("Petit garçon. — Il se dit des enfants.", "Petit garçon."),
        ] {
            assert_eq!(whole(sense).as_deref(), Some(kept));
        }
        assert_eq!(whole("Odeur de la après la ."), None);
    }

    #[test]
    fn a_long_sentence_is_shortened_at_a_clause_or_not_at_all() {
        let (start, more) = ("Outil de fer muni d’un long manche de bois", " très dur".repeat(15));
        assert_eq!(whole(&format!("{start}, qui est{more}.")), Some(format!("{start}.")));
        for sense in [format!("{start}{more}."), format!("{start} qui, une fois sec, et{more}.")] {
            assert_eq!(whole(&sense), Some(sense));
        }
    }
}
