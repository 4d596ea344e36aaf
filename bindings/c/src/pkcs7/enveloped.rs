//! Enveloped data, and the encryption keys that a CA delivers.

use std::mem::offset_of;

use jadeseal_api::pkcs7;
use jadeseal_api::x509::Trust;

use super::message::{jadeseal_oids, oids};
use crate::decrypter::jadeseal_decrypter;
use crate::guard::create;
use crate::keys::{jadeseal_private_key, jadeseal_public_key};
use crate::memory::{input, object};
use crate::options::{self, Options, flags};
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::status::jadeseal_status;
use crate::x509::certificates::{jadeseal_certificates, vouching};
use crate::x509::trust::jadeseal_trust;

/// How to make enveloped data. NULL means GB/T 35275's OIDs.
#[repr(C)]
pub struct jadeseal_envelope_options {
    pub size: usize,
    pub oids: jadeseal_oids,
    /// There are none yet.
    pub flags: u32,
}

// SAFETY: it holds numbers.
unsafe impl Options for jadeseal_envelope_options {
    const FIRST_SIZE: usize = offset_of!(Self, flags) + size_of::<u32>();
}

/// Makes enveloped data of up to 256 MiB in DER, with SM2 and SM4-CBC. Every one of `recipients` can
/// open it, and must allow encryption; none is validated.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_encrypt(
    recipients: *const jadeseal_certificates,
    options: *const jadeseal_envelope_options,
    content: *const u8,
    content_len: usize,
    message: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(message, || {
        let options = options::read(options)?;
        flags(options.flags, 0).map(drop)?;
        let (content, recipients) = (input(content, content_len)?, &object(recipients)?.0);
        Ok(Contents::binary(pkcs7::encrypt(content, recipients, oids(options.oids)?)?))
    })
}

/// Opens enveloped data. The format does not authenticate its content: a service that tells senders
/// whether this failed lets them decrypt other messages, so check a signature over the envelope first.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_decrypt(
    key: *const jadeseal_private_key,
    message: *const u8,
    message_len: usize,
    content: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(content, || {
        Ok(Contents::binary(pkcs7::decrypt(input(message, message_len)?, &object(key)?.0)?))
    })
}

/// Like jadeseal_pkcs7_decrypt. The decrypter is given the recipients' entries in turn.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_decrypt_with(
    decrypter: *const jadeseal_decrypter,
    message: *const u8,
    message_len: usize,
    content: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(content, || {
        let (message, key) = (input(message, message_len)?, &*object(decrypter)?.0);
        Ok(Contents::binary(pkcs7::decrypt_with(message, key)?))
    })
}

/// Opens the encryption key in a GB/T 35276 envelope or in signed-and-enveloped data, with the holder's
/// signing key. Anyone can make a delivery, so give what vouches for it, though each may be NULL. If
/// `trust` has anchors, it must be signed under one; one of `certificates` must be for its key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_unwrap_key(
    key: *const jadeseal_private_key,
    trust: *const jadeseal_trust,
    certificates: *const jadeseal_certificates,
    delivery: *const u8,
    delivery_len: usize,
    delivered: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    create(delivered, || {
        let (delivery, key, nobody) =
            (input(delivery, delivery_len)?, &object(key)?.0, Trust::default());
        let trust = trust.as_ref().map_or(&nobody, |trust| &trust.0);
        Ok(jadeseal_private_key(pkcs7::unwrap_key(delivery, key, trust, vouching(certificates)?)?))
    })
}

/// Like jadeseal_pkcs7_unwrap_key, with a decrypter for the signing key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_unwrap_key_with(
    decrypter: *const jadeseal_decrypter,
    trust: *const jadeseal_trust,
    certificates: *const jadeseal_certificates,
    delivery: *const u8,
    delivery_len: usize,
    delivered: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    create(delivered, || {
        let (key, nobody) = (&*object(decrypter)?.0, Trust::default());
        let trust = trust.as_ref().map_or(&nobody, |trust| &trust.0);
        let (delivery, certificates) = (input(delivery, delivery_len)?, vouching(certificates)?);
        Ok(jadeseal_private_key(pkcs7::unwrap_key_with(delivery, key, trust, certificates)?))
    })
}

/// Puts an SM2 key into a GB/T 35276 envelope for the holder of `to`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_wrap_key(
    key: *const jadeseal_private_key,
    to: *const jadeseal_public_key,
    delivery: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(delivery, || Ok(Contents::binary(pkcs7::wrap_key(&object(key)?.0, &object(to)?.0)?)))
}
