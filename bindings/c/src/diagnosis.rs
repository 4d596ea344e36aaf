//! What a file is, and why a call fails.

use std::ffi::c_char;

use jadeseal_api::doctor::{self, Diagnosis, Finding};
use jadeseal_api::sm4::Mode;
use jadeseal_api::x509::Purpose;
use jadeseal_api::{Named, inspect, layouts};

use crate::encryption::{jadeseal_layout, pinned};
use crate::keys::{jadeseal_curve, jadeseal_private_key, jadeseal_public_key, key_options};
use crate::memory::{input, object, optional};
use crate::options;
use crate::owned::{Contents, blob, jadeseal_blob, publish, release};
use crate::pkcs7::verify::check;
use crate::signing::{jadeseal_signature_options, scheme};
use crate::sm4::jadeseal_sm4_mode;
use crate::status::{Result, jadeseal_status};
use crate::x509::certificates::jadeseal_certificates;
use crate::x509::trust::{jadeseal_purpose, jadeseal_trust};

/// The report is a JSON array with an object for each thing in the file, not text for people.
pub const JADESEAL_INSPECT_JSON: u32 = 1;
/// The report shows a private key's number.
pub const JADESEAL_INSPECT_SECRETS: u32 = 2;

/// Says what a key, certificate, signature, ciphertext or container is, and verifies nothing. `flags`
/// is any of JADESEAL_INSPECT_*. `password` may be NULL; what it would open is reported as locked.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_inspect(
    curve: jadeseal_curve,
    flags: u32,
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    report: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(report, || {
        let has = options::flags(flags, JADESEAL_INSPECT_JSON | JADESEAL_INSPECT_SECRETS)?;
        let (data, options) = (input(data, data_len)?, key_options(curve, password, password_len)?);
        let reports = inspect::inspect(data, options, has(JADESEAL_INSPECT_SECRETS))?;
        match has(JADESEAL_INSPECT_JSON) {
            true => Contents::text(&inspect::to_json(&reports)),
            false => Contents::text(inspect::to_text(&reports).as_bytes()),
        }
    })
}

/// What the other side did differently, and the fix in each library.
#[repr(C)]
pub struct jadeseal_finding {
    pub cause: *const c_char,
    /// On Jadeseal's command line.
    pub jadeseal: *const c_char,
    pub sm_crypto: *const c_char,
    pub bouncy_castle: *const c_char,
    pub openssl: *const c_char,
}

/// Why a call fails. It quotes no key or plaintext.
#[repr(C)]
pub struct jadeseal_diagnosis {
    pub size: usize,
    /// Whether the call succeeds exactly as it was given. No finding makes this true.
    pub holds: bool,
    /// The outcome in a sentence.
    pub summary: *const c_char,
    /// The mismatches that together explain a failure; none if nothing fits. If it holds, the settings
    /// that other libraries need.
    pub findings: *const jadeseal_finding,
    pub finding_count: usize,
    /// All of it for people.
    pub text: *const c_char,
    /// All of it as a JSON object.
    pub json: *const c_char,
}

unsafe fn diagnose(
    place: *mut *mut jadeseal_diagnosis,
    examine: impl FnOnce() -> Result<Diagnosis>,
) -> jadeseal_status {
    publish(place, |keeper| {
        let diagnosis = examine()?;
        let convert = |finding: &Finding| jadeseal_finding {
            cause: keeper.text(&finding.cause),
            jadeseal: keeper.text(&finding.jadeseal),
            sm_crypto: keeper.text(&finding.sm_crypto),
            bouncy_castle: keeper.text(&finding.bouncy_castle),
            openssl: keeper.text(&finding.openssl),
        };
        let findings = diagnosis.findings.iter().map(convert).collect();
        Ok(jadeseal_diagnosis {
            size: size_of::<jadeseal_diagnosis>(),
            holds: diagnosis.holds,
            summary: keeper.text(&diagnosis.summary),
            findings: keeper.array(findings),
            finding_count: diagnosis.findings.len(),
            text: keeper.text(doctor::to_text(&diagnosis)),
            json: keeper.text(doctor::to_json(&diagnosis)),
        })
    })
}

