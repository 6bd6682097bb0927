//! Algebraic notation, in French or English letters.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Move, Position, Role, Square};

/// `R` is a king in one and a rook in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Letters {
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "en")]
    English,
}

impl Letters {
    pub fn of(self, role: Role) -> char {
        let letters = if self == Self::French { b"PCFTDR" } else { b"PNBRQK" };
        letters[role as usize].into()
    }

    /// The piece that a capital letter or a figurine names.
    pub(crate) fn role(self, letter: char) -> Option<Role> {
        if letter.is_ascii() {
            return Role::ALL.into_iter().find(|role| self.of(*role) == letter);
        }
        let figurine = "♙♘♗♖♕♔♟♞♝♜♛♚".chars().position(|figurine| figurine == letter);
        figurine.map(|at| Role::ALL[at % 6])
    }
}

/// Why some text is not a move of this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MoveFault {
    Unreadable,
    Illegal,
    /// Several pieces can make it.
    Ambiguous,
    /// A pawn reaches the last rank and no piece is named.
    NeedsPromotion,
}

impl Position {
    /// Standard algebraic notation of a legal move.
    pub fn write_move(&self, mv: Move, letters: Letters) -> String {
        let role = self.role_on(mv.from);
        let takes = if self.captured_by(mv).is_some() { "x" } else { "" };
        let mut text = if self.is_castling(mv) {
            if mv.to.0 > mv.from.0 { "O-O" } else { "O-O-O" }.to_owned()
        } else if role != Role::Pawn {
            format!("{}{}{takes}{}", letters.of(role), self.origin_needed(mv), mv.to)
        } else if takes.is_empty() {
            mv.to.to_string()
        } else {
            format!("{}x{}", mv.from.0.file(), mv.to)
        };
        if let Some(role) = mv.promotion {
            text.extend(['=', letters.of(role)]);
        }
        if let Some(next) = self.play(mv).filter(|next| next.check().is_some()) {
            text.push(if next.can_move() { '+' } else { '#' });
        }
        text
    }

    /// Reads short or long algebraic notation, figurines, or coordinates (`g1f3`).
    pub fn read_move(&self, text: &str, letters: Letters) -> Result<Move, MoveFault> {
        let pattern = Pattern::parse(text, letters).ok_or(MoveFault::Unreadable)?;
        let mut fitting = match pattern {
            Pattern::Castle { .. } => self.legal_moves(),
            Pattern::Step { to, .. } => self.legal_moves_to(to),
        };
        fitting.retain(|mv| pattern.fits(self, *mv));
        match fitting[..] {
            [] => Err(MoveFault::Illegal),
            [mv] => Ok(mv),
            [first, ..] if fitting.iter().all(|mv| mv.from == first.from) => {
                Err(MoveFault::NeedsPromotion)
            }
            _ => Err(MoveFault::Ambiguous),
        }
    }

    /// Reads a move written all in one case, where `bxc3` may be a pawn's or a bishop's.
    pub fn read_caseless_move(&self, text: &str, letters: Letters) -> Result<Move, MoveFault> {
        let lower = text.to_lowercase();
        let mut rest = lower.chars();
        let capital: String =
            rest.next().map(|c| c.to_ascii_uppercase()).into_iter().chain(rest).collect();
        match (self.read_move(&lower, letters), self.read_move(&capital, letters)) {
            (Ok(pawn), Ok(piece)) if pawn != piece => Err(MoveFault::Ambiguous),
            (Ok(mv), _) | (_, Ok(mv)) => Ok(mv),
            (Err(MoveFault::Unreadable), fault) | (fault, _) => fault,
        }
    }

    /// Reads a move as someone types it: exactly if it can, else whatever its case.
    pub fn read_typed_move(&self, text: &str, letters: Letters) -> Result<Move, MoveFault> {
        let one_case = text == text.to_lowercase() || text == text.to_uppercase();
        match self.read_move(text, letters) {
            Err(MoveFault::Unreadable | MoveFault::Illegal) if one_case => {
                self.read_caseless_move(text, letters)
            }
            read => read,
        }
    }

    pub(crate) fn role_on(&self, square: Square) -> Role {
        self.piece_on(square).map_or(Role::Pawn, |(_, role)| role)
    }

