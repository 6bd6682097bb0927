//! What a front supplies. Nothing above this floor knows which system it runs on.

mod files;
mod folder;
mod native;
mod replacement;
mod supplied;

pub use files::{Files, NewFile};
pub use folder::FolderFiles;
pub use native::{DATABASE_FILE, Native, default_data_dir};
pub use replacement::replace_file;
pub use supplied::{DataFile, Platform};
