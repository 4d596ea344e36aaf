//! Keys on any curve.

mod curves;
mod private;
mod public;

pub(crate) use curves::{Variant, by_curve};
pub use private::PrivateKey;
pub use public::PublicKey;

use crate::named::named;

/// How a key is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyFormat {
    /// PKCS#8 or SubjectPublicKeyInfo, as text.
    Pem,
    /// The same in binary.
    Der,
    /// A private number in 32 bytes, or a point in 65.
    Raw,
    /// A point in 33 bytes.
    Compressed,
    /// A private key in an `EC PRIVATE KEY` block.
    Sec1,
}

named!(KeyFormat, "format":
    "pem" => Pem,
    "der" => Der,
    "raw" => Raw,
    "compressed" => Compressed,
    "sec1" => Sec1,
);
