//! Status codes, and the failure that carries one.

use std::ffi::{CStr, c_char, c_int};

use jadeseal_api::{Error, Kind};

/// The outcome of a call. Later releases may add failures.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum jadeseal_status {
    /// Success.
    JADESEAL_OK = 0,
    /// A null pointer, or a wrong length or option.
    JADESEAL_ERR_ARGUMENT = 1,
    /// The output needs more room.
    JADESEAL_ERR_BUFFER = 2,
    /// A key cannot be read, or is on the wrong curve.
    JADESEAL_ERR_KEY = 3,
    /// A key's password is missing, empty or wrong.
    JADESEAL_ERR_PASSWORD = 4,
    /// A signature is malformed or false.
    JADESEAL_ERR_SIGNATURE = 5,
    /// A ciphertext is malformed, altered, wrongly padded or for another key.
    JADESEAL_ERR_CIPHERTEXT = 6,
    /// An authentication tag does not match.
    JADESEAL_ERR_TAG = 7,
    /// The peer's ephemeral key or confirmation is wrong, or a split key's message.
    JADESEAL_ERR_EXCHANGE = 8,
    /// The system's random source failed.
    JADESEAL_ERR_ENTROPY = 9,
    /// JADESEAL_BACKEND names no back end that this CPU has.
    JADESEAL_ERR_BACKEND = 10,
    /// A bug in Jadeseal.
    JADESEAL_ERR_INTERNAL = 11,
    /// A certificate, CRL, request, message or sealed file cannot be read.
    JADESEAL_ERR_FORMAT = 12,
    /// It was read, and does not hold. jadeseal_last_rule() says why.
    JADESEAL_ERR_REJECTED = 13,
    /// An input is past a stated limit.
    JADESEAL_ERR_LIMIT = 14,
    /// There is not enough memory for the input or the result.
    JADESEAL_ERR_MEMORY = 15,
    /// A signer or decrypter whose key is held elsewhere failed, or gave a false answer.
    JADESEAL_ERR_SIGNER = 16,
    /// A jadeseal_read_function failed.
    JADESEAL_ERR_READ = 17,
    /// The jadeseal_warning_handler returned false.
    JADESEAL_ERR_WARNING = 18,
    /// A token or its library is absent, was removed, lost the session or refused the work.
    JADESEAL_ERR_TOKEN = 19,
}
use jadeseal_status::*;

pub(crate) struct Failure(pub jadeseal_status, pub Error);
pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl<E: Into<Error>> From<E> for Failure {
    #[cold]
    fn from(error: E) -> Self {
        let error = error.into();
        let status = match error.kind() {
            Kind::Argument => JADESEAL_ERR_ARGUMENT,
            Kind::Key => JADESEAL_ERR_KEY,
            Kind::Password => JADESEAL_ERR_PASSWORD,
            Kind::Signature => JADESEAL_ERR_SIGNATURE,
            Kind::Ciphertext => JADESEAL_ERR_CIPHERTEXT,
            Kind::Tag => JADESEAL_ERR_TAG,
            Kind::Exchange => JADESEAL_ERR_EXCHANGE,
            Kind::Entropy => JADESEAL_ERR_ENTROPY,
            Kind::Backend => JADESEAL_ERR_BACKEND,
            Kind::Format => JADESEAL_ERR_FORMAT,
            Kind::Rejected => JADESEAL_ERR_REJECTED,
            Kind::Limit => JADESEAL_ERR_LIMIT,
            Kind::Memory => JADESEAL_ERR_MEMORY,
            Kind::Signer => JADESEAL_ERR_SIGNER,
            Kind::Token => JADESEAL_ERR_TOKEN,
            _ => JADESEAL_ERR_INTERNAL,
        };
        Self(status, error)
    }
}

/// A failure that only C can have.
pub(crate) fn failure(status: jadeseal_status, cause: impl Into<String>) -> Failure {
    Failure(status, Error::argument(cause.into()))
}

pub(crate) fn misuse(cause: impl Into<String>) -> Failure {
    failure(JADESEAL_ERR_ARGUMENT, cause)
}

pub(crate) fn unknown(what: &str, code: u32) -> Failure {
    misuse(format!("{code} is no {what} that this call takes"))
}

/// A fixed description of a status.
#[unsafe(no_mangle)]
pub extern "C" fn jadeseal_status_message(status: c_int) -> *const c_char {
    const MESSAGES: [&CStr; JADESEAL_ERR_TOKEN as usize + 1] = [
        c"success",
        c"invalid argument",
        c"the output buffer is too small",
        c"invalid key",
        c"missing or wrong password",
        c"invalid signature",
        c"invalid ciphertext",
        c"the tag does not match",
        c"the key exchange failed",
        c"the random source failed",
        c"JADESEAL_BACKEND names no usable back end",
        c"internal error",
        c"the file cannot be read",
        c"the certificate or message does not hold",
        c"the input is past a limit",
        c"out of memory",
        c"the signer failed",
        c"the content could not be read",
        c"a warning was taken as an error",
        c"the token failed",
    ];
    let known = usize::try_from(status).ok().and_then(|index| MESSAGES.get(index));
    known.unwrap_or(&c"unknown status").as_ptr()
}
