//! The requests that a front may make. Each move is committed before its view is returned.
//!
//! ```
//! use serde_json::json;
//!
//! let folder = tempfile::tempdir().unwrap();
//! let app = mallette_app::App::open(folder.path()).unwrap();
//! let seats = json!([{ "name": "Anna" }, { "bot": 1 }]);
//! let answer = app.handle(json!({ "request": "new_game", "game": "morpion", "seats": seats }));
//! assert_eq!(answer["ok"]["phase"]["kind"], "turn");
//! ```
//!
//! The modules stand on floors, listed here from the lowest. Each imports only from below.

// Plain values.
mod bytes;
mod date;
mod declarations;
mod failure;
mod sync;

// What a front supplies, and the store and dictionaries that are opened on it.
mod device;
pub mod platform;
mod words;

// The games, their searches, and those that are open.
pub mod jobs;
mod open_games;
mod registry;
mod repair;
mod spare;

// The app, and what a request is.
mod app;
mod request;

// Features.
pub mod daily;
pub mod files;
pub mod statistics;

// Ratings, which rest on the statistics.
pub mod ratings;

// Progress and the coach, which rest on both.
mod coach;
pub mod progress;

// Requests, and what lists them.
pub mod bindings;
pub mod games;
pub mod requests;
mod router;

/// Starting again from what a damaged database still holds.
pub mod recovery {
    pub use crate::repair::{DamageReport, Part, Recovery};
    pub use crate::requests::recovery::{KeepSpare, TakeDamageReport, TakeRecovery};
}

pub use app::App;
pub use bytes::Bytes;
pub use date::Date;
pub use failure::{Failure, Result};
pub use mallette_store::{
    Cause as StorageCause, GameFilter, GameId, GameRow, Name, Player, PlayerId, Purpose, SeatRow,
};
pub use mallette_table::{ClockView, Phase};
pub use open_games::TableView;
pub use platform::{DATABASE_FILE, default_data_dir};
pub use request::{PendingSearch, Request};
pub use router::{Begun, Searcher};
