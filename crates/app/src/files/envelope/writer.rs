use std::io::{BufWriter, Write};

use serde::Serialize;

use super::canonical::Canonical;
use super::layout::{Checksum, MAX_VALUES, VERSION, rank_of};
use crate::Result;
use crate::failure::{Failure, FileFault};
use crate::files::source::MOST_FILE_BYTES;

/// Writes a file with a record on each line. It fails rather than write what would not be read.
pub struct Writer<'a> {
    out: BufWriter<&'a mut dyn Write>,
    checksum: Checksum,
    bytes: u64,
    records: u32,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write, format: &str) -> Result<Self> {
        let out = BufWriter::with_capacity(1 << 16, out);
        let mut writer = Self { out, checksum: Checksum::default(), bytes: 0, records: 0 };
        writer.write(&format!(r#"{{"format":"{format}","version":{VERSION}"#))?;
        Ok(writer)
    }

    /// Sections must come in the order of `SECTIONS`.
    pub fn record(&mut self, section: &str, record: &impl Serialize) -> Result<()> {
        let last = self.checksum.section;
        let rank = rank_of(section).filter(|rank| Some(*rank) >= last).expect("a section in order");
        let record = Canonical::of(record)?;
        self.records += 1;
        if self.records > MAX_VALUES {
            return Err(FileFault::TooManyValues { most: MAX_VALUES }.into());
        }
        if last == Some(rank) {
            self.write(",\n")?;
        } else {
            self.end_section()?;
            self.write(&format!("\"{section}\":[\n"))?;
        }
        self.checksum.add(rank, record.as_str());
        self.write(record.as_str())
    }

    /// The checksum comes last, since only then is it known.
    pub fn finish(mut self) -> Result<()> {
        self.end_section()?;
        let checksum = std::mem::take(&mut self.checksum).finish();
        self.write(&format!("\"checksum\":\"{checksum}\"}}\n"))?;
        self.out.flush().map_err(Failure::not_written)
    }

    fn end_section(&mut self) -> Result<()> {
        self.write(if self.checksum.section.is_some() { "\n],\n" } else { ",\n" })
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.bytes += text.len() as u64;
        if self.bytes > MOST_FILE_BYTES.into() {
            return Err(FileFault::too_large(MOST_FILE_BYTES).into());
        }
        self.out.write_all(text.as_bytes()).map_err(Failure::not_written)
    }
}
