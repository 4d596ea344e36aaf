//! What can go wrong.

use core::fmt;

use crate::Cipher;

/// The result of a fallible call.
pub type Result<T> = core::result::Result<T, Error>;

/// What was wrong with the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An identity has no bytes.
    EmptyIdentity,
    /// An identity is longer than [`Identity::MAX_LENGTH`](crate::Identity::MAX_LENGTH).
    IdentityTooLong,
    /// An identity's hash is minus the master key.
    IdentityHasNoKey,
    /// A user's key was not issued for this identity under its master key.
    IdentityMismatch,
    /// A master key is outside [1, n-1].
    MasterKeyRange,
    /// A point has the wrong length or first byte.
    PointEncoding(Place),
    /// A point does not lie on its curve.
    PointNotOnCurve(Place),
    /// A point lies on the twist, but outside the subgroup G2.
    PointNotInSubgroup(Place),
    /// A signature is not in the form that was asked for.
    SignatureEncoding,
    /// A signature's h is outside [1, n-1].
    SignatureRange,
    /// A signature is not this identity's for this message.
    SignatureMismatch,
    /// SM9 cannot encrypt an empty message.
    EmptyPlaintext,
    /// A key of no bytes was asked for.
    EmptyKey,
    /// A ciphertext is too short or malformed.
    CiphertextEncoding,
    /// A ciphertext names this cipher, and another was asked for.
    OtherCipher(Cipher),
    /// A ciphertext was altered, or is for another identity or master key.
    CiphertextMismatch,
    /// The peer's confirmation is wrong.
    ExchangeFailed,
    /// The random source failed, memory ran out, or the data is too long for SM3's key derivation.
    Core(jadeseal::Error),
}

/// Where a point was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A master public key.
    MasterPublicKey,
    /// A user's private key.
    UserKey,
    /// A signature.
    Signature,
    /// A ciphertext, or an encapsulated key.
    Ciphertext,
    /// The peer's message in a key exchange.
    Exchange,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MasterPublicKey => "the master public key",
            Self::UserKey => "the user's key",
            Self::Signature => "the signature's point",
            Self::Ciphertext => "the ciphertext's point",
            Self::Exchange => "the peer's point",
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EmptyIdentity => "the identity is empty",
            Self::IdentityTooLong => "the identity is longer than the limit of 8,191 bytes",
            Self::IdentityHasNoKey => {
                "this identity's hash reveals the master key, which must be replaced"
            }
            Self::IdentityMismatch => "the key was issued for another identity, hid or master key",
            Self::MasterKeyRange => "the master key is out of range: it is 1 to n-1",
            Self::PointEncoding(place) => {
                return write!(f, "{place} has the wrong length, or is not 04 and then x and y");
            }
            Self::PointNotOnCurve(place) => return write!(f, "{place} is not on the SM9 curve"),
            Self::PointNotInSubgroup(place) => {
                return write!(f, "{place} is on the SM9 curve, but outside its subgroup G2");
            }
            Self::SignatureEncoding => {
                "the SM9 signature is malformed: it is strict DER, or 97 bytes if raw"
            }
            Self::SignatureRange => "the signature's h is out of range",
            Self::SignatureMismatch => {
                "the signature does not match this master key, identity and message"
            }
            Self::EmptyPlaintext => "SM9 cannot encrypt an empty message",
            Self::EmptyKey => "the key to derive must have at least one byte",
            Self::CiphertextEncoding => "the SM9 ciphertext is too short or malformed",
            Self::OtherCipher(found) => {
                return write!(
                    f,
                    "the ciphertext names {found}, not the cipher that was asked for"
                );
            }
            Self::CiphertextMismatch => {
                "the ciphertext was altered, or is for another identity, master key or cipher"
            }
            Self::ExchangeFailed => {
                "the key exchange failed: check both sides' keys, identities, hid and roles"
            }
            Self::Core(error) => return error.fmt(f),
        })
    }
}

impl core::error::Error for Error {}

impl From<jadeseal::Error> for Error {
    fn from(error: jadeseal::Error) -> Self {
        Self::Core(error)
    }
}
