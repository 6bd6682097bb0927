//! Cuts PGN into tokens. Comments, glyphs and evaluation signs are dropped here.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// `1.` or `1`: White's first move follows.
    FirstNumber,
    OtherNumber,
    Word(&'a str),
    Result(&'a str),
    OpenVariation,
    CloseVariation,
    UnclosedComment,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    rest: &'a str,
    /// The line of the token last given, from 1.
    pub line: u32,
    at_line_start: bool,
}

const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "1/2", "0.5-0.5", "1–0", "0–1", "*"];

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, at_line_start: true }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count() as u32;
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    /// `[Name "value"]`. Exports often leave a quote in the value unescaped, so the value ends at
    /// the first quote that a bracket follows, or else with its line.
    fn tag(&mut self) -> Option<Token<'a>> {
        let is_quote = |c| "\"“”".contains(c);
        let is_space = |c| c == ' ' || c == '\t' || c == '\u{a0}';
        let body = self.rest[1..].trim_start_matches(is_space);
        let (name, body) = body.split_at(body.find(|c: char| !c.is_alphanumeric() && c != '_')?);
        let mut signs = body.trim_start_matches(is_space).strip_prefix(is_quote)?.chars();
        let mut value = String::new();
        let after = loop {
            let here = signs.as_str();
            match signs.next() {
                None | Some('\n') => break here,
                Some('\\') if signs.as_str().starts_with(['\\', '"']) => value.extend(signs.next()),
                Some(sign) if is_quote(sign) => {
                    match signs.as_str().trim_start_matches(is_space).strip_prefix(']') {
                        Some(after) => break after,
                        None => value.push(sign),
                    }
                }
                Some(sign) => value.push(sign),
            }
        };
        self.take(self.rest.len() - after.len());
        Some(Token::Tag { name, value })
    }

    /// A comment that runs into the next game's tags was never closed.
    fn comment(&mut self) -> Option<Token<'a>> {
        let ends =
            |at: &usize| ["}", "\n[Event \""].iter().any(|end| self.rest[*at..].starts_with(end));
        let end = self.rest.match_indices(['}', '\n']).map(|(at, _)| at).find(ends);
        self.take(end.unwrap_or(self.rest.len()));
        (!self.rest.starts_with('}')).then_some(Token::UnclosedComment)
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let is_break = |c: char| c.is_whitespace() || "{}();,$[".contains(c);
        let ends_word = |rest: &str| rest.chars().next().is_none_or(is_break);
        let stands_here = |text: &&str| self.rest.strip_prefix(*text).is_some_and(ends_word);
        if let Some(result) = RESULTS.into_iter().find(stands_here) {
            return Some(Token::Result(self.take(result.len())));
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
        let word = self.take(end);
        let is_null_move = word == "--";
        let says_nothing = !word.contains(char::is_alphanumeric) && !is_null_move;
        let is_remark =
            ["e.p.", "e.p", "ep", "N"].contains(&word.trim_end_matches(['+', '#', '!', '?']));
        (!says_nothing && !is_remark).then_some(Token::Word(word))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let blank = self.take_until(|c| !c.is_whitespace() && !"\u{feff}\u{1a}".contains(c));
            let at_line_start = std::mem::take(&mut self.at_line_start) || blank.contains('\n');
            let token = match self.rest.chars().next()? {
                sign if sign == ';' || sign == '%' && at_line_start => {
                    self.take_until(|c| c == '\n');
                    None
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
                    self.take_until(|c| !c.is_ascii_digit());
                    None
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
