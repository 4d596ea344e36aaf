//! The one error type, sorted into the few kinds that a caller tells apart.

use std::borrow::Cow;
use std::fmt;

use jadeseal::Sm4Fault;
use jadeseal_pki::Rule;

/// The result of a fallible call.
pub type Result<T> = std::result::Result<T, Error>;

/// What was at fault. Each binding has one exception or status for each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A length, option or combination of arguments.
    Argument,
    /// A key that cannot be read or does not suit the call.
    Key,
    /// A missing or wrong password.
    Password,
    /// A malformed or false signature.
    Signature,
    /// A malformed or altered ciphertext or sealed file, or its padding.
    Ciphertext,
    /// A false authentication tag.
    Tag,
    /// The peer in a key exchange, or the other side of a split key.
    Exchange,
    /// The system's random source.
    Entropy,
    /// `JADESEAL_BACKEND` names no back end that this CPU has.
    Backend,
    /// A certificate, CRL, request or message that cannot be read.
    Format,
    /// One that was read and does not hold. [`Error::rule`] says why.
    Rejected,
    /// Input past a stated limit.
    Limit,
    /// There is not enough memory.
    Memory,
    /// A [`Signer`](crate::Signer) or [`Decrypter`](crate::Decrypter) whose key is held elsewhere.
    Signer,
    /// A token or its library: it is absent, was removed, lost the session or refused the work.
    Token,
}

/// The error of the crate underneath, for a front end that gives advice on particular ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// From an algorithm.
    Core(jadeseal::Error),
    /// From a file format.
    Pki(jadeseal_pki::Error),
    /// From an exchange with a split key.
    #[cfg(feature = "split")]
    Split(jadeseal::split::Error),
    /// From a sealed file.
    #[cfg(feature = "seal")]
    Seal(jadeseal_seal::Error),
    /// From opening a key in a token.
    #[cfg(feature = "tokens")]
    Token(jadeseal_token::Error),
    /// From SM9.
    #[cfg(feature = "sm9")]
    Sm9(jadeseal_sm9::Error),
}

/// A failure. `Display` gives its cause in words, which never quote a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: Kind,
    message: Cow<'static, str>,
    cause: Option<Cause>,
}

impl Error {
    /// An error of this kind.
    #[cold]
    pub fn new(kind: Kind, message: impl Into<Cow<'static, str>>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), cause: None }))
    }

