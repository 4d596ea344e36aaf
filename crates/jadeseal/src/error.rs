//! What can go wrong.

use core::fmt;

use crate::curve::CurveId;
use crate::sm4_fault::Sm4Fault;

/// The result of a fallible call.
pub type Result<T> = core::result::Result<T, Error>;

/// What was wrong with the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A private key is outside [1, n-1], or [1, n-2] on SM2.
    PrivateKeyRange,
    /// A point has the wrong length or first byte.
    PointEncoding,
    /// A point does not lie on this curve.
    PointNotOnCurve(CurveId),
    /// A signature is not strict DER.
    SignatureEncoding(SignatureFault),
    /// A signature's r or s is outside [1, n-1].
    SignatureRange,
    /// A signature is not this key's for this message.
    SignatureMismatch,
    /// A signer ID is longer than [`SignerId::MAX_LENGTH`](crate::sm2::SignerId::MAX_LENGTH).
    IdTooLong,
    /// SM2 cannot encrypt an empty message.
    EmptyPlaintext,
    /// A message or key is longer than the algorithm allows.
    TooLong,
    /// A ciphertext is too short or malformed for every layout tried.
    CiphertextEncoding,
    /// A ciphertext was altered or is for another key.
    CiphertextMismatch,
    /// The peer's keys cancel out, or its confirmation hash is wrong.
    ExchangeFailed,
    /// The random source failed, or gave only unusable values.
    Entropy,
    /// The input does not suit the SM4 mode.
    Sm4(Sm4Fault),
    /// An authentication tag is not this key's for this data.
    TagMismatch,
    /// ECDSA was given a digest of no bytes, for which anyone can make a signature.
    EmptyDigest,
    /// There is no memory for a buffer as long as the message.
    OutOfMemory,
    /// The input does not suit ZUC.
    #[cfg(feature = "zuc")]
    Zuc(crate::ZucFault),
    /// The input does not suit FF1.
    #[cfg(feature = "ff1")]
    Ff1(crate::Ff1Fault),
}

/// How a signature departs from DER.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SignatureFault {
    /// It is not a sequence of two integers.
    Structure,
    /// An integer lacks its sign byte, or has a needless one.
    SignByte,
    /// Bytes follow it.
    TrailingBytes,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::PrivateKeyRange => "the private key is out of range for its curve",
            Self::PointEncoding => {
                "a point is 65 bytes starting with 04, 64 bytes, or 33 starting with 02 or 03"
            }
            Self::PointNotOnCurve(curve) => {
                return write!(f, "the point is not on the {curve} curve");
            }
            Self::SignatureEncoding(SignatureFault::Structure) => {
                "the signature is not a DER sequence of two integers"
            }
            Self::SignatureEncoding(SignatureFault::SignByte) => {
                "the signature is not strict DER: an integer has a missing or needless sign byte"
            }
            Self::SignatureEncoding(SignatureFault::TrailingBytes) => {
                "the signature is not strict DER: extra bytes follow it"
            }
            Self::SignatureRange => "the signature's r or s is out of range",
            Self::SignatureMismatch => "the signature does not match this key and message",
            Self::IdTooLong => "the signer ID is longer than the limit of 8,191 bytes",
            Self::EmptyPlaintext => "SM2 cannot encrypt an empty message",
            Self::TooLong => "the data is longer than the algorithm allows",
            Self::CiphertextEncoding => "the SM2 ciphertext is too short or malformed",
            Self::CiphertextMismatch => "the ciphertext was altered or is for another key",
            Self::ExchangeFailed => {
                "the key exchange failed: check both sides' keys, IDs and roles"
            }
            Self::Entropy => "the random source failed",
            Self::Sm4(fault) => return fault.fmt(f),
            Self::TagMismatch => "the tag does not match: the data, key, IV or AAD differs",
            Self::EmptyDigest => "the digest is empty",
            Self::OutOfMemory => "there is not enough memory for the data",
            #[cfg(feature = "zuc")]
            Self::Zuc(fault) => return fault.fmt(f),
            #[cfg(feature = "ff1")]
            Self::Ff1(fault) => return fault.fmt(f),
        })
    }
}

impl core::error::Error for Error {}

impl From<Error> for signature::Error {
    fn from(error: Error) -> Self {
        Self::from_source(error)
    }
}
