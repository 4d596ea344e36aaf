//! SM4's modes without authentication, and CMAC.

use jadeseal_api::memory::copy;
use jadeseal_api::sm4::{Direction, Mode, Stream};
use jadeseal_api::zeroize::Zeroizing;
use jadeseal_api::{Named, hash};

use crate::guard::{create, guard};
use crate::memory::{Output, cleared, destroy, input, object, object_mut, store, store_bytes};
use crate::status::{Result, jadeseal_status, misuse};

/// One message in an SM4 mode without authentication.
pub struct jadeseal_sm4(Stream);

/// One of JADESEAL_SM4_*.
pub type jadeseal_sm4_mode = u32;
/// Whole blocks only, and no IV.
pub const JADESEAL_SM4_ECB: jadeseal_sm4_mode = 1;
pub const JADESEAL_SM4_ECB_PKCS7: jadeseal_sm4_mode = 2;
/// Whole blocks only.
pub const JADESEAL_SM4_CBC: jadeseal_sm4_mode = 3;
pub const JADESEAL_SM4_CBC_PKCS7: jadeseal_sm4_mode = 4;
pub const JADESEAL_SM4_CFB: jadeseal_sm4_mode = 5;
pub const JADESEAL_SM4_OFB: jadeseal_sm4_mode = 6;
pub const JADESEAL_SM4_CTR: jadeseal_sm4_mode = 7;
/// One data unit by IEEE 1619. The key has 32 bytes and the IV is the tweak.
pub const JADESEAL_SM4_XTS_IEEE: jadeseal_sm4_mode = 8;
/// The same by GB/T 17964.
pub const JADESEAL_SM4_XTS_GB: jadeseal_sm4_mode = 9;
/// Only for jadeseal_doctor_sm4. The jadeseal_aead calls encrypt and decrypt in these two modes.
pub const JADESEAL_SM4_GCM: jadeseal_sm4_mode = 10;
pub const JADESEAL_SM4_CCM: jadeseal_sm4_mode = 11;

fn start(
    mode: jadeseal_sm4_mode,
    direction: Direction,
    key: &[u8],
    iv: &[u8],
) -> Result<jadeseal_sm4> {
    Ok(jadeseal_sm4(Stream::new(Mode::from_number(mode)?, direction, key, iv)?))
}

/// Starts to encrypt a message.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_new_encryptor(
    mode: jadeseal_sm4_mode,
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    cipher: *mut *mut jadeseal_sm4,
) -> jadeseal_status {
    create(cipher, || start(mode, Direction::Encrypt, input(key, key_len)?, input(iv, iv_len)?))
}

/// Starts to decrypt a message.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_new_decryptor(
    mode: jadeseal_sm4_mode,
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    cipher: *mut *mut jadeseal_sm4,
) -> jadeseal_status {
    create(cipher, || start(mode, Direction::Decrypt, input(key, key_len)?, input(iv, iv_len)?))
}

/// Tells how many bytes jadeseal_sm4_update would now write for `data_len` bytes: at most 31 more.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_update_size(
    cipher: *const jadeseal_sm4,
    data_len: usize,
    size: *mut usize,
) -> jadeseal_status {
    guard(|| store(size, object(cipher)?.0.update_length(data_len)?))
}

/// Takes the next bytes, and writes as much of the result as is settled, which may be nothing. `out`
/// must not be NULL: an empty output could not be told from a size query, and data would be lost.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_update(
    cipher: *mut jadeseal_sm4,
    data: *const u8,
    data_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let stream = &mut object_mut(cipher)?.0;
        let data = input(data, data_len)?;
        let length = stream.update_length(data.len())?;
        if !Output(out, out_len).reserve(length)? {
            return Err(misuse("`out` is NULL: jadeseal_sm4_update_size tells the size"));
        }
        // The output is cleared first, so an input that it overlaps is set aside.
        let (span, aside) = (data.as_ptr_range(), &mut Zeroizing::new(Vec::new()));
        if span.start < out.add(length) && out.cast_const() < span.end {
            **aside = copy(data)?;
        }
        let data = if aside.is_empty() { data } else { aside };
        store(out_len, stream.update_into(data, cleared(out, length)?)?)
    })
}

/// Ends the message, and writes its last bytes: at most 31.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_finish(
    cipher: *mut jadeseal_sm4,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let stream = &mut object_mut(cipher)?.0;
        let mut result = Zeroizing::new(Vec::with_capacity(Stream::MOST_HELD));
        stream.ending(&mut result)?;
        if Output(out, out_len).offer(&result)? {
            stream.close();
        }
        Ok(())
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm4_free(cipher: *mut jadeseal_sm4) {
    destroy(cipher);
}

/// Writes the 16 bytes of a message's CMAC.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_cmac(
    key: *const u8,
    key_len: usize,
    message: *const u8,
    message_len: usize,
    tag: *mut u8,
) -> jadeseal_status {
    guard(|| store_bytes(tag, &hash::cmac_sm4(input(key, key_len)?, input(message, message_len)?)?))
}

/// Checks a CMAC of 16 bytes in constant time.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm4_cmac_verify(
    key: *const u8,
    key_len: usize,
    message: *const u8,
    message_len: usize,
    tag: *const u8,
    tag_len: usize,
) -> jadeseal_status {
    guard(|| {
        let (key, message) = (input(key, key_len)?, input(message, message_len)?);
        Ok(hash::verify_cmac_sm4(key, message, input(tag, tag_len)?)?)
    })
}
