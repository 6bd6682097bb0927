use std::io::{self, Read, Write};

/// The user's files, each known by the address that the front's picker gave. A front refuses any
/// other address.
pub trait Files: Send + Sync {
    /// Reads from the start, each time that it is called.
    fn open(&self, address: &str) -> io::Result<Box<dyn Read>>;

    /// The length in bytes, where the system tells it.
    fn size(&self, _address: &str) -> Option<u64> {
        None
    }

    fn create(&self, address: &str) -> io::Result<Box<dyn NewFile>>;
}

/// A file being written. If it is dropped unfinished, what stood at its address is untouched.
pub trait NewFile: Write {
    fn finish(self: Box<Self>) -> io::Result<()>;
}

/// No file has been picked, and none can be.
pub(super) struct NoFiles;

impl Files for NoFiles {
    fn open(&self, _: &str) -> io::Result<Box<dyn Read>> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    fn create(&self, _: &str) -> io::Result<Box<dyn NewFile>> {
        Err(io::ErrorKind::PermissionDenied.into())
    }
}
