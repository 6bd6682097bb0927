//! What a request is, and how one is answered.

mod plain;
mod route;
mod search;

pub use plain::Request;
pub(crate) use plain::twice_if_damaged;
pub(crate) use route::Started;
pub use route::{PendingSearch, Route};
pub(crate) use search::{Search, Step};
