//! SM4's modes that only some protocols ask for: key wrapping, and 8 bits of feedback.

use jadeseal_api::Named;
use jadeseal_api::sm4::{Direction, InPlace, KeyWrap, Mode};

use crate::guard::{create, guard};
use crate::memory::{Output, destroy, exclusive, input, object_mut, optional};
use crate::sm4::jadeseal_sm4_mode;
use crate::status::jadeseal_status;

/// One message in CFB-8 or OFB-8, which spend a block on each byte.
pub struct jadeseal_sm4_bytewise(InPlace);

/// Starts to encrypt or decrypt in JADESEAL_SM4_CFB or JADESEAL_SM4_OFB with 8 bits of feedback.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_bytewise_new(
    mode: jadeseal_sm4_mode,
    encrypt: bool,
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    cipher: *mut *mut jadeseal_sm4_bytewise,
) -> jadeseal_status {
    create(cipher, || {
        let direction = if encrypt { Direction::Encrypt } else { Direction::Decrypt };
        let (key, iv) = (input(key, key_len)?, input(iv, iv_len)?);
        Ok(jadeseal_sm4_bytewise(InPlace::bytewise(Mode::from_number(mode)?, direction, key, iv)?))
    })
}

/// Encrypts or decrypts the next bytes in place.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_bytewise_update(
    cipher: *mut jadeseal_sm4_bytewise,
    data: *mut u8,
    data_len: usize,
) -> jadeseal_status {
    guard(|| Ok(object_mut(cipher)?.0.apply(exclusive(data, data_len)?)?))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm4_bytewise_free(cipher: *mut jadeseal_sm4_bytewise) {
    destroy(cipher);
}

/// Wraps a key of a multiple of 8 bytes, from 16, as in RFC 3394, which adds 8. A NULL `iv` is the
/// standard's check value.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_wrap(
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    data: *const u8,
    data_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let wrapper = KeyWrap::new(input(key, key_len)?, optional(iv, iv_len)?)?;
        Output(out, out_len).put(&wrapper.wrap(input(data, data_len)?)?)
    })
}

/// Writes the wrapped key only if the check value holds.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_unwrap(
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    data: *const u8,
    data_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let wrapper = KeyWrap::new(input(key, key_len)?, optional(iv, iv_len)?)?;
        Output(out, out_len).put(&wrapper.unwrap(input(data, data_len)?)?)
    })
}
