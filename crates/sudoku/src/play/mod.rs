//! A game of Sudoku: hearts, notes, undo, hints and the clock.

mod findings;
mod hint;
#[cfg(test)]
mod playtest;
mod review;
mod sheet;
mod types;
mod view;

use std::ops::RangeInclusive;

use mallette_game::{
    Budget, Clock, Context, Fact, Fold, Game, Inconsistent, Merit, Seat, Standing, Status, Verdict,
    Viewer,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use hint::Hint;
pub use review::{Mistake, Review, Search, Usage};
use sheet::Sheet;
pub use types::{Action, Deed, Event, Options, Pencilled, Query, Refusal, Retry, Setup};
pub use view::{CellView, View};

use crate::{Candidate, Cell, Cells, Digits, Grid, Level, check, generate};

pub const HEARTS: u8 = 3;

/// An entered grid with fewer empty cells than an easy one was all but solved beforehand.
const MIN_EMPTY_CELLS: u32 = 32;

/// What becomes of a wrong digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Judging {
    /// It is not placed, and costs a heart.
    Hearts,
    /// It is not placed, and costs nothing: the player goes on after a loss.
    Lenient,
    /// It is placed.
    Free,
}

/// A grid of the level asked for, generated ahead so that the deal is instant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prepared(pub Option<Grid>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    givens: Grid,
    solution: Grid,
    level: Option<Level>,
    judging: Judging,
    help: bool,
    is_retry: bool,
    is_counted: bool,
    sheet: Sheet,
    /// The sheets that undo and redo lead to, the nearest last.
    undone_to: Vec<Sheet>,
    redone_to: Vec<Sheet>,
    changed: Cells,
    missed: Option<Candidate>,
    is_hint_shown: bool,
    /// For each cell, the digits that the hints so far have ruled out.
    ruled_out: [Digits; 81],
    gave_up: bool,
    hints: u32,
    mistakes: u32,
    turns: u32,
    used_ms: u32,
}

impl Sudoku {
    fn verdict(&self) -> Option<Verdict> {
        let has_no_heart = self.judging == Judging::Hearts && self.mistakes >= HEARTS.into();
        if self.sheet.digits == self.solution {
            Some(Verdict::Won)
        } else {
            (has_no_heart || self.gave_up).then_some(Verdict::Lost)
        }
    }

    fn is_assisted(&self) -> bool {
        self.is_retry || self.hints > 0
    }

    fn hint(&self) -> Option<Hint> {
        self.is_hint_shown.then(|| Hint::new(&self.sheet, &self.solution)).flatten()
    }

    /// Fills the notes, without putting back one that a hint has removed.
    fn filling(&self) -> Deed {
        let digits = &self.sheet.digits;
        let removed = |cell: Cell| self.ruled_out[cell.index()] - self.sheet.notes(cell);
        let filled = |cell| Pencilled { cell, notes: digits.allowed(cell) - removed(cell) };
        let cells: Vec<_> = digits.empty().iter().map(filled).collect();
        let is_plain = cells.iter().all(|filled| filled.notes == digits.allowed(filled.cell));
        if is_plain { Deed::NotesFilled } else { Deed::Revised { cells } }
    }

    fn is_miss(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.judging != Judging::Free && self.solution[cell] != Some(digit)
    }

    /// Takes over what a lost game had written, if a game could have written it.
    fn go_on(
        &mut self,
        digits: Grid,
        notes: &[Pencilled],
        used_ms: u32,
    ) -> Result<(), Inconsistent> {
        let fits = self.givens.differences(&digits).is_empty()
            && digits != self.solution
            && !digits.clues().any(|clue| self.is_miss(clue))
            && notes.iter().all(|noted| digits[noted.cell].is_none());
        self.sheet = Sheet::new(digits).pencilling(notes.iter().copied());
        (self.used_ms, self.is_counted) = (used_ms, false);
        if self.judging == Judging::Hearts {
            self.judging = Judging::Lenient;
        }
        Inconsistent::unless(fits, "the digits carried over do not fit the grid")
    }

