//! Which words and senses are kept from children. The lists beside each dictionary name some, and
//! the signs of `audience.txt` find others by what they mean.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use anyhow::Result;
use mallette_lexicon::{Form, Language};

use super::{Word, edits, refuse_any};

/// A reading that is this many times rarer than a word's first does not make the word unfit:
/// PENDANT is no form of "pendre" to those who read it.
const NEGLIGIBLE: f64 = 4.0;

pub struct Audience {
    /// From `unkind.txt`: even a rare reading counts.
    always_unkind: BTreeSet<String>,
    crude: BTreeSet<String>,
    unfit: BTreeSet<String>,
    harmless: BTreeSet<String>,
    crude_signs: Vec<String>,
    unfit_signs: Vec<String>,
    notice: &'static str,
}

impl Audience {
    pub fn load(folder: &Path, language: Language) -> Result<Self> {
        let path = folder.join("audience.txt");
        let section = |name| edits::section(&path, name);
        let signs =
            |name| -> Result<Vec<_>> { Ok(section(name)?.iter().map(|it| sign(it)).collect()) };
        Ok(Self {
            always_unkind: edits::word_set(&folder.join("unkind.txt"))?,
            crude: section("crude")?,
            unfit: section("unfit")?,
            harmless: section("harmless")?,
            crude_signs: signs("crude signs")?,
            unfit_signs: signs("unfit signs")?,
            notice: match language {
                Language::Fr => "Mot qui touche au sexe, ou qui peut choquer ou blesser.",
                Language::En => "A word about sex, or one that may shock or hurt.",
            },
        })
    }

    pub fn is_crude_sense(&self, sense: &str) -> bool {
        shows_any(sense, &self.crude_signs)
    }

    /// Adds a lemma to the crude or the unfit if the sense that it is known by says so.
    pub fn judge(&mut self, lemma: &str, main_sense: &str, is_labelled_crude: bool) {
        if self.harmless.contains(lemma) || self.unfit.contains(lemma) {
            return;
        }
        if is_labelled_crude || self.is_crude_sense(main_sense) {
            self.crude.insert(lemma.to_owned());
        } else if shows_any(main_sense, &self.unfit_signs) {
            self.unfit.insert(lemma.to_owned());
        }
    }

    /// A written sense is sober, so the most that its words tell is that the lemma is no answer.
    pub fn judge_written(&mut self, lemma: &str, sense: &str) {
        let is_grim = self.is_crude_sense(sense) || shows_any(sense, &self.unfit_signs);
        if is_grim && !self.harmless.contains(lemma) {
            self.unfit.insert(lemma.to_owned());
        }
    }

    /// The senses to show: the written ones, then the source's, each with whether it is crude. An
    /// unkind lemma opens on a notice unless a plain sense was written; any other loses its crude
    /// senses, unless it is listed as no worse than unfit and has no other.
    pub fn shown(&self, lemma: &str, written: &[String], found: &[(String, bool)]) -> Vec<String> {
        let is_unkind = self.always_unkind.contains(lemma) || self.crude.contains(lemma);
        let mut senses = written.to_vec();
        if is_unkind && written.is_empty() && !found.is_empty() {
            senses.push(self.notice.to_owned());
        }
        let is_listed = self.harmless.contains(lemma) || self.unfit.contains(lemma);
        for (place, (sense, is_crude)) in found.iter().enumerate() {
            let is_plain = is_listed && place == 0 && written.is_empty();
            if (is_unkind || is_plain || !is_crude) && !senses.contains(sense) {
                senses.push(sense.clone());
            }
        }
        senses
    }

    pub fn is_unkind(&self, word: &Word) -> bool {
        word.forms().any(|form| names(&self.always_unkind, form)) || is_read_as(word, &self.crude)
    }

    /// Unkind words need no second mark.
    pub fn is_unfit(&self, word: &Word) -> bool {
        is_read_as(word, &self.unfit) && !self.is_unkind(word)
    }

    /// A misspelt entry would protect nobody.
    pub fn check_lists<'a>(&self, forms: impl Iterator<Item = &'a Form>) -> Result<()> {
        let known: HashSet<_> = forms.flat_map(|form| [&form.lemma, &form.spelling]).collect();
        let listed = self.crude.iter().chain(&self.unfit).chain(&self.harmless);
        let unknown = listed.filter(|word| !known.contains(word));
        refuse_any("audience.txt: no such words", unknown.map(String::as_str))
    }
}

fn names(list: &BTreeSet<String>, form: &Form) -> bool {
    list.contains(&form.lemma) || list.contains(&form.spelling)
}

fn is_read_as(word: &Word, list: &BTreeSet<String>) -> bool {
    let counts = |weight: f64| weight * NEGLIGIBLE >= word.readings[0].weight;
    word.readings.iter().any(|reading| counts(reading.weight) && names(list, &reading.form))
}

/// In the file, `_` joins words and a final `*` stands for any ending.
fn sign(entry: &str) -> String {
    let words = entry.replace('_', " ");
    words.strip_suffix('*').map_or(format!(" {words} "), |start| format!(" {start}"))
}

fn shows_any(sense: &str, signs: &[String]) -> bool {
    let words = sense.to_lowercase().replace(|c: char| !c.is_alphabetic(), " ");
    let words = format!(" {words} ");
    signs.iter().any(|sign| words.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_is_a_whole_word_unless_it_allows_an_ending() {
        let signs = ["anus", "sexuel*", "faire_l_amour"].map(sign);
        for sense in ["Baiser (au sens sexuel).", "Sexuellement.", "Faire l’amour.", "Anus."] {
            assert!(shows_any(sense, &signs), "{sense}");
        }
        assert!(!shows_any("Manuscrit sur Uranus, ou sur l’amour.", &signs));
    }
}
