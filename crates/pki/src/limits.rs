//! The bounds on input. Whatever passes one is refused before any work is spent on it.

use crate::{Error, text};
use core::fmt;

const MIB: usize = 1 << 20;

/// The most iterations, of PBKDF2 or the derivation of PKCS#12, that a key file may ask for.
pub const PBKDF2_ITERATIONS: u32 = 10_000_000;

/// The most hashes spent on a PKCS#12 store in trying the empty password, when none is given. A
/// store that asks for more needs its password, even if that is empty. Java 8's take 350,000.
pub const HASHES_WITHOUT_PASSWORD: u32 = 400_000;

/// A bound on a size in bytes. `Display` states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeLimit {
    /// A key, signature or certificate file.
    File,
    /// An SM2 plaintext.
    Plaintext,
    /// An SM2 ciphertext in binary.
    Ciphertext,
    /// An SM2 ciphertext in hex or base64, with its separators.
    CiphertextText,
    /// A list of files and their digests.
    DigestList,
    /// A line of a batch, without its line end.
    Line,
    /// A PKCS#7 message, its attached content, or a message being diagnosed.
    Message,
    /// An SM9 plaintext.
    Sm9Plaintext,
    /// An SM9 ciphertext in binary.
    Sm9Ciphertext,
}

impl SizeLimit {
    /// The limit for a saved SM2 ciphertext that begins with `head`, its first kibibyte or more.
    pub fn for_ciphertext(head: &[u8]) -> Self {
        if text::is_text(head) { Self::CiphertextText } else { Self::Ciphertext }
    }

    /// The greatest size allowed.
    pub const fn bytes(self) -> usize {
        match self {
            Self::File | Self::Line => 16 * MIB,
            Self::Plaintext | Self::Message | Self::DigestList => 256 * MIB,
            // DER adds the most: two headers of 6 bytes, two INTEGERs of 35, and C3 in 34.
            Self::Ciphertext => Self::Plaintext.bytes() + 116,
            Self::CiphertextText => 1024 * MIB,
            Self::Sm9Plaintext => 256 * MIB,
            // DER adds 117 bytes, and CBC an IV and its padding.
            Self::Sm9Ciphertext => Self::Sm9Plaintext.bytes() + 149,
        }
    }

    /// Refuses a size beyond the limit.
    pub fn check(self, size: u64) -> Result<(), Error> {
        if size > self.bytes() as u64 { Err(Error::TooLarge(self)) } else { Ok(()) }
    }
}

impl fmt::Display for SizeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Self::File => "a key, signature or certificate file",
            Self::Plaintext | Self::Ciphertext => "an SM2 plaintext",
            Self::CiphertextText => "an SM2 ciphertext as text",
            Self::Sm9Plaintext | Self::Sm9Ciphertext => "an SM9 plaintext",
            Self::DigestList => "a list of digests",
            Self::Message => "a message held in memory",
            Self::Line => "a line of a batch",
        };
        write!(f, "the limit for {what} is {} MiB", self.bytes() / MIB)
    }
}
