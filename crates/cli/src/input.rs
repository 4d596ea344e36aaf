//! Reading a file or standard input: whole within a limit, or as a stream.

use crate::failure::{Failure, Result, shown};
use crate::progress::Progress;
use jadeseal_pki::limits::SizeLimit;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use zeroize::Zeroizing;

pub const CHUNK: usize = 64 << 10;

pub struct Input {
    file: File,
    name: String,
    /// Where reading began and how much follows, if it is a regular file.
    extent: Option<(u64, u64)>,
}

/// A standard stream as a file, which has a size and leaves no secret in a buffer.
#[cfg(not(windows))]
pub fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
pub fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        static STDIN_TAKEN: AtomicBool = AtomicBool::new(false);
        let (name, file) = if path != Path::new("-") {
            (shown(path), File::open(path))
        } else if STDIN_TAKEN.swap(true, Ordering::Relaxed) {
            let twice = Failure::new("standard input can serve as only one of the files");
            return Err(twice.hint("give a path for the others"));
        } else {
            ("standard input".into(), unbuffered(io::stdin()))
        };
        let mut file = file.map_err(|error| {
            Failure::at(&name, error).hint("this must be the path of a readable file")
        })?;
        let regular = file.metadata().ok().filter(|metadata| metadata.is_file());
        let extent = regular.and_then(|metadata| {
            let start = file.stream_position().ok()?;
            Some((start, metadata.len().saturating_sub(start)))
        });
        Ok(Self { file, name, extent })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many bytes there are to read, if that is known.
    pub fn size(&self) -> Option<u64> {
        self.extent.map(|(_, size)| size)
    }

    /// A failure about this input.
    pub fn failure(&self, message: impl Display) -> Failure {
        Failure::at(&self.name, message)
    }

    /// Fills `buffer` unless the input ends first.
    pub fn fill(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() {
            match self.file.read(&mut buffer[filled..]) {
                Ok(0) => break,
                Ok(count) => filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.failure(error)),
            }
        }
        Ok(filled)
    }

    pub fn read_all(&mut self, limit: SizeLimit) -> Result<Zeroizing<Vec<u8>>> {
        self.read_all_by_head(|_| limit)
    }

    /// Reads everything, within a limit chosen by the first bytes.
    pub fn read_all_by_head(
        &mut self,
        limit: impl FnOnce(&[u8]) -> SizeLimit,
    ) -> Result<Zeroizing<Vec<u8>>> {
        let mut bytes = Zeroizing::new(vec![0; 4096]);
        let mut filled = self.fill(&mut bytes)?;
        let limit = limit(&bytes[..filled]);
        let announced = self.extent.map_or(0, |(_, size)| size);
        loop {
            limit.check(announced.max(filled as u64)).map_err(|error| self.failure(error))?;
            if filled < bytes.len() {
                bytes.truncate(filled);
                return Ok(bytes);
            }
            // Grown by hand, since a reallocation would leave the old copy unwiped.
            let size = (2 * filled).max(announced as usize).min(limit.bytes()) + 1;
            let mut larger = Zeroizing::new(vec![0; size]);
            larger[..filled].copy_from_slice(&bytes);
            bytes = larger;
            filled += self.fill(&mut bytes[filled..])?;
        }
    }

    /// Passes everything to `consume` in constant memory.
    pub fn stream(&mut self, mut consume: impl FnMut(&[u8])) -> Result {
        self.try_stream(|chunk| {
            consume(chunk);
            Ok(())
        })
    }

    /// Like [`Self::stream`], but `consume` may work in place, and may fail.
    pub fn try_stream(&mut self, mut consume: impl FnMut(&mut [u8]) -> Result) -> Result {
        let mut buffer = Zeroizing::new(vec![0; CHUNK]);
        let mut progress = self.progress();
        loop {
            let count = self.fill(&mut buffer)?;
            consume(&mut buffer[..count])?;
            if count < CHUNK {
                return Ok(());
            }
            progress.advance(count);
        }
    }

    /// A bar for reading all of this input.
    pub fn progress(&self) -> Progress {
        Progress::new(self.extent.map(|(_, size)| size))
    }

    /// For a caller that must not wait for a full buffer.
    pub fn as_file(&self) -> &File {
        &self.file
    }

    /// Goes back to the start, if the input allows it.
    pub fn rewind(&mut self) -> bool {
        self.extent.is_some_and(|(start, _)| self.file.seek(io::SeekFrom::Start(start)).is_ok())
    }
}

/// Text with a byte-order mark becomes UTF-8. Without one its bytes are kept as they are, since
/// a password or file name need not be UTF-8.
pub fn without_mark(bytes: Zeroizing<Vec<u8>>) -> Zeroizing<Vec<u8>> {
    match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, _)) => Zeroizing::new(encoding.decode(&bytes).0.into_owned().into_bytes()),
        None => bytes,
    }
}
