use rusqlite::ErrorCode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a player can be told of a failure of the storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StorageCause")]
pub enum Cause {
    DiskFull,
    ReadOnly,
    /// Another program has held the file for too long.
    Busy,
    /// The file was written by a later version of Mallette.
    Newer,
    /// The file is another program's database.
    Foreign,
    Damaged,
    /// A row holds a value that makes no sense; the rest of the file may be sound.
    BadValue,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause:?}: {detail}")]
pub struct StoreError {
    pub cause: Cause,
    pub detail: String,
}

impl StoreError {
    pub fn new(cause: Cause, detail: impl ToString) -> Self {
        Self { cause, detail: detail.to_string() }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Cause::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Cause::ReadOnly
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Cause::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Cause::Damaged,
            None => Cause::BadValue,
            _ => Cause::Other,
        };
        Self::new(cause, error)
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::{
            PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull,
        };
        let cause = match error.kind() {
            StorageFull | QuotaExceeded => Cause::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Cause::ReadOnly,
            _ => Cause::Other,
        };
        Self::new(cause, error)
    }
}
