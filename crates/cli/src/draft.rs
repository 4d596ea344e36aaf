//! A file that takes its name only once it is whole.

use crate::place::folder_of;
use std::fs::File;
use std::io;
use std::path::Path;
use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".jadeseal-";

/// Who may read the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    /// Those whom the umask, or on Windows the folder, allows.
    Usual,
    Owner,
    /// Those of the file that it replaces. On Unix its mode must wait until it has that file's group.
    AsBefore,
}

pub enum Draft {
    /// It has no name, so even a killed process leaves nothing behind.
    #[cfg(target_os = "linux")]
    Nameless(File),
    /// For other systems, and for file systems without `O_TMPFILE`.
    Hidden(NamedTempFile),
}

impl Draft {
    /// An empty file in `path`'s folder.
    #[cfg(unix)]
    pub fn beside(path: &Path, readers: Readers) -> io::Result<Self> {
        use std::os::unix::fs::PermissionsExt;
        let mode = if readers == Readers::Usual { 0o666 } else { 0o600 };
        #[cfg(target_os = "linux")]
        if let Some(file) = nameless::create(folder_of(path), mode) {
            return Ok(Self::Nameless(file));
        }
        let mut builder = Builder::new();
        builder.permissions(PermissionsExt::from_mode(mode));
        builder.prefix(PREFIX).tempfile_in(folder_of(path)).map(Self::Hidden)
    }

    /// An empty file in `path`'s folder.
    #[cfg(windows)]
    pub fn beside(path: &Path, readers: Readers) -> io::Result<Self> {
        use crate::access_list::Access;
        let access = match readers {
            Readers::Usual => Access::inherited(),
            Readers::Owner => Access::user_alone()?,
            Readers::AsBefore => Access::of(path)?,
        };
        let made = Builder::new().prefix(PREFIX).make_in(folder_of(path), |at| access.create(at));
        made.map(Self::Hidden)
    }

    pub fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => file,
            Self::Hidden(named) => named.as_file(),
        }
    }

    /// Gives it the owner and group of the file that it replaces. Only root can give a file away, so
    /// failing that it takes the group alone.
    #[cfg(unix)]
    pub fn own_like(&self, replaced: &std::fs::Metadata) -> io::Result<()> {
        use std::os::unix::fs::{MetadataExt, fchown};
        let (own, group) = (self.file().metadata()?, Some(replaced.gid()));
        if (own.uid(), own.gid()) == (replaced.uid(), replaced.gid()) {
            return Ok(());
        }
        let outcome = fchown(self.file(), Some(replaced.uid()), group);
        outcome.inspect_err(|_| drop(fchown(self.file(), None, group)))
    }

    pub fn publish(self, path: &Path, replace: bool) -> io::Result<()> {
        self.file().sync_all()?;
        let hidden = match self {
            // A link cannot replace a file, so it goes by way of a hidden name.
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => Builder::new()
                .prefix(PREFIX)
                .make_in(folder_of(path), |name| nameless::link(&file, name))?
                .into_temp_path(),
            Self::Hidden(named) => named.into_temp_path(),
        };
        Ok(if replace { hidden.persist(path) } else { hidden.persist_noclobber(path) }?)
    }
}

#[cfg(target_os = "linux")]
mod nameless {
    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    /// The only way to link the file without privileges.
    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    pub fn create(folder: &Path, mode: u32) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(open(folder, flags, Mode::from_raw_mode(mode)).ok()?);
        handle(&file).exists().then_some(file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, handle(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}
