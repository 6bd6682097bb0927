use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader};

use mallette_text::Unreadable;
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::canonical::Canonical;
use super::layout::{BACKUP, Checksum, GAME, MAX_VALUES, SECTIONS, VERSION, rank_of};
use crate::failure::FileFault;
use crate::files::progress::Progress;
use crate::files::source::Source;
use crate::{Failure, Result};

/// The share of a restore that goes to checking the file.
const CHECKING: f32 = 0.25;

/// A file that has been checked from end to end. Each call of `each` reads it again.
pub struct Reader<'a> {
    source: &'a Source<'a>,
    outline: Outline,
    progress: Progress<'a>,
    bytes_given: Cell<u64>,
}

/// All of a file but its records.
#[derive(Default)]
struct Outline {
    format: Option<String>,
    version: Option<u32>,
    checksum: String,
    /// The ranks of the sections, in the file's order.
    sections: Vec<usize>,
    records: u32,
    record_bytes: u64,
    has_unknown_key: bool,
}

impl Outline {
    /// What the header alone refuses, whatever follows it.
    fn refusal(&self) -> Option<FileFault> {
        let (format, version) = (self.format.as_ref()?, self.version?);
        if !format.starts_with("mallette-") {
            return Some(FileFault::Foreign);
        }
        (version > VERSION).then_some(FileFault::Newer { version })
    }
}

impl<'a> Reader<'a> {
    pub fn open(source: &'a Source<'a>, progress: Progress<'a>) -> Result<Self> {
        let (checking, progress) = progress.split(CHECKING);
        let (mut checksum, mut bytes) = (Checksum::default(), 0);
        let outline = Pass::run(source, None, &mut |section, record| {
            checksum.add(section, record);
            bytes += record.len() as u64;
            checking.advance(bytes, source.size())
        })?;
        if !outline.sections.is_sorted() {
            checksum = Checksum::default();
            for section in 0..SECTIONS.len() {
                Pass::run(source, Some(section), &mut |_, record| {
                    checksum.add(section, record);
                    checking.advance(1, 1)
                })?;
            }
        }
        let is_ours = [Some(GAME), Some(BACKUP)].contains(&outline.format.as_deref())
            && outline.version > Some(0)
            && !outline.has_unknown_key;
        if !is_ours || outline.checksum != checksum.finish() {
            return Err(unless_foreign(source, FileFault::Edited { line: None }));
        }
        Ok(Self { source, outline, progress, bytes_given: Cell::new(0) })
    }

    /// Gives `work` each record of that section, as JSON, and counts it as progress.
    pub fn each(&self, section: &str, mut work: impl FnMut(&str) -> Result<()>) -> Result<()> {
        self.glance(section, |record| {
            self.bytes_given.update(|bytes| bytes + record.len() as u64);
            work(record)
        })
    }

    /// As `each`, for a section that will be read again.
    pub fn glance(&self, section: &str, mut work: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let rank = rank_of(section).expect("a known section");
        if self.outline.sections.contains(&rank) {
            Pass::run(self.source, Some(rank), &mut |_, record| {
                work(record)?;
                self.progress.advance(self.bytes_given.get(), self.outline.record_bytes)
            })?;
        }
        Ok(())
    }
}

/// A file that never names our format is not a damaged one of ours.
fn unless_foreign(source: &Source, fault: FileFault) -> Failure {
    let mut lines = source.lines().into_iter().flatten().flatten();
    if lines.any(|line| line.contains("\"mallette-")) { fault } else { FileFault::Foreign }.into()
}

/// One reading of a file: all of it, or as far as the end of the only section wanted.
struct Pass<'a> {
    only: Option<usize>,
    visit: &'a mut dyn FnMut(usize, &str) -> Result<()>,
    outline: Outline,
    record: Canonical,
    /// Why the reading ended early. Serde can be stopped only by an error, which carries no value.
    ending: Option<Result<()>>,
}

impl<'a> Pass<'a> {
    fn run(
        source: &Source,
        only: Option<usize>,
        visit: &'a mut dyn FnMut(usize, &str) -> Result<()>,
    ) -> Result<Outline> {
        let (outline, record) = Default::default();
        let mut pass = Self { only, visit, outline, record, ending: None };
        let mut json = serde_json::Deserializer::from_reader(BufReader::new(source.text_stream()?));
        let Err(error) = json.deserialize_map(&mut pass).and_then(|()| json.end()) else {
            return Ok(pass.outline);
        };
        if let Some(ending) = pass.ending {
            return ending.map(|()| pass.outline);
        }
        if error.is_io() {
            let cause = io::Error::from(error).downcast().unwrap_or_else(Unreadable::from);
            return Err(FileFault::Unreadable { cause }.into());
        }
        let fault = pass.record.fault.take().unwrap_or(match error.is_eof() {
            true => FileFault::Truncated,
            false => FileFault::Edited { line: error.line().try_into().ok() },
        });
        drop((json, pass));
        Err(unless_foreign(source, fault))
    }

    fn end<E: de::Error>(&mut self, ending: Result<()>) -> std::result::Result<(), E> {
        self.ending = Some(ending);
        Err(E::custom("the reading has ended"))
    }
}

impl<'de> Visitor<'de> for &mut Pass<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a file of Mallette")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut file: A) -> std::result::Result<(), A::Error> {
        while let Some(key) = file.next_key::<String>()? {
            match (key.as_str(), rank_of(&key)) {
                ("format", _) => self.outline.format = Some(file.next_value()?),
                ("version", _) => self.outline.version = Some(file.next_value()?),
                ("checksum", _) => self.outline.checksum = file.next_value()?,
                (_, Some(rank)) if self.only.is_some_and(|only| only != rank) => {
                    file.next_value::<IgnoredAny>()?;
                }
                (_, Some(rank)) if !self.outline.sections.contains(&rank) => {
                    self.outline.sections.push(rank);
                    file.next_value_seed(Section { pass: self, rank })?;
                    if self.only.is_some() {
                        return self.end(Ok(()));
                    }
                }
                // A later version may have more sections, and may state itself after them.
                _ => {
                    self.outline.has_unknown_key = true;
                    file.next_value::<IgnoredAny>()?;
                }
            }
            if let Some(fault) = self.outline.refusal() {
                return self.end(Err(fault.into()));
            }
        }
        Ok(())
    }
}

struct Section<'a, 'pass> {
    pass: &'a mut Pass<'pass>,
    rank: usize,
}

impl<'de> DeserializeSeed<'de> for Section<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> std::result::Result<(), D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Section<'_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of records")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut records: A) -> std::result::Result<(), A::Error> {
        let Self { pass, rank } = self;
        while records.next_element_seed(pass.record.next())?.is_some() {
            let record = pass.record.as_str();
            pass.outline.records += 1;
            pass.outline.record_bytes += record.len() as u64;
            let visited = match pass.outline.records > MAX_VALUES {
                true => Err(FileFault::TooManyValues { most: MAX_VALUES }.into()),
                false => (pass.visit)(rank, record),
            };
            if visited.is_err() {
                return pass.end(visited);
            }
        }
        Ok(())
    }
}
