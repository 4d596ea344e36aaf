//! A private key together with its certificates.

use std::ptr;

use jadeseal_api::x509::Credential;

use super::certificates::jadeseal_certificates;
use crate::guard::create;
use crate::keys::{
    accept, jadeseal_curve, jadeseal_private_key, jadeseal_protection, key_options, protected,
};
use crate::memory::{input, object, optional, store};
use crate::options::chosen;
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::status::{jadeseal_status, misuse};

/// Opens a PFX, or whatever else jadeseal_private_key_load reads, and makes two objects: the key, and
/// the certificates beside it. The key's own come first, none is validated, and a plain key file gives
/// an empty list.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs12_load(
    curve: jadeseal_curve,
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    key: *mut *mut jadeseal_private_key,
    certificates: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    let emptied = store(certificates, ptr::null_mut());
    create(key, || {
        emptied?;
        let options = key_options(curve, password, password_len)?;
        let found = Credential::read(input(data, data_len)?, options)?;
        accept(curve, found.key.curve(), &found.warnings)?;
        store(certificates, Box::into_raw(Box::new(jadeseal_certificates(found.certificates))))?;
        Ok(jadeseal_private_key(found.key))
    })
}

/// Writes a PKCS#12 store of the key and `certificates`, among which is its own. `protection` is
/// JADESEAL_PROTECT_AES or JADESEAL_PROTECT_SM4. `iterations` is best left at 0, the default.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs12_export(
    key: *const jadeseal_private_key,
    certificates: *const jadeseal_certificates,
    protection: jadeseal_protection,
    password: *const u8,
    password_len: usize,
    iterations: u32,
    file: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(file, || {
        let how = protected(protection, optional(password, password_len)?)?;
        let how = how.ok_or_else(|| misuse("a PKCS#12 store is always protected"))?;
        let how = chosen(iterations).map_or(how, |count| how.iterations(count));
        Ok(Contents::binary(object(key)?.0.to_pkcs12(&object(certificates)?.0, how)?))
    })
}
