//! What can go wrong.

use core::fmt;

/// Why data cannot be sealed or unsealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The data does not start as a sealed file does.
    NotSealed,
    /// The file has a version or a kind of protection that this release does not know.
    Unsupported,
    /// There are no keys, or more than [`Header::MAX_KEYS`](crate::Header::MAX_KEYS).
    KeyCount,
    /// The PBKDF2 count is zero or above [`Header::MAX_ITERATIONS`](crate::Header::MAX_ITERATIONS).
    Iterations,
    /// The password to seal with is empty.
    EmptyPassword,
    /// A password was given for a file that is sealed to keys.
    KeyNeeded,
    /// A key was given for a file that is sealed with a password.
    PasswordNeeded,
    /// The file is not sealed to this key, or its header was altered.
    WrongKey,
    /// The password is wrong, or the header was altered.
    WrongPassword,
    /// The file ends early.
    Truncated,
    /// The file was changed, reordered, cut within a chunk, or extended.
    Altered,
    /// The random source failed.
    Entropy,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotSealed => "this is not a sealed file",
            Self::Unsupported => "the file is sealed in a form that this release does not know",
            Self::KeyCount => "a file is sealed to between 1 and 256 keys",
            Self::Iterations => "the PBKDF2 iteration count must be between 1 and 10,000,000",
            Self::EmptyPassword => "the password is empty",
            Self::KeyNeeded => "the file is sealed to a key, not with a password",
            Self::PasswordNeeded => "the file is sealed with a password",
            Self::WrongKey => "the file is not sealed to this key, or its header was altered",
            Self::WrongPassword => "the password is wrong, or the file's header was altered",
            Self::Truncated => "the sealed file is truncated",
            Self::Altered => "the sealed file was altered, truncated or extended",
            Self::Entropy => "the random source failed",
        })
    }
}

impl core::error::Error for Error {}
