//! Warnings: doubts about a file that was read or made all the same.

use std::ffi::c_char;
use std::io::{Write, stderr};
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

use jadeseal_api::{Named, Warning};

use crate::status::jadeseal_status::JADESEAL_ERR_WARNING;
use crate::status::{Result, failure};

/// One of JADESEAL_WARNING_*. Later releases may add more.
pub type jadeseal_warning = u32;
/// A bare number was read as a private key where a public key is wanted. It may be half of one.
pub const JADESEAL_WARNING_BARE_NUMBER: jadeseal_warning = 1;
/// A PKCS#12 store has no MAC, so anyone could have changed it.
pub const JADESEAL_WARNING_NO_MAC: jadeseal_warning = 2;
/// A new certificate lasts longer than its CA's.
pub const JADESEAL_WARNING_OUTLIVES_ISSUER: jadeseal_warning = 3;

/// Hears a warning, whose message lasts until it returns. It returns true to let the call go on, or
/// false to fail it with JADESEAL_ERR_WARNING.
pub type jadeseal_warning_handler =
    Option<unsafe extern "C" fn(warning: jadeseal_warning, message: *const c_char) -> bool>;

/// A `jadeseal_warning_handler`, kept with no lock, which a fork could copy while it is held.
static HANDLER: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());

/// Sends the warnings of every thread to `handler`. With NULL, as at the start, each is a line on
/// standard error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_set_warning_handler(handler: jadeseal_warning_handler) {
    HANDLER.store(handler.map_or(ptr::null_mut(), |handler| handler as *mut ()), Ordering::Release);
}

pub(crate) fn warn(warnings: &[Warning]) -> Result<()> {
    // SAFETY: it is null or such a function, and the type has `None` for null.
    let handler: jadeseal_warning_handler =
        unsafe { std::mem::transmute(HANDLER.load(Ordering::Acquire)) };
    for warning in warnings {
        let Some(handler) = handler else {
            let _ = stderr().write_all(format!("jadeseal: warning: {warning}\n").as_bytes());
            continue;
        };
        // SAFETY: whoever set the handler vouched for it, and the message ends in a NUL.
        if !unsafe { handler(warning.number(), format!("{warning}\0").as_ptr().cast()) } {
            return Err(failure(JADESEAL_ERR_WARNING, warning.to_string()));
        }
    }
    Ok(())
}
