//! What the store does to files behind SQLite's back.

use std::any::Any;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// The place where SQLite's default VFS keeps its files. Four methods are enough; a real file
/// system does the others better.
pub trait Disk: Send + Sync {
    fn exists(&self, path: &Path) -> bool;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Creates or replaces a file, durably. The bytes need not be a sound database.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Succeeds if there is no such file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Replaces `to`. If that cannot be done in one step, `from` stays whole until `to` is.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?)?;
        self.remove(from)
    }

    fn create_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A number that changes when another file takes that name; `None` if there is no file.
    fn identity(&self, path: &Path) -> Option<u64> {
        self.exists(path).then_some(0)
    }

    /// A text that changes whenever the file does; `None` if the disk cannot tell.
    fn stamp(&self, _path: &Path) -> Option<String> {
        None
    }

    /// Waits until no other process holds the lock of that name, and holds it until the result
    /// is dropped.
    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any + Send>> {
        Ok(Box::new(()))
    }
}

/// The operating system's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileSystem;

impl Disk for FileSystem {
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = fs::File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    /// Elsewhere than on Unix, a file that is open cannot be replaced.
    #[cfg(unix)]
    fn identity(&self, path: &Path) -> Option<u64> {
        path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
    }

    fn stamp(&self, path: &Path) -> Option<String> {
        let file = path.metadata().ok()?;
        let modified = file.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
        Some(format!("{} {} {}", self.identity(path)?, file.len(), modified.as_nanos()))
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any + Send>> {
        let file = fs::File::create(path)?;
        // A system without file locks runs a single process.
        file.lock().ok();
        Ok(Box::new(file))
    }
}
