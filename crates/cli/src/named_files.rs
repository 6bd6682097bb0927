//! The files that a request may reach: those named on the command line, or in `api --files`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use mallette_app::platform::{Files, FolderFiles, NewFile, replace_file};

use crate::Stop;

/// A command names one file, or one folder. Clones share it.
#[derive(Clone, Default)]
pub struct NamedFiles {
    file: Arc<OnceLock<PathBuf>>,
    folder: Arc<OnceLock<FolderFiles>>,
}

const ADDRESS: &str = "the named file";

impl NamedFiles {
    /// Gives its address, since a path need not be text.
    pub fn name(&self, file: &Path) -> String {
        self.file.get_or_init(|| file.to_owned());
        ADDRESS.to_owned()
    }

    pub fn allow_folder(&self, folder: PathBuf) {
        self.folder.get_or_init(|| FolderFiles(folder));
    }

    fn path(&self, address: &str) -> io::Result<&Path> {
        let path = self.file.get().filter(|_| address == ADDRESS);
        Ok(path.ok_or(io::ErrorKind::PermissionDenied)?)
    }
}

/// The app passes an error on as text, so it is worded here.
fn worded(error: io::Error) -> io::Error {
    match Stop::from(error) {
        Stop::Refused(cause) => io::Error::other(cause),
        _ => io::ErrorKind::BrokenPipe.into(),
    }
}

impl Files for NamedFiles {
    fn open(&self, address: &str) -> io::Result<Box<dyn Read>> {
        match self.folder.get() {
            Some(folder) => folder.open(address),
            None => Ok(Box::new(File::open(self.path(address)?)?)),
        }
    }

    fn create(&self, address: &str) -> io::Result<Box<dyn NewFile>> {
        match self.folder.get() {
            Some(folder) => folder.create(address),
            None => replace_file(self.path(address)?).map_err(worded),
        }
    }
}
