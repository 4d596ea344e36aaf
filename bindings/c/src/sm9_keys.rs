//! SM9's keys and their files.

use jadeseal_api::sm9::{self, Identity, KeyFormat, MasterKey, MasterPublicKey, UserKey};
use jadeseal_api::{KeyOptions, KeyRole, Named};

use crate::guard::{create, guard};
use crate::keys::{JADESEAL_CURVE_ANY, jadeseal_protection, key_options, protected};
use crate::memory::{destroy, input, object, optional, store};
use crate::options::chosen;
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::status::{Result, jadeseal_status};
use crate::x509::certificates::jadeseal_role;

/// A key centre's secret, from which it issues users' keys.
pub struct jadeseal_sm9_master_key(MasterKey);
/// What verifies signatures from, or encrypts to, every user of one key centre. It builds tables as
/// it is used, so keep it.
pub struct jadeseal_sm9_master_public_key(pub(crate) MasterPublicKey);
/// One user's private key.
pub struct jadeseal_sm9_user_key(pub(crate) UserKey);

/// A user's name, of 1 to 8,191 bytes.
#[repr(C)]
pub struct jadeseal_sm9_identity {
    pub name: *const u8,
    pub name_len: usize,
    /// The byte that is hashed with it. 0 stands for the usual one: 1 to sign, and 3 otherwise.
    pub hid: u8,
}

/// One of JADESEAL_SM9_FORMAT_*.
pub type jadeseal_sm9_format = u32;
/// PKCS#8, or GmSSL's form of a master public key, as text.
pub const JADESEAL_SM9_FORMAT_PEM: jadeseal_sm9_format = 1;
/// The same in binary.
pub const JADESEAL_SM9_FORMAT_DER: jadeseal_sm9_format = 2;
/// The number in 32 bytes, or the point in 65 or 129.
pub const JADESEAL_SM9_FORMAT_RAW: jadeseal_sm9_format = 3;
/// The number or point alone, as the INTEGER or BIT STRING of GB/T 41389.
pub const JADESEAL_SM9_FORMAT_ASN1: jadeseal_sm9_format = 4;

pub(crate) unsafe fn identity<'a>(given: *const jadeseal_sm9_identity) -> Result<Identity<'a>> {
    let given = object(given)?;
    Ok(sm9::identity(input(given.name, given.name_len)?, chosen(given.hid))?)
}

unsafe fn unlocking<'a>(password: *const u8, password_len: usize) -> Result<KeyOptions<'a>> {
    key_options(JADESEAL_CURVE_ANY, password, password_len)
}

unsafe fn exported<T: AsRef<[u8]>>(
    format: jadeseal_sm9_format,
    out: *mut *mut jadeseal_blob,
    export: impl FnOnce(KeyFormat) -> Result<T>,
) -> jadeseal_status {
    blob(out, || Contents::text(export(KeyFormat::from_number(format)?)?.as_ref()))
}

/// Makes a master key for one of JADESEAL_ROLE_*. One for encryption also serves key exchange.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_key_generate(
    role: jadeseal_role,
    key: *mut *mut jadeseal_sm9_master_key,
) -> jadeseal_status {
    create(key, || Ok(jadeseal_sm9_master_key(MasterKey::generate(KeyRole::from_number(role)?)?)))
}

/// Reads any of the formats, in binary, PEM, hex or base64. Only a bare number needs `role`, which
/// may otherwise be 0. `password` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_key_load(
    role: jadeseal_role,
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    key: *mut *mut jadeseal_sm9_master_key,
) -> jadeseal_status {
    create(key, || {
        let role = chosen(role).map(KeyRole::from_number).transpose()?;
        let options = unlocking(password, password_len)?.role(role);
        Ok(jadeseal_sm9_master_key(MasterKey::read(input(data, data_len)?, options)?))
    })
}

