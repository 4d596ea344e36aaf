//! Checking signed data.

use std::ffi::{c_char, c_void};

use jadeseal_api::pkcs7::{self, Check, Sink};

use super::message::{JADESEAL_PKCS7_SIGNATURES_ONLY, jadeseal_read_function, pour};
use crate::memory::{input, jadeseal_bytes, object};
use crate::options;
use crate::owned::{publish, release};
use crate::status::{Result, jadeseal_status};
use crate::x509::certificates::jadeseal_certificates;
use crate::x509::trust::jadeseal_trust;

/// A signed message that holds. Its fields are freed with it.
#[repr(C)]
pub struct jadeseal_verified {
    pub size: usize,
    /// At least one. Check their names, unless the trust does.
    pub signers: *const jadeseal_certificates,
    /// Empty if it was detached.
    pub content: jadeseal_bytes,
    /// An OID in dots. A valid message may hold something other than data, such as a time stamp.
    pub content_type: *const c_char,
}

pub(crate) fn check(flags: u32) -> Result<Check> {
    let has = options::flags(flags, JADESEAL_PKCS7_SIGNATURES_ONLY)?;
    Ok(if has(JADESEAL_PKCS7_SIGNATURES_ONLY) { Check::SignaturesOnly } else { Check::Full })
}

unsafe fn verify(
    trust: *const jadeseal_trust,
    flags: u32,
    message: Result<&[u8]>,
    detached: Option<impl FnOnce(Sink) -> Result<()>>,
    verified: *mut *mut jadeseal_verified,
) -> jadeseal_status {
    publish(verified, |keeper| {
        let check = check(flags)?;
        let (trust, message) = (&object(trust)?.0, &*keeper.one(pkcs7::read_signed(message?)?));
        let signers = pkcs7::verify_parts(message, detached, trust, check)?;
        Ok(jadeseal_verified {
            size: size_of::<jadeseal_verified>(),
            signers: keeper.one(jadeseal_certificates(signers)),
            content: jadeseal_bytes::of(message.content().unwrap_or_default()),
            content_type: keeper.text(message.content_type()),
        })
    })
}

/// Checks signed data that has its content attached. Returns JADESEAL_OK only if every signature holds
/// and each signer has a valid path to an anchor. `flags` is 0 or JADESEAL_PKCS7_SIGNATURES_ONLY.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_verify(
    trust: *const jadeseal_trust,
    flags: u32,
    message: *const u8,
    message_len: usize,
    verified: *mut *mut jadeseal_verified,
) -> jadeseal_status {
    verify(trust, flags, input(message, message_len), None::<fn(Sink) -> Result<()>>, verified)
}

/// The same for a detached signature.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_verify_detached(
    trust: *const jadeseal_trust,
    flags: u32,
    message: *const u8,
    message_len: usize,
    content: *const u8,
    content_len: usize,
    verified: *mut *mut jadeseal_verified,
) -> jadeseal_status {
    let feed = |sink: Sink| Ok(sink(input(content, content_len)?)?);
    verify(trust, flags, input(message, message_len), Some(feed), verified)
}

/// The same for a detached signature of content that `read` gives, which may have any size.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_verify_stream(
    trust: *const jadeseal_trust,
    flags: u32,
    message: *const u8,
    message_len: usize,
    read: jadeseal_read_function,
    context: *mut c_void,
    verified: *mut *mut jadeseal_verified,
) -> jadeseal_status {
    let feed = |sink: Sink| pour(read, context, sink);
    verify(trust, flags, input(message, message_len), Some(feed), verified)
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_verified_free(verified: *mut jadeseal_verified) {
    release(verified);
}
