//! Whether a player is improving, and what to work on.

mod quality;
mod sample;
mod trend;

pub(crate) use quality::quality;
pub use quality::{Quality, Weakness};
pub use sample::Change;
pub(crate) use trend::trends;
pub use trend::{Trend, TrendPoint};

pub use crate::registry::Measure;
