//! Finds where each game starts and ends, and keeps its tags and the words of its main line.

use super::lexer::{Lexer, Token};
use super::{Fault, GameResult, MAX_TAGS, MOST_PLIES, MOST_VARIATION_DEPTH, Tags};
use crate::notation::looks_like_a_move;

/// A game whose moves are still text.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub tags: Tags,
    /// Each with its line.
    pub words: Vec<(&'a str, u32)>,
    pub result: Option<GameResult>,
    /// The main line has a null move, and `words` stops before it.
    pub is_cut_short: bool,
    /// The first fault of syntax, and its line.
    pub fault: Option<(Fault, u32)>,
    pub first_line: u32,
}

pub(super) fn next_draft<'a>(lexer: &mut Lexer<'a>) -> Option<Draft<'a>> {
    skip_prose(lexer)?;
    let mut draft = Draft::default();
    let (mut depth, mut in_moves, mut opened_at, mut plies) = (0, false, 0, 0);
    loop {
        let before = lexer.clone();
        let Some(token) = lexer.next() else { break };
        let line = if token == Token::UnclosedComment { before.line } else { lexer.line };
        if draft.first_line == 0 {
            draft.first_line = line;
        }
        let token = match token {
            Token::Bracketed { name, value } if !in_moves => Token::Tag { name, value },
            Token::Bracketed { name, .. } => Token::Word(name),
            Token::Word("0-0") if depth == 0 && is_double_forfeit(&draft, lexer) => {
                Token::Result(GameResult::Unfinished)
            }
            token => token,
        };
        let starts_next_game = match &token {
            Token::Tag { name, .. } => {
                in_moves || *name == "Event" && draft.tags.get(name).is_some()
            }
            Token::Position(_) => depth == 0 && in_moves,
            Token::FirstNumber => depth == 0 && plies >= 2 && line > before.line,
            _ => false,
        };
        if starts_next_game {
            *lexer = before;
            break;
        }
        in_moves |= !matches!(token, Token::Tag { .. });
        let mut fault = None;
        match token {
            Token::Tag { name, value } if draft.tags.0.len() < MAX_TAGS => {
                draft.tags.set(name, value)
            }
            Token::Position(fen) if depth == 0 => draft.tags.set("FEN", fen),
            Token::OpenVariation => {
                opened_at = if depth == 0 { line } else { opened_at };
                depth += 1;
                fault = (depth > MOST_VARIATION_DEPTH)
                    .then_some(Fault::VariationsTooDeep { limit: MOST_VARIATION_DEPTH });
            }
            Token::CloseVariation if depth == 0 => fault = Some(Fault::UnbalancedVariation),
            Token::CloseVariation => depth -= 1,
            Token::UnclosedComment => fault = Some(Fault::UnclosedComment),
            Token::Result(result) if depth == 0 => {
                draft.result = Some(result);
                break;
            }
            Token::Word(_) if draft.words.len() >= MOST_PLIES as usize => {
                fault = Some(Fault::TooManyMoves { limit: MOST_PLIES / 2 });
            }
            Token::NullMove if depth == 0 => (draft.is_cut_short, plies) = (true, plies + 1),
            Token::Word(word) if depth == 0 => {
                draft.words.extend((!draft.is_cut_short).then_some((word, line)));
                plies += 1;
            }
            _ => {}
        }
        draft.fault = draft.fault.or(fault.map(|fault| (fault, line)));
    }
    if depth > 0 {
        draft.fault = draft.fault.or(Some((Fault::UnbalancedVariation, opened_at)));
    }
    Some(draft)
}

/// Whether the `0-0` just read is the result of a game that both sides lost, and not castling.
fn is_double_forfeit(draft: &Draft, lexer: &Lexer) -> bool {
    let cannot_castle = draft.words.is_empty() && draft.tags.get("FEN").is_none();
    (cannot_castle || draft.tags.get("Result") == Some("0-0"))
        && matches!(lexer.clone().next(), None | Some(Token::Tag { .. }))
}

/// Passes over titles and remarks between games. `None` if no game is left.
pub(super) fn skip_prose(lexer: &mut Lexer) -> Option<()> {
    let is_move = |token| matches!(token, Some(Token::Word(word)) if looks_like_a_move(word));
    let mut prose_line = 0;
    loop {
        let mut ahead = lexer.clone();
        let token = ahead.next()?;
        let opens_line = ahead.line != prose_line;
        let mut further = ahead.clone();
        let starts_game = match token {
            Token::Tag { .. } => true,
            Token::Position(_) => {
                opens_line
                    || matches!(further.next(), Some(Token::FirstNumber | Token::OtherNumber))
            }
            Token::UnclosedComment => further.next().is_some(),
            // A first move that is misspelt must be reported, so the reply counts too.
            Token::FirstNumber => {
                is_move(further.next()) || is_move(further.next()) && further.line == ahead.line
            }
            Token::OtherNumber => {
                opens_line && is_move(further.next()) && further.line == ahead.line
            }
            Token::Word(word) => opens_line && looks_like_a_move(word),
            _ => false,
        };
        if starts_game {
            return Some(());
        }
        prose_line = ahead.line;
        *lexer = ahead;
    }
}
