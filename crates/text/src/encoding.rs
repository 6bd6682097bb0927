use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Format, Unreadable};

/// How much of a file's start is looked at to tell what it is.
const SAMPLE: usize = 4096;

/// Reads UTF-8 or UTF-16, with or without a byte order mark, Latin-1 and Windows-1252.
///
/// In the result every line end is `\n` and no byte order mark is left. No bytes give an empty
/// text: whether that is a fault is for the caller to say.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if let Some(format) = Format::by_signature(bytes) {
        return Err(Unreadable::NotText { format });
    }
    let text = match utf16(bytes) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0,
        None => narrow(bytes),
    };
    clean(&text)
}

pub(crate) fn clean(text: &str) -> Result<String, Unreadable> {
    // Old DOS editors end a file with Ctrl-Z; some copies pad it with zeros.
    let text = text.trim_end_matches(['\x1A', '\0']);
    if is_binary(text) {
        return Err(Unreadable::NotText { format: Format::Binary });
    }
    Ok(tidy(text))
}

/// Without a mark, UTF-16 shows by the zero half of each Latin letter.
pub(crate) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xFF, 0xFE, ..] => return Some(UTF_16LE),
        [0xFE, 0xFF, ..] => return Some(UTF_16BE),
        _ => {}
    }
    let pairs = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let mostly_zero = |half: usize| {
        pairs.clone().filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count() * 2
            > pairs.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(half, _)| mostly_zero(half)).map(|it| it.1)
}

/// Decides line by line, since lists pasted together mix UTF-8 and Windows-1252.
pub(crate) fn narrow(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len() + bytes.len() / 8);
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text.into()
}

/// A stray control character is forgiven; a zero, or many of them, is not text.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=8 | 0x0E..=0x1A | 0x1C..=0x1F));
    text.contains('\0') || controls.count() > 2 + sample.len() / 50
}

fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(['\r', '\u{85}', '\u{2028}', '\u{2029}', '\u{FEFF}']) {
        tidy.push_str(&rest[..at]);
        let mut after = rest[at..].chars();
        let found = after.next();
        rest = after.as_str();
        // A file converted twice ends its lines with `\r\r\n`.
        let line_end_follows = rest.starts_with('\n') || rest.starts_with("\r\n");
        if !(found == Some('\u{FEFF}') || (found == Some('\r') && line_end_follows)) {
            tidy.push('\n');
        }
    }
    tidy.push_str(rest);
    tidy
}
