//! The extract runs the senses of all word classes together. A sense is worded in the class of its
//! word, so its first words tell which that is.

use mallette_lexicon::Feature::{self, *};

use super::lexique::Lexique;

/// The first that fits decides, so a longer opening comes before a shorter one.
const OPENINGS: &[(Option<Feature>, &[&str])] = &[
    (None, &["s’emploie ", "s’utilise ", "se dit aussi ", "variante ", "synonyme ", "sert "]),
    (Some(Adjective), &["se dit ", "qui ", "dont ", "où ", "que ", "qu’", "relatif ", "qualifie "]),
    (Some(Adjective), &["très ", "peu ", "sans ", "de couleur ", "de la couleur ", "propre à "]),
    (Some(Noun), &["être humain", "être vivant", "être imaginaire", "pouvoir de ", "fait d"]),
    (Some(Noun), &["ce ", "celui ", "celle ", "ceux ", "chacun", "un ", "une ", "le ", "la "]),
    (Some(Noun), &["les ", "l’", "tout ", "toute ", "personne ", "partie ", "produit "]),
    (Some(Verb), &["se ", "s’", "ne "]),
    (
        Some(Adverb),
        &["d’une manière", "de manière", "d’une façon", "de façon", "avec ", "adverbe "],
    ),
    (Some(Interjection), &["interjection", "onomatopée", "exprime ", "exclamation"]),
    (Some(Conjunction), &["conjonction"]),
    (Some(Preposition), &["préposition"]),
    (Some(Pronoun), &["pronom"]),
];

/// The class that a sense is worded in, if its opening shows one.
pub fn of_sense(sense: &str, lexique: &Lexique) -> Option<Feature> {
    let sense = without_label(sense).to_lowercase();
    let opens = |starts: &[&str]| starts.iter().any(|start| sense.starts_with(start));
    if let Some((class, _)) = OPENINGS.iter().find(|(_, starts)| opens(starts)) {
        return *class;
    }
    let mut words = sense.split(' ');
    let first = words.next()?;
    let word = first.trim_end_matches([',', '.', ';']);
    let is_before_noun = word == first
        && words
            .next()
            .and_then(|next| lexique.usual_reading(next.trim_end_matches([',', '.'])))
            .is_some_and(|(class, _)| class == Noun);
    match lexique.usual_reading(word)? {
        (Verb, lemma) if lemma == word => Some(Verb),
        (Verb, _) if word.ends_with(['é', 'i', 'u']) => Some(Adjective),
        (Adjective, _) if is_before_noun => Some(Noun),
        (Adverb, _) if word.ends_with("ment") => Some(Adverb),
        (class @ (Noun | Adjective), _) => Some(class),
        _ => None,
    }
}

/// "(En parlant d’un malade) Qui…" and "En parlant d’un malade, qui…" both give "Qui…".
fn without_label(sense: &str) -> &str {
    let rest = match sense.split(' ').next() {
        Some(word) if word.starts_with('(') => sense.split_once(") "),
        Some("En" | "Dans" | "Chez" | "Au") => sense.split_once(", "),
        _ => None,
    };
    rest.map_or(sense, |(_, rest)| rest)
}
