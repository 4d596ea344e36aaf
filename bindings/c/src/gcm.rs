//! SM4-GCM for a message that comes in pieces.

use jadeseal_api::sm4::{AeadStream, Direction};

use crate::aead::{in_place, jadeseal_aead};
use crate::guard::{create, guard};
use crate::memory::{Output, destroy, input, object, object_mut};
use crate::status::{Result, jadeseal_status, misuse};

/// One GCM message in pieces.
pub struct jadeseal_gcm {
    stream: AeadStream,
    tag_length: usize,
}

unsafe fn start(
    aead: *const jadeseal_aead,
    direction: Direction,
    nonce: &[u8],
) -> Result<jadeseal_gcm> {
    let aead = &object(aead)?.0;
    Ok(jadeseal_gcm { stream: aead.stream(direction, nonce)?, tag_length: aead.tag_length() })
}

/// Starts to encrypt under a key from jadeseal_aead_new_gcm. A nonce must never recur under one key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_gcm_new_encryptor(
    aead: *const jadeseal_aead,
    nonce: *const u8,
    nonce_len: usize,
    gcm: *mut *mut jadeseal_gcm,
) -> jadeseal_status {
    create(gcm, || start(aead, Direction::Encrypt, input(nonce, nonce_len)?))
}

/// Starts to decrypt. What comes out may be forged until jadeseal_gcm_verify succeeds; a sealed file
/// has no such risk.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_gcm_new_decryptor(
    aead: *const jadeseal_aead,
    nonce: *const u8,
    nonce_len: usize,
    gcm: *mut *mut jadeseal_gcm,
) -> jadeseal_status {
    create(gcm, || start(aead, Direction::Decrypt, input(nonce, nonce_len)?))
}

/// Takes the next additional data. All of it comes before the message's first byte.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_gcm_add_aad(
    gcm: *mut jadeseal_gcm,
    aad: *const u8,
    aad_len: usize,
) -> jadeseal_status {
    guard(|| Ok(object_mut(gcm)?.stream.add_aad(input(aad, aad_len)?)?))
}

/// Encrypts or decrypts the next bytes, and writes as many to `out`, which may be `data`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_gcm_update(
    gcm: *mut jadeseal_gcm,
    data: *const u8,
    data_len: usize,
    out: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let (stream, mut room) = (&mut object_mut(gcm)?.stream, input(data, data_len)?.len());
        if out.is_null() && data_len != 0 {
            return Err(misuse("`out` is NULL"));
        }
        in_place(data, data_len, Output(out, &raw mut room), data_len, |buffer| {
            Ok(stream.apply(buffer)?)
        })
    })
}

/// Ends an encryption, and writes its tag.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_gcm_finish(
    gcm: *mut jadeseal_gcm,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (gcm, out) = (object_mut(gcm)?, Output(out, out_len));
        if out.reserve(gcm.tag_length)? {
            out.put(&gcm.stream.tag()?)?;
        }
        Ok(())
    })
}

/// Ends a decryption. Returns JADESEAL_OK only if the tag holds.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_gcm_verify(
    gcm: *mut jadeseal_gcm,
    tag: *const u8,
    tag_len: usize,
) -> jadeseal_status {
    guard(|| Ok(object_mut(gcm)?.stream.verify(input(tag, tag_len)?)?))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_gcm_free(gcm: *mut jadeseal_gcm) {
    destroy(gcm);
}
