//! Reading certificates.

use std::ffi::c_char;

use jadeseal_api::x509::{self, Certificate, Object};
use jadeseal_api::{KeyOptions, KeyRole, Named};

use super::lists::{at, export};
use crate::guard::{create, guard};
use crate::keys::{JADESEAL_CURVE_ANY, jadeseal_format, jadeseal_public_key, key_options};
use crate::memory::{destroy, input, jadeseal_bytes, object, optional};
use crate::options::chosen;
use crate::owned::{blob, jadeseal_blob, publish, release};
use crate::status::{Result, jadeseal_status, misuse};
use crate::warning::warn;

/// A list of certificates, often of one. It never changes.
pub struct jadeseal_certificates(pub(crate) Vec<Certificate>);

/// One of JADESEAL_ROLE_*: which of a pair is wanted, as key usage tells them apart. With 0, a pair is
/// refused as ambiguous.
pub type jadeseal_role = u32;
pub const JADESEAL_ROLE_SIGN: jadeseal_role = 1;
pub const JADESEAL_ROLE_ENCRYPT: jadeseal_role = 2;

pub(super) fn role(number: jadeseal_role) -> Result<Option<KeyRole>> {
    Ok(chosen(number).map(KeyRole::from_number).transpose()?)
}

/// What a certificate says. jadeseal_inspect tells the rest.
#[repr(C)]
pub struct jadeseal_certificate_info {
    pub size: usize,
    /// As in "C=CN,O=Bank,CN=Pay", with control characters escaped.
    pub subject: *const c_char,
    pub issuer: *const c_char,
    /// Each as in "DNS:pay.example".
    pub alt_names: *const *const c_char,
    pub alt_name_count: usize,
    /// Big-endian, as it was encoded.
    pub serial: jadeseal_bytes,
    /// Its first second and its last.
    pub not_before: u64,
    pub not_after: u64,
    /// The SM3 hash of its DER.
    pub fingerprint: [u8; 32],
}

/// The certificates of a list that may be NULL.
pub(crate) unsafe fn or_none<'a>(list: *const jadeseal_certificates) -> &'a [Certificate] {
    list.as_ref().map_or(&[], |list| &list.0)
}

/// Likewise, where NULL waives a check. A list that turned out empty must not waive it too.
pub(crate) unsafe fn vouching<'a>(list: *const jadeseal_certificates) -> Result<&'a [Certificate]> {
    match or_none(list) {
        [] if !list.is_null() => Err(misuse("the list of certificates to check against is empty")),
        certificates => Ok(certificates),
    }
}

/// Reads every certificate, at least one, from PEM, DER, base64 or hex, or out of a PKCS#7 message, a
/// PKCS#12 store or a CFCA file. None is validated. `password` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_load(
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    certificates: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    create(certificates, || {
        let options = key_options(JADESEAL_CURVE_ANY, password, password_len)?;
        let (found, warnings) = x509::read_certificates(input(data, data_len)?, options)?;
        warn(&warnings).map(|()| jadeseal_certificates(found))
    })
}

/// How many there are, and 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_certificates_count(
    certificates: *const jadeseal_certificates,
) -> usize {
    or_none(certificates).len()
}

/// Makes a list of the one at `index`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_pick(
    certificates: *const jadeseal_certificates,
    index: usize,
    picked: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    create(picked, || Ok(jadeseal_certificates(vec![at(&object(certificates)?.0, index)?.clone()])))
}

/// Makes a list of the one that ends a chain, whatever the chain's order.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_leaf(
    chain: *const jadeseal_certificates,
    wanted: jadeseal_role,
    leaf: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    create(leaf, || {
        let options = KeyOptions::new().role(role(wanted)?);
        Ok(jadeseal_certificates(vec![Certificate::leaf_with(&object(chain)?.0, options)?.clone()]))
    })
}

/// Makes a list of the first one's certificates and then the second one's.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_join(
    first: *const jadeseal_certificates,
    second: *const jadeseal_certificates,
    joined: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    create(joined, || {
        Ok(jadeseal_certificates([&object(first)?.0[..], &object(second)?.0].concat()))
    })
}

/// Writes them all as JADESEAL_FORMAT_PEM, or a list of one as JADESEAL_FORMAT_DER.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_export(
    certificates: *const jadeseal_certificates,
    format: jadeseal_format,
    file: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(file, || {
        export(&object(certificates)?.0, format, Certificate::as_der, Certificate::to_pem)
    })
}

/// Describes the one at `index`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_describe(
    certificates: *const jadeseal_certificates,
    index: usize,
    info: *mut *mut jadeseal_certificate_info,
) -> jadeseal_status {
    publish(info, |keeper| {
        let certificate = at(&object(certificates)?.0, index)?;
        Ok(jadeseal_certificate_info {
            size: size_of::<jadeseal_certificate_info>(),
            subject: keeper.text(certificate.subject()),
            issuer: keeper.text(certificate.issuer()),
            alt_names: keeper.texts(certificate.alt_names()),
            alt_name_count: certificate.alt_names().len(),
            serial: keeper.bytes(certificate.serial().to_vec()),
            not_before: *certificate.validity().start(),
            not_after: *certificate.validity().end(),
            fingerprint: certificate.fingerprint(),
        })
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_certificate_info_free(info: *mut jadeseal_certificate_info) {
    release(info);
}

/// Makes the key that the one at `index` certifies.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_public_key(
    certificates: *const jadeseal_certificates,
    index: usize,
    key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(key, || {
        Ok(jadeseal_public_key(at(&object(certificates)?.0, index)?.public_key()?.into()))
    })
}

/// Checks that one of `issuers` signed the one at `index`, or with NULL that it signed itself. Dates,
/// usages and trust are left to jadeseal_trust_verify. A NULL ID is "1234567812345678".
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_check_signature(
    certificates: *const jadeseal_certificates,
    index: usize,
    issuers: *const jadeseal_certificates,
    id: *const u8,
    id_len: usize,
) -> jadeseal_status {
    guard(|| {
        let signed = Object::Certificate(at(&object(certificates)?.0, index)?.clone());
        Ok(x509::check_signature(&signed, vouching(issuers)?, optional(id, id_len)?)?)
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_certificates_free(certificates: *mut jadeseal_certificates) {
    destroy(certificates);
}
