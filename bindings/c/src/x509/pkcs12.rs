//! Private keys together with their certificates.

use std::mem::offset_of;
use std::ptr;

use jadeseal_api::x509::{self, Credential};

use super::certificates::{jadeseal_certificates, jadeseal_role, role};
use crate::guard::create;
use crate::keys::{
    accept, jadeseal_curve, jadeseal_private_key, jadeseal_protection, key_options, protected,
};
use crate::memory::{each, input, object, optional, store};
use crate::options::{self, Options, chosen};
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::status::{jadeseal_status, misuse};

/// How to open a store.
#[repr(C)]
pub struct jadeseal_pkcs12_options {
    pub size: usize,
    /// It may be NULL.
    pub password: *const u8,
    pub password_len: usize,
    /// If set, the curve that the key must be on.
    pub curve: jadeseal_curve,
    /// Which key to take, should the store hold a pair.
    pub role: jadeseal_role,
}

// SAFETY: it holds numbers and raw pointers.
unsafe impl Options for jadeseal_pkcs12_options {
    const FIRST_SIZE: usize = offset_of!(Self, role) + size_of::<u32>();
}

/// Opens a PFX, or whatever else jadeseal_private_key_load reads, and makes two objects: the key, and
/// the certificates beside it. The key's own come first, none is validated, and a plain key file gives
/// an empty list. `options` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs12_load(
    options: *const jadeseal_pkcs12_options,
    data: *const u8,
    data_len: usize,
    key: *mut *mut jadeseal_private_key,
    certificates: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    let emptied = store(certificates, ptr::null_mut());
    create(key, || {
        emptied?;
        let options = options::read(options)?;
        let how = key_options(options.curve, options.password, options.password_len)?;
        let found = Credential::read(input(data, data_len)?, how.role(role(options.role)?))?;
        accept(options.curve, found.key.curve(), &found.warnings)?;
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
    jadeseal_pkcs12_export_keys(
        1,
        &raw const key,
        certificates,
        protection,
        password,
        password_len,
        iterations,
        file,
    )
}

/// The same for up to 4 keys, such as the two of a pair.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs12_export_keys(
    count: usize,
    keys: *const *const jadeseal_private_key,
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
        let keys = input(keys, count)?;
        let keys = each(count, |i| Ok(&object(keys[i])?.0))?;
        Ok(Contents::binary(x509::store_keys(&keys, &object(certificates)?.0, how)?))
    })
}
