//! What the fronts draw. Chess has no secret, so every viewer sees the whole game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BoardEnd, BySide, Letters, Line, Move, Position, Role, Side, Square, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct View {
    /// The viewer's own side.
    pub side: Option<Side>,
    pub start: Diagram,
    pub plies: Vec<Ply>,
    /// For the side to move; none once the game is over.
    pub legal: Vec<Move>,
    pub control: Option<TimeControl>,
    /// As of the last event.
    pub left_ms: Option<BySide<u32>>,
    /// Whose offer of a draw awaits an answer.
    pub offer: Option<Side>,
    pub may_offer: BySide<bool>,
    pub may_take_back: BySide<bool>,
    /// A hint was taken for this move.
    pub hinted: bool,
    /// Played elsewhere: it can be reviewed even if it is unfinished.
    pub imported: bool,
    pub end: Option<End>,
}

impl View {
    /// The game up to that many plies; `None` if it is shorter.
    pub fn line_to(&self, plies: usize) -> Option<Line> {
        let mut line = Line::new(self.start.fen.parse().ok()?);
        self.plies.get(..plies)?.iter().all(|ply| line.play(ply.played.mv)).then_some(line)
    }

    pub fn line(&self) -> Option<Line> {
        self.line_to(self.plies.len())
    }

    pub fn diagram(&self) -> &Diagram {
        self.plies.last().map_or(&self.start, |ply| &ply.after)
    }
}

/// A position, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Diagram {
    pub fen: String,
    pub turn: Side,
    pub check: Option<Square>,
    /// White's lead in material, in pawns.
    pub lead: i32,
}

impl Diagram {
    pub fn of(position: &Position) -> Self {
        let more = |role| {
            position.count(Side::White, role) as i32 - position.count(Side::Black, role) as i32
        };
        Self {
            fen: position.fen(),
            turn: position.turn(),
            check: position.check(),
            lead: Role::ALL.into_iter().map(|role| role.points() * more(role)).sum(),
        }
    }
}

/// A move with all that is needed to write it or say it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Written {
    #[serde(rename = "move")]
    pub mv: Move,
    pub fr: String,
    pub en: String,
    pub role: Role,
    pub captured: Option<Role>,
    pub castles: bool,
}

impl Written {
    pub fn new(position: &Position, mv: Move) -> Self {
        Self {
            mv,
            fr: position.write_move(mv, Letters::French),
            en: position.write_move(mv, Letters::English),
            role: position.role_on(mv.from),
            captured: position.captured_by(mv),
            castles: position.is_castling(mv),
        }
    }

    pub fn text(&self, letters: Letters) -> &str {
        if letters == Letters::French { &self.fr } else { &self.en }
    }
}

/// One side's move in the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ply {
    pub number: u16,
    pub side: Side,
    pub played: Written,
    pub after: Diagram,
}

impl Ply {
    /// Those moves from that position, as far as they are legal.
    pub fn all(start: &Position, moves: &[Move]) -> Vec<Self> {
        let ply = |position: &mut Position, &mv: &Move| {
            let before = std::mem::replace(position, position.play(mv)?);
            Some(Self::new(&before, mv, position))
        };
        moves.iter().scan(start.clone(), ply).collect()
    }
    pub(crate) fn new(before: &Position, mv: Move, after: &Position) -> Self {
        Self {
            number: before.move_number(),
            side: before.turn(),
            played: Written::new(before, mv),
            after: Diagram::of(after),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct End {
    pub winner: Option<Side>,
    pub cause: Cause,
}

impl End {
    pub(crate) fn drawn(cause: Cause) -> Self {
        Self { winner: None, cause }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FiftyMoves,
    Repetition,
    Agreement,
    Resignation,
    /// A draw if the other side has nothing to mate with.
    Time,
    /// An imported game gives its result and no reason.
    Recorded,
}

impl From<BoardEnd> for Cause {
    fn from(end: BoardEnd) -> Self {
        match end {
            BoardEnd::Checkmate => Self::Checkmate,
            BoardEnd::Stalemate => Self::Stalemate,
            BoardEnd::InsufficientMaterial => Self::InsufficientMaterial,
            BoardEnd::FiftyMoves => Self::FiftyMoves,
            BoardEnd::Repetition => Self::Repetition,
        }
    }
}
