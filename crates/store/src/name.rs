//! The name of a player or of a word list.

use unicode_normalization::UnicodeNormalization;

/// One line, accents composed, with no control character, and something to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
}

/// Draws nothing but changes how its neighbours are drawn, in an emoji or in Persian: the joiners,
/// the variation selectors and the tags.
fn shapes_neighbours(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}'
        | '\u{E0020}'..='\u{E007F}' | '\u{E0100}'..='\u{E01EF}')
}

/// Unicode's default ignorable code points, the control characters and the blank Braille cell.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}'
            | '\u{17B5}' | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFB}'
            | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

fn tidied(characters: impl Iterator<Item = char>) -> String {
    characters.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Name {
    pub const MOST_CHARACTERS: u8 = 60;

    pub fn new(typed: &str) -> Result<Self, BadName> {
        let is_kept = |&c: &char| !is_invisible(c) || shapes_neighbours(c);
        let name = Self(tidied(typed.chars().filter(is_kept)));
        if name.key().is_empty() {
            Err(BadName::Empty)
        } else if name.0.chars().count() > Self::MOST_CHARACTERS.into() {
            Err(BadName::TooLong)
        } else {
            Ok(name)
        }
    }

    /// For a stored name: format 1 took an invisible character for one, which is now shown as "?".
    pub fn or_placeholder(stored: &str) -> Self {
        Self::new(stored).unwrap_or_else(|_| Self("?".to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for two spellings of one name.
    pub fn key(&self) -> String {
        tidied(self.0.to_lowercase().chars().filter(|&c| !is_invisible(c)))
    }

    /// This name, then "NAME 2", "NAME 3" and so on, for when it is taken.
    pub fn numbered(&self) -> impl Iterator<Item = Self> {
        const ROOM_FOR_NUMBER: usize = 6;
        let room = usize::from(Self::MOST_CHARACTERS) - ROOM_FOR_NUMBER;
        let stem: String = self.0.chars().take(room).collect();
        let others = (2u32..).map(move |number| Self(format!("{} {number}", stem.trim_end())));
        [self.clone()].into_iter().chain(others)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_decomposed_accents_make_no_second_player() {
        for spelling in ["zoé ", "Zoe\u{301}", "\tZOÉ"] {
            assert_eq!(Name::new(spelling).unwrap().key(), "zoé");
        }
    }

    #[test]
    fn a_name_holds_no_control_character_and_is_neither_empty_nor_endless() {
        assert_eq!(Name::new("A\u{1b}[2J\nB\u{202E}").unwrap().as_str(), "A[2J B");
        assert_eq!(Name::new(" \u{7} "), Err(BadName::Empty));
        assert_eq!(Name::new(&"é".repeat(61)), Err(BadName::TooLong));
    }

    #[test]
    fn an_invisible_character_makes_no_second_player_and_is_no_name() {
        for c in "\u{200B}\u{AD}\u{200E}\u{200F}\u{61C}\u{200D}\u{2060}\u{3164}\u{FE0F}".chars() {
            for spelling in [format!("An{c}na"), format!("{c} Anna"), format!("Anna{c}")] {
                assert_eq!(Name::new(&spelling).unwrap().key(), "anna", "{spelling:?}");
            }
            assert_eq!(Name::new(&format!("{c} {c}")), Err(BadName::Empty), "{c:?}");
        }
    }

    #[test]
    fn an_emoji_keeps_its_joiners() {
        let family = "👩\u{200D}👧 ❤\u{FE0F}";
        assert_eq!(Name::new(family).unwrap().as_str(), family);
    }
}
