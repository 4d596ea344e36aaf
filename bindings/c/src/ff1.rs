//! Format-preserving encryption.

use std::ffi::c_char;

use jadeseal_api::ff1::{Cipher, DIGITS};
use jadeseal_api::sm4::Direction;

use crate::guard::{create, guard};
use crate::memory::{destroy, exclusive, input, object, text};
use crate::status::jadeseal_status;

/// An SM4 key for FF1 in one alphabet, good for many values and threads.
pub struct jadeseal_ff1(Cipher);

/// Prepares FF1 with a key of 16 bytes. `alphabet` lists the characters of a value in UTF-8, and NULL
/// is "0123456789". `separators`, which may be NULL, lists ASCII characters that keep their places.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_ff1_new(
    key: *const u8,
    key_len: usize,
    alphabet: *const c_char,
    separators: *const c_char,
    ff1: *mut *mut jadeseal_ff1,
) -> jadeseal_status {
    let or = |given: *const c_char, usual| if given.is_null() { Ok(usual) } else { text(given) };
    create(ff1, || {
        Ok(jadeseal_ff1(Cipher::new(
            input(key, key_len)?,
            or(alphabet, DIGITS)?,
            or(separators, "")?,
        )?))
    })
}

/// Encrypts a value in place, or on failure leaves it as it was. It needs a million possible forms,
/// so 6 digits or more. Equal values under one key and tweak stay equal.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_ff1_encrypt(
    ff1: *const jadeseal_ff1,
    tweak: *const u8,
    tweak_len: usize,
    value: *mut c_char,
    value_len: usize,
) -> jadeseal_status {
    guard(|| {
        Ok(object(ff1)?.0.apply(
            Direction::Encrypt,
            input(tweak, tweak_len)?,
            exclusive(value.cast(), value_len)?,
        )?)
    })
}

/// Decrypts a value in place. A wrong key or tweak gives a wrong value, not a failure.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_ff1_decrypt(
    ff1: *const jadeseal_ff1,
    tweak: *const u8,
    tweak_len: usize,
    value: *mut c_char,
    value_len: usize,
) -> jadeseal_status {
    guard(|| {
        Ok(object(ff1)?.0.apply(
            Direction::Decrypt,
            input(tweak, tweak_len)?,
            exclusive(value.cast(), value_len)?,
        )?)
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_ff1_free(ff1: *mut jadeseal_ff1) {
    destroy(ff1);
}
