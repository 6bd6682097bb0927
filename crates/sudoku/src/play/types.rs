//! What is chosen, saved and played.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Digit, Digits, Flaw, Grid, Level};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Options {
    pub level: Level,
    /// No hearts: any digit may be placed, and only conflicts show.
    pub free: bool,
    /// Show the digits that the selected cell allows.
    pub help: bool,
    /// Play this grid. It counts for `level` only if it is of that level.
    pub grid: Option<Grid>,
    pub retry: Option<Retry>,
}

/// Another go at a grid that was lost. The loss stays counted, and this game sets no record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Retry {
    Again,
    /// From where the player stood, with no hearts to lose and outside the statistics.
    GoOn {
        digits: Grid,
        notes: Vec<Pencilled>,
        used_ms: u32,
    },
}

/// A cell's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Pencilled {
    pub cell: Cell,
    pub notes: Digits,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub grid: Grid,
    /// `None` for an entered grid.
    #[serde(default)]
    pub level: Option<Level>,
    pub free: bool,
    pub help: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry: Option<Retry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Place {
        cell: Cell,
        digit: Digit,
    },
    /// Takes away the cell's digit, or its notes.
    Erase {
        cell: Cell,
    },
    /// Writes the note, or rubs it out if it is there.
    Note {
        cell: Cell,
        digit: Digit,
    },
    /// Notes, in every empty cell, the digits that it allows, less those that a hint removed.
    FillNotes,
    ClearNotes,
    Undo,
    Redo,
    /// Puts a hint in the view until the next move.
    Hint,
    ApplyHint,
    Help {
        on: bool,
    },
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    #[serde(flatten)]
    pub deed: Deed,
    /// Play time since the event before.
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Deed {
    Placed {
        cell: Cell,
        digit: Digit,
    },
    /// A wrong digit, which was not placed.
    Missed {
        cell: Cell,
        digit: Digit,
    },
    Erased {
        cell: Cell,
    },
    Noted {
        cell: Cell,
        digit: Digit,
    },
    NotesFilled,
    NotesCleared,
    Undone,
    Redone,
    Hinted,
    /// A hint, or notes filled after one, left these cells with no digit and these notes.
    Revised {
        cells: Vec<Pencilled>,
    },
    Help {
        on: bool,
    },
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Refusal {
    BadGrid {
        flaw: Flaw,
    },
    /// There is no lost game to try again, or what it left does not fit the grid.
    BadRetry,
    GameOver,
    CellIsGiven {
        cell: Cell,
    },
    CellIsFull {
        cell: Cell,
    },
    NothingToChange,
    NothingToUndo,
    NothingToRedo,
    NoHintAsked,
}

/// Asks a lost game for the options of another go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Query {
    Again,
    GoOn,
}