    /// The one judge of actions and of saved events: the sheet as the deed would leave it.
    fn sheet_after(&self, deed: &Deed) -> Result<Sheet, Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::GameOver);
        }
        let sheet = self.sheet;
        let writable = |cell: Cell, may_be_full: bool| match sheet.digits[cell] {
            Some(_) if self.givens[cell].is_some() => Err(Refusal::CellIsGiven { cell }),
            Some(_) if !may_be_full => Err(Refusal::CellIsFull { cell }),
            _ => Ok(sheet),
        };
        let renoted = |notes: &dyn Fn(Cell) -> Digits| {
            let empty = sheet.digits.empty().iter();
            sheet.pencilling(empty.map(|cell| Pencilled { cell, notes: notes(cell) }))
        };
        let next = match *deed {
            Deed::Placed { cell, digit } => {
                writable(cell, self.judging == Judging::Free)?.placing(cell, digit)
            }
            Deed::Erased { cell } => {
                writable(cell, true)?.pencilling([Pencilled { cell, notes: Digits::NONE }])
            }
            Deed::Noted { cell, digit } => {
                let (old, note) = (sheet.notes(cell), Digits::only(digit));
                let notes = if old.contains(digit) { old - note } else { old | note };
                writable(cell, false)?.pencilling([Pencilled { cell, notes }])
            }
            Deed::NotesFilled => renoted(&|cell| sheet.digits.allowed(cell)),
            Deed::NotesCleared => renoted(&|_| Digits::NONE),
            Deed::Revised { ref cells } => {
                cells.iter().try_for_each(|revised| writable(revised.cell, true).map(drop))?;
                sheet.pencilling(cells.iter().copied())
            }
            Deed::Undone => return self.undone_to.last().copied().ok_or(Refusal::NothingToUndo),
            Deed::Redone => return self.redone_to.last().copied().ok_or(Refusal::NothingToRedo),
            Deed::Missed { cell, .. } => return writable(cell, false),
            Deed::Hinted | Deed::Help { .. } | Deed::GaveUp => return Ok(sheet),
        };
        if next == sheet { Err(Refusal::NothingToChange) } else { Ok(next) }
    }
}

impl Game for Sudoku {
    const ID: &'static str = "sudoku";
    const SEATS: RangeInclusive<u8> = 1..=1;

    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Query = Query;
    type Answer = Options;
    type Knowledge = Prepared;

    fn deal(options: &Options, _: u8, context: &mut Context<Prepared>) -> Result<Setup, Refusal> {
        let Options { level, free, help, grid, retry } = options.clone();
        let (grid, level) = match grid {
            Some(grid) => {
                check(&grid).map_err(|flaw| Refusal::BadGrid { flaw })?;
                (grid, level.fits(&grid).then_some(level))
            }
            None => {
                let new = || generate(level, context.rng.random());
                (context.knowledge.0.unwrap_or_else(new), Some(level))
            }
        };
        let setup = Setup { grid, level, free, help, retry };
        Self::start(&setup).map(|_| setup).map_err(|_| Refusal::BadRetry)
    }

    fn start(setup: &Setup) -> Result<Self, Inconsistent> {
        let no_solution = |_| Inconsistent::new("the grid does not have exactly one solution");
        let mut game = Self {
            givens: setup.grid,
            solution: check(&setup.grid).map_err(no_solution)?,
            level: setup.level,
            judging: if setup.free { Judging::Free } else { Judging::Hearts },
            help: setup.help,
            is_retry: setup.retry.is_some(),
            is_counted: true,
            sheet: Sheet::new(setup.grid),
            undone_to: Vec::new(),
            redone_to: Vec::new(),
            changed: Cells::NONE,
            missed: None,
            is_hint_shown: false,
            ruled_out: [Digits::NONE; 81],
            gave_up: false,
            hints: 0,
            mistakes: 0,
            turns: 0,
            used_ms: 0,
        };
        if let Some(Retry::GoOn { digits, notes, used_ms }) = &setup.retry {
            game.go_on(*digits, notes, *used_ms)?;
        }
        Ok(game)
    }

    fn decide(
        &self,
        _: Seat,
        action: &Action,
        context: &mut Context<Prepared>,
    ) -> Result<Event, Refusal> {
        let deed = match *action {
            Action::Place { cell, digit } if self.is_miss(Candidate { cell, digit }) => {
                Deed::Missed { cell, digit }
            }
            Action::Place { cell, digit } => Deed::Placed { cell, digit },
            Action::Erase { cell } => Deed::Erased { cell },
            Action::Note { cell, digit } => Deed::Noted { cell, digit },
            Action::FillNotes => self.filling(),
            Action::ClearNotes => Deed::NotesCleared,
            Action::Undo => Deed::Undone,
            Action::Redo => Deed::Redone,
            Action::Hint => Deed::Hinted,
            Action::ApplyHint => self.hint().ok_or(Refusal::NoHintAsked)?.deed(&self.sheet),
            Action::Help { on } => Deed::Help { on },
            Action::GiveUp => Deed::GaveUp,
        };
        self.sheet_after(&deed)?;
        Ok(Event { deed, ms: context.elapsed_ms })
    }

