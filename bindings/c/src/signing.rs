//! Single signatures.

use jadeseal_api::{Scheme, SignatureFormat};

use crate::guard::guard;
use crate::keys::{jadeseal_private_key, jadeseal_public_key};
use crate::memory::{Output, input, object, optional, store_bytes};
use crate::options::flags;
use crate::status::{Result, jadeseal_status};

/// The most bytes in a signature.
pub const JADESEAL_SIGNATURE_MAX: usize = 72;
/// The signature is r and s in 64 bytes, not DER.
pub const JADESEAL_SIG_RAW: u32 = 1;
/// The message is a digest: 32 bytes, or any number but 0 in single ECDSA calls.
pub const JADESEAL_SIG_DIGEST: u32 = 2;
/// The nonce is that of RFC 6979. Only jadeseal_sign makes such signatures.
pub const JADESEAL_SIG_DETERMINISTIC: u32 = 4;
/// ECDSA's s is at most n / 2, as Bitcoin and Ethereum require.
pub const JADESEAL_SIG_LOW_S: u32 = 8;

/// How to sign or verify. NULL or zeros mean a message, DER and the default ID.
#[repr(C)]
pub struct jadeseal_signature_options {
    /// Any of JADESEAL_SIG_*, joined by |.
    pub flags: u32,
    /// The SM2 signer ID. NULL is "1234567812345678"; "" with a length of 0 is the empty ID.
    pub id: *const u8,
    /// At most 8,191.
    pub id_len: usize,
}

pub(crate) fn format_of(raw: bool) -> SignatureFormat {
    if raw { SignatureFormat::Raw } else { SignatureFormat::Der }
}

pub(crate) unsafe fn scheme<'a>(options: *const jadeseal_signature_options) -> Result<Scheme<'a>> {
    let Some(options) = options.as_ref() else { return Ok(Scheme::default()) };
    let known =
        JADESEAL_SIG_RAW | JADESEAL_SIG_DIGEST | JADESEAL_SIG_DETERMINISTIC | JADESEAL_SIG_LOW_S;
    let has = flags(options.flags, known)?;
    Ok(Scheme::default()
        .id(optional(options.id, options.id_len)?)
        .format(format_of(has(JADESEAL_SIG_RAW)))
        .prehashed(has(JADESEAL_SIG_DIGEST))
        .deterministic(has(JADESEAL_SIG_DETERMINISTIC))
        .low_s(has(JADESEAL_SIG_LOW_S)))
}

/// Signs by SM2 with SM3, or by ECDSA with SHA-256, as the key's curve implies. DER's length depends
/// on the nonce, so it needs room for JADESEAL_SIGNATURE_MAX and may use less.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sign(
    key: *const jadeseal_private_key,
    options: *const jadeseal_signature_options,
    message: *const u8,
    message_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (key, scheme, out) = (&object(key)?.0, scheme(options)?, Output(out, out_len));
        if out.reserve(scheme.max_length())? {
            out.put(&scheme.sign(key, input(message, message_len)?)?)?;
        }
        Ok(())
    })
}

/// Returns JADESEAL_OK only if the signature holds.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_verify(
    key: *const jadeseal_public_key,
    options: *const jadeseal_signature_options,
    message: *const u8,
    message_len: usize,
    signature: *const u8,
    signature_len: usize,
) -> jadeseal_status {
    guard(|| {
        Ok(scheme(options)?.verify(
            &object(key)?.0,
            input(signature, signature_len)?,
            input(message, message_len)?,
        )?)
    })
}

/// Writes the 32 bytes of e, the value that is signed: SM3 of Z and the message, or SHA-256 of the
/// message for ECDSA. A key that is held elsewhere signs this.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_message_digest(
    key: *const jadeseal_public_key,
    options: *const jadeseal_signature_options,
    message: *const u8,
    message_len: usize,
    digest: *mut u8,
) -> jadeseal_status {
    guard(|| {
        store_bytes(
            digest,
            &scheme(options)?.digest(&object(key)?.0, input(message, message_len)?)?,
        )
    })
}

/// Writes the 32 bytes of Z, the hash of the signer ID and an SM2 key. For a message that comes in
/// pieces, e is jadeseal_sm3_digest of Z and then each piece.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_z(
    key: *const jadeseal_public_key,
    options: *const jadeseal_signature_options,
    z: *mut u8,
) -> jadeseal_status {
    guard(|| store_bytes(z, &scheme(options)?.z(&object(key)?.0)?))
}
