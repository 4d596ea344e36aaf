//! Time stamps (RFC 3161).

use std::ffi::c_char;

use jadeseal_api::Named;
use jadeseal_api::timestamp::{self, ImprintHash};

use crate::memory::{input, jadeseal_bytes, object, optional};
use crate::owned::{Contents, blob, jadeseal_blob, publish, release};
use crate::status::jadeseal_status;
use crate::x509::certificates::jadeseal_certificates;
use crate::x509::names;
use crate::x509::trust::jadeseal_trust;

/// One of JADESEAL_HASH_*.
pub type jadeseal_hash = u32;
pub const JADESEAL_HASH_SM3: jadeseal_hash = 1;
pub const JADESEAL_HASH_SHA256: jadeseal_hash = 2;

/// A time stamp that holds. Its fields are freed with it.
#[repr(C)]
pub struct jadeseal_timestamp {
    pub size: usize,
    /// A list of the one that signed it.
    pub authority: *const jadeseal_certificates,
    pub serial: jadeseal_bytes,
    /// An OID in dots.
    pub policy: *const c_char,
    pub time: u64,
}

/// Makes a request in DER for a stamp of the content, with a random nonce. Sending it to an authority
/// is up to the caller. `policy` is an OID in dots, or NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_timestamp_request(
    hash: jadeseal_hash,
    policy: *const c_char,
    content: *const u8,
    content_len: usize,
    request: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(request, || {
        let (hash, policy) = (ImprintHash::from_number(hash)?, names::optional(policy)?);
        Ok(Contents::binary(timestamp::request(input(content, content_len)?, hash, policy)?))
    })
}

/// Returns JADESEAL_OK only if a trusted authority's response, or its token, stamps `content` and
/// answers `request`. One of those two may be NULL, and is then not checked.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_timestamp_verify(
    trust: *const jadeseal_trust,
    response: *const u8,
    response_len: usize,
    content: *const u8,
    content_len: usize,
    request: *const u8,
    request_len: usize,
    stamp: *mut *mut jadeseal_timestamp,
) -> jadeseal_status {
    publish(stamp, |keeper| {
        let (content, request) = (optional(content, content_len)?, optional(request, request_len)?);
        let stamp = timestamp::read(input(response, response_len)?)?;
        let authority = timestamp::verify(&stamp, content, request, &object(trust)?.0)?;
        Ok(jadeseal_timestamp {
            size: size_of::<jadeseal_timestamp>(),
            authority: keeper.one(jadeseal_certificates(vec![authority])),
            serial: keeper.bytes(stamp.serial().to_vec()),
            policy: keeper.text(stamp.policy()),
            time: stamp.time(),
        })
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_timestamp_free(stamp: *mut jadeseal_timestamp) {
    release(stamp);
}
