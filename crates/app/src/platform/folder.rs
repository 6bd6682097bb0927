use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{Files, NewFile};
use super::replacement::replace_file;

/// The files directly in one folder, each addressed by its name.
pub struct FolderFiles(pub PathBuf);

impl FolderFiles {
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let is_a_name = Path::new(name).file_name() == Some(name.as_ref());
        if is_a_name { Ok(self.0.join(name)) } else { Err(io::ErrorKind::PermissionDenied.into()) }
    }
}

impl Files for FolderFiles {
    fn open(&self, address: &str) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(self.path(address)?)?))
    }

    fn create(&self, address: &str) -> io::Result<Box<dyn NewFile>> {
        replace_file(&self.path(address)?)
    }
}
