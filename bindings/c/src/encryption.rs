//! SM2 encryption.

use jadeseal::sm2::{self, Layout};
use jadeseal_bindings::sm2_public;

use crate::keys::{jadeseal_private_key, jadeseal_public_key};
use crate::memory::{Output, input, object};
use crate::status::{Result, guard, jadeseal_status, unknown};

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

/// The layout, and the bytes that it adds: for DER, the most that it can.
fn named(layout: jadeseal_layout) -> Result<(Layout, usize)> {
    Ok(match layout {
        JADESEAL_LAYOUT_C1C3C2 => (Layout::C1C3C2, 97),
        JADESEAL_LAYOUT_C1C2C3 => (Layout::C1C2C3, 97),
        JADESEAL_LAYOUT_DER => (Layout::Der, 116),
        JADESEAL_LAYOUT_BARE_C1C3C2 => (Layout::BareC1C3C2, 96),
        JADESEAL_LAYOUT_BARE_C1C2C3 => (Layout::BareC1C2C3, 96),
        JADESEAL_LAYOUT_COMPRESSED_C1C3C2 => (Layout::CompressedC1C3C2, 65),
        JADESEAL_LAYOUT_COMPRESSED_C1C2C3 => (Layout::CompressedC1C2C3, 65),
        _ => return Err(unknown("layout", layout)),
    })
}

pub(crate) fn pinned(layout: jadeseal_layout) -> Result<Option<Layout>> {
    if layout == JADESEAL_LAYOUT_ANY { Ok(None) } else { Ok(Some(named(layout)?.0)) }
}

/// Encrypts a message, which must not be empty. DER's length depends on the nonce, so it needs room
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
        let (key, plaintext) = (sm2_public(&object(key)?.0)?, input(plaintext, plaintext_len)?);
        let ((layout, added), out) = (named(layout)?, Output(out, out_len));
        if out.reserve(plaintext.len() + added)? {
            out.put(&sm2::encrypt(key, plaintext, layout)?)?;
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
        Output(out, out_len)
            .put(&object(key)?.0.decrypt(input(ciphertext, ciphertext_len)?, pinned(layout)?)?)
    })
}
