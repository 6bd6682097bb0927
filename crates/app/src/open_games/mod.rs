//! Games in memory: loading, replaying and committing, each written once.

mod game;
mod recent;
mod replay;
mod view;

pub(crate) use game::{MAX_DRAFT_BYTES, OpenGame, merits, progress, rng_at, save_merits};
pub(crate) use recent::OpenGames;
pub(crate) use replay::{StoredGame, parse, replay};
pub use view::TableView;
