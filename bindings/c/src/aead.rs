//! SM4-GCM and SM4-CCM.

use jadeseal_api::sm4::{Aead, Mode};

use crate::guard::{create, guard};
use crate::memory::{Output, destroy, exclusive, input, object, store};
use crate::status::{Result, jadeseal_status};

/// An SM4 key for GCM or CCM, good for many messages.
pub struct jadeseal_aead(pub(crate) Aead);

/// Prepares GCM. A tag is 12 to 16 bytes, and a nonce is best 12.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_aead_new_gcm(
    key: *const u8,
    key_len: usize,
    tag_len: usize,
    aead: *mut *mut jadeseal_aead,
) -> jadeseal_status {
    create(aead, || Ok(jadeseal_aead(Aead::new(Mode::Gcm, input(key, key_len)?, tag_len)?)))
}

/// Prepares CCM. A tag is an even number of bytes from 4 to 16, and a nonce 7 to 13.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_aead_new_ccm(
    key: *const u8,
    key_len: usize,
    tag_len: usize,
    aead: *mut *mut jadeseal_aead,
) -> jadeseal_status {
    create(aead, || Ok(jadeseal_aead(Aead::new(Mode::Ccm, input(key, key_len)?, tag_len)?)))
}

/// Copies `length` bytes to the output unless they are there, and lets `work` turn them into
/// `result_length`. No slice of the input outlives the copy, since the two may be one buffer.
pub(crate) unsafe fn in_place(
    data: *const u8,
    length: usize,
    out: Output,
    result_length: usize,
    work: impl FnOnce(&mut [u8]) -> Result<()>,
) -> Result<()> {
    if !out.reserve(result_length)? {
        return Ok(());
    }
    let copied = data != out.0;
    if copied && length != 0 {
        out.0.copy_from(data, length);
    }
    out.0.add(length).write_bytes(0, result_length - length);
    let buffer = exclusive(out.0, result_length)?;
    if let Err(failure) = work(buffer) {
        // A caller that overlooks the failure must not send the plaintext as if it were sealed.
        if copied {
            buffer.fill(0);
        }
        return Err(failure);
    }
    store(out.1, result_length)
}

/// Writes the ciphertext, then the tag. A nonce must never recur under one key. `out` may be `data`,
/// which a failure leaves as it was. A failure puts none of the data in any other `out`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_aead_encrypt(
    aead: *const jadeseal_aead,
    nonce: *const u8,
    nonce_len: usize,
    aad: *const u8,
    aad_len: usize,
    data: *const u8,
    data_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (aead, nonce, aad) = (&object(aead)?.0, input(nonce, nonce_len)?, input(aad, aad_len)?);
        let sealed = input(data, data_len)?.len() + aead.tag_length();
        in_place(data, data_len, Output(out, out_len), sealed, |buffer| {
            let (data, tag) = buffer.split_at_mut(data_len);
            tag.copy_from_slice(&aead.seal(nonce, aad, data)?);
            Ok(())
        })
    })
}

/// Writes the plaintext only if the tag holds. `out` may be `data`, as in encryption. A size query
/// checks the tag only if the plaintext is empty.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_aead_decrypt(
    aead: *const jadeseal_aead,
    nonce: *const u8,
    nonce_len: usize,
    aad: *const u8,
    aad_len: usize,
    data: *const u8,
    data_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (aead, nonce, aad) = (&object(aead)?.0, input(nonce, nonce_len)?, input(aad, aad_len)?);
        let length = aead.plaintext_length(input(data, data_len)?.len())?;
        let tag = input(data.add(length), aead.tag_length())?;
        if length == 0 {
            // With nothing to write, a caller may well pass NULL and mean no size query.
            aead.open(nonce, aad, &mut [], tag)?;
            return store(out_len, 0);
        }
        in_place(data, length, Output(out, out_len), length, |buffer| {
            Ok(aead.open(nonce, aad, buffer, tag)?)
        })
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_aead_free(aead: *mut jadeseal_aead) {
    destroy(aead);
}
