//! Validating certificates.

use std::ffi::c_char;
use std::mem::offset_of;

use jadeseal_api::Named;
use jadeseal_api::x509::{Purpose, Trust};

use super::certificates::{self, jadeseal_certificates, vouching};
use super::crls::{self, jadeseal_crls};
use super::names;
use crate::guard::{create, guard};
use crate::memory::{destroy, each, input, jadeseal_bytes, object};
use crate::options::{self, Options, chosen};
use crate::status::jadeseal_status;

/// What certificates and signed messages are validated against.
pub struct jadeseal_trust(pub(crate) Trust);

/// One of JADESEAL_PURPOSE_*: what a certificate must allow.
pub type jadeseal_purpose = u32;
pub const JADESEAL_PURPOSE_ANY: jadeseal_purpose = 1;
pub const JADESEAL_PURPOSE_SIGN: jadeseal_purpose = 2;
pub const JADESEAL_PURPOSE_ENCRYPT: jadeseal_purpose = 3;
/// A TLS server's.
pub const JADESEAL_PURPOSE_SERVER: jadeseal_purpose = 4;
/// A TLS client's.
pub const JADESEAL_PURPOSE_CLIENT: jadeseal_purpose = 5;
pub const JADESEAL_PURPOSE_TIME_STAMP: jadeseal_purpose = 6;

/// How to validate.
#[repr(C)]
pub struct jadeseal_trust_options {
    pub size: usize,
    /// Others that a path may go through, or that signed a message. They are not trusted in themselves.
    pub intermediates: *const jadeseal_certificates,
    /// With NULL, revocation is not checked. Otherwise they must settle the leaf's status.
    pub crls: *const jadeseal_crls,
    /// Up to 8 IDs, any of which an SM2 signature may have. With none, it has "1234567812345678".
    pub ids: *const jadeseal_bytes,
    pub id_count: usize,
    /// If set, the subject of the leaf or of each signer of a message, as in "C=CN,O=Bank,CN=Pay".
    pub subject: *const c_char,
    /// Hosts and mail addresses that it must all be for, each as in "DNS:pay.example".
    pub names: *const *const c_char,
    pub name_count: usize,
    /// If there are any, one of these OIDs must be a certificate policy of the whole path.
    pub policies: *const *const c_char,
    pub policy_count: usize,
    /// If set, each signer of a message must be one of these.
    pub signers: *const jadeseal_certificates,
    /// When everything must be valid. 0 is the time of each call.
    pub time: u64,
}

// SAFETY: it holds numbers and raw pointers.
unsafe impl Options for jadeseal_trust_options {
    const FIRST_SIZE: usize = offset_of!(Self, time) + size_of::<u64>();
}

/// Trusts `anchors`, whose own dates and constraints still apply; NULL trusts nobody. It keeps copies
/// of all that it is given. `options` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_trust_new(
    anchors: *const jadeseal_certificates,
    options: *const jadeseal_trust_options,
    trust: *mut *mut jadeseal_trust,
) -> jadeseal_status {
    create(trust, || {
        let options = options::read(options)?;
        let trust = Trust::new(vouching(anchors)?.to_vec())
            .intermediates(certificates::or_none(options.intermediates).to_vec())
            .crls(crls::or_none(options.crls).to_vec())
            .subject(names::optional(options.subject)?)
            .names(names::each(options.names, options.name_count)?)
            .policies(names::each(options.policies, options.policy_count)?)
            .signers(vouching(options.signers)?.to_vec())
            .at(chosen(options.time));
        let ids = input(options.ids, options.id_count)?;
        Ok(jadeseal_trust(trust.ids(&each(ids.len(), |i| ids[i].get())?)?))
    })
}

/// Returns JADESEAL_OK only if a valid path leads to an anchor from the certificate that ends `chain`,
/// in whatever order that is; of a pair, the purpose chooses. The path starts with that certificate:
/// take the key from there, and check the name unless the trust does. `path` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_trust_verify(
    trust: *const jadeseal_trust,
    chain: *const jadeseal_certificates,
    purpose: jadeseal_purpose,
    path: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    let verify = || {
        let (trust, chain) = (&object(trust)?.0, &object(chain)?.0);
        Ok(jadeseal_certificates(trust.verify_chain(chain, Purpose::from_number(purpose)?)?))
    };
    if path.is_null() { guard(|| verify().map(drop)) } else { create(path, verify) }
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_trust_free(trust: *mut jadeseal_trust) {
    destroy(trust);
}
