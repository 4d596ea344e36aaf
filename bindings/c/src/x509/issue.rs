//! Making requests, certificates and CRLs.

use std::ffi::c_char;
use std::mem::offset_of;

use jadeseal_api::Named;
use jadeseal_api::memory::copy;
use jadeseal_api::x509::{self, Authority, CrlOrder, Order, Profile, Reason};

use super::certificates::jadeseal_certificates;
use super::crls::{self, jadeseal_crls, jadeseal_reason};
use super::names;
use super::requests::jadeseal_request;
use crate::guard::create;
use crate::keys::jadeseal_public_key;
use crate::memory::{input, jadeseal_bytes, object, optional};
use crate::options::{self, Options, chosen, flags};
use crate::signer::jadeseal_signer;
use crate::status::{Result, jadeseal_status, misuse, unknown};
use crate::warning::warn;

/// One of JADESEAL_PROFILE_*: what a new certificate's key is for.
pub type jadeseal_profile = u32;
pub const JADESEAL_PROFILE_CA: jadeseal_profile = 1;
pub const JADESEAL_PROFILE_SIGN: jadeseal_profile = 2;
pub const JADESEAL_PROFILE_ENCRYPT: jadeseal_profile = 3;
pub const JADESEAL_PROFILE_TLS_SERVER: jadeseal_profile = 4;
pub const JADESEAL_PROFILE_TLS_CLIENT: jadeseal_profile = 5;
pub const JADESEAL_PROFILE_TLCP_SERVER_SIGN: jadeseal_profile = 6;
pub const JADESEAL_PROFILE_TLCP_SERVER_ENCRYPT: jadeseal_profile = 7;
pub const JADESEAL_PROFILE_TLCP_CLIENT_SIGN: jadeseal_profile = 8;
pub const JADESEAL_PROFILE_TLCP_CLIENT_ENCRYPT: jadeseal_profile = 9;
pub const JADESEAL_PROFILE_TIME_STAMP: jadeseal_profile = 10;

/// What a new request is to say.
#[repr(C)]
pub struct jadeseal_request_options {
    pub size: usize,
    /// As in "C=CN,O=Bank,CN=Pay".
    pub subject: *const c_char,
    /// Each starts with "DNS:", "email:", "URI:" or "IP:".
    pub alt_names: *const *const c_char,
    pub alt_name_count: usize,
    /// If set, a password for the CA, which the request holds in the clear.
    pub challenge: *const c_char,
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
    /// If set, the password that the request must hold.
    pub challenge: *const c_char,
    /// Beyond that of the profile, each as in "codeSigning" or an OID in dots.
    pub extended_usages: *const *const c_char,
    pub extended_usage_count: usize,
    /// Where the issuer's CRL, certificate and OCSP service are to be found.
    pub crl_urls: *const *const c_char,
    pub crl_url_count: usize,
    pub issuer_urls: *const *const c_char,
    pub issuer_url_count: usize,
    pub ocsp_urls: *const *const c_char,
    pub ocsp_url_count: usize,
    /// How many CAs may stand below this CA. NULL is any number.
    pub path_length: *const u8,
    /// Its first second. 0 is now.
    pub start: u64,
    /// 0 is 365.
    pub days: u32,
    /// 0 is JADESEAL_PROFILE_SIGN.
    pub profile: jadeseal_profile,
}

/// What to revoke for one reason. JADESEAL_REASON_REMOVE_FROM_CRL ends a hold instead.
#[repr(C)]
pub struct jadeseal_revocation {
    /// These, or if NULL the one with this big-endian serial number.
    pub certificates: *const jadeseal_certificates,
    pub serial: jadeseal_bytes,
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
    order.challenge = names::challenge(options.challenge)?;
    order.extended_usages = names::each(options.extended_usages, options.extended_usage_count)?;
    order.locations.crls = names::urls(options.crl_urls, options.crl_url_count)?;
    order.locations.issuers = names::urls(options.issuer_urls, options.issuer_url_count)?;
    order.locations.ocsp = names::urls(options.ocsp_urls, options.ocsp_url_count)?;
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
        let (subject, challenge) =
            (names::one(options.subject)?, names::challenge(options.challenge)?);
        Ok(jadeseal_request(x509::request_with_challenge(
            signer, &subject, &others, challenge, id,
        )?))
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
        let issued = ca.issue(&order(&options)?)?;
        warn(&ca.warnings(&issued)).map(|()| jadeseal_certificates(vec![issued]))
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
            match (revocation.certificates.as_ref(), revocation.serial.get()?) {
                (None, serial) => order.serials.push((copy(serial)?, why)),
                (Some(list), []) => order.revoke.extend(list.0.iter().map(|one| (one, why))),
                _ => return Err(misuse("a revocation has both certificates and a serial number")),
            }
        }
        order.previous = crls::or_none(options.previous);
        order.start = chosen(options.start);
        order.days = chosen(options.days).unwrap_or(order.days);
        let ca = Authority::new(signer, &object(ca)?.0, optional(options.id, options.id_len)?)?;
        Ok(jadeseal_crls::of(ca.crl(&order)?))
    })
}
