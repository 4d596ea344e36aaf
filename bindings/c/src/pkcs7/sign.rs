//! Making signed data.

use std::ffi::c_void;
use std::mem::offset_of;

use jadeseal_api::pkcs7::{self, SignOptions, Sink};
use jadeseal_api::{signer_id, x509};

use super::message::{
    JADESEAL_PKCS7_ATTRIBUTES, JADESEAL_PKCS7_DETACHED, jadeseal_oids, jadeseal_read_function,
    oids, pour,
};
use crate::memory::{input, object, optional};
use crate::options::{self, Options, chosen, flags};
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::signer::jadeseal_signer;
use crate::status::{Result, jadeseal_status, misuse};
use crate::x509::certificates::jadeseal_certificates;

/// How to sign. NULL means attached content, GB/T 35275's OIDs, no attributes and the default ID.
#[repr(C)]
pub struct jadeseal_pkcs7_options {
    pub size: usize,
    /// The SM2 signer ID. NULL is "1234567812345678".
    pub id: *const u8,
    pub id_len: usize,
    pub oids: jadeseal_oids,
    /// Any of JADESEAL_PKCS7_DETACHED and JADESEAL_PKCS7_ATTRIBUTES.
    pub flags: u32,
    /// The time in the attributes. 0 is now.
    pub time: u64,
}

// SAFETY: it holds numbers and raw pointers.
unsafe impl Options for jadeseal_pkcs7_options {
    const FIRST_SIZE: usize = offset_of!(Self, time) + size_of::<u64>();
}

unsafe fn sign_options<'a>(options: *const jadeseal_pkcs7_options) -> Result<SignOptions<'a>> {
    let options = options::read(options)?;
    let has = flags(options.flags, JADESEAL_PKCS7_DETACHED | JADESEAL_PKCS7_ATTRIBUTES)?;
    let how = SignOptions::default()
        .id(signer_id(optional(options.id, options.id_len)?)?)
        .oids(oids(options.oids)?)
        .detached(has(JADESEAL_PKCS7_DETACHED));
    match (has(JADESEAL_PKCS7_ATTRIBUTES), chosen(options.time)) {
        (true, time) => Ok(how.attributes(time.unwrap_or_else(x509::now))),
        (false, None) => Ok(how),
        (false, Some(_)) => Err(misuse("a time is signed only with JADESEAL_PKCS7_ATTRIBUTES")),
    }
}

unsafe fn sign(
    signer: *const jadeseal_signer,
    certificates: *const jadeseal_certificates,
    options: *const jadeseal_pkcs7_options,
    feed: impl FnOnce(Sink) -> Result<()>,
) -> Result<Contents> {
    let (signer, certificates) = (&*object(signer)?.0, &object(certificates)?.0);
    pkcs7::sign_parts(signer, certificates, sign_options(options)?, feed).map(Contents::binary)
}

/// Makes signed data in DER. `certificates` go into it; one must be the signer's, and allow signing.
/// Attached content is limited to 256 MiB.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_sign(
    signer: *const jadeseal_signer,
    certificates: *const jadeseal_certificates,
    options: *const jadeseal_pkcs7_options,
    content: *const u8,
    content_len: usize,
    message: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(message, || {
        sign(signer, certificates, options, |sink| Ok(sink(input(content, content_len)?)?))
    })
}

/// The same for content that `read` gives. Detached, it may have any size.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_sign_stream(
    signer: *const jadeseal_signer,
    certificates: *const jadeseal_certificates,
    options: *const jadeseal_pkcs7_options,
    read: jadeseal_read_function,
    context: *mut c_void,
    message: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(message, || sign(signer, certificates, options, |sink| pour(read, context, sink)))
}
