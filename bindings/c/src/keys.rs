//! Making, reading and writing keys.

use jadeseal_api::{
    CurveId, KeyCipher, KeyFormat, KeyOptions, Named, PrivateKey, Protection, PublicKey, Warning,
    formats,
};

use crate::guard::{create, guard};
use crate::memory::{Output, destroy, input, object, optional, store, store_bytes};
use crate::status::{Result, jadeseal_status, misuse, unknown};
use crate::warning::warn;

/// A private key on any curve.
pub struct jadeseal_private_key(pub(crate) PrivateKey);
/// A public key on any curve.
pub struct jadeseal_public_key(pub(crate) PublicKey);

/// One of JADESEAL_CURVE_*.
pub type jadeseal_curve = u32;
/// In loading: whichever curve the file names, and SM2 for a bare number or point.
pub const JADESEAL_CURVE_ANY: jadeseal_curve = 0;
pub const JADESEAL_CURVE_SM2: jadeseal_curve = 1;
pub const JADESEAL_CURVE_P256: jadeseal_curve = 2;
pub const JADESEAL_CURVE_SECP256K1: jadeseal_curve = 3;

/// One of JADESEAL_FORMAT_*.
pub type jadeseal_format = u32;
/// PKCS#8 or SubjectPublicKeyInfo as text, with no NUL after it.
pub const JADESEAL_FORMAT_PEM: jadeseal_format = 1;
/// The same in binary.
pub const JADESEAL_FORMAT_DER: jadeseal_format = 2;
/// A private number in 32 bytes, or a point in 65.
pub const JADESEAL_FORMAT_RAW: jadeseal_format = 3;
/// A point in 33 bytes.
pub const JADESEAL_FORMAT_COMPRESSED: jadeseal_format = 4;
/// A private key in an EC PRIVATE KEY block.
pub const JADESEAL_FORMAT_SEC1: jadeseal_format = 5;

/// One of JADESEAL_PROTECT_*.
pub type jadeseal_protection = u32;
/// The key in clear. The password must be NULL.
pub const JADESEAL_PROTECT_NONE: jadeseal_protection = 1;
/// PBKDF2 with HMAC-SHA-256, and AES-256-CBC.
pub const JADESEAL_PROTECT_AES: jadeseal_protection = 2;
/// PBKDF2 with HMAC-SM3, and SM4-CBC.
pub const JADESEAL_PROTECT_SM4: jadeseal_protection = 3;

/// The curve of a bare number or point.
fn assumed(curve: jadeseal_curve) -> Result<CurveId> {
    Ok(CurveId::from_number(if curve == JADESEAL_CURVE_ANY { JADESEAL_CURVE_SM2 } else { curve })?)
}

pub(crate) unsafe fn key_options<'a>(
    curve: jadeseal_curve,
    password: *const u8,
    password_len: usize,
) -> Result<KeyOptions<'a>> {
    let options = KeyOptions::new().curve(assumed(curve)?);
    Ok(optional(password, password_len)?.map_or(options, |password| options.password(password)))
}

/// Ends the loading of a key, which must be on the `wanted` curve if that names one.
pub(crate) fn accept(wanted: jadeseal_curve, found: CurveId, warnings: &[Warning]) -> Result<()> {
    if wanted != JADESEAL_CURVE_ANY && wanted != found.number() {
        return Err(formats::Error::CurveMismatch(assumed(wanted)?, found).into());
    }
    warn(warnings)
}

pub(crate) fn protected(
    how: jadeseal_protection,
    password: Option<&[u8]>,
) -> Result<Option<Protection<'_>>> {
    match (how, password) {
        (JADESEAL_PROTECT_NONE, None) => Ok(None),
        (JADESEAL_PROTECT_NONE, _) => Err(misuse("a password was given with no protection")),
        _ => {
            // The ciphers' numbers follow that of no protection.
            let cipher = KeyCipher::from_number(how.saturating_sub(JADESEAL_PROTECT_NONE));
            let cipher = cipher.map_err(|_| unknown("protection", how))?;
            Ok(Some(Protection::new(password.unwrap_or_default()).cipher(cipher)))
        }
    }
}

