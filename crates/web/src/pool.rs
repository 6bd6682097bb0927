//! SQLite's files in the browser's private file system, which `std::fs` does not see.

use std::cell::OnceCell;
use std::io;
use std::path::Path;

use mallette_store::Disk;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};

/// Free places for journals, the spare copy and a recovery. They can only be added at start-up.
const FREE_PLACES: usize = 8;

thread_local! {
    static FILES: OnceCell<OpfsSAHPoolUtil> = const { OnceCell::new() };
}

/// Makes the pool SQLite's default file system. It fails while another worker holds the files.
pub async fn install() -> io::Result<()> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory("mallette").build();
    let files = sahpool::install::<WasmOsCallback>(&settings, true).await.map_err(explained)?;
    // On a full device the games must still open, with the places that there are.
    files.ensure_capacity(files.len().map_err(explained)? + FREE_PLACES).await.ok();
    FILES.with(|cell| cell.set(files).ok());
    Ok(())
}

fn explained(error: OpfsSAHError) -> io::Error {
    let text = error.to_string();
    let kind = match error {
        OpfsSAHError::FileNotFound(_) => io::ErrorKind::NotFound,
        // The names are those of the browser's exceptions, which the pool gives only as text.
        _ if text.contains("QuotaExceededError") => io::ErrorKind::StorageFull,
        _ if text.contains("NoModificationAllowedError") || text.contains("InvalidStateError") => {
            io::ErrorKind::ResourceBusy
        }
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, text)
}

fn with_file<T>(
    path: &Path,
    work: impl FnOnce(&OpfsSAHPoolUtil, &str) -> Result<T, OpfsSAHError>,
) -> io::Result<T> {
    FILES.with(|files| {
        let files = files.get().ok_or(io::ErrorKind::NotConnected)?;
        work(files, &path.to_string_lossy()).map_err(explained)
    })
}

pub struct Pool;

impl Disk for Pool {
    fn exists(&self, path: &Path) -> bool {
        with_file(path, |files, name| files.contains(name)).unwrap_or(false)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        with_file(path, |files, name| files.export_db(name))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.remove(path)?;
        with_file(path, |files, name| files.import_db_unchecked(name, bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        with_file(path, |files, name| files.remove(name).map(drop))
    }
}