/// Explains jadeseal_verify, given the same arguments. From every jadeseal_doctor call, JADESEAL_OK
/// means only that there is a diagnosis.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_doctor_verify(
    key: *const jadeseal_public_key,
    options: *const jadeseal_signature_options,
    message: *const u8,
    message_len: usize,
    signature: *const u8,
    signature_len: usize,
    diagnosis: *mut *mut jadeseal_diagnosis,
) -> jadeseal_status {
    diagnose(diagnosis, || {
        let (message, signature) = (input(message, message_len)?, input(signature, signature_len)?);
        Ok(doctor::signature(&scheme(options)?, &object(key)?.0, signature, message)?)
    })
}

/// Explains jadeseal_sm2_decrypt. Keep the diagnosis from whoever sent the ciphertext.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_doctor_sm2_decrypt(
    key: *const jadeseal_private_key,
    layout: jadeseal_layout,
    ciphertext: *const u8,
    ciphertext_len: usize,
    diagnosis: *mut *mut jadeseal_diagnosis,
) -> jadeseal_status {
    diagnose(diagnosis, || {
        let (key, ciphertext) = (&object(key)?.0, input(ciphertext, ciphertext_len)?);
        Ok(doctor::ciphertext(key, ciphertext, layouts(&pinned(layout)?))?)
    })
}

/// Explains the decryption of a whole message by SM4. In GCM and CCM, it ends in a tag of 16 bytes.
/// Keep the diagnosis from whoever sent the ciphertext.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_doctor_sm4(
    mode: jadeseal_sm4_mode,
    key: *const u8,
    key_len: usize,
    iv: *const u8,
    iv_len: usize,
    aad: *const u8,
    aad_len: usize,
    ciphertext: *const u8,
    ciphertext_len: usize,
    diagnosis: *mut *mut jadeseal_diagnosis,
) -> jadeseal_status {
    diagnose(diagnosis, || {
        let (key, iv, aad) = (input(key, key_len)?, input(iv, iv_len)?, input(aad, aad_len)?);
        Ok(doctor::sm4(Mode::from_number(mode)?, key, iv, aad, input(ciphertext, ciphertext_len)?)?)
    })
}

/// Explains jadeseal_trust_verify.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_doctor_trust_verify(
    trust: *const jadeseal_trust,
    chain: *const jadeseal_certificates,
    purpose: jadeseal_purpose,
    diagnosis: *mut *mut jadeseal_diagnosis,
) -> jadeseal_status {
    diagnose(diagnosis, || {
        Ok(doctor::chain(&object(trust)?.0, &object(chain)?.0, Purpose::from_number(purpose)?)?)
    })
}

/// Explains jadeseal_pkcs7_verify_detached, or with a NULL `content` jadeseal_pkcs7_verify.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_doctor_pkcs7_verify(
    trust: *const jadeseal_trust,
    flags: u32,
    message: *const u8,
    message_len: usize,
    content: *const u8,
    content_len: usize,
    diagnosis: *mut *mut jadeseal_diagnosis,
) -> jadeseal_status {
    diagnose(diagnosis, || {
        let (message, content) = (input(message, message_len)?, optional(content, content_len)?);
        Ok(doctor::signed_data(message, content, &object(trust)?.0, check(flags)?)?)
    })
}

/// Explains jadeseal_pkcs7_decrypt. Keep the diagnosis from whoever sent the message.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_doctor_pkcs7_decrypt(
    key: *const jadeseal_private_key,
    message: *const u8,
    message_len: usize,
    diagnosis: *mut *mut jadeseal_diagnosis,
) -> jadeseal_status {
    diagnose(diagnosis, || Ok(doctor::envelope(input(message, message_len)?, &object(key)?.0)?))
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_diagnosis_free(diagnosis: *mut jadeseal_diagnosis) {
    release(diagnosis);
}