    /// An error in the caller's arguments.
    pub fn argument(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Kind::Argument, message)
    }

    /// A failed allocation.
    pub fn out_of_memory() -> Self {
        jadeseal::Error::OutOfMemory.into()
    }

    /// What was at fault.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// The cause in words.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The rule that was broken, if the kind is [`Kind::Rejected`].
    pub fn rule(&self) -> Option<Rule> {
        self.format_cause()?.rule()
    }

    /// The error underneath, if it is from a file format.
    pub fn format_cause(&self) -> Option<&jadeseal_pki::Error> {
        if let Some(Cause::Pki(error)) = self.cause() { Some(error) } else { None }
    }

    /// The error underneath, if there is one.
    pub fn cause(&self) -> Option<&Cause> {
        self.0.cause.as_ref()
    }

    fn caused(kind: Kind, message: String, cause: Cause) -> Self {
        Self(Box::new(Details { kind, message: message.into(), cause: Some(cause) }))
    }

    /// A file that was given as a key and is none, or is too large for one, is the key's fault.
    pub fn about_key(error: jadeseal_pki::Error) -> Self {
        let mut error = Self::from(error);
        if matches!(error.kind(), Kind::Format | Kind::Limit | Kind::Rejected) {
            error.0.kind = Kind::Key;
            error.0.message = format!("cannot use the key: {}", error.0.message).into();
        }
        error
    }

    /// A C1 that is off the curve is the ciphertext's fault, not the key's.
    pub(crate) fn about_ciphertext(error: jadeseal::Error) -> Self {
        let mut error = Self::from(error);
        if error.kind() != Kind::Memory {
            error.0.kind = Kind::Ciphertext;
        }
        error
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

impl From<jadeseal::Error> for Error {
    fn from(error: jadeseal::Error) -> Self {
        use jadeseal::Error::*;
        let kind = match error {
            PrivateKeyRange | PointEncoding | PointNotOnCurve(_) => Kind::Key,
            SignatureEncoding(_) | SignatureRange | SignatureMismatch => Kind::Signature,
            CiphertextEncoding | CiphertextMismatch | Sm4(Sm4Fault::Padding) => Kind::Ciphertext,
            TagMismatch => Kind::Tag,
            ExchangeFailed => Kind::Exchange,
            Entropy => Kind::Entropy,
            OutOfMemory => Kind::Memory,
            _ => Kind::Argument,
        };
        Self::caused(kind, error.to_string(), Cause::Core(error))
    }
}

#[cfg(feature = "split")]
impl From<jadeseal::split::Error> for Error {
    fn from(error: jadeseal::split::Error) -> Self {
        use jadeseal::split::Error::*;
        let kind = match error {
            Core(error @ jadeseal::Error::PointNotOnCurve(_)) => {
                return Self::about_ciphertext(error);
            }
            Core(error) => return error.into(),
            OtherKey | Stale { .. } | Role(_) | Purpose(_) | DamagedShare => Kind::Key,
            Exhausted | TooLong => Kind::Limit,
            ShareNotTaken | Over => Kind::Argument,
            _ => Kind::Exchange,
        };
        Self::caused(kind, error.to_string(), Cause::Split(error))
    }
}

impl From<jadeseal::BackendError> for Error {
    fn from(error: jadeseal::BackendError) -> Self {
        Self::new(Kind::Backend, error.to_string())
    }
}

impl From<jadeseal_pki::Error> for Error {
    fn from(error: jadeseal_pki::Error) -> Self {
        use jadeseal_pki::Error::*;
        let kind = match error {
            Core(error) => return error.into(),
            PasswordNeeded | WrongPassword | EmptyPassword => Kind::Password,
            IdWithEcdsa(_) | DigestLength(_) | Invalid(_) => Kind::Argument,
            SignatureLength(_) => Kind::Signature,
            TooLarge(_) | Limit(_) | Iterations => Kind::Limit,
            Rejected(_) => Kind::Rejected,
            Signer(_) | Decrypter(_) => Kind::Signer,
            Token(_) => Kind::Token,
            NotAKey
            | OtherContent(_)
            | SeveralKeys
            | KeyLength(_)
            | PrivateKeyNeeded
            | PublicKeyNeeded
            | HalfPublicKey
            | PrivateKeyRange(_)
            | KeyMismatch
            | PointNotOnCurve { .. }
            | CurveMismatch(..)
            | UnsupportedAlgorithm(_)
            | UnsupportedCurve(_)
            | UnknownParameters => Kind::Key,
            _ => Kind::Format,
        };
        let about = if kind == Kind::Key { "cannot use the key: " } else { "" };
        Self::caused(kind, format!("{about}{error}"), Cause::Pki(error))
    }
}

#[cfg(feature = "seal")]
impl From<jadeseal_seal::Error> for Error {
    fn from(error: jadeseal_seal::Error) -> Self {
        use jadeseal_seal::Error::*;
        let kind = match error {
            NotSealed | Unsupported => Kind::Format,
            KeyCount | Iterations => Kind::Limit,
            EmptyPassword | PasswordNeeded | WrongPassword => Kind::Password,
            KeyNeeded | WrongKey => Kind::Key,
            Entropy => Kind::Entropy,
            _ => Kind::Ciphertext,
        };
        Self::caused(kind, error.to_string(), Cause::Seal(error))
    }
}

#[cfg(feature = "tokens")]
impl From<jadeseal_token::Error> for Error {
    fn from(error: jadeseal_token::Error) -> Self {
        use jadeseal_token::Error::*;
        let kind = match error {
            Uri(_) => Kind::Argument,
            PinNeeded(_) | Pin(_) => Kind::Password,
            Key(_) => Kind::Key,
            _ => Kind::Token,
        };
        Self::caused(kind, error.to_string(), Cause::Token(error))
    }
}

#[cfg(feature = "sm9")]
impl From<jadeseal_sm9::Error> for Error {
    fn from(error: jadeseal_sm9::Error) -> Self {
        use jadeseal_sm9::{Error::*, Place};
        let kind = match error {
            Core(error) => return error.into(),
            PointEncoding(place) | PointNotOnCurve(place) | PointNotInSubgroup(place) => {
                match place {
                    Place::Signature => Kind::Signature,
                    Place::Ciphertext => Kind::Ciphertext,
                    Place::Exchange => Kind::Exchange,
                    _ => Kind::Key,
                }
            }
            IdentityHasNoKey | IdentityMismatch | MasterKeyRange => Kind::Key,
            SignatureEncoding | SignatureRange | SignatureMismatch => Kind::Signature,
            CiphertextEncoding | OtherCipher(_) | CiphertextMismatch => Kind::Ciphertext,
            ExchangeFailed => Kind::Exchange,
            _ => Kind::Argument,
        };
        Self::caused(kind, error.to_string(), Cause::Sm9(error))
    }
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::out_of_memory()
    }
}
