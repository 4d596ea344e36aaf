//! SM3 and its HMAC.

use hmac::{Hmac, KeyInit, Mac};
use jadeseal::digest::Digest;
use jadeseal::sm3::{self, Sm3};

use crate::memory::{create, destroy, input, object, object_mut, store_bytes};
use crate::status::{Result, guard, jadeseal_status, misuse};

/// A running SM3 hash.
pub struct jadeseal_sm3(Sm3);

/// Writes the 32 bytes of a message's hash.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm3_hash(
    message: *const u8,
    message_len: usize,
    digest: *mut u8,
) -> jadeseal_status {
    guard(|| store_bytes(digest, &sm3::hash(input(message, message_len)?)))
}

fn keyed(key: &[u8], message: &[u8]) -> Result<Hmac<Sm3>> {
    Ok(Hmac::<Sm3>::new_from_slice(key)
        .map_err(|error| misuse(error.to_string()))?
        .chain_update(message))
}

/// Writes the 32 bytes of a message's HMAC-SM3.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm3_hmac(
    key: *const u8,
    key_len: usize,
    message: *const u8,
    message_len: usize,
    tag: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let mac = keyed(input(key, key_len)?, input(message, message_len)?)?;
        store_bytes(tag, mac.finalize().as_bytes())
    })
}

/// Checks an HMAC-SM3 of 32 bytes in constant time.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm3_hmac_verify(
    key: *const u8,
    key_len: usize,
    message: *const u8,
    message_len: usize,
    tag: *const u8,
    tag_len: usize,
) -> jadeseal_status {
    guard(|| {
        let mac = keyed(input(key, key_len)?, input(message, message_len)?)?;
        Ok(mac.verify_slice(input(tag, tag_len)?).map_err(|_| jadeseal::Error::TagMismatch)?)
    })
}

/// Starts a hash.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm3_new(hash: *mut *mut jadeseal_sm3) -> jadeseal_status {
    create(hash, || Ok(jadeseal_sm3(Sm3::new())))
}

/// Adds the next bytes.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm3_update(
    hash: *mut jadeseal_sm3,
    data: *const u8,
    data_len: usize,
) -> jadeseal_status {
    guard(|| {
        object_mut(hash)?.0.update(input(data, data_len)?);
        Ok(())
    })
}

/// Writes the 32 bytes of the hash so far. More data may follow.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm3_digest(
    hash: *const jadeseal_sm3,
    digest: *mut u8,
) -> jadeseal_status {
    guard(|| store_bytes(digest, &object(hash)?.0.clone().finalize()))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm3_free(hash: *mut jadeseal_sm3) {
    destroy(hash);
}
