//! Work that takes a while: each piece has an id, reports its progress and is cancelled alone.

mod context;
mod running;

pub(crate) use context::{SearchContext, ViewJob};
pub(crate) use running::{Job, Jobs, Scope, Signals};
pub use running::{JobId, JobStatus};
