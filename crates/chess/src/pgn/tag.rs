//! One tag, as programs write it and as people mistype it.

/// Names that make a tag even without quotes, where any other bracket may be prose.
const USUAL_NAMES: &str = "Event Site Date Round White Black Result FEN SetUp Variant";

pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    /// False for something like `[Diagram]`, which is a tag only among other tags.
    pub is_certain: bool,
    /// The text that follows it.
    pub after: &'a str,
}

fn is_quote(sign: char) -> bool {
    matches!(sign, '"' | '“' | '”')
}

fn is_space(sign: char) -> bool {
    matches!(sign, ' ' | '\t' | '\u{a0}')
}

/// Reads `[Name "value"]`, `[Name value]` or `[Name]` at the start of the text.
pub(super) fn read(text: &str) -> Option<Tag<'_>> {
    let body = text.strip_prefix('[')?.trim_start_matches(is_space);
    let (name, body) = body.split_at(body.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let body = body.trim_start_matches(|c| is_space(c) || c == ':' || c == '=');
    if let Some(body) = body.strip_prefix(is_quote) {
        let (value, after) = quoted(body);
        return Some(Tag { name, value, is_certain: true, after });
    }
    name.chars().next().filter(|first| first.is_alphabetic())?;
    let (value, after) = body.split_at(body.find([']', '\n']).unwrap_or(body.len()));
    let is_padding = |c: char| c.is_whitespace() || is_quote(c) || "'‘’«»".contains(c);
    Some(Tag {
        name,
        value: value.trim_matches(is_padding).to_owned(),
        is_certain: USUAL_NAMES.split(' ').any(|usual| usual.eq_ignore_ascii_case(name)),
        after: after.strip_prefix(']').unwrap_or(after),
    })
}

/// Exports often leave a quote in the value unescaped, so the value ends at the first quote that a
/// bracket follows, or else with its line.
fn quoted(body: &str) -> (String, &str) {
    let (mut signs, mut value) = (body.chars(), String::new());
    loop {
        let here = signs.as_str();
        match signs.next() {
            None | Some('\n') => {
                let unclosed = value.trim_end_matches(|c| c == ']' || is_quote(c) || is_space(c));
                return (unclosed.to_owned(), here);
            }
            Some('\\') if is_escaped(signs.as_str()) => value.extend(signs.next()),
            Some(sign) if is_quote(sign) => {
                match signs.as_str().trim_start_matches(is_space).strip_prefix(']') {
                    Some(after) => return (value, after),
                    None => value.push(sign),
                }
            }
            Some(sign) => value.push(sign),
        }
    }
}

/// Whether a backslash escapes this text. In `"Alice \"]` it does not: no other quote ends the tag.
fn is_escaped(text: &str) -> bool {
    let Some(after) = text.strip_prefix("\"]") else { return text.starts_with(['\\', '"']) };
    let (between, rest) = after.split_at(after.find(['"', '\n']).unwrap_or(after.len()));
    let opens_next_tag = between.trim_start().starts_with('[') && between.ends_with(' ');
    rest.starts_with('"') && !opens_next_tag
}
