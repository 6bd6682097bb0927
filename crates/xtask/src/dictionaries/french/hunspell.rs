//! Expands Grammalecte's stems with its suffix rules, keeping each form's lemma and grammar.

use std::collections::HashMap;

use mallette_lexicon::{Feature, Form, Grammar};

const NEEDS_AFFIX: &str = "()";
/// Symbols and forbidden spellings.
const SKIPPED_FLAGS: [&str; 2] = ["||", "{}"];
/// Names, Roman numerals, affixes, known errors, and the `-é` of "chanté-je".
const SKIPPED_TAGS: [&str; 8] =
    ["po:npr", "po:prn", "po:patr", "po:nbro", "po:pfx", "po:sfx", "po:err", "po:1isg"];

struct Rule<'a> {
    strip: &'a str,
    add: &'a str,
    /// The flags that the affixed form takes in turn.
    flags: &'a str,
    condition: Vec<Class>,
    tags: Vec<&'a str>,
}

/// One place of a rule's condition: `.`, `a`, `[abc]` or `[^abc]`.
struct Class {
    letters: String,
    negated: bool,
}

#[derive(Default)]
pub struct Affixes<'a> {
    suffixes: HashMap<&'a str, Vec<Rule<'a>>>,
    /// Only those of metric units: the other prefixes are elisions.
    prefixes: HashMap<&'a str, Vec<Rule<'a>>>,
}

impl<'a> Affixes<'a> {
    pub fn parse(aff: &'a str) -> Self {
        let mut affixes = Self::default();
        for line in aff.lines() {
            let fields: Vec<_> = line.split_whitespace().collect();
            let [kind, flag, strip, add, condition, ref tags @ ..] = fields[..] else { continue };
            let rules = match (kind, flag) {
                ("SFX", _) => &mut affixes.suffixes,
                ("PFX", "Um" | "Ui") => &mut affixes.prefixes,
                _ => continue,
            };
            let (add, flags) = add.split_once('/').unwrap_or((add, ""));
            let [strip, add] = [strip, add].map(|text| if text == "0" { "" } else { text });
            let rule = Rule { strip, add, flags, condition: classes(condition), tags: tags.into() };
            rules.entry(flag).or_default().push(rule);
        }
        affixes
    }

    /// The forms of one line of a `.dic` file. A prefixed unit is kept if `is_in_use`.
    pub fn expand(&self, line: &str, is_in_use: impl Fn(&str) -> bool) -> Vec<Form> {
        let mut fields = line.split_whitespace();
        let entry = fields.next().unwrap_or_default();
        let tags: Vec<_> = fields.collect();
        let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
        if is_skipped(&tags) || pairs(flags).any(|flag| SKIPPED_FLAGS.contains(&flag)) {
            return Vec::new();
        }
        let mut forms = self.inflect(stem, flags, &tags);
        for rule in pairs(flags).filter_map(|flag| self.prefixes.get(flag)).flatten() {
            let unit = format!("{}{stem}", rule.add);
            if rule.add.is_empty() || is_in_use(&unit) {
                forms.extend(self.inflect(&unit, rule.flags, &tags));
            }
        }
        forms
    }

    fn inflect(&self, stem: &str, flags: &str, tags: &[&str]) -> Vec<Form> {
        let lemma = tags.iter().find_map(|tag| tag.strip_prefix("st:")).unwrap_or(stem);
        let form = |spelling, more: &[&str]| Form {
            spelling,
            lemma: lemma.to_owned(),
            grammar: grammar(tags.iter().chain(more).copied()),
        };
        let mut forms = Vec::new();
        if pairs(flags).all(|flag| flag != NEEDS_AFFIX) {
            forms.push(form(stem.to_owned(), &[]));
        }
        for rule in pairs(flags).filter_map(|flag| self.suffixes.get(flag)).flatten() {
            if let Some(root) = stem.strip_suffix(rule.strip)
                && rule.fits(stem)
                && !is_skipped(&rule.tags)
            {
                forms.push(form(format!("{root}{}", rule.add), &rule.tags));
            }
        }
        forms
    }
}

