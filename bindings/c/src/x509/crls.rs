//! Reading CRLs.

use std::ffi::c_char;

use jadeseal_api::memory::with_room;
use jadeseal_api::x509::{self, Crl, Object};

use super::certificates::jadeseal_certificates;
use super::lists::{at, export};
use crate::guard::{create, guard};
use crate::keys::jadeseal_format;
use crate::memory::{destroy, input, jadeseal_bytes, object, optional};
use crate::owned::{blob, jadeseal_blob, publish, release};
use crate::status::{Result, jadeseal_status};

/// A list of CRLs, often of one. It never changes.
pub struct jadeseal_crls(Vec<Crl>);

/// One of JADESEAL_REASON_*, which are the codes of RFC 5280.
pub type jadeseal_reason = u32;
/// No reason is given.
pub const JADESEAL_REASON_UNSPECIFIED: jadeseal_reason = 0;
pub const JADESEAL_REASON_KEY_COMPROMISE: jadeseal_reason = 1;
pub const JADESEAL_REASON_CA_COMPROMISE: jadeseal_reason = 2;
pub const JADESEAL_REASON_AFFILIATION_CHANGED: jadeseal_reason = 3;
pub const JADESEAL_REASON_SUPERSEDED: jadeseal_reason = 4;
pub const JADESEAL_REASON_CESSATION_OF_OPERATION: jadeseal_reason = 5;
pub const JADESEAL_REASON_CERTIFICATE_HOLD: jadeseal_reason = 6;
pub const JADESEAL_REASON_REMOVE_FROM_CRL: jadeseal_reason = 8;
pub const JADESEAL_REASON_PRIVILEGE_WITHDRAWN: jadeseal_reason = 9;
pub const JADESEAL_REASON_AA_COMPROMISE: jadeseal_reason = 10;

/// One revoked certificate.
#[repr(C)]
pub struct jadeseal_crl_entry {
    /// Big-endian, as it was encoded.
    pub serial: jadeseal_bytes,
    pub time: u64,
    pub reason: jadeseal_reason,
}

/// What a CRL says.
#[repr(C)]
pub struct jadeseal_crl_info {
    pub size: usize,
    pub issuer: *const c_char,
    pub entries: *const jadeseal_crl_entry,
    pub entry_count: usize,
    pub this_update: u64,
    /// 0 if it names none.
    pub next_update: u64,
}

impl jadeseal_crls {
    pub(super) fn of(crl: Crl) -> Self {
        Self(vec![crl])
    }
}

/// The CRLs of a list that may be NULL.
pub(super) unsafe fn or_none<'a>(list: *const jadeseal_crls) -> &'a [Crl] {
    list.as_ref().map_or(&[], |list| &list.0)
}

/// The entries, which point into `crl`.
fn entries(crl: &Crl) -> Result<Vec<jadeseal_crl_entry>> {
    let mut entries = with_room(crl.entries().count())?;
    entries.extend(crl.entries().zip(crl.revocations()).map(|((serial, time), revocation)| {
        let reason =
            revocation.reason().map_or(JADESEAL_REASON_UNSPECIFIED, |why| why.code().into());
        jadeseal_crl_entry { serial: jadeseal_bytes::of(serial), time, reason }
    }));
    Ok(entries)
}

/// Reads every CRL, at least one, from PEM, DER, base64 or hex, or out of a PKCS#7 message.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_crls_load(
    data: *const u8,
    data_len: usize,
    crls: *mut *mut jadeseal_crls,
) -> jadeseal_status {
    create(crls, || Ok(jadeseal_crls(x509::read_crls(input(data, data_len)?)?)))
}

/// How many there are, and 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_crls_count(crls: *const jadeseal_crls) -> usize {
    or_none(crls).len()
}

/// Makes a list of the first one's CRLs and then the second one's.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_crls_join(
    first: *const jadeseal_crls,
    second: *const jadeseal_crls,
    joined: *mut *mut jadeseal_crls,
) -> jadeseal_status {
    create(joined, || Ok(jadeseal_crls([&object(first)?.0[..], &object(second)?.0].concat())))
}

/// Writes them all as JADESEAL_FORMAT_PEM, or a list of one as JADESEAL_FORMAT_DER.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_crls_export(
    crls: *const jadeseal_crls,
    format: jadeseal_format,
    file: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(file, || export(&object(crls)?.0, format, Crl::as_der, Crl::to_pem))
}

/// Describes the one at `index`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_crls_describe(
    crls: *const jadeseal_crls,
    index: usize,
    info: *mut *mut jadeseal_crl_info,
) -> jadeseal_status {
    publish(info, |keeper| {
        let crl = &*keeper.one(at(&object(crls)?.0, index)?.clone());
        let entries = entries(crl)?;
        Ok(jadeseal_crl_info {
            size: size_of::<jadeseal_crl_info>(),
            issuer: keeper.text(crl.issuer()),
            entry_count: entries.len(),
            entries: keeper.array(entries),
            this_update: crl.this_update(),
            next_update: crl.next_update().unwrap_or(0),
        })
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_crl_info_free(info: *mut jadeseal_crl_info) {
    release(info);
}

/// Checks that one of `issuers` signed the one at `index`, and nothing else. A NULL ID is
/// "1234567812345678".
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_crls_check_signature(
    crls: *const jadeseal_crls,
    index: usize,
    issuers: *const jadeseal_certificates,
    id: *const u8,
    id_len: usize,
) -> jadeseal_status {
    guard(|| {
        let signed = Object::Crl(at(&object(crls)?.0, index)?.clone());
        Ok(x509::check_signature(&signed, &object(issuers)?.0, optional(id, id_len)?)?)
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_crls_free(crls: *mut jadeseal_crls) {
    destroy(crls);
}