/// Writes the key. GmSSL reads PEM with JADESEAL_PROTECT_SM4.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_key_export(
    key: *const jadeseal_sm9_master_key,
    format: jadeseal_sm9_format,
    protection: jadeseal_protection,
    password: *const u8,
    password_len: usize,
    out: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    exported(format, out, |format| {
        Ok(object(key)?
            .0
            .export(format, protected(protection, optional(password, password_len)?)?)?)
    })
}

/// Makes the key to publish.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_key_public(
    key: *const jadeseal_sm9_master_key,
    public_key: *mut *mut jadeseal_sm9_master_public_key,
) -> jadeseal_status {
    create(public_key, || Ok(jadeseal_sm9_master_public_key(object(key)?.0.public_key())))
}

/// Makes the key of the user with this identity. It is the same each time.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_key_issue(
    key: *const jadeseal_sm9_master_key,
    user: *const jadeseal_sm9_identity,
    user_key: *mut *mut jadeseal_sm9_user_key,
) -> jadeseal_status {
    create(user_key, || Ok(jadeseal_sm9_user_key(object(key)?.0.issue(identity(user)?)?)))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm9_master_key_free(key: *mut jadeseal_sm9_master_key) {
    destroy(key);
}

/// Reads any of the formats, in binary, PEM, hex or base64, and refuses private keys.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_public_key_read(
    data: *const u8,
    data_len: usize,
    key: *mut *mut jadeseal_sm9_master_public_key,
) -> jadeseal_status {
    create(key, || {
        Ok(jadeseal_sm9_master_public_key(MasterPublicKey::read(input(data, data_len)?)?))
    })
}

/// Writes the key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_public_key_export(
    key: *const jadeseal_sm9_master_public_key,
    format: jadeseal_sm9_format,
    out: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    exported(format, out, |format| Ok(object(key)?.0.export(format)))
}

/// Tells what it, its master key and its users' keys are for.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_master_public_key_role(
    key: *const jadeseal_sm9_master_public_key,
    role: *mut jadeseal_role,
) -> jadeseal_status {
    guard(|| store(role, object(key)?.0.role().number()))
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm9_master_public_key_free(
    key: *mut jadeseal_sm9_master_public_key,
) {
    destroy(key);
}

/// Reads any of the formats, in binary, PEM, hex or base64. A bare point needs `master`; otherwise
/// that is NULL or the file's own. `password` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_user_key_load(
    master: *const jadeseal_sm9_master_public_key,
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    key: *mut *mut jadeseal_sm9_user_key,
) -> jadeseal_status {
    create(key, || {
        let (options, master) =
            (unlocking(password, password_len)?, master.as_ref().map(|it| &it.0));
        Ok(jadeseal_sm9_user_key(UserKey::read(input(data, data_len)?, options, master)?))
    })
}

/// Writes the key. PEM and DER include the master public key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_user_key_export(
    key: *const jadeseal_sm9_user_key,
    format: jadeseal_sm9_format,
    protection: jadeseal_protection,
    password: *const u8,
    password_len: usize,
    out: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    exported(format, out, |format| {
        Ok(object(key)?
            .0
            .export(format, protected(protection, optional(password, password_len)?)?)?)
    })
}

/// Makes the public key of the centre that issued it.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_user_key_master_public(
    key: *const jadeseal_sm9_user_key,
    public_key: *mut *mut jadeseal_sm9_master_public_key,
) -> jadeseal_status {
    create(public_key, || Ok(jadeseal_sm9_master_public_key(object(key)?.0.master_public_key())))
}

/// Checks that it was issued for this identity.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_user_key_check(
    key: *const jadeseal_sm9_user_key,
    user: *const jadeseal_sm9_identity,
) -> jadeseal_status {
    guard(|| Ok(object(key)?.0.check_identity(identity(user)?)?))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm9_user_key_free(key: *mut jadeseal_sm9_user_key) {
    destroy(key);
}
