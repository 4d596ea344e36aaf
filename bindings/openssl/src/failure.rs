//! Why a call failed, in the terms of OpenSSL's error queue.

use std::borrow::Cow;

use jadeseal::{Error, Sm4Fault};

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// The numbers of `<openssl/proverr.h>`, so that a program that tests for one still finds it.
#[derive(Clone, Copy)]
pub enum Reason {
    BadDecrypt = 100,
    CipherFailed = 102,
    ParameterUnreadable = 103,
    ParameterUnwritable = 104,
    KeyLength = 105,
    OutputTooSmall = 106,
    FinalBlockLength = 107,
    Aad = 108,
    IvLength = 109,
    Tag = 110,
    NoKey = 114,
    Data = 115,
    Digest = 122,
    NotSupported = 136,
    Key = 158,
    Curve = 176,
    Randomness = 191,
    State = 212,
}

pub enum Failure {
    Explained(Reason, Cow<'static, str>),
    /// Adds nothing to the queue: the host has explained it, or the plain "no" is the answer.
    Quiet,
}

impl Reason {
    pub fn because(self, cause: impl Into<Cow<'static, str>>) -> Failure {
        Failure::Explained(self, cause.into())
    }

    pub fn unless(self, holds: bool, cause: &'static str) -> Result {
        if holds { Ok(()) } else { Err(self.because(cause)) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let reason = match error {
            Error::SignatureMismatch | Error::TagMismatch => return Self::Quiet,
            Error::CiphertextMismatch | Error::Sm4(Sm4Fault::Padding) => Reason::BadDecrypt,
            Error::Sm4(Sm4Fault::KeyLength) => Reason::KeyLength,
            Error::Sm4(Sm4Fault::IvLength) => Reason::IvLength,
            Error::Sm4(_) => Reason::CipherFailed,
            Error::PrivateKeyRange | Error::PointEncoding | Error::PointNotOnCurve(_) => {
                Reason::Key
            }
            Error::Entropy => Reason::Randomness,
            _ => Reason::Data,
        };
        reason.because(error.to_string())
    }
}

impl From<getrandom::Error> for Failure {
    fn from(_: getrandom::Error) -> Self {
        Error::Entropy.into()
    }
}
