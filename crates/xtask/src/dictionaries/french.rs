//! The French list: Grammalecte's forms, filtered for word games, then our own small edits.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use mallette_lexicon::{Feature, Form, Frequency, Meaning, fold};

use super::hunspell::Affixes;
use super::lexique::Lexique;
use super::wiktionary::Wiktionary;
use super::{Dictionary, Word, edits, packages, read_text};

type Readings = BTreeMap<String, Vec<Form>>;

pub fn build(folder: &Path, unkind: &BTreeSet<String>) -> Result<Dictionary> {
    let (lexique, wiktionary) = (Lexique::load()?, Wiktionary::load()?);
    let readings = readings(folder, &lexique, &wiktionary)?;

    let own_meanings = edits::lines(&folder.join("meanings.txt"))?;
    let own_meanings: BTreeMap<_, _> =
        own_meanings.iter().filter_map(|line| line.split_once(": ")).collect();
    let lemmas: BTreeSet<_> = readings.values().flatten().map(|form| &form.lemma).collect();
    let meanings = lemmas.into_iter().map(|lemma| {
        let senses = match own_meanings.get(lemma.as_str()) {
            Some(senses) => senses.split(" | ").map(str::to_owned).collect(),
            None => wiktionary.senses(lemma, unkind),
        };
        Meaning { lemma: lemma.clone(), class: None, senses }
    });
    let meanings = meanings.filter(|meaning| !meaning.senses.is_empty()).collect();

    let words = readings.into_iter().map(|(folded, forms)| (folded, word(forms, &lexique)));
    Ok(Dictionary { words: words.collect(), meanings })
}

fn readings(folder: &Path, lexique: &Lexique, wiktionary: &Wiktionary) -> Result<Readings> {
    let hunspell = packages::GRAMMALECTE.unpack()?.join("usr/share/hunspell");
    let aff = read_text(&hunspell.join("fr.aff"))?;
    let affixes = Affixes::parse(&aff);
    let is_attested = |word: &str| lexique.has(word) || wiktionary.has(word);
    let expand = |line: &str| affixes.expand(line, |unit| lexique.has(unit));
    let two_letters = edits::word_set(&folder.join("two-letters.txt"))?;
    let mut unused_removals = edits::word_set(&folder.join("removals.txt"))?;
    let removals = unused_removals.clone();

    let mut forms: Vec<_> =
        read_text(&hunspell.join("fr.dic"))?.lines().skip(1).flat_map(expand).collect();
    forms.retain(|form| {
        let removed = removals.get(&form.lemma).or(removals.get(&form.spelling));
        removed.inspect(|word| _ = unused_removals.remove(*word)).is_none()
    });
    ensure!(unused_removals.is_empty(), "removals.txt: no such words: {unused_removals:?}");
    for line in edits::lines(&folder.join("additions.txt"))? {
        let added = expand(&line);
        let is_settled = |lemma| fold(lemma).is_some_and(|word| two_letters.contains(&word));
        ensure!(
            added.first().is_some_and(|form| is_attested(&form.lemma) || is_settled(&form.lemma)),
            "additions.txt: neither Lexique nor Wiktionary has {line}"
        );
        forms.extend(added);
    }

    let mut readings = Readings::new();
    for form in forms {
        let Some(folded) = fold(&form.spelling) else { continue };
        let is_playable = match folded.len() {
            2 => two_letters.contains(&folded),
            3 if form.spelling == form.lemma => is_attested(&form.spelling),
            3..=15 => true,
            _ => false,
        };
        let can_be_said = folded.contains(['A', 'E', 'I', 'O', 'U', 'Y'])
            || form.grammar.has(Feature::Interjection)
            || folded.len() == 2;
        if is_playable && can_be_said && form.spelling.chars().all(char::is_lowercase) {
            merge(readings.entry(folded).or_default(), form);
        }
    }
    let missing: Vec<_> = two_letters.iter().filter(|word| !readings.contains_key(*word)).collect();
    ensure!(missing.is_empty(), "additions.txt lacks {missing:?}");
    Ok(readings)
}

