//! Spelling, lemma, grammar and meaning, from two compressed tables for each language.

mod grammar;
mod table;

pub use grammar::{Feature, Grammar};
use table::Row;

use crate::builtin::Builtin;
use crate::{Language, fold};

/// One way to read a folded word: COTE is `côte`, `côté`, `cote`, or a form of `coter`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub spelling: String,
    pub lemma: String,
    pub grammar: Grammar,
}

/// The senses of a lemma, the everyday one first: in one word class, or in all if none is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub lemma: String,
    pub class: Option<Feature>,
    pub senses: Vec<String>,
}

/// A form with the senses of its lemma, which may be none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    pub form: Form,
    pub senses: Vec<String>,
}

/// The readings of a folded word, commonest first; none for a word outside the built-in list.
pub fn define(language: Language, word: &str) -> Vec<Definition> {
    let builtin = Builtin::of(language);
    let mut meanings: Vec<Meaning> = Vec::new();
    let forms = table::find(&builtin.forms, word).into_iter().map(Form::from_row);
    let definitions = forms.map(|form| {
        if !meanings.iter().any(|meaning| meaning.lemma == form.lemma) {
            let rows = table::find(&builtin.meanings, &fold(&form.lemma).unwrap_or_default());
            meanings.extend(rows.into_iter().map(Meaning::from_row));
        }
        let meaning = meanings.iter().find(|meaning| meaning.explains(&form));
        Definition { senses: meaning.map(|it| it.senses.clone()).unwrap_or_default(), form }
    });
    definitions.collect()
}

impl Form {
    /// The content of `forms.bin`. Readings of one word keep their order.
    pub fn compile(forms: &[Self]) -> Vec<u8> {
        let row = |form: &Self| {
            let codes: String = form.grammar.features().map(Feature::code).collect();
            let text = format!("{}\t{codes}", table::change(&form.spelling, &form.lemma));
            Row { word: form.spelling.clone(), text }
        };
        table::write(forms.iter().map(row).collect())
    }

    fn from_row(row: Row) -> Self {
        let (change, codes) = row.text.split_once('\t').unwrap_or_default();
        let mut lemma = row.word.clone();
        table::apply_change(&mut lemma, change);
        let grammar = codes.chars().filter_map(Feature::from_code).collect();
        Self { spelling: row.word, lemma, grammar }
    }
}

impl Meaning {
    /// The content of `meanings.bin`. A sense holds no tab or line end.
    pub fn compile(meanings: &[Self]) -> Vec<u8> {
        let row = |meaning: &Self| {
            let class = String::from_iter(meaning.class.map(Feature::code));
            let text = format!("{class}\t{}", meaning.senses.join("\t"));
            Row { word: meaning.lemma.clone(), text }
        };
        table::write(meanings.iter().map(row).collect())
    }

    /// A form of unknown grammar is explained by any class of its lemma.
    pub fn explains(&self, form: &Form) -> bool {
        let fits = |class| form.grammar.has(class) || form.grammar == Grammar::default();
        self.lemma == form.lemma && self.class.is_none_or(fits)
    }

    fn from_row(row: Row) -> Self {
        let mut fields = row.text.split('\t');
        let class = fields.next().and_then(|code| Feature::from_code(code.chars().next()?));
        Self { lemma: row.word, class, senses: fields.map(str::to_owned).collect() }
    }
}
