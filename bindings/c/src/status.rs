//! Status codes, and the guard around every fallible call.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

use jadeseal::{Backend, BackendError};
use jadeseal_bindings::{Fault, Kind};
use once_cell::race::OnceBox;

use crate::memory::store;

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
    /// The peer's ephemeral key or confirmation is wrong.
    JADESEAL_ERR_EXCHANGE = 8,
    /// The system's random source failed.
    JADESEAL_ERR_ENTROPY = 9,
    /// JADESEAL_BACKEND names no back end that this CPU has.
    JADESEAL_ERR_BACKEND = 10,
    /// A bug in Jadeseal.
    JADESEAL_ERR_INTERNAL = 11,
}
use jadeseal_status::*;

pub(crate) struct Failure(pub jadeseal_status, pub String);
pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl<E: Into<Fault>> From<E> for Failure {
    fn from(error: E) -> Self {
        let Fault { kind, message } = error.into();
        let status = match kind {
            Kind::Argument => JADESEAL_ERR_ARGUMENT,
            Kind::Key => JADESEAL_ERR_KEY,
            Kind::Password => JADESEAL_ERR_PASSWORD,
            Kind::Signature => JADESEAL_ERR_SIGNATURE,
            Kind::Ciphertext => JADESEAL_ERR_CIPHERTEXT,
            Kind::Tag => JADESEAL_ERR_TAG,
            Kind::Exchange => JADESEAL_ERR_EXCHANGE,
            Kind::Entropy => JADESEAL_ERR_ENTROPY,
        };
        Self(status, message.into())
    }
}

pub(crate) fn misuse(message: impl Into<String>) -> Failure {
    Failure(JADESEAL_ERR_ARGUMENT, message.into())
}

pub(crate) fn unknown(what: &str, code: u32) -> Failure {
    misuse(format!("{code} is no {what} that this call takes"))
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Records the cause. A thread that is ending may have nowhere left to keep it.
pub(crate) fn report(Failure(status, message): Failure) -> jadeseal_status {
    let _ = LAST_ERROR.try_with(|last| last.replace(CString::new(message).unwrap_or_default()));
    status
}

/// Asked once, since asking reads the environment; and with no lock, which a fork could copy held.
fn backend() -> Result<Backend> {
    static CHOICE: OnceBox<std::result::Result<Backend, BackendError>> = OnceBox::new();
    CHOICE
        .get_or_init(|| jadeseal::backend().into())
        .map_err(|error| Failure(JADESEAL_ERR_BACKEND, error.to_string()))
}

/// Runs a call on a sound back end, and keeps any panic on this side of the boundary.
pub(crate) fn guard(call: impl FnOnce() -> Result<()>) -> jadeseal_status {
    match catch_unwind(AssertUnwindSafe(|| backend().and_then(|_| call()))) {
        Ok(Ok(())) => JADESEAL_OK,
        Ok(Err(failure)) => report(failure),
        Err(_) => {
            report(Failure(JADESEAL_ERR_INTERNAL, "Jadeseal panicked, which is a bug".into()))
        }
    }
}

/// A fixed description of a status.
#[unsafe(no_mangle)]
pub extern "C" fn jadeseal_status_message(status: c_int) -> *const c_char {
    const MESSAGES: [&CStr; JADESEAL_ERR_INTERNAL as usize + 1] = [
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
    ];
    let known = usize::try_from(status).ok().and_then(|index| MESSAGES.get(index));
    known.unwrap_or(&c"unknown status").as_ptr()
}

/// The cause of this thread's latest failure, or "". It stays valid until the thread's next call
/// that returns a status, and never quotes a secret.
#[unsafe(no_mangle)]
pub extern "C" fn jadeseal_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn jadeseal_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Sets `*name` to that of the arithmetic in use, such as "avx512". The string is static.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_backend(name: *mut *const c_char) -> jadeseal_status {
    static NAME: OnceBox<CString> = OnceBox::new();
    guard(|| {
        let active = backend()?.name();
        store(name, NAME.get_or_init(|| CString::new(active).unwrap_or_default().into()).as_ptr())
    })
}