impl Rule<'_> {
    fn fits(&self, stem: &str) -> bool {
        let mut letters = stem.chars().rev();
        self.condition.iter().rev().all(|class| {
            letters.next().is_some_and(|letter| class.letters.contains(letter) != class.negated)
        })
    }
}

fn classes(condition: &str) -> Vec<Class> {
    let mut characters = condition.chars();
    let mut classes = Vec::new();
    while let Some(first) = characters.next() {
        let set: String = match first {
            '[' => characters.by_ref().take_while(|c| *c != ']').collect(),
            '.' => "^".into(),
            letter => letter.into(),
        };
        classes.push(Class { letters: set.replace('^', ""), negated: set.starts_with('^') });
    }
    classes
}

/// Flags are two characters long.
fn pairs(flags: &str) -> impl Iterator<Item = &str> {
    (0..flags.len()).step_by(2).filter_map(|at| flags.get(at..at + 2))
}

fn is_skipped(tags: &[&str]) -> bool {
    tags.iter().any(|tag| SKIPPED_TAGS.contains(tag))
}

fn grammar<'a>(tags: impl Iterator<Item = &'a str>) -> Grammar {
    let mut features: Vec<_> = tags.filter_map(feature).collect();
    // Nearly every past participle is tagged as an adjective too; it is filed under its verb.
    if features.contains(&Feature::Verb) {
        features.retain(|feature| *feature == Feature::Verb || !feature.is_word_class());
    }
    features.into_iter().collect()
}

fn feature(tag: &str) -> Option<Feature> {
    use Feature::*;
    let name = tag.strip_prefix("po:").or(tag.strip_prefix("is:").filter(|name| name.len() < 4))?;
    Some(match name.trim_end_matches('!') {
        "nom" | "titr" => Noun,
        "adj" => Adjective,
        "adv" | "advint" | "negadv" => Adverb,
        "prep" | "prepv" => Preposition,
        "interj" => Interjection,
        "nb" => Numeral,
        "ipre" => Present,
        "iimp" => Imperfect,
        "ipsi" => SimplePast,
        "ifut" => Future,
        "cond" => Conditional,
        "spre" => Subjunctive,
        "simp" => PastSubjunctive,
        "impe" => Imperative,
        "ppre" => PresentParticiple,
        "ppas" => PastParticiple,
        "mas" => Masculine,
        "fem" => Feminine,
        "pl" => Plural,
        "1sg" => FirstSingular,
        "2sg" => SecondSingular,
        "3sg" => ThirdSingular,
        "1pl" => FirstPlural,
        "2pl" => SecondPlural,
        "3pl" => ThirdPlural,
        name => {
            let families =
                [("v", Verb), ("pro", Pronoun), ("det", Determiner), ("cj", Conjunction)];
            let mut families = families.into_iter().chain([("loc.", Phrase)]);
            families.find(|(start, _)| name.starts_with(start))?.1
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFF: &str = "SFX X. Y 2\nSFX X. 0 0 [ul] is:sg\nSFX X. l ux/D' al is:pl\n\
        SFX S. 0 0 . is:sg\nSFX S. 0 s [^sxz] is:pl\n\
        PFX Um 0 0/S.() .\nPFX Um 0 kilo/S.() .\nPFX Um 0 yotta/S.() .";

    fn spellings(line: &str) -> Vec<String> {
        let forms = Affixes::parse(AFF).expand(line, |unit| unit == "kilomètre");
        forms.into_iter().map(|form| form.spelling).collect()
    }

    #[test]
    fn a_suffix_applies_only_where_its_condition_holds() {
        assert_eq!(spellings("cheval/X.() po:nom"), ["cheval", "chevaux"]);
        assert_eq!(spellings("nez/S.() po:nom"), ["nez"]);
    }

    #[test]
    fn names_and_symbols_are_not_words() {
        assert!(spellings("gaulle/S.() po:patr").is_empty());
        assert!(spellings("km/|| po:nom").is_empty());
    }

    #[test]
    fn a_prefixed_unit_is_kept_only_if_people_use_it() {
        assert_eq!(spellings("mètre/Um() po:nom"), ["mètre", "mètres", "kilomètre", "kilomètres"]);
    }
}
