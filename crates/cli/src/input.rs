//! Reading a file or standard input: whole within a limit, or as a stream.

use crate::failure::{Failure, Result, shown};
use crate::place::{Place, pipe_identity, regular_metadata};
use crate::progress::Progress;
use jadeseal_api::{limits::SizeLimit, memory};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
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

/// Something that can be read only once.
#[derive(PartialEq)]
enum Source {
    StandardInput,
    Pipe((u64, u64)),
}

/// Refuses a second use, under any name, which would find it empty.
fn claim(path: &Path, is_stdin: bool) -> Result {
    static TAKEN: Mutex<Vec<Source>> = Mutex::new(Vec::new());
    let metadata = match is_stdin {
        true => unbuffered(io::stdin()).and_then(|file| file.metadata()),
        false => fs::metadata(path),
    };
    let pipe = metadata.ok().as_ref().and_then(pipe_identity).map(Source::Pipe);
    let mut taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
    for source in is_stdin.then_some(Source::StandardInput).into_iter().chain(pipe) {
        if taken.contains(&source) {
            let name = if is_stdin { "standard input".into() } else { shown(path) };
            let twice = Failure::new(format_args!("{name} can serve as only one of the files"));
            return Err(twice.hint("give a path for the others"));
        }
        taken.push(source);
    }
    Ok(())
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        // Most paths are plain files, and `hash` opens many.
        if path != Path::new("-") && fs::symlink_metadata(path).is_ok_and(|found| found.is_file()) {
            return Self::from_file(shown(path), File::open(path));
        }
        let is_stdin =
            path == Path::new("-") || matches!(Place::of(path), Ok(Place::Descriptor(Some(0))));
        claim(path, is_stdin)?;
        match is_stdin {
            true => Self::from_file("standard input".into(), unbuffered(io::stdin())),
            false => Self::from_file(shown(path), File::open(path)),
        }
    }

    fn from_file(name: String, file: io::Result<File>) -> Result<Self> {
        let mut file = file.map_err(|error| {
            Failure::at(&name, error).hint("this must be the path of a readable file")
        })?;
        let extent = regular_metadata(&file).and_then(|metadata| {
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
        const HEAD: usize = 4096;
        let start = self.read_start(HEAD)?;
        let limit = limit(&start);
        if start.len() < HEAD { Ok(start) } else { self.read_rest(start, limit) }
    }

    /// The first `length` bytes, or fewer if that is all.
    pub fn read_start(&mut self, length: usize) -> Result<Zeroizing<Vec<u8>>> {
        let mut bytes = Zeroizing::new(vec![0; length]);
        let filled = self.fill(&mut bytes)?;
        bytes.truncate(filled);
        Ok(bytes)
    }

    /// Adds everything that follows the start.
    pub fn read_rest(
        &mut self,
        mut bytes: Zeroizing<Vec<u8>>,
        limit: SizeLimit,
    ) -> Result<Zeroizing<Vec<u8>>> {
        let mut filled = bytes.len();
        let announced = self.extent.map_or(0, |(_, size)| size);
        loop {
            limit.check(announced.max(filled as u64)).map_err(|error| self.failure(error))?;
            if filled < bytes.len() {
                bytes.truncate(filled);
                return Ok(bytes);
            }
            // Grown by hand, since a reallocation would leave the old copy unwiped.
            let size = (2 * filled).max(announced as usize).min(limit.bytes()) + 1;
            let larger = memory::with_room(size).map_err(|error| self.failure(error))?;
            let mut larger = Zeroizing::new(larger);
            larger.extend_from_slice(&bytes);
            larger.resize(size, 0);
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
