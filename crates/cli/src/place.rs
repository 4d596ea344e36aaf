//! What a path leads to.

use std::fs::{self, File, Metadata};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{self, Component, Path, PathBuf, Prefix};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Place {
    /// An open descriptor, with its number if it is this process's.
    Descriptor(Option<u32>),
    /// The end of any links, where there may be no file yet.
    Path(PathBuf),
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Place {
    /// Goes link by link, since a descriptor is itself a link to the file that the shell opened.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = fs::canonicalize(folder_of(&path))?;
            let is_ours = folder == Path::new("/dev/fd")
                || folder.starts_with(format!("/proc/{}", std::process::id()));
            if folder.ends_with("fd") && (is_ours || folder.starts_with("/proc")) {
                let number = path.file_name().and_then(|name| name.to_str()?.parse().ok());
                return Ok(Self::Descriptor(number.filter(|_| is_ours)));
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                // Only the canonical form may exceed 260 characters.
                Err(_) if cfg!(windows) => {
                    let name = path::absolute(&path)?.file_name().map(|name| folder.join(name));
                    return Ok(Self::Path(name.unwrap_or(path)));
                }
                Err(_) => return Ok(Self::Path(path)),
            }
        }
        Err(io::Error::other("too many levels of links"))
    }
}

/// Whether Windows takes the path for a device or a pipe, as it does `NUL`, which has no metadata.
pub fn is_device(path: &Path) -> bool {
    let Ok(path) = path::absolute(path) else { return false };
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    matches!(prefix.kind(), Prefix::DeviceNS(name)
        if path.file_name().is_none() || name.eq_ignore_ascii_case("pipe"))
}

/// `None` unless it is a regular file.
pub fn regular_metadata(file: &File) -> Option<Metadata> {
    // Windows describes a pipe as a file, and lets a seek on it succeed.
    #[cfg(windows)]
    winapi_util::file::typ(file).ok().filter(winapi_util::file::Type::is_disk)?;
    file.metadata().ok().filter(Metadata::is_file)
}

/// Whether both are one regular file, whatever its names.
pub fn is_same_file(first: &File, second: &File) -> bool {
    identity(first).is_some_and(|own| identity(second) == Some(own))
}

#[cfg(unix)]
fn identity(file: &File) -> Option<(u64, u64)> {
    regular_metadata(file).map(|metadata| (metadata.dev(), metadata.ino()))
}

#[cfg(windows)]
fn identity(file: &File) -> Option<(u64, u64)> {
    let found = regular_metadata(file).and(winapi_util::file::information(file).ok())?;
    Some((found.volume_serial_number(), found.file_index()))
}

/// What tells a pipe from all others. What one reader takes from it is gone for the next.
#[cfg(unix)]
pub fn pipe_identity(metadata: &Metadata) -> Option<(u64, u64)> {
    metadata.file_type().is_fifo().then(|| (metadata.dev(), metadata.ino()))
}

/// Each opening of a named pipe is a connection of its own.
#[cfg(windows)]
pub fn pipe_identity(_: &Metadata) -> Option<(u64, u64)> {
    None
}
