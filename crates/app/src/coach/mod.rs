//! The coach's memory: stored reviews, what is due, and what attempts say of a player.

pub mod level;
pub mod reviews;
pub mod schedule;
pub mod sitting;
pub mod task;