    /// As little of the starting square as tells this piece from its like.
    fn origin_needed(&self, mv: Move) -> String {
        let mut rivals = self.legal_moves_to(mv.to);
        rivals.retain(|other| *other != mv && self.role_on(other.from) == self.role_on(mv.from));
        let from = mv.from.0;
        if rivals.is_empty() {
            String::new()
        } else if rivals.iter().all(|rival| rival.from.0.file() != from.file()) {
            from.file().to_string()
        } else if rivals.iter().all(|rival| rival.from.0.rank() != from.rank()) {
            from.rank().to_string()
        } else {
            from.to_string()
        }
    }
}

/// Whether the text has the shape of a move, in either language and any case.
pub(crate) fn looks_like_a_move(text: &str) -> bool {
    let read = |letters| Position::default().read_caseless_move(text, letters);
    [Letters::English, Letters::French].map(read) != [Err(MoveFault::Unreadable); 2]
}

/// What a written move says.
enum Pattern {
    Castle {
        short: bool,
    },
    Step {
        role: Option<Role>,
        file: Option<cozy_chess::File>,
        rank: Option<cozy_chess::Rank>,
        to: Square,
        promotion: Option<Role>,
    },
}

impl Pattern {
    fn parse(text: &str, letters: Letters) -> Option<Self> {
        let is_remark = |c| matches!(c, '+' | '#' | '!' | '?' | '†' | '‡' | '≠' | ' ' | '.');
        let text = text.trim().trim_end_matches(is_remark);
        let suffixes = ["e.p", "ep", "mat", "mate"];
        let text = suffixes.iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
        let is_filler = |c: &char| {
            matches!(c, 'x' | 'X' | '×' | ':' | '-' | '–' | '—' | '‑' | '=' | '(' | ')')
                || matches!(c, '\u{fe0e}' | '\u{fe0f}')
        };
        let signs: Vec<char> =
            text.trim_end_matches(is_remark).chars().filter(|c| !is_filler(c)).take(8).collect();
        if matches!(signs.len(), 2 | 3) && signs.iter().all(|sign| "Oo0".contains(*sign)) {
            return Some(Self::Castle { short: signs.len() == 2 });
        }

        let mut signs = &signs[..];
        let role = letters.role(*signs.first()?);
        if role.is_some() {
            signs = &signs[1..];
        }
        let mut promotion = None;
        if let [body @ .., last] = signs
            && !last.is_ascii_digit()
        {
            // Coordinates name the new piece in lower-case English, whatever the language.
            let as_in_uci = Letters::English.role(last.to_ascii_uppercase());
            let own = letters.role(last.to_ascii_uppercase());
            let coordinates = body.len() == 4 && last.is_ascii_lowercase();
            promotion = Some(if coordinates { as_in_uci.or(own) } else { own }?);
            signs = body;
        }
        let [origin @ .., to_file, to_rank] = signs else { return None };
        let to = cozy_chess::Square::new((*to_file).try_into().ok()?, (*to_rank).try_into().ok()?);
        let (file, rank) = match *origin {
            [] => (None, None),
            [rank @ '1'..='8'] if role.is_some() => (None, rank.try_into().ok()),
            [file] => (Some(file.try_into().ok()?), None),
            [file, rank] => (Some(file.try_into().ok()?), Some(rank.try_into().ok()?)),
            _ => return None,
        };
        Some(Self::Step { role, file, rank, to: Square(to), promotion })
    }

    fn fits(&self, position: &Position, mv: Move) -> bool {
        match *self {
            Self::Castle { short } => position.is_castling(mv) && (mv.to.0 > mv.from.0) == short,
            Self::Step { role, file, rank, to, promotion } => {
                if mv.to != to {
                    return false;
                }
                let (from, moved) = (mv.from.0, position.role_on(mv.from));
                let right_piece = match role {
                    Some(role) => role == moved && !position.is_castling(mv),
                    None if rank.is_some() => true,
                    // A pawn names its file only to capture: `bb5` is a bishop's move.
                    None => moved == Role::Pawn && file.is_some() == (from.file() != to.0.file()),
                };
                right_piece
                    && file.is_none_or(|file| file == from.file())
                    && rank.is_none_or(|rank| rank == from.rank())
                    && promotion.is_none_or(|role| Some(role) == mv.promotion)
            }
        }
    }
}
