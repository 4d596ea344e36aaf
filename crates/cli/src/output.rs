//! Writing a result to standard output, or to a file that appears whole or not at all.

use crate::draft::{Draft, Readers};
use crate::failure::{Failure, Result, shown};
use crate::input::{Input, unbuffered};
use crate::place::{Place, is_device, is_same_file};
use base64ct::{Base64, Encoding as _};
use clap::{Args, ValueEnum};
use jadeseal_api::{KeyFormat, Secrecy, limits::SizeLimit};
use std::fs::{self, File, Metadata};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use zeroize::Zeroizing;

#[derive(Args)]
pub struct OutputArgs {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Let -o replace a private key, or a private key replace a file
    #[arg(long)]
    force: bool,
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
    /// Public, and perhaps so short that it looks like a bare private number.
    Ciphertext,
    /// For its owner alone: mode 0600.
    Secret,
    /// Mode 0600, and an existing file stays unless forced.
    PrivateKey,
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
    force: bool,
}

impl OutputArgs {
    /// Whether the result goes anywhere but to standard output.
    pub fn is_given(&self) -> bool {
        self.output.as_deref().is_some_and(|path| path != Path::new("-"))
    }

    /// Checks the destination before any work is done. It must be none of the files in `keep`.
    pub fn open<'a>(
        &self,
        content: Content,
        keep: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Output> {
        let Some(path) = self.output.as_deref().filter(|_| self.is_given()) else {
            return Output::stdout();
        };
        let name = shown(path);
        let failed = |error| Failure::at(&name, error).hint("-o needs a file in a writable folder");
        if is_device(path) {
            let target = Target::Stream(File::options().write(true).open(path).map_err(failed)?);
            return Ok(Output { target, name, content, force: self.force });
        }
        // The system is asked first, since it may forbid following a stranger's link.
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            existing => Some(existing.map_err(failed)?),
        };
        let append = || File::options().append(true).open(path);
        // A link stays a link: the file that it names is made or replaced.
        let target = match (Place::of(path).map_err(failed)?, existing) {
            (Place::Descriptor(Some(1)), _) => unbuffered(io::stdout()).map(Target::Stream),
            (Place::Descriptor(Some(2)), _) => unbuffered(io::stderr()).map(Target::Stream),
            (Place::Path(new), None) => Ok(Target::File(new)),
            (Place::Path(old), Some(existing)) if existing.is_file() => {
                let real = fs::canonicalize(old).map_err(failed)?;
                if keep.into_iter().any(|kept| leads_to(kept, &real)) {
                    let lost = Failure::at(&name, "the output would replace one of the inputs");
                    return Err(lost.hint("give -o another path"));
                }
                if let Some(why) =
                    (!self.force).then(|| worth_keeping(&real, &existing, content)).flatten()
                {
                    return Err(Failure::at(&name, why).hint("--force replaces it"));
                }
                Ok(Target::File(real))
            }
            _ => append().map(Target::Stream),
        };
        Ok(Output { target: target.map_err(failed)?, name, content, force: self.force })
    }
}

/// Why this file is replaced only by force.
fn worth_keeping(path: &Path, existing: &Metadata, content: Content) -> Option<&'static str> {
    if content == Content::PrivateKey {
        return Some("the file exists");
    }
    SizeLimit::File.check(existing.len()).ok()?;
    let Ok(saved) = Input::open(path).and_then(|mut file| file.read_all(SizeLimit::File)) else {
        return Some("the file cannot be read, so it may hold a private key");
    };
    match Secrecy::of(&saved) {
        Secrecy::None => None,
        // An earlier result of the same command, which a key would be kept apart from by its mode.
        Secrecy::Number if content == Content::Ciphertext && others_may(existing, 0o077) => None,
        Secrecy::Number => Some("the file holds a bare number, which may be a private key"),
        _ => Some("the file holds a private key"),
    }
}

/// Whether the mode has one of these bits.
#[cfg(unix)]
fn others_may(metadata: &Metadata, bits: u32) -> bool {
    std::os::unix::fs::MetadataExt::mode(metadata) & bits != 0
}

/// There is no mode to tell by, so any file may be private.
#[cfg(windows)]
fn others_may(_: &Metadata, _: u32) -> bool {
    false
}

fn leads_to(input: &Path, real: &Path) -> bool {
    if cfg!(windows) && input == Path::new("-") {
        let (stdin, file) = (unbuffered(io::stdin()), File::open(real));
        return stdin.is_ok_and(|stdin| file.is_ok_and(|file| is_same_file(&stdin, &file)));
    }
    let pin_file = input.to_str().and_then(jadeseal_api::token::pin_file);
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    let input = pin_file.as_deref().unwrap_or(input);
    fs::canonicalize(input).is_ok_and(|found| found == real)
}

impl Output {
    pub fn stdout() -> Result<Self> {
        let name = "standard output";
        let file = unbuffered(io::stdout()).map_err(|error| Failure::at(name, error))?;
        Ok(Self {
            target: Target::Stream(file),
            name: name.into(),
            content: Content::Public,
            force: false,
        })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(&self.target, Target::Stream(stream) if stream.is_terminal())
    }

    /// For a command that writes while it reads, and would otherwise read its own output forever.
    pub fn check_apart_from(&self, input: &Input) -> Result {
        let Target::Stream(stream) = &self.target else { return Ok(()) };
        if is_same_file(stream, input.as_file()) {
            return Err(input
                .failure("the input is also the output")
                .hint("write to another file"));
        }
        Ok(())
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
        draft.publish(path, self.force || self.content != Content::PrivateKey).map_err(failed)
    }

    /// It has the mode and owner that the result should have.
    fn draft(&self, path: &Path) -> io::Result<Draft> {
        let is_public = matches!(self.content, Content::Public | Content::Ciphertext);
        let replaced = fs::metadata(path).ok();
        let readers = match (is_public, &replaced) {
            (false, _) => Readers::Owner,
            (true, None) => Readers::Usual,
            (true, Some(_)) => Readers::AsBefore,
        };
        let draft = Draft::beside(path, readers)?;
        #[cfg(unix)]
        if let Some(replaced) = replaced {
            // In a folder like /tmp anyone can plant a file, and so ask to be given the secret.
            let is_common = others_may(&fs::metadata(crate::place::folder_of(path))?, 0o002);
            if (is_public || !is_common)
                && let Err(error) = draft.own_like(&replaced)
            {
                crate::failure::note(format_args!(
                    "warning: {}: its owner or group cannot be kept: {error}",
                    self.name
                ));
            }
            if is_public {
                draft.file().set_permissions(replaced.permissions())?;
            }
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

    /// Writes an exported key. A bare one goes out in hex.
    pub fn write_key(self, exported: &[u8], format: KeyFormat) -> Result {
        match format {
            KeyFormat::Der => self.write_der(exported),
            KeyFormat::Raw | KeyFormat::Compressed => self.write_hex(exported),
            _ => self.write(exported),
        }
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
        // A Windows console would take UTF-8 for its own code page, and `stdout` converts it.
        let written = match cfg!(windows) && self.file.is_terminal() && io::stdout().is_terminal() {
            true => io::stdout().write_all(bytes.as_ref()).and_then(|()| io::stdout().flush()),
            false => self.file.write_all(bytes.as_ref()),
        };
        written.map_err(|error| Failure::at(self.name, error))
    }
}