/// The tenses of one verb's spelling make one reading; a noun of the same lemma makes another.
fn merge(forms: &mut Vec<Form>, form: Form) {
    let kind = |form: &Form| {
        [Feature::Verb, Feature::PastParticiple, Feature::Plural].map(|it| form.grammar.has(it))
    };
    let same = |other: &&mut Form| {
        other.spelling == form.spelling && other.lemma == form.lemma && kind(other) == kind(&form)
    };
    match forms.iter_mut().find(same) {
        Some(other) => {
            other.grammar = other.grammar.features().chain(form.grammar.features()).collect();
        }
        None => forms.push(form),
    }
}

fn word(mut forms: Vec<Form>, lexique: &Lexique) -> Word {
    let count = |form: &Form| {
        lexique.form(&form.spelling, Some(&form.lemma)).unwrap_or_else(|| estimate(form, lexique))
    };
    forms.sort_by(|a, b| count(b).total_cmp(&count(a)));
    drop_respellings(&mut forms);
    let spellings: BTreeSet<_> = forms.iter().map(|form| &form.spelling).collect();
    let counted: f64 = spellings.iter().filter_map(|spelling| lexique.form(spelling, None)).sum();
    let base_form = forms.iter().any(is_base_form);
    let lemma_counts = forms.iter().map(|form| match base_form {
        true => headword_count(form, &forms, lexique),
        false => lexique.lemma(&form.lemma),
    });
    Word {
        frequency: Frequency::from_per_million(counted.max(count(&forms[0]))),
        lemma_frequency: Frequency::from_per_million(lemma_counts.fold(0.0, f64::max)),
        base_form,
        forms,
    }
}

/// "maitre" beside "maître" is the same reading in the spelling of 1990: keep the first.
fn drop_respellings(forms: &mut Vec<Form>) {
    let mut seen = BTreeSet::new();
    let plain = |lemma: &str| lemma.replace('î', "i").replace('û', "u");
    // In a short word the accent tells two words apart: "mur" and "mûr".
    forms.retain(|form| seen.insert((plain(&form.lemma), form.grammar)) || form.lemma.len() < 6);
}

/// How well a form is known as a headword, which is what makes a good answer in a word game.
fn headword_count(form: &Form, readings: &[Form], lexique: &Lexique) -> f64 {
    /// Lexique files "vacances" under "vacance": a headword is not credited with more than this
    /// many times its own count.
    const MOST_GAIN: f64 = 20.0;
    let reads_as = |feature| readings.iter().any(|reading| reading.grammar.has(feature));
    let is_tool_word =
        (reads_as(Feature::Determiner) || reads_as(Feature::Pronoun)) && !reads_as(Feature::Noun);
    if is_tool_word || !is_base_form(form) || form.spelling != form.lemma {
        return 0.0;
    }
    let own = lexique.form(&form.spelling, None).unwrap_or_else(|| estimate(form, lexique));
    lexique.lemma(&form.lemma).min(own * MOST_GAIN)
}

/// Neither a conjugation nor a plural: a feminine counts.
fn is_base_form(form: &Form) -> bool {
    let has = |feature| form.grammar.has(feature);
    !has(Feature::Plural) && (!has(Feature::Verb) || form.spelling == form.lemma)
}

/// For a form that Lexique never met, and that is therefore rare however common its lemma.
fn estimate(form: &Form, lexique: &Lexique) -> f64 {
    let has = |feature| form.grammar.has(feature);
    let is_literary = has(Feature::SimplePast) || has(Feature::PastSubjunctive);
    let (share, ceiling) = match (has(Feature::Verb), is_literary) {
        (false, _) => (0.1, 0.1),
        (true, false) => (0.005, 0.1),
        (true, true) => (0.0005, 0.01),
    };
    (lexique.lemma(&form.lemma) * share).min(ceiling)
}
