//! Writing a result to standard output, or to a file that appears whole or not at all.

use crate::draft::{Draft, folder_of};
use crate::failure::{Failure, Result, shown};
use crate::input::unbuffered;
use base64ct::{Base64, Encoding as _};
use clap::{Args, ValueEnum};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use zeroize::Zeroizing;

#[derive(Args)]
pub struct OutputArgs {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Encoding {
    Binary,
    Hex,
    Base64,
}

#[derive(Args)]
pub struct EncodingArgs {
    /// The form to write [default: binary, but base64 on a terminal]
    #[arg(long, ignore_case = true)]
    encoding: Option<Encoding>,
}

impl EncodingArgs {
    /// Whether hex or base64 was asked for.
    pub fn is_text(&self) -> bool {
        matches!(self.encoding, Some(Encoding::Hex | Encoding::Base64))
    }
}

/// What is written decides who may read the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// A new file follows the umask, and a replaced one keeps its mode.
    Public,
    /// Mode 0600.
    Secret,
    /// Mode 0600, and an existing file stays unless `force` is set.
    PrivateKey { force: bool },
}

enum Target {
    /// Standard output, a device or a named pipe, which cannot be replaced by renaming.
    Stream(File),
    File(PathBuf),
}

pub struct Output {
    target: Target,
    name: String,
    content: Content,
}

impl OutputArgs {
    /// Checks the destination before any work is done. It must be none of the files in `keep`.
    pub fn open<'a>(
        &self,
        content: Content,
        keep: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Output> {
        let Some(path) = self.output.as_deref().filter(|path| *path != Path::new("-")) else {
            return Output::stdout();
        };
        let name = shown(path);
        let failed = |error| Failure::at(&name, error).hint("-o needs a file in a writable folder");
        let target = match fs::metadata(path) {
            Ok(existing) if !existing.is_file() || names_descriptor(path) => {
                Target::Stream(File::options().append(true).open(path).map_err(failed)?)
            }
            Ok(_) => {
                // A link stays a link: the file that it names is replaced.
                let real = fs::canonicalize(path).map_err(failed)?;
                if keep.into_iter().any(|kept| leads_to(kept, &real)) {
                    let lost = Failure::at(&name, "the output would replace one of the inputs");
                    return Err(lost.hint("give -o another path"));
                }
                if content == (Content::PrivateKey { force: false }) {
                    return Err(Failure::at(&name, "the file exists").hint("--force replaces it"));
                }
                Target::File(real)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                fs::metadata(folder_of(path)).map_err(failed)?;
                Target::File(path.into())
            }
            Err(error) => return Err(failed(error)),
        };
        Ok(Output { target, name, content })
    }
}

/// Such a path may lead to a log that the shell opened for appending.
fn names_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|start| path.starts_with(start))
}

fn leads_to(input: &Path, real: &Path) -> bool {
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    fs::canonicalize(input).is_ok_and(|found| found == real)
}

impl Output {
    pub fn stdout() -> Result<Self> {
        let name = "standard output";
        let file = unbuffered(io::stdout()).map_err(|error| Failure::at(name, error))?;
        Ok(Self { target: Target::Stream(file), name: name.into(), content: Content::Public })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(&self.target, Target::Stream(stream) if stream.is_terminal())
    }

    /// Whether a failure takes back what was written.
    pub fn is_atomic(&self) -> bool {
        matches!(self.target, Target::File(_))
    }

    /// Lets `produce` write the result. A file takes its name only if that succeeds.
    pub fn write_with(self, produce: impl FnOnce(&mut Sink<'_>) -> Result) -> Result {
        let name = &self.name;
        let path = match &self.target {
            Target::Stream(file) => return produce(&mut Sink { file, name }),
            Target::File(path) => path,
        };
        let failed = |error| Failure::at(name, error);
        let draft = self.draft(path).map_err(failed)?;
        produce(&mut Sink { file: draft.file(), name })?;
        draft.publish(path, self.content != Content::PrivateKey { force: false }).map_err(failed)
    }

    /// It has the mode that the result should have.
    fn draft(&self, path: &Path) -> io::Result<Draft> {
        let is_public = self.content == Content::Public;
        let inherited = fs::metadata(path).ok().filter(|_| is_public);
        let mode = if is_public && inherited.is_none() { 0o666 } else { 0o600 };
        let draft = Draft::beside(path, mode)?;
        if let Some(replaced) = inherited {
            draft.file().set_permissions(replaced.permissions())?;
        }
        Ok(draft)
    }

    pub fn write(self, bytes: impl AsRef<[u8]>) -> Result {
        self.write_with(|sink| sink.write(bytes))
    }

    /// Refuses to garble a terminal with DER.
    pub fn write_der(self, der: &[u8]) -> Result {
        if self.is_terminal() {
            return Err(Failure::new("DER is binary and cannot be shown").hint("use -o or a pipe"));
        }
        self.write(der)
    }

    /// Writes one line of lower-case hex.
    pub fn write_hex(self, bytes: &[u8]) -> Result {
        self.write_text(bytes, base16ct::lower::encode_string)
    }

    pub fn write_encoded(self, bytes: &[u8], args: &EncodingArgs) -> Result {
        let default = if self.is_terminal() { Encoding::Base64 } else { Encoding::Binary };
        match args.encoding.unwrap_or(default) {
            Encoding::Binary => self.write(bytes),
            Encoding::Hex => self.write_hex(bytes),
            Encoding::Base64 => self.write_text(bytes, Base64::encode_string),
        }
    }

    fn write_text(self, bytes: &[u8], encode: fn(&[u8]) -> String) -> Result {
        self.write_with(|sink| {
            // A multiple of three bytes, so that base64 is padded only at its end.
            for chunk in bytes.chunks(3 << 14) {
                sink.write(Zeroizing::new(encode(chunk)).as_bytes())?;
            }
            sink.write("\n")
        })
    }
}

/// An open destination, whose errors carry its name.
pub struct Sink<'a> {
    file: &'a File,
    name: &'a str,
}

impl Sink<'_> {
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result {
        self.file.write_all(bytes.as_ref()).map_err(|error| Failure::at(self.name, error))
    }
}
