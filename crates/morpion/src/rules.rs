//! A game of morpion: turns, take-backs and the end.

use std::ops::RangeInclusive;

use mallette_game::{
    Budget, Context, Effort, Game, Inconsistent, Merit, Rng, Seat, Standing, Status, Viewer,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Answer, Cell, Grid, Mark, Query, Shape, bot, review};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Options {
    pub size: u8,
    /// Marks in a row that win; by default, the fairest number for the size.
    pub align: Option<u8>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 3, align: None }
    }
}

impl Options {
    pub fn shape(&self) -> Result<Shape, Refusal> {
        let size = self.size;
        if !Shape::SIZES.contains(&size) {
            return Err(Refusal::BadSize { size });
        }
        let align = self.align.unwrap_or(Shape::usual_alignment(size));
        let most = *Shape::alignments(size).end();
        Shape::new(size, align).ok_or(Refusal::BadAlignment { align, most })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub size: u8,
    pub align: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Place {
        cell: Cell,
    },
    /// Takes back the seat's last mark, and the reply to it if there is one.
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Placed { cell: Cell },
    Undone { seat: Seat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Refusal {
    BadSize { size: u8 },
    BadAlignment { align: u8, most: u8 },
    NotYourTurn,
    OffTheGrid,
    CellTaken,
    NothingToUndo,
    GameOver,
    GameNotOver,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct View {
    pub size: u8,
    pub align: u8,
    /// Row by row from the top left.
    pub cells: Vec<Option<Mark>>,
    pub moves: Vec<Cell>,
    /// `None` once the game is over.
    pub turn: Option<Seat>,
    pub winner: Option<Seat>,
    /// The winning run from end to end; empty without a winner.
    pub line: Vec<Cell>,
    /// For each seat, whether it has a mark to take back.
    pub can_undo: [bool; 2],
}

impl View {
    /// `None` for a view that no game made.
    pub fn grid(&self) -> Option<Grid> {
        Grid::after(Shape::new(self.size, self.align)?, &self.moves)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Morpion {
    grid: Grid,
    moves: Vec<Cell>,
    /// For each seat, whether it took a mark back.
    assisted: [bool; 2],
}

/// Who plays the move of that number, from 0: the first seat has X.
fn seat_of_move(number: usize) -> Seat {
    Seat((number % 2) as u8)
}

impl Morpion {
    fn line(&self) -> Option<Vec<Cell>> {
        self.grid.line_through(*self.moves.last()?)
    }

    fn winner(&self) -> Option<Seat> {
        self.line().map(|_| seat_of_move(self.moves.len() - 1))
    }

    fn turn(&self) -> Option<Seat> {
        let goes_on = self.line().is_none() && !self.grid.is_full();
        goes_on.then(|| seat_of_move(self.moves.len()))
    }

    fn after(&self, event: &Event) -> Result<Self, Refusal> {
        self.turn().ok_or(Refusal::GameOver)?;
        let mut next = self.clone();
        match *event {
            Event::Placed { cell } if cell.0 >= self.grid.shape().area() => {
                return Err(Refusal::OffTheGrid);
            }
            Event::Placed { cell } => next.moves.push(cell),
            Event::Undone { seat } => {
                let last = (0..self.moves.len()).rfind(|&n| seat_of_move(n) == seat);
                next.moves.truncate(last.ok_or(Refusal::NothingToUndo)?);
                next.assisted[seat.index()] = true;
            }
        }
        next.grid = Grid::after(self.grid.shape(), &next.moves).ok_or(Refusal::CellTaken)?;
        Ok(next)
    }

    fn scores(&self) -> [i32; 2] {
        let winner = self.winner();
        [Seat(0), Seat(1)].map(|seat| (winner == Some(seat)).into())
    }
}

impl Game for Morpion {
    const ID: &'static str = "morpion";
    const SEATS: RangeInclusive<u8> = 2..=2;
    const BOT_LEVELS: u8 = 3;

    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Query = Query;
    type Answer = Answer;
    type Knowledge = ();

    fn deal(options: &Options, _seats: u8, _: &mut Context<()>) -> Result<Setup, Refusal> {
        let shape = options.shape()?;
        Ok(Setup { size: shape.size(), align: shape.align() })
    }

    fn start(setup: &Setup) -> Result<Self, Inconsistent> {
        let shape = Shape::new(setup.size, setup.align)
            .ok_or_else(|| Inconsistent::new("no such size or alignment"))?;
        Ok(Self { grid: Grid::empty(shape), moves: vec![], assisted: [false; 2] })
    }

    fn decide(&self, seat: Seat, action: &Action, _: &mut Context<()>) -> Result<Event, Refusal> {
        let turn = self.turn().ok_or(Refusal::GameOver)?;
        let event = match *action {
            Action::Place { .. } if seat != turn => return Err(Refusal::NotYourTurn),
            Action::Place { cell } => Event::Placed { cell },
            Action::Undo => Event::Undone { seat },
        };
        self.after(&event).map(|_| event)
    }

    fn apply(&mut self, event: &Event) -> Result<(), Inconsistent> {
        *self =
            self.after(event).map_err(|why| Inconsistent::new(format!("{event:?}: {why:?}")))?;
        Ok(())
    }

    fn view(&self, _viewer: Viewer) -> View {
        let shape = self.grid.shape();
        View {
            size: shape.size(),
            align: shape.align(),
            cells: (0..shape.area()).map(|n| self.grid.at(Cell(n))).collect(),
            moves: self.moves.clone(),
            turn: self.turn(),
            winner: self.winner(),
            line: self.line().unwrap_or_default(),
            can_undo: [Seat(0), Seat(1)].map(|seat| self.after(&Event::Undone { seat }).is_ok()),
        }
    }

    fn status(&self) -> Status {
        self.turn().map_or_else(|| Status::by_score(&self.scores().map(Some)), Status::awaiting)
    }

    fn standing(&self) -> Standing {
        Standing {
            scores: self.scores().to_vec(),
            turns: self.moves.len() as u32,
            assisted: self.assisted.contains(&true),
            ..Standing::default()
        }
    }

    fn merit(&self, seat: Seat) -> Merit {
        Merit::of(self.assisted.get(seat.index()) == Some(&true), false, false)
    }

    fn offers_second_chance(&self) -> bool {
        self.winner().is_some()
    }

    fn effort(_view: &View, _level: u8) -> Effort {
        Effort { millis: 600, nodes: 60_000 }
    }

    fn bot(view: &View, level: u8, _: &(), rng: &mut Rng, budget: &Budget) -> Option<Action> {
        bot::choose(&view.grid()?, level, rng, budget).map(|cell| Action::Place { cell })
    }

    fn answer(view: &View, query: &Query, _: &(), _: &Budget) -> Result<Answer, Refusal> {
        let Query::Review = query;
        let grid = view.grid().filter(|_| view.turn.is_none()).ok_or(Refusal::GameNotOver)?;
        Ok(Answer::Review { mistakes: review::mistakes(grid.shape(), &view.moves) })
    }
}
