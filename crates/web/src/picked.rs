//! The files that the user picked, and those to hand them as downloads.

use std::io::{self, BufReader, BufWriter, Read, Write};

use mallette_app::platform::{Files, NewFile};

use crate::host;

/// Each crossing to the script is slow, so it carries this much.
const CHUNK_BYTES: usize = 1 << 20;

pub struct PickedFiles;

impl Files for PickedFiles {
    fn open(&self, address: &str) -> io::Result<Box<dyn Read>> {
        self.size(address).ok_or(io::ErrorKind::PermissionDenied)?;
        let reader = Reader { address: address.to_owned(), position: 0 };
        Ok(Box::new(BufReader::with_capacity(CHUNK_BYTES, reader)))
    }

    fn size(&self, address: &str) -> Option<u64> {
        host::picked_size(address).map(|size| size as u64)
    }

    fn create(&self, address: &str) -> io::Result<Box<dyn NewFile>> {
        if !host::start_file(address) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let chunks = BufWriter::with_capacity(CHUNK_BYTES, Chunks);
        Ok(Box::new(Download { address: address.to_owned(), chunks }))
    }
}

struct Reader {
    address: String,
    position: u64,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(CHUNK_BYTES);
        let bytes =
            host::read_picked(&self.address, self.position as f64, length).map_err(|error| {
                io::Error::other(String::from(js_sys::Error::from(error).message()))
            })?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.position += bytes.len() as u64;
        Ok(bytes.len())
    }
}

struct Chunks;

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        host::append_to_file(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Download {
    address: String,
    chunks: BufWriter<Chunks>,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.chunks.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.chunks.flush()
    }
}

impl NewFile for Download {
    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.flush()?;
        host::finish_file(&self.address);
        Ok(())
    }
}
