use std::collections::VecDeque;
use std::io::{BufRead, Read};

use crate::encoding::{clean, narrow, utf16};
use crate::{Format, Unreadable, read};

/// The lines of a stream, each as soon as it has come, for tools that answer line by line.
///
/// It reads what [`decode`](crate::decode) reads. `limit` bounds a line, and the whole of a UTF-16
/// stream, which is read at once. Nothing follows an error.
pub fn lines<R: BufRead>(reader: R, limit: u32) -> Lines<R> {
    Lines { reader, limit, ready: VecDeque::new(), given: 0, failed: false }
}

/// See [`lines`].
pub struct Lines<R> {
    reader: R,
    limit: u32,
    ready: VecDeque<String>,
    given: u32,
    failed: bool,
}

impl<R: BufRead> Lines<R> {
    fn next_text(&mut self) -> Result<String, Unreadable> {
        if self.given == 0 {
            let start = self.reader.fill_buf()?;
            if let Some(format) = Format::by_signature(start) {
                return Err(Unreadable::NotText { format });
            }
            if utf16(start).is_some() {
                return read(&mut self.reader, self.limit);
            }
        }
        let mut line = Vec::new();
        (&mut self.reader).take(u64::from(self.limit) + 1).read_until(b'\n', &mut line)?;
        if line.len() as u64 > u64::from(self.limit) {
            return Err(Unreadable::LineTooLong {
                line: self.given.saturating_add(1),
                limit: self.limit,
            });
        }
        clean(&narrow(&line))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, Unreadable>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() && !self.failed {
            match self.next_text() {
                Ok(text) => self.ready.extend(text.lines().map(str::to_owned)),
                Err(cause) => {
                    self.failed = true;
                    return Some(Err(cause));
                }
            }
        }
        self.given = self.given.saturating_add(1);
        self.ready.pop_front().map(Ok)
    }
}
