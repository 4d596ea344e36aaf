//! What can go wrong.

use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a key could not be opened or used. Each holds its cause in words, which never quote a PIN.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The URI is malformed, or lacks a setting.
    Uri(String),
    /// The named token needs a PIN and none was given. No try was spent.
    PinNeeded(String),
    /// The PIN is wrong, locked or unreadable.
    Pin(String),
    /// The token has no such key, or several, or one that cannot serve.
    Key(String),
    /// The library or the token failed, or is absent.
    Device(String),
    /// The token was removed or its session has ended, so the key will not work again.
    Lost(String),
}

impl Error {
    pub(crate) fn lost(what: impl fmt::Display) -> Self {
        Self::Lost(what.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Uri(why) => write!(f, "cannot use the URI: {why}"),
            Self::PinNeeded(token) => write!(f, "{token} needs its PIN"),
            Self::Lost(why) => write!(f, "{why}: open the key again"),
            Self::Pin(why) | Self::Key(why) | Self::Device(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for Error {}

impl From<Error> for jadeseal_pki::Error {
    fn from(error: Error) -> Self {
        Self::Token(error.to_string())
    }
}

/// Another program's words, with whatever a terminal would act on escaped.
pub(crate) fn quoted(text: impl fmt::Display) -> String {
    format!("{:?}", text.to_string())
}
