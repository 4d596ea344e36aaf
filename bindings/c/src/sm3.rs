//! SM3 and its HMAC.

use jadeseal_api::algorithms::digest::Digest;
use jadeseal_api::algorithms::sm3::Sm3;
use jadeseal_api::hash::{self, Hasher};

use crate::guard::{create, guard};
use crate::memory::{destroy, input, object, object_mut, store_bytes};
use crate::status::jadeseal_status;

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
    guard(|| store_bytes(digest, &hash::sm3(input(message, message_len)?)))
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
        let mut mac = Hasher::hmac_sm3(input(key, key_len)?);
        mac.update(input(message, message_len)?);
        store_bytes(tag, &mac.output())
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
        let mut mac = Hasher::hmac_sm3(input(key, key_len)?);
        mac.update(input(message, message_len)?);
        Ok(mac.verify(input(tag, tag_len)?)?)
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
