//! SM9's signatures, encryption and key encapsulation.

use jadeseal_api::sm9::{Cipher, Layout};
use jadeseal_api::{Named, SignatureFormat};

use crate::guard::guard;
use crate::memory::{Output, input, object, store_bytes};
use crate::options::{chosen, flags};
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::signing::{JADESEAL_SIG_RAW, format_of};
use crate::sm9_keys::{
    identity, jadeseal_sm9_identity, jadeseal_sm9_master_public_key, jadeseal_sm9_user_key,
};
use crate::status::{Result, jadeseal_status};

/// The bytes of an SM9 signature in DER. A raw one has 97.
pub const JADESEAL_SM9_SIGNATURE_MAX: usize = 104;

/// One of JADESEAL_SM9_CIPHER_*.
pub type jadeseal_sm9_cipher = u32;
/// In decryption: whichever cipher DER names, and XOR for a raw ciphertext.
pub const JADESEAL_SM9_CIPHER_ANY: jadeseal_sm9_cipher = 0;
pub const JADESEAL_SM9_CIPHER_XOR: jadeseal_sm9_cipher = 1;
pub const JADESEAL_SM9_CIPHER_SM4_ECB: jadeseal_sm9_cipher = 2;
pub const JADESEAL_SM9_CIPHER_SM4_CBC: jadeseal_sm9_cipher = 3;
pub const JADESEAL_SM9_CIPHER_SM4_OFB: jadeseal_sm9_cipher = 4;
pub const JADESEAL_SM9_CIPHER_SM4_CFB: jadeseal_sm9_cipher = 5;

/// One of JADESEAL_SM9_LAYOUT_*.
pub type jadeseal_sm9_layout = u32;
/// SM9Cipher of GB/T 41389.
pub const JADESEAL_SM9_LAYOUT_DER: jadeseal_sm9_layout = 1;
/// C1 in 64 bytes, C3 and C2.
pub const JADESEAL_SM9_LAYOUT_RAW: jadeseal_sm9_layout = 2;
/// DER with HMAC-SM3 for C3, as GmSSL has it.
pub const JADESEAL_SM9_LAYOUT_GMSSL: jadeseal_sm9_layout = 3;

fn format(given: u32) -> Result<SignatureFormat> {
    Ok(format_of(flags(given, JADESEAL_SIG_RAW)?(JADESEAL_SIG_RAW)))
}

/// Signs a message. `flags` is 0 for DER, or JADESEAL_SIG_RAW.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_sign(
    key: *const jadeseal_sm9_user_key,
    flags: u32,
    message: *const u8,
    message_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        Output(out, out_len)
            .put(&object(key)?.0.sign(input(message, message_len)?, format(flags)?)?)
    })
}

/// Checks that the user with this identity signed the message. `flags` is as for signing.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_verify(
    key: *const jadeseal_sm9_master_public_key,
    signer: *const jadeseal_sm9_identity,
    flags: u32,
    message: *const u8,
    message_len: usize,
    signature: *const u8,
    signature_len: usize,
) -> jadeseal_status {
    guard(|| {
        let (message, signature) = (input(message, message_len)?, input(signature, signature_len)?);
        Ok(object(key)?.0.verify(identity(signer)?, message, signature, format(flags)?)?)
    })
}

/// Encrypts a message of 1 byte to 256 MiB to the user with this identity.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_encrypt(
    key: *const jadeseal_sm9_master_public_key,
    recipient: *const jadeseal_sm9_identity,
    cipher: jadeseal_sm9_cipher,
    layout: jadeseal_sm9_layout,
    message: *const u8,
    message_len: usize,
    ciphertext: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(ciphertext, || {
        let (cipher, layout) = (Cipher::from_number(cipher)?, Layout::from_number(layout)?);
        let (recipient, message) = (identity(recipient)?, input(message, message_len)?);
        Ok(Contents::binary(object(key)?.0.encrypt(recipient, message, cipher, layout)?))
    })
}

/// Decrypts a ciphertext in any layout. Nothing authenticates the cipher that DER names, so give the
/// cipher whenever you know it.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_decrypt(
    key: *const jadeseal_sm9_user_key,
    recipient: *const jadeseal_sm9_identity,
    cipher: jadeseal_sm9_cipher,
    ciphertext: *const u8,
    ciphertext_len: usize,
    message: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(message, || {
        let cipher = chosen(cipher).map(Cipher::from_number).transpose()?;
        let (recipient, ciphertext) = (identity(recipient)?, input(ciphertext, ciphertext_len)?);
        Ok(Contents::binary(object(key)?.0.decrypt(recipient, ciphertext, cipher)?))
    })
}

/// Fills `shared` with a fresh key, and writes the 65 bytes from which the recipient recovers it.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_encapsulate(
    key: *const jadeseal_sm9_master_public_key,
    recipient: *const jadeseal_sm9_identity,
    shared: *mut u8,
    shared_len: usize,
    point: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let (fresh, sent) = object(key)?.0.encapsulate(identity(recipient)?, shared_len)?;
        store_bytes(point, &sent).and_then(|()| store_bytes(shared, &fresh))
    })
}

/// Fills `shared` from the sender's point. Nothing confirms it: a wrong identity gives another key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_decapsulate(
    key: *const jadeseal_sm9_user_key,
    recipient: *const jadeseal_sm9_identity,
    point: *const u8,
    point_len: usize,
    shared: *mut u8,
    shared_len: usize,
) -> jadeseal_status {
    guard(|| {
        let (recipient, point) = (identity(recipient)?, input(point, point_len)?);
        store_bytes(shared, &object(key)?.0.decapsulate(recipient, point, shared_len)?)
    })
}
