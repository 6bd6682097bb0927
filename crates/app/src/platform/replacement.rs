//! Writes a file in a folder so that it is whole or as it was, never half-written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use super::files::NewFile;

/// Writes beside `path`, and renames at the end. A pipe or a device is written to directly.
pub fn replace_file(path: &Path) -> io::Result<Box<dyn NewFile>> {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if target.exists() && !target.is_file() {
        return Ok(Box::new(Replacement {
            file: Some(File::create(&target)?),
            draft: None,
            target,
        }));
    }
    let number = COUNT.fetch_add(1, Ordering::Relaxed);
    let draft = target.with_file_name(format!(".mallette-{}-{number}.tmp", std::process::id()));
    Ok(Box::new(Replacement { file: Some(File::create_new(&draft)?), draft: Some(draft), target }))
}

struct Replacement {
    /// Closed before the draft is renamed or removed.
    file: Option<File>,
    draft: Option<PathBuf>,
    target: PathBuf,
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_ref().map_or(Ok(0), |mut file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for Replacement {
    fn finish(mut self: Box<Self>) -> io::Result<()> {
        if let Some(draft) = &self.draft {
            self.file.take().map_or(Ok(()), |file| file.sync_all())?;
            fs::rename(draft, &self.target)?;
            self.draft = None;
        }
        Ok(())
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        self.file = None;
        if let Some(draft) = &self.draft {
            fs::remove_file(draft).ok();
        }
    }
}
