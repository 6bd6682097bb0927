//! Cuts PGN into tokens. Evaluation signs are dropped here, as are notes unless they are asked for.

use super::{GameResult, tag};
use crate::notation::looks_like_a_move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// Brackets without quotes: a tag among tags, and prose anywhere else.
    Bracketed {
        name: &'a str,
        value: String,
    },
    /// A FEN outside any tag, to the end of its line.
    Position(&'a str),
    /// `1.` or `1`: White's first move follows.
    FirstNumber,
    OtherNumber,
    Word(&'a str),
    /// A side passes, as lessons do to show a threat.
    NullMove,
    Result(GameResult),
    OpenVariation,
    CloseVariation,
    UnclosedComment,
    Comment(&'a str),
    /// `$3`, or `!!` on its own.
    Glyph(u8),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    rest: &'a str,
    /// The line of the token last given, from 1.
    pub line: u32,
    at_line_start: bool,
    keeps_notes: bool,
}

const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];
/// Words after a move that add nothing to it.
const REMARKS: [&str; 14] = [
    "e.p",
    "ep",
    "mat",
    "mate",
    "checkmate",
    "check",
    "ch",
    "échec",
    "Échec",
    "ÉCHEC",
    "echec",
    "et",
    "pat",
    "stalemate",
];
/// The most bytes in a move with a result glued to it.
const MAX_GLUED_BYTES: usize = 24;

/// The number that PGN gives a sign such as `?!`.
pub(super) fn glyph_of(sign: &str) -> Option<u8> {
    (1..)
        .zip(["!", "?", "!!", "??", "!?", "?!"])
        .find(|(_, it)| *it == sign)
        .map(|(glyph, _)| glyph)
}

fn is_break(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '{' | '}' | '(' | ')' | ';' | ',' | '$' | '[')
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_break)
}

/// The length of the move in `Qh4#0-1`.
fn before_glued_result(word: &str) -> Option<usize> {
    let starts = word.char_indices().map(|(at, _)| at).take_while(|at| *at < MAX_GLUED_BYTES);
    starts.skip(2).find(|&at| {
        GameResult::leading(&word[at..]).is_some_and(|(_, after)| after.is_empty())
            && looks_like_a_move(&word[..at])
    })
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, at_line_start: true, keeps_notes: false }
    }

    pub fn with_notes(self) -> Self {
        Self { keeps_notes: true, ..self }
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|byte| *byte == b'\n').count() as u32;
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    /// Moves on to `after`, which is the end of the text left.
    fn skip_to(&mut self, after: &str) {
        self.take(self.rest.len() - after.len());
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        let tag::Tag { name, value, is_certain, after } = tag::read(self.rest)?;
        self.skip_to(after);
        Some(if is_certain { Token::Tag { name, value } } else { Token::Bracketed { name, value } })
    }

    /// A comment that runs into the next game's tags was never closed.
    fn comment(&mut self) -> Option<Token<'a>> {
        let ends =
            |at: &usize| ["}", "\n[Event \""].iter().any(|end| self.rest[*at..].starts_with(end));
        let end = self.rest.match_indices(['}', '\n']).map(|(at, _)| at).find(ends);
        let words = &self.take(end.unwrap_or(self.rest.len()))[1..];
        match self.rest.starts_with('}') {
            true => self.keeps_notes.then_some(Token::Comment(words)),
            false => Some(Token::UnclosedComment),
        }
    }

    fn word(&mut self) -> Option<Token<'a>> {
        if let Some((result, after)) = GameResult::leading(self.rest)
            && ends_word(after.strip_prefix(['.', '!']).unwrap_or(after))
        {
            self.skip_to(after);
            return Some(Token::Result(result));
        }
        let after_null = NULL_MOVES.iter().find_map(|null| self.rest.strip_prefix(null));
        if let Some(after) = after_null.filter(|after| ends_word(after)) {
            self.skip_to(after);
            return Some(Token::NullMove);
        }
        let after_digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.len() < self.rest.len()
            && (after_digits.starts_with(['.', '…']) || ends_word(after_digits))
        {
            let number = self.take(self.rest.len() - after_digits.len());
            let dots = self.take_until(|c| c != '.' && c != '…');
            let first = number == "1" && dots.len() <= 1;
            return Some(if first { Token::FirstNumber } else { Token::OtherNumber });
        }

        let break_after = |skipped: usize| {
            let mut signs = self.rest.char_indices().skip_while(|(at, _)| *at <= skipped);
            signs.find(|(_, c)| is_break(*c)).map_or(self.rest.len(), |(at, _)| at)
        };
        let mut end = break_after(0);
        // The brackets of `e8(Q)` open no variation.
        if let [b'(', b'A'..=b'Z', b')', ..] = self.rest.as_bytes()[end..] {
            end = break_after(end + 2);
        }
        let word = &self.rest[..end];
        if word.bytes().filter(|byte| *byte == b'/').count() == 7 && !word.contains([':', '.']) {
            let line = self.take_until(|c| c == '\n');
            return Some(Token::Position(line.trim_matches(['"', ']', ' '])));
        }
        let word = self.take(before_glued_result(word).unwrap_or(end));
        if let Some(glyph) = glyph_of(word).filter(|_| self.keeps_notes) {
            return Some(Token::Glyph(glyph));
        }
        let says_nothing = !word.contains(char::is_alphanumeric);
        let bare = word.trim_end_matches(['+', '#', '!', '?', '.']);
        let is_remark = bare == "N" || REMARKS.iter().any(|it| it.eq_ignore_ascii_case(bare));
        (!says_nothing && !is_remark).then_some(Token::Word(word))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let blank =
                self.take_until(|c| !c.is_whitespace() && !matches!(c, '\u{feff}' | '\u{1a}'));
            let at_line_start = std::mem::take(&mut self.at_line_start) || blank.contains('\n');
            let token = match self.rest.chars().next()? {
                sign if sign == ';' || sign == '%' && at_line_start => {
                    let words = &self.take_until(|c| c == '\n')[1..];
                    (self.keeps_notes && sign == ';').then_some(Token::Comment(words))
                }
                sign @ ('(' | ')' | '}' | ',' | '.' | '…') => {
                    self.take(sign.len_utf8());
                    match sign {
                        '(' => Some(Token::OpenVariation),
                        ')' => Some(Token::CloseVariation),
                        _ => None,
                    }
                }
                '$' => {
                    self.take(1);
                    let glyph = self.take_until(|c| !c.is_ascii_digit()).parse().ok();
                    glyph.filter(|_| self.keeps_notes).map(Token::Glyph)
                }
                '{' => self.comment(),
                '[' => self.tag().or_else(|| self.word()),
                _ => self.word(),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}
