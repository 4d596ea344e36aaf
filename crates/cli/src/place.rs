//! What a path leads to.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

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
                Err(_) => return Ok(Self::Path(path)),
            }
        }
        Err(io::Error::other("too many levels of links"))
    }
}

/// What tells one file or pipe from all others, whatever its names.
#[cfg(unix)]
pub fn identity(metadata: &Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((metadata.dev(), metadata.ino()))
}

#[cfg(not(unix))]
pub fn identity(_: &Metadata) -> Option<(u64, u64)> {
    None
}

/// Whether what one reader takes is gone for the next.
pub fn is_pipe(metadata: &Metadata) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::FileTypeExt::is_fifo(&metadata.file_type());
    #[cfg(not(unix))]
    return false;
}
