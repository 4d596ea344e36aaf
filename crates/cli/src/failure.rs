//! What went wrong, where, and what to try.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub struct Failure {
    code: u8,
    message: String,
    hint: Option<String>,
}

impl Failure {
    /// Bad usage, or input that cannot be read: exit 2.
    pub fn new(message: impl Display) -> Self {
        Self { code: 2, message: message.to_string(), hint: None }
    }

    /// Like [`Self::new`], about the named file or option.
    pub fn at(place: &str, message: impl Display) -> Self {
        Self::new(format_args!("{place}: {message}"))
    }

    /// Marks a signature, tag or checksum that does not hold: exit 1.
    pub fn rejected(self) -> Self {
        Self { code: 1, ..self }
    }

    pub fn hint(self, hint: impl Display) -> Self {
        Self { hint: Some(hint.to_string()), ..self }
    }

    pub fn report(&self) {
        note(&self.message);
        if let Some(hint) = &self.hint {
            let _ = writeln!(io::stderr(), "hint: {hint}");
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        self.code.into()
    }
}

impl From<jadeseal_api::Error> for Failure {
    fn from(error: jadeseal_api::Error) -> Self {
        Self::new(error)
    }
}

/// For `speed`, which measures the algorithms themselves.
impl From<jadeseal_api::algorithms::Error> for Failure {
    fn from(error: jadeseal_api::algorithms::Error) -> Self {
        Self::new(error)
    }
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "jadeseal: {message}");
}

/// Passes on what the library says of the named file.
pub fn warn(place: &str, warnings: impl IntoIterator<Item = jadeseal_api::Warning>) {
    warnings.into_iter().for_each(|warning| note(format_args!("warning: {place}: {warning}")));
}

/// Users' text with everything escaped that a terminal would act on.
pub fn escaped(text: &str) -> String {
    const HARMLESS: [char; 3] = ['\\', '"', '\''];
    let show = |piece: &str| {
        let (body, harmless) = piece.split_at(piece.trim_end_matches(HARMLESS).len());
        format!("{}{harmless}", body.escape_debug())
    };
    text.split_inclusive(HARMLESS).map(show).collect()
}

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}
