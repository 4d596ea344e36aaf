//! SM2 encryption.

use jadeseal_api::{Layout, Named, layouts};

use crate::guard::guard;
use crate::keys::{jadeseal_private_key, jadeseal_public_key};
use crate::memory::{Output, input, object};
use crate::status::{Result, jadeseal_status};

/// One of JADESEAL_LAYOUT_*.
pub type jadeseal_layout = u32;
/// In decryption: whichever layout C3 confirms.
pub const JADESEAL_LAYOUT_ANY: jadeseal_layout = 0;
/// The standard's order, starting with 04.
pub const JADESEAL_LAYOUT_C1C3C2: jadeseal_layout = 1;
pub const JADESEAL_LAYOUT_C1C2C3: jadeseal_layout = 2;
/// The ASN.1 of GB/T 35276, as OpenSSL writes it.
pub const JADESEAL_LAYOUT_DER: jadeseal_layout = 3;
/// Without the 04.
pub const JADESEAL_LAYOUT_BARE_C1C3C2: jadeseal_layout = 4;
pub const JADESEAL_LAYOUT_BARE_C1C2C3: jadeseal_layout = 5;
/// With C1 in 33 bytes.
pub const JADESEAL_LAYOUT_COMPRESSED_C1C3C2: jadeseal_layout = 6;
pub const JADESEAL_LAYOUT_COMPRESSED_C1C2C3: jadeseal_layout = 7;

pub(crate) fn pinned(layout: jadeseal_layout) -> Result<Option<Layout>> {
    Ok((layout != JADESEAL_LAYOUT_ANY).then(|| Layout::from_number(layout)).transpose()?)
}

/// Encrypts a message of 1 byte to 256 MiB. DER's length depends on the nonce, so it needs room
/// for 116 bytes more than the message and may use less.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_encrypt(
    key: *const jadeseal_public_key,
    layout: jadeseal_layout,
    plaintext: *const u8,
    plaintext_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (key, plaintext) = (&object(key)?.0, input(plaintext, plaintext_len)?);
        let (layout, out) = (Layout::from_number(layout)?, Output(out, out_len));
        if out.reserve(key.encrypted_length(plaintext.len(), layout)?)? {
            out.put(&key.encrypt(plaintext, layout)?)?;
        }
        Ok(())
    })
}

/// Decrypts. A size query decrypts too; room for `ciphertext_len` bytes always suffices.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_decrypt(
    key: *const jadeseal_private_key,
    layout: jadeseal_layout,
    ciphertext: *const u8,
    ciphertext_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (key, ciphertext) = (&object(key)?.0, input(ciphertext, ciphertext_len)?);
        Output(out, out_len).put(&key.decrypt(ciphertext, layouts(&pinned(layout)?))?)
    })
}