    fn apply(&mut self, Event { deed, ms }: &Event) -> Result<(), Inconsistent> {
        let refused = |refusal| Inconsistent(format!("{deed:?} cannot follow: {refusal:?}"));
        let sheet = self.sheet_after(deed).map_err(refused)?;
        let was_hint_shown = std::mem::take(&mut self.is_hint_shown);
        self.missed = None;
        match *deed {
            Deed::Placed { cell, digit } | Deed::Missed { cell, digit } => {
                let is_miss = self.is_miss(Candidate { cell, digit });
                let agrees = is_miss == matches!(deed, Deed::Missed { .. });
                Inconsistent::unless(agrees, "the digit was judged against another solution")?;
                self.missed = is_miss.then_some(Candidate { cell, digit });
                self.mistakes += u32::from(is_miss);
                self.turns += 1;
            }
            Deed::Hinted => {
                self.hints += u32::from(!was_hint_shown);
                self.is_hint_shown = true;
                if let Some(Hint::Step { explained }) = self.hint() {
                    for Candidate { cell, digit } in explained.step.removed.iter().copied() {
                        self.ruled_out[cell.index()] |= Digits::only(digit);
                    }
                }
            }
            Deed::Revised { .. } => Inconsistent::unless(self.hints > 0, "no hint was asked")?,
            Deed::Help { on } => (self.help, self.is_hint_shown) = (on, was_hint_shown),
            Deed::GaveUp => self.gave_up = true,
            _ => {}
        }
        match deed {
            Deed::Undone => {
                self.undone_to.pop();
                self.redone_to.push(self.sheet);
            }
            Deed::Redone => {
                self.redone_to.pop();
                self.undone_to.push(self.sheet);
            }
            _ if sheet != self.sheet => {
                self.redone_to.clear();
                self.undone_to.push(self.sheet);
            }
            _ => {}
        }
        self.changed = self.sheet.changes(&sheet);
        self.sheet = sheet;
        self.used_ms = self.used_ms.saturating_add(*ms);
        Ok(())
    }

    fn view(&self, _: Viewer) -> View {
        View::of(self)
    }

    fn status(&self) -> Status {
        let over = |verdict| Status::Over { verdicts: vec![verdict] };
        self.verdict().map_or(Status::awaiting(Seat(0)), over)
    }

    fn standing(&self) -> Standing {
        Standing {
            scores: vec![(self.verdict() == Some(Verdict::Won)).into()],
            turns: self.turns,
            assisted: self.is_assisted(),
            review_only: !self.is_counted,
            variant: Some(self.level.map_or("custom", Level::id).to_owned()),
        }
    }

    fn facts(&self, _: Seat) -> Vec<Fact> {
        let mut facts = vec![
            Fact::new("mistakes", Fold::Sum, self.mistakes as i32),
            Fact::new("hints", Fold::Sum, self.hints as i32),
        ];
        if self.verdict() == Some(Verdict::Won) {
            let seconds = (self.used_ms / 1000) as i32;
            facts.push(Fact::new("best_time", Fold::Lowest, seconds));
            facts.push(Fact::new("average_time", Fold::Mean, seconds));
        }
        facts
    }

    fn merit(&self, _: Seat) -> Merit {
        let is_set_up =
            self.level.is_none() && (self.givens.empty().len() as u32) < MIN_EMPTY_CELLS;
        Merit::of(self.is_assisted(), is_set_up, self.gave_up)
    }

    fn is_aside(action: &Action) -> bool {
        *action == Action::GiveUp
    }

    fn clock(&self) -> Clock {
        Clock::Up { used_ms: self.used_ms }
    }

    fn again(options: &Options) -> Options {
        Options { grid: None, retry: None, ..options.clone() }
    }

    fn answer(view: &View, query: &Query, _: &Prepared, _: &Budget) -> Result<Options, Refusal> {
        view.retry(*query)
    }
}
