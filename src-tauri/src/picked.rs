//! The files that the user picked. The page knows each by its address, and can name no other.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mallette_app::platform::{Files, NewFile, replace_file};
use tauri_plugin_fs::{FilePath, OpenOptions};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Use {
    Reading,
    Writing,
}

/// What only the running shell can do.
pub trait System: Send + Sync + 'static {
    /// Opens a path, or an address such as Android's `content://`.
    fn open(&self, file: FilePath, options: OpenOptions) -> io::Result<File>;
    fn scratch_folder(&self) -> io::Result<PathBuf>;
}

#[derive(Clone)]
pub struct PickedFiles {
    system: Arc<dyn System>,
    picked: Arc<Mutex<HashMap<(String, Use), FilePath>>>,
}

impl PickedFiles {
    pub fn new(system: impl System) -> Self {
        Self { system: Arc::new(system), picked: Arc::default() }
    }

    /// Takes what the picker gave, and returns its address.
    pub fn admit(&self, file: FilePath, purpose: Use) -> String {
        let address = file.to_string();
        self.picked().insert((address.clone(), purpose), file);
        address
    }

    fn picked(&self) -> MutexGuard<'_, HashMap<(String, Use), FilePath>> {
        self.picked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admitted(&self, address: &str, purpose: Use) -> io::Result<FilePath> {
        let file = self.picked().get(&(address.to_owned(), purpose)).cloned();
        file.ok_or(io::ErrorKind::PermissionDenied.into())
    }

    fn read(&self, address: &str) -> io::Result<File> {
        let file = self.admitted(address, Use::Reading)?;
        self.system.open(file, OpenOptions::new().read(true).clone())
    }
}

impl Files for PickedFiles {
    fn open(&self, address: &str) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(self.read(address)?))
    }

    fn size(&self, address: &str) -> Option<u64> {
        // A provider in the cloud gives a pipe, which has no length.
        let facts = self.read(address).ok()?.metadata().ok()?;
        facts.is_file().then_some(facts.len())
    }

    fn create(&self, address: &str) -> io::Result<Box<dyn NewFile>> {
        match self.admitted(address, Use::Writing)? {
            FilePath::Path(path) => replace_file(&path),
            target => {
                let draft = tempfile::tempfile_in(self.system.scratch_folder()?)?;
                Ok(Box::new(Document { draft, target, system: self.system.clone() }))
            }
        }
    }
}

/// A phone's document cannot be renamed into place, so it is opened only once its content is whole.
struct Document {
    draft: File,
    target: FilePath,
    system: Arc<dyn System>,
}

impl Write for Document {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for Document {
    fn finish(mut self: Box<Self>) -> io::Result<()> {
        let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
        let mut target = self.system.open(self.target, options)?;
        self.draft.rewind()?;
        io::copy(&mut self.draft, &mut target).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::ErrorKind::PermissionDenied;

    use super::*;

    /// Keeps every document in one file of a folder.
    struct Provider(PathBuf);

    impl System for Provider {
        fn open(&self, file: FilePath, options: OpenOptions) -> io::Result<File> {
            let path = file.as_path().map_or(self.0.join("document"), PathBuf::from);
            fs::OpenOptions::from(options).open(path)
        }

        fn scratch_folder(&self) -> io::Result<PathBuf> {
            Ok(self.0.clone())
        }
    }

    #[test]
    fn a_file_is_reached_only_as_it_was_picked() {
        let folder = tempfile::tempdir().unwrap();
        let files = PickedFiles::new(Provider(folder.path().into()));
        let path = folder.path().join("partie.gcg");
        fs::write(&path, "Anna").unwrap();
        let address = path.display().to_string();
        assert_eq!(files.open(&address).err().unwrap().kind(), PermissionDenied);

        assert_eq!(files.admit(path.into(), Use::Reading), address);
        assert_eq!(io::read_to_string(files.open(&address).unwrap()).unwrap(), "Anna");
        assert_eq!(files.size(&address), Some(4));
        assert_eq!(files.create(&address).err().unwrap().kind(), PermissionDenied);
    }

    #[test]
    fn a_document_keeps_its_content_until_the_new_one_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let files = PickedFiles::new(Provider(folder.path().into()));
        let document = folder.path().join("document");
        fs::write(&document, "the last backup").unwrap();
        let address = files.admit("content://documents/12".parse().unwrap(), Use::Writing);

        files.create(&address).unwrap().write_all(b"half").unwrap();
        assert_eq!(fs::read_to_string(&document).unwrap(), "the last backup");

        let mut file = files.create(&address).unwrap();
        file.write_all(b"new").unwrap();
        file.finish().unwrap();
        assert_eq!(fs::read_to_string(&document).unwrap(), "new");
    }
}
