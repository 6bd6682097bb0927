use std::io;

use mallette_text::{Format, Unreadable, decode, lines, read};

const TEXT: &str = "été\ncœur\n\nfin\n";

fn saved_forms() -> Vec<Vec<u8>> {
    let mut forms = vec![b"\xE9t\xE9\nc\x9Cur\n\nfin\n".to_vec()];
    forms.push(b"\xE9t\xE9\r\nc\xC5\x93ur\r\n\r\nfin\r\n\x1A".to_vec());
    for mark in ["", "\u{FEFF}"] {
        for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}"] {
            let text = format!("{mark}{}", TEXT.replace('\n', end));
            forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            forms.push(text.into_bytes());
        }
    }
    forms
}

#[test]
fn every_encoding_and_line_end_gives_the_same_text() {
    for bytes in saved_forms() {
        assert_eq!(decode(&bytes).as_deref(), Ok(TEXT), "{bytes:?}");
        let streamed: Result<Vec<_>, _> = lines(bytes.as_slice(), 100).collect();
        assert_eq!(streamed.unwrap(), ["été", "cœur", "", "fin"], "{bytes:?}");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused_by_what_it_is() {
    for (bytes, format) in [
        (&b"%PDF-1.4\n1 0 obj"[..], Format::Pdf),
        (b"PK\x03\x04\x14\0", Format::Archive),
        (b"{\\rtf1 mot}", Format::Document),
        (b"\x89PNG\r\n\x1A\n", Format::Image),
        (b"\x7FELF\x02\x01\x01\0\0\0\x03", Format::Binary),
    ] {
        assert_eq!(decode(bytes), Err(Unreadable::NotText { format }));
        assert_eq!(lines(bytes, 100).collect::<Vec<_>>(), [Err(Unreadable::NotText { format })]);
    }
}

#[test]
fn an_endless_stream_is_refused_at_the_limit() {
    assert_eq!(read(io::repeat(b'a'), 2048), Err(Unreadable::TooLarge { limit: 2048 }));
    assert_eq!(read(&b"abcd"[..], 4).as_deref(), Ok("abcd"));
    let first = lines(io::BufReader::new(io::repeat(b'a')), 2048).next().unwrap();
    assert_eq!(first.unwrap_err().in_french(), "la ligne 1 dépasse 2 ko");
}
