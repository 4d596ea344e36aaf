//! Making requests, certificates and CRLs.

use std::ffi::c_char;
use std::mem::offset_of;

use jadeseal_api::Named;
use jadeseal_api::x509::{self, Authority, CrlOrder, Order, Profile, Reason};

use super::certificates::jadeseal_certificates;
use super::crls::{self, jadeseal_crls, jadeseal_reason};
use super::names;
use super::requests::jadeseal_request;
use crate::guard::create;
use crate::keys::jadeseal_public_key;
use crate::memory::{input, object, optional};
use crate::options::{self, Options, chosen, flags};
use crate::signer::jadeseal_signer;
use crate::status::{Result, jadeseal_status, unknown};

/// One of JADESEAL_PROFILE_*: what a new certificate's key is for.
pub type jadeseal_profile = u32;
pub const JADESEAL_PROFILE_CA: jadeseal_profile = 1;
pub const JADESEAL_PROFILE_SIGN: jadeseal_profile = 2;
pub const JADESEAL_PROFILE_ENCRYPT: jadeseal_profile = 3;

/// What a new request is to say.
#[repr(C)]
pub struct jadeseal_request_options {
    pub size: usize,
    /// As in "C=CN,O=Bank,CN=Pay".
    pub subject: *const c_char,
    /// Each starts with "DNS:", "email:", "URI:" or "IP:".
    pub alt_names: *const *const c_char,
    pub alt_name_count: usize,
    /// The SM2 signer ID. NULL is "1234567812345678".
    pub id: *const u8,
    pub id_len: usize,
}

/// What a new certificate is to say.
#[repr(C)]
pub struct jadeseal_certificate_options {
    pub size: usize,
    /// Supplies whichever of the key, subject and other names are not set. Its signature is checked.
    pub request: *const jadeseal_request,
    pub key: *const jadeseal_public_key,
    /// Names are as in jadeseal_request_options.
    pub subject: *const c_char,
    pub alt_names: *const *const c_char,
    pub alt_name_count: usize,
    /// The ID in every SM2 signature that is made or checked. NULL is "1234567812345678".
    pub id: *const u8,
    pub id_len: usize,
    /// How many CAs may stand below this CA. NULL is any number.
    pub path_length: *const u8,
    /// Its first second. 0 is now.
    pub start: u64,
    /// 0 is 365.
    pub days: u32,
    /// 0 is JADESEAL_PROFILE_SIGN.
    pub profile: jadeseal_profile,
}

/// Certificates to revoke for one reason.
#[repr(C)]
pub struct jadeseal_revocation {
    pub certificates: *const jadeseal_certificates,
    pub reason: jadeseal_reason,
}

/// What a new CRL is to say.
#[repr(C)]
pub struct jadeseal_crl_options {
    pub size: usize,
    /// They date from the CRL's first second.
    pub revocations: *const jadeseal_revocation,
    pub revocation_count: usize,
    /// This CA's earlier CRLs, whose entries are kept with their times and reasons.
    pub previous: *const jadeseal_crls,
    /// The ID in every SM2 signature that is made or checked. NULL is "1234567812345678".
    pub id: *const u8,
    pub id_len: usize,
    /// Its first second. 0 is now.
    pub start: u64,
    /// 0 is 30.
    pub days: u32,
    /// There are none yet.
    pub flags: u32,
}

// SAFETY: it holds numbers and raw pointers.
unsafe impl Options for jadeseal_request_options {
    const FIRST_SIZE: usize = offset_of!(Self, id_len) + size_of::<usize>();
}

// SAFETY: likewise.
unsafe impl Options for jadeseal_certificate_options {
    const FIRST_SIZE: usize = offset_of!(Self, profile) + size_of::<u32>();
}

// SAFETY: likewise.
unsafe impl Options for jadeseal_crl_options {
    const FIRST_SIZE: usize = offset_of!(Self, flags) + size_of::<u32>();
}

unsafe fn order<'a>(options: &jadeseal_certificate_options) -> Result<Order<'a>> {
    let mut order = Order::default();
    order.request = options.request.as_ref().map(|request| &request.0);
    order.key = options.key.as_ref().map(|key| &key.0);
    order.subject = names::optional(options.subject)?;
    order.alt_names = names::each(options.alt_names, options.alt_name_count)?;
    order.path_length = options.path_length.as_ref().copied();
    order.start = chosen(options.start);
    order.days = chosen(options.days).unwrap_or(order.days);
    order.profile = chosen(options.profile).map_or(Ok(order.profile), Profile::from_number)?;
    Ok(order)
}

fn reason(code: jadeseal_reason) -> Result<Reason> {
    code.try_into().ok().and_then(Reason::from_code).ok_or_else(|| unknown("reason", code))
}

/// Makes a request for a certificate for the signer's key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_request_new(
    signer: *const jadeseal_signer,
    options: *const jadeseal_request_options,
    request: *mut *mut jadeseal_request,
) -> jadeseal_status {
    create(request, || {
        let (signer, options) = (&*object(signer)?.0, options::read(options)?);
        let others = names::each(options.alt_names, options.alt_name_count)?;
        let id = optional(options.id, options.id_len)?;
        Ok(jadeseal_request(x509::request(signer, &names::one(options.subject)?, &others, id)?))
    })
}

/// Makes a list of one new certificate, for the signer's own key and signed by it.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_self_sign(
    signer: *const jadeseal_signer,
    options: *const jadeseal_certificate_options,
    certificate: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    create(certificate, || {
        let (signer, options) = (&*object(signer)?.0, options::read(options)?);
        let id = optional(options.id, options.id_len)?;
        Ok(jadeseal_certificates(vec![order(&options)?.self_sign(signer, id)?]))
    })
}

/// Makes a list of one new certificate with a random serial number. `ca` holds the signer's own.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_certificates_issue(
    signer: *const jadeseal_signer,
    ca: *const jadeseal_certificates,
    options: *const jadeseal_certificate_options,
    certificate: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    create(certificate, || {
        let (signer, options) = (&*object(signer)?.0, options::read(options)?);
        let ca = Authority::new(signer, &object(ca)?.0, optional(options.id, options.id_len)?)?;
        Ok(jadeseal_certificates(vec![ca.issue(&order(&options)?)?]))
    })
}

/// Makes a list of one new, full CRL. `ca` holds the signer's certificate. `options` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_crls_issue(
    signer: *const jadeseal_signer,
    ca: *const jadeseal_certificates,
    options: *const jadeseal_crl_options,
    crl: *mut *mut jadeseal_crls,
) -> jadeseal_status {
    create(crl, || {
        let (signer, options) = (&*object(signer)?.0, options::read(options)?);
        flags(options.flags, 0).map(drop)?;
        let mut order = CrlOrder::default();
        for revocation in input(options.revocations, options.revocation_count)? {
            let why = chosen(revocation.reason).map(reason).transpose()?;
            order.revoke.extend(object(revocation.certificates)?.0.iter().map(|one| (one, why)));
        }
        order.previous = crls::or_none(options.previous);
        order.start = chosen(options.start);
        order.days = chosen(options.days).unwrap_or(order.days);
        let ca = Authority::new(signer, &object(ca)?.0, optional(options.id, options.id_len)?)?;
        Ok(jadeseal_crls::of(ca.crl(&order)?))
    })
}
