//! Errors, sorted into the few kinds that a caller tells apart.

use std::borrow::Cow;

use jadeseal::Error;

/// The result of a fallible call.
pub type Result<T> = std::result::Result<T, Fault>;

/// What was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A length, option or combination of arguments.
    Argument,
    /// A key that cannot be read or does not suit the call.
    Key,
    /// A missing or wrong password.
    Password,
    /// A malformed or false signature.
    Signature,
    /// A malformed or altered ciphertext, or its padding.
    Ciphertext,
    /// A false authentication tag.
    Tag,
    /// The peer in a key exchange.
    Exchange,
    /// The system's random source.
    Entropy,
}

/// An error and its cause in words, which never quote a secret.
#[derive(Debug)]
pub struct Fault {
    /// What was at fault.
    pub kind: Kind,
    /// Why.
    pub message: Cow<'static, str>,
}

impl Fault {
    /// A fault of this kind.
    pub fn new(kind: Kind, message: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, message: message.into() }
    }

    /// A fault in the caller's arguments.
    pub fn argument(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Kind::Argument, message)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let kind = match error {
            Error::PrivateKeyRange | Error::PointEncoding | Error::PointNotOnCurve(_) => Kind::Key,
            Error::SignatureEncoding(_) | Error::SignatureRange | Error::SignatureMismatch => {
                Kind::Signature
            }
            Error::CiphertextEncoding
            | Error::CiphertextMismatch
            | Error::Sm4(jadeseal::Sm4Fault::Padding) => Kind::Ciphertext,
            Error::TagMismatch => Kind::Tag,
            Error::ExchangeFailed => Kind::Exchange,
            Error::Entropy => Kind::Entropy,
            _ => Kind::Argument,
        };
        Self::new(kind, error.to_string())
    }
}

impl From<jadeseal_pki::Error> for Fault {
    fn from(error: jadeseal_pki::Error) -> Self {
        use jadeseal_pki::Error::*;
        match error {
            Core(error) => error.into(),
            PasswordNeeded | WrongPassword | EmptyPassword => {
                Self::new(Kind::Password, error.to_string())
            }
            IdWithEcdsa(_) | DigestLength(_) => Self::argument(error.to_string()),
            SignatureLength(_) => Self::new(Kind::Signature, error.to_string()),
            _ => Self::new(Kind::Key, format!("cannot use the key: {error}")),
        }
    }
}
