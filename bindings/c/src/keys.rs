//! Making, reading and writing keys.

use jadeseal::curve::CurveId;
use jadeseal_bindings::Key;
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error, KeyCipher, KeyOptions, Protection};

use crate::memory::{Output, create, destroy, input, object, optional, store, store_bytes};
use crate::status::{Result, guard, jadeseal_status, misuse, unknown};

/// A private key on any curve.
pub struct jadeseal_private_key(pub(crate) Key);
/// A public key on any curve.
pub struct jadeseal_public_key(pub(crate) AnyPublicKey);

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

/// One of JADESEAL_PROTECT_*.
pub type jadeseal_protection = u32;
/// The key in clear. The password must be NULL.
pub const JADESEAL_PROTECT_NONE: jadeseal_protection = 1;
/// PBKDF2 with HMAC-SHA-256, and AES-256-CBC.
pub const JADESEAL_PROTECT_AES: jadeseal_protection = 2;
/// PBKDF2 with HMAC-SM3, and SM4-CBC.
pub const JADESEAL_PROTECT_SM4: jadeseal_protection = 3;

const CURVES: [(jadeseal_curve, CurveId); 3] = [
    (JADESEAL_CURVE_SM2, CurveId::Sm2),
    (JADESEAL_CURVE_P256, CurveId::P256),
    (JADESEAL_CURVE_SECP256K1, CurveId::Secp256k1),
];

pub(crate) fn curve_id(curve: jadeseal_curve) -> Result<CurveId> {
    let found = CURVES.iter().find(|known| known.0 == curve);
    found.map(|known| known.1).ok_or_else(|| unknown("curve", curve))
}

/// Reads a key, which must be on `curve` if that names one.
fn load<K>(
    curve: jadeseal_curve,
    password: Option<&[u8]>,
    read: impl FnOnce(KeyOptions) -> std::result::Result<K, Error>,
    curve_of: fn(&K) -> CurveId,
) -> Result<K> {
    let wanted = (curve != JADESEAL_CURVE_ANY).then(|| curve_id(curve)).transpose()?;
    let options = KeyOptions::new().curve(wanted.unwrap_or(CurveId::Sm2));
    let key = read(password.map_or(options, |password| options.password(password)))?;
    match wanted {
        Some(id) if id != curve_of(&key) => Err(Error::CurveMismatch(id, curve_of(&key)).into()),
        _ => Ok(key),
    }
}

/// Makes a key from the system's random source.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_private_key_generate(
    curve: jadeseal_curve,
    key: *mut *mut jadeseal_private_key,
) -> jadeseal_status {
    create(key, || Ok(jadeseal_private_key(AnyPrivateKey::generate(curve_id(curve)?)?.into())))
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
        let (data, password) = (input(data, data_len)?, optional(password, password_len)?);
        let read =
            load(curve, password, |how| AnyPrivateKey::read(data, how), AnyPrivateKey::curve);
        Ok(jadeseal_private_key(read?.into()))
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
        Ok(jadeseal_private_key(Key::from_bytes(curve_id(curve)?, input(number, number_len)?)?))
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
        let (key, out) = (object(key)?.0.any(), Output(out, out_len));
        let password = optional(password, password_len)?;
        let under = |cipher| Some(Protection::new(password.unwrap_or_default()).cipher(cipher));
        let protection = match protection {
            JADESEAL_PROTECT_NONE if password.is_none() => None,
            JADESEAL_PROTECT_NONE => return Err(misuse("a password was given with no protection")),
            JADESEAL_PROTECT_AES => under(KeyCipher::Aes),
            JADESEAL_PROTECT_SM4 => under(KeyCipher::Sm4),
            _ => return Err(unknown("protection", protection)),
        };
        match (format, protection) {
            (JADESEAL_FORMAT_PEM, None) => out.put(key.to_pem().as_bytes()),
            (JADESEAL_FORMAT_DER, None) => out.put(&key.to_der()),
            (JADESEAL_FORMAT_RAW, None) => out.put(&*key.to_bytes()),
            (JADESEAL_FORMAT_PEM, Some(how)) => out.put(key.to_encrypted_pem(how)?.as_bytes()),
            (JADESEAL_FORMAT_DER, Some(how)) => out.put(&key.to_encrypted_der(how)?),
            (JADESEAL_FORMAT_RAW, Some(_)) => Err(misuse("a raw key cannot be protected")),
            _ => Err(unknown("format", format)),
        }
    })
}

/// Makes the matching public key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_private_key_public(
    key: *const jadeseal_private_key,
    public_key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(public_key, || Ok(jadeseal_public_key(object(key)?.0.any().public_key())))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_private_key_free(key: *mut jadeseal_private_key) {
    destroy(key);
}

/// Reads a public key, certificate or private key in PEM, DER, base64 or hex. A certificate is not
/// verified. `password` may be NULL. A PKCS#12 store may ask for minutes of key derivation even so:
/// for a stranger's key, prefer jadeseal_public_key_from_raw.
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
        let (data, password) = (input(data, data_len)?, optional(password, password_len)?);
        load(curve, password, |how| AnyPublicKey::read(data, how), AnyPublicKey::curve)
            .map(jadeseal_public_key)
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
        Ok(jadeseal_public_key(AnyPublicKey::from_bytes(
            curve_id(curve)?,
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
        let (key, out) = (&object(key)?.0, Output(out, out_len));
        match format {
            JADESEAL_FORMAT_PEM => out.put(key.to_pem().as_bytes()),
            JADESEAL_FORMAT_DER => out.put(&key.to_der()),
            JADESEAL_FORMAT_RAW => out.put(&key.to_uncompressed()),
            JADESEAL_FORMAT_COMPRESSED => out.put(&key.to_compressed()),
            _ => Err(unknown("format", format)),
        }
    })
}

/// Tells the key's curve.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_public_key_curve(
    key: *const jadeseal_public_key,
    curve: *mut jadeseal_curve,
) -> jadeseal_status {
    guard(|| {
        let id = object(key)?.0.curve();
        let known = CURVES.iter().find(|known| known.1 == id);
        store(curve, known.ok_or_else(|| Error::UnsupportedCurve(id.to_string()))?.0)
    })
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
    guard(|| store_bytes(secret, &*object(key)?.0.any().diffie_hellman(&object(peer)?.0)?))
}