/// Makes a key from the system's random source.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_private_key_generate(
    curve: jadeseal_curve,
    key: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    create(key, || Ok(jadeseal_private_key(PrivateKey::generate(CurveId::from_number(curve)?)?)))
}

/// Reads PKCS#8, SEC1, PKCS#12 or a CFCA .sm2 file in PEM, DER, base64 or hex, or the number in hex.
/// `password` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_private_key_load(
    curve: jadeseal_curve,
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    key: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    create(key, || {
        let options = key_options(curve, password, password_len)?;
        let (key, warnings) = PrivateKey::read(input(data, data_len)?, options)?;
        accept(curve, key.curve(), &warnings).map(|()| jadeseal_private_key(key))
    })
}

/// Takes the number as 32 big-endian bytes.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_private_key_from_raw(
    curve: jadeseal_curve,
    number: *const u8,
    number_len: usize,
    key: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    create(key, || {
        Ok(jadeseal_private_key(PrivateKey::from_bytes(
            CurveId::from_number(curve)?,
            input(number, number_len)?,
        )?))
    })
}

/// Writes the key. A size query for a protected key takes as long as writing it.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_private_key_export(
    key: *const jadeseal_private_key,
    format: jadeseal_format,
    protection: jadeseal_protection,
    password: *const u8,
    password_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let protection = protected(protection, optional(password, password_len)?)?;
        Output(out, out_len)
            .put(&object(key)?.0.export(KeyFormat::from_number(format)?, protection)?)
    })
}

/// Makes the matching public key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_private_key_public(
    key: *const jadeseal_private_key,
    public_key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(public_key, || Ok(jadeseal_public_key(object(key)?.0.public_key())))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_private_key_free(key: *mut jadeseal_private_key) {
    destroy(key);
}

/// Reads a public key or a certificate in PEM, DER, base64 or hex. It refuses private keys and derives
/// nothing from a password, so it suits whatever another party sends. A certificate is not validated.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_public_key_read(
    curve: jadeseal_curve,
    data: *const u8,
    data_len: usize,
    key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(key, || {
        let key = PublicKey::read(input(data, data_len)?, assumed(curve)?)?;
        accept(curve, key.curve(), &[]).map(|()| jadeseal_public_key(key))
    })
}

/// Like jadeseal_public_key_read, which is the safer call, but also takes the public half of a private
/// key. A bare number is read as one, with JADESEAL_WARNING_BARE_NUMBER. `password` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_public_key_load(
    curve: jadeseal_curve,
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(key, || {
        let options = key_options(curve, password, password_len)?;
        let (key, warnings) = PublicKey::read_any(input(data, data_len)?, options)?;
        accept(curve, key.curve(), &warnings).map(|()| jadeseal_public_key(key))
    })
}

/// Takes a point of 65, 64 or 33 bytes.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_public_key_from_raw(
    curve: jadeseal_curve,
    point: *const u8,
    point_len: usize,
    key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(key, || {
        Ok(jadeseal_public_key(PublicKey::from_bytes(
            CurveId::from_number(curve)?,
            input(point, point_len)?,
        )?))
    })
}

/// Writes the key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_public_key_export(
    key: *const jadeseal_public_key,
    format: jadeseal_format,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        object(key)?
            .0
            .export_to(KeyFormat::from_number(format)?, |bytes| Output(out, out_len).put(bytes))?
    })
}

/// Makes a copy with a table of the key's multiples, which speeds up every verification and encryption
/// that takes it. The table repays its making after about a dozen uses.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_public_key_prepare(
    key: *const jadeseal_public_key,
    prepared: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(prepared, || Ok(jadeseal_public_key(object(key)?.0.prepare()?)))
}

/// Tells the key's curve.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_public_key_curve(
    key: *const jadeseal_public_key,
    curve: *mut jadeseal_curve,
) -> jadeseal_status {
    guard(|| store(curve, object(key)?.0.curve().number()))
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_public_key_free(key: *mut jadeseal_public_key) {
    destroy(key);
}

/// Writes the 32 bytes of the shared point's x, to be passed through a KDF.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_ecdh(
    key: *const jadeseal_private_key,
    peer: *const jadeseal_public_key,
    secret: *mut u8,
) -> jadeseal_status {
    guard(|| store_bytes(secret, &*object(key)?.0.ecdh(&object(peer)?.0)?))
}
