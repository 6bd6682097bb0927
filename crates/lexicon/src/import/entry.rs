//! Finds the word in an entry such as `1. chat`, `chat (n.m.)` or `ZA#`.

/// How the entries of one list are written.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// A spelling checker's dictionary, where rules follow a slash: `chat/S.`
    pub has_affixes: bool,
    /// Many entries carry a number or a definition. In any other list, `Page 2` is no word.
    pub has_glosses: bool,
    /// The words are in capitals, so that a definition may follow after a mere space.
    pub is_in_capitals: bool,
}

impl Style {
    pub fn of<'a>(entries: impl Iterator<Item = &'a str>) -> Self {
        let entries: Vec<_> = entries.map(trim).filter(|entry| !entry.is_empty()).collect();
        let count = |test: &dyn Fn(&str) -> bool| entries.iter().filter(|it| test(it)).count();
        let in_capitals = |entry: &str| {
            let word = split_word(without_bullet(entry, true)).0;
            !word.is_empty() && !word.contains(char::is_lowercase)
        };
        let is_in_capitals = 2 * count(&in_capitals) > entries.len();
        let lenient = Self { has_affixes: false, has_glosses: true, is_in_capitals };
        let glossed = count(&|entry| lenient.word_in(entry) != entry);
        let has_glosses =
            2 * glossed >= entries.len() || (glossed > 1 && 10 * glossed >= entries.len());
        Self { has_glosses, ..lenient }
    }

    /// The entry without what surrounds its word, or whole if that is not clear.
    pub fn word_in(self, entry: &str) -> &str {
        let entry = trim(entry);
        if entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return entry;
        }
        if self.has_affixes {
            return entry.split('/').next().unwrap_or(entry).trim_end();
        }
        let (word, rest) = split_word(without_bullet(unquoted(entry), self.has_glosses));
        // Scrabble lists mark a word by the dictionary that has it. A star means that none has.
        let rest = rest.trim_start_matches(['#', '$', '+', '^']);
        let gloss = rest.trim_start();
        let is_spaced = gloss.len() < rest.len();
        let after = |signs: &[char]| gloss.strip_prefix(signs).filter(|text| !text.is_empty());
        let is_gloss = after(&[':', '=', '→']).is_some()
            || is_spaced
                && (after(&['-', '–', '—']).is_some()
                    || gloss.starts_with(|c: char| c.is_ascii_digit())
                    || self.is_in_capitals
                        && !word.contains(char::is_lowercase)
                        && gloss.contains(char::is_lowercase));
        let is_clear =
            gloss.is_empty() || gloss.starts_with(['(', '[']) || (self.has_glosses && is_gloss);
        if is_clear && !word.is_empty() { word } else { entry }
    }
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200B}')
}

/// Such as `12`, `-3,5` or `40 %`.
pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// The letters that open a text, with any accent written apart, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    let is_letter = |c: char| c.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&c);
    text.split_at(text.find(|c| !is_letter(c)).unwrap_or(text.len()))
}

fn unquoted(entry: &str) -> &str {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '«', '»'];
    let inside = entry.trim_matches(['[', ']']).strip_prefix(QUOTES);
    inside.and_then(|inside| inside.strip_suffix(QUOTES)).map_or(entry, str::trim)
}

fn without_bullet(entry: &str, may_be_bare_number: bool) -> &str {
    let after_number = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    let spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
    let rest = if after_number.len() == entry.len() {
        let dashed = entry.strip_prefix(['-', '–', '—', '*', '+']).filter(spaced);
        dashed.or(entry.strip_prefix(['•', '·', '◦', '▪', '●']))
    } else {
        let signed = after_number.trim_start().strip_prefix(['.', ')', ':']);
        let dashed = after_number.trim_start().strip_prefix(['-', '–']).filter(spaced);
        signed.or(dashed).or(Some(after_number).filter(|rest| may_be_bare_number && spaced(rest)))
    };
    rest.map_or(entry, str::trim_start)
}
