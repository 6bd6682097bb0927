//! A file to import, which is read from its start as often as needed rather than held.

use std::io::{self, BufReader, Cursor, Read};

use mallette_text::Unreadable;

use crate::Result;
use crate::failure::FileFault;
use crate::platform::Files;

pub const MOST_FILE_BYTES: u32 = 256 << 20;

/// The most that is held at once on a phone: a line, or all of a record file or a UTF-16 one.
pub const MAX_HELD_BYTES: u32 = 32 << 20;

enum Content<'a> {
    Picked { files: &'a dyn Files, address: &'a str },
    Held(&'a [u8]),
}

pub(crate) struct Source<'a> {
    content: Content<'a>,
    size: u64,
    max_held: u32,
}

fn unreadable(cause: impl Into<Unreadable>) -> FileFault {
    FileFault::Unreadable { cause: cause.into() }
}

impl<'a> Source<'a> {
    pub fn picked(files: &'a dyn Files, address: &'a str, max_held: u32) -> Result<Self> {
        // Not every address on a phone can tell its size, so the bytes may have to be counted.
        let count = |file: Box<dyn Read>| {
            io::copy(&mut file.take(u64::from(MOST_FILE_BYTES) + 1), &mut io::sink())
        };
        let size = files.size(address).map_or_else(|| files.open(address).and_then(count), Ok);
        Self::new(Content::Picked { files, address }, size.map_err(unreadable)?, max_held)
    }

    pub fn of_bytes(bytes: &'a [u8]) -> Result<Self> {
        Self::new(Content::Held(bytes), bytes.len() as u64, MOST_FILE_BYTES)
    }

    fn open(&self) -> Result<Box<dyn Read + 'a>> {
        match self.content {
            Content::Picked { files, address } => Ok(files.open(address).map_err(unreadable)?),
            Content::Held(bytes) => Ok(Box::new(bytes)),
        }
    }

    fn new(content: Content<'a>, size: u64, max_held: u32) -> Result<Self> {
        match size > MOST_FILE_BYTES.into() {
            true => Err(FileFault::too_large(MOST_FILE_BYTES).into()),
            false => Ok(Self { content, size, max_held }),
        }
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn text(&self) -> Result<String> {
        let file = self.open()?;
        Ok(mallette_text::read(file, self.max_held).map_err(unreadable)?)
    }

    pub fn lines(&self) -> Result<mallette_text::Lines<BufReader<Box<dyn Read + 'a>>>> {
        let file = self.open()?;
        Ok(mallette_text::lines(BufReader::with_capacity(1 << 16, file), self.max_held))
    }

    /// The text as UTF-8. An error in it holds an [`Unreadable`].
    pub fn text_stream(&self) -> Result<impl Read + 'a> {
        Ok(Joined { lines: self.lines()?, line: Cursor::default(), has_begun: false })
    }

    /// The first two characters that are not blank.
    pub fn opening(&self) -> Result<String> {
        let mut opening = Vec::new();
        for line in self.lines()? {
            let line = line.map_err(unreadable)?;
            opening.extend(line.chars().filter(|c| !c.is_whitespace()).take(2 - opening.len()));
            if opening.len() == 2 {
                break;
            }
        }
        Ok(opening.into_iter().collect())
    }
}

/// Lines with a line feed between them. One after the last would hide that a file was cut short.
struct Joined<L> {
    lines: L,
    line: Cursor<String>,
    has_begun: bool,
}

impl<L: Iterator<Item = std::result::Result<String, Unreadable>>> Read for Joined<L> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.line.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            self.line = Cursor::default();
            let Some(line) = self.lines.next() else { return Ok(0) };
            self.line = Cursor::new(line.map_err(io::Error::other)?);
            if std::mem::replace(&mut self.has_begun, true) {
                buffer[0] = b'\n';
                return Ok(1);
            }
        }
    }
}
