//! The French list: Grammalecte's forms, filtered for word games, then our own small edits.

mod hunspell;
mod lexique;
mod meanings;
mod readings;
mod sentence;
mod wiktionary;
mod word_class;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use mallette_lexicon::{Feature, Form, Frequency, fold};

use self::hunspell::Affixes;
use self::lexique::Lexique;
use self::meanings::Sources;
use self::wiktionary::Wiktionary;
use super::audience::Audience;
use super::{Dictionary, Word, edits, packages, read_text, refuse_any, written};

/// The forms of a folded word.
struct Homographs {
    forms: Vec<Form>,
    /// They all come from `recent.txt`.
    recent: bool,
}

pub fn build(folder: &Path, audience: &mut Audience) -> Result<Dictionary> {
    let (lexique, wiktionary) = (&Lexique::load()?, &Wiktionary::load()?);
    let written = &written::load(folder)?;
    let mut words = BTreeMap::new();
    for (folded, Homographs { forms, recent }) in playable(folder, lexique, wiktionary)? {
        let readings = readings::by_class(&forms, lexique, written);
        words.insert(folded, Word { readings, recent, ..counted(forms, lexique) });
    }

    let classes = readings::lemma_classes(&words);
    let strays = written.keys().filter(|word| !classes.contains_key(*word));
    refuse_any("fr/meanings.txt: no such lemmas", strays.map(String::as_str))?;
    let sources = Sources { lexique, wiktionary, written };
    let meanings = classes.iter().flat_map(|(lemma, it)| sources.meanings(lemma, it, audience));
    let meanings: Vec<_> = meanings.collect();
    readings::join_unexplained(&mut words, &meanings);
    Ok(Dictionary { words, meanings })
}

fn playable(
    folder: &Path,
    lexique: &Lexique,
    wiktionary: &Wiktionary,
) -> Result<BTreeMap<String, Homographs>> {
    let hunspell = packages::GRAMMALECTE.unpack()?.join("usr/share/hunspell");
    let aff = read_text(&hunspell.join("fr.aff"))?;
    let affixes = Affixes::parse(&aff);
    let is_attested = |word: &str| lexique.has(word) || wiktionary.has(word);
    let expand = |line: &str| affixes.expand(line, |unit| lexique.has(unit));
    let two_letters = edits::word_set(&folder.join("two-letters.txt"))?;
    let mut unused_removals = edits::word_set(&folder.join("removals.txt"))?;
    let removals = unused_removals.clone();
    let additions = |file: &str| -> Result<Vec<Form>> {
        let is_settled = |lemma| fold(lemma).is_some_and(|word| two_letters.contains(&word));
        let lines = edits::lines(&folder.join(file))?;
        let forms: Vec<_> = lines.iter().flat_map(|line| expand(line)).collect();
        let lemmas = lines.iter().filter_map(|line| line.split(['/', ' ']).next());
        let unknown = lemmas.filter(|lemma| !is_attested(lemma) && !is_settled(lemma));
        refuse_any(&format!("fr/{file}: in neither Lexique nor Wiktionary"), unknown)?;
        Ok(forms)
    };

    let mut forms: Vec<_> =
        read_text(&hunspell.join("fr.dic"))?.lines().skip(1).flat_map(expand).collect();
    forms.retain(|form| {
        let removed = removals.get(&form.lemma).or(removals.get(&form.spelling));
        removed.inspect(|word| _ = unused_removals.remove(*word)).is_none()
    });
    refuse_any("fr/removals.txt: no such words", unused_removals.iter().map(String::as_str))?;
    forms.extend(additions("additions.txt")?);
    let recent_forms = additions("recent.txt")?.into_iter().map(|form| (form, true));

    let mut words = BTreeMap::new();
    for (form, recent) in forms.into_iter().map(|form| (form, false)).chain(recent_forms) {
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
            let word = words.entry(folded).or_insert(Homographs { forms: Vec::new(), recent });
            word.forms.push(form);
        }
    }
    let missing = two_letters.iter().filter(|word| !words.contains_key(*word));
    refuse_any("fr/additions.txt lacks", missing.map(String::as_str))?;
    Ok(words)
}

/// The tenses of one verb's spelling make one reading; a noun of the same lemma makes another.
fn merge(forms: &mut Vec<Form>, form: Form, may_join: impl Fn(&Form) -> bool) {
    let kind = |form: &Form| {
        [Feature::Verb, Feature::PastParticiple, Feature::Plural].map(|it| form.grammar.has(it))
    };
    let same = |other: &&mut Form| {
        (&other.spelling, &other.lemma, kind(other)) == (&form.spelling, &form.lemma, kind(&form))
            && may_join(other)
    };
    match forms.iter_mut().find(same) {
        Some(other) => {
            other.grammar = other.grammar.features().chain(form.grammar.features()).collect();
        }
        None => forms.push(form),
    }
}

/// How common a word is, with no reading yet.
fn counted(homographs: Vec<Form>, lexique: &Lexique) -> Word {
    let mut forms = Vec::new();
    homographs.into_iter().for_each(|form| merge(&mut forms, form, |_| true));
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
        readings: Vec::new(),
        recent: false,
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
    const MAX_GAIN: f64 = 20.0;
    let reads_as = |feature| readings.iter().any(|reading| reading.grammar.has(feature));
    let is_tool_word =
        (reads_as(Feature::Determiner) || reads_as(Feature::Pronoun)) && !reads_as(Feature::Noun);
    if is_tool_word || !is_base_form(form) || form.spelling != form.lemma {
        return 0.0;
    }
    let own = lexique.form(&form.spelling, None).unwrap_or_else(|| estimate(form, lexique));
    lexique.lemma(&form.lemma).min(own * MAX_GAIN)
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
