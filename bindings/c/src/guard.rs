//! The guard around every fallible call, and what it keeps for the caller to ask about.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use jadeseal_api::{Backend, Named};
use once_cell::race::OnceBox;

use crate::memory::store;
use crate::status::jadeseal_status::{JADESEAL_ERR_INTERNAL, JADESEAL_OK};
use crate::status::{Failure, Result, failure, jadeseal_status};

#[derive(Default)]
struct LastError {
    cause: CString,
    rule: Option<CString>,
}

thread_local! {
    static LAST_ERROR: RefCell<LastError> = RefCell::default();
}

/// Records the cause. A thread that is ending may have nowhere left to keep it.
#[cold]
pub(crate) fn report(Failure(status, error): Failure) -> jadeseal_status {
    let cause = CString::new(error.message()).unwrap_or_default();
    let rule = error.rule().and_then(|rule| CString::new(rule.name()).ok());
    let _ = LAST_ERROR.try_with(|last| last.replace(LastError { cause, rule }));
    status
}

/// Asked once, since asking reads the environment; and with no lock, which a fork could copy held.
fn backend() -> Result<Backend> {
    static CHOICE: OnceBox<jadeseal_api::Result<Backend>> = OnceBox::new();
    Ok(CHOICE.get_or_init(|| jadeseal_api::backend().into()).clone()?)
}

/// Runs a call on a sound back end, and keeps any panic on this side of the boundary.
pub(crate) fn guard(call: impl FnOnce() -> Result<()>) -> jadeseal_status {
    match catch_unwind(AssertUnwindSafe(|| backend().and_then(|_| call()))) {
        Ok(Ok(())) => JADESEAL_OK,
        Ok(Err(failure)) => report(failure),
        Err(_) => report(failure(JADESEAL_ERR_INTERNAL, "Jadeseal panicked, which is a bug")),
    }
}

/// The whole of a call that makes an object.
pub(crate) unsafe fn create<T>(
    place: *mut *mut T,
    make: impl FnOnce() -> Result<T>,
) -> jadeseal_status {
    hand_over(place, || Ok(Box::into_raw(Box::new(make()?))))
}

/// [`create`] for an object that is on the heap already.
pub(crate) unsafe fn hand_over<T>(
    place: *mut *mut T,
    make: impl FnOnce() -> Result<*mut T>,
) -> jadeseal_status {
    let emptied = store(place, ptr::null_mut());
    guard(|| {
        emptied?;
        store(place, make()?)
    })
}

/// The cause of this thread's latest failure, or "". It stays valid until the thread's next call
/// that returns a status, and never quotes a secret.
#[unsafe(no_mangle)]
pub extern "C" fn jadeseal_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().cause.as_ptr()).unwrap_or(c"".as_ptr())
}

/// The rule that this thread's latest failure broke, such as "revoked" or "expired", or else "". The
/// manual lists them. It stays valid as long as jadeseal_last_error().
#[unsafe(no_mangle)]
pub extern "C" fn jadeseal_last_rule() -> *const c_char {
    let rule = LAST_ERROR.try_with(|last| last.borrow().rule.as_ref().map(|rule| rule.as_ptr()));
    rule.ok().flatten().unwrap_or(c"".as_ptr())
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
