//! What a front supplies. Nothing above this floor knows which system it runs on.

mod files;
mod native;
mod supplied;

pub use files::{Files, NewFile};
pub use native::{DATABASE_FILE, Native, default_data_dir};
pub use supplied::{DataFile, Platform};
