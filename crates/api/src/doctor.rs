//! Why a signature does not verify or a ciphertext does not decrypt. No plaintext or key is given out.
//!
//! Each function here takes the arguments of the call that failed, and says that it
//! holds only if that call succeeds. [`files`] takes what a person saved or pasted.

use jadeseal::sm2::Layout;
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::x509::{Certificate, Purpose};
use jadeseal_pki::{KeyOptions, SignatureFormat, doctor};
use serde_json::json;

pub use jadeseal_pki::doctor::{Diagnosis, Finding};

use crate::pkcs7::{self, Check};
use crate::sm4::{Direction, Mode};
use crate::x509::{self, Trust};
use crate::{Error, PrivateKey, PublicKey, Result, Scheme};

/// Diagnoses of files, which may be binary, hex or base64.
pub mod files {
    pub use jadeseal_pki::doctor::{Sm4Attempt, Sm4Mode, VerifyAttempt, decrypt, sm4, verify};

    /// The mode as an [`Sm4Attempt`] names it.
    pub fn sm4_mode(mode: super::Mode) -> Sm4Mode {
        let tagged = if mode == super::Mode::Gcm { Sm4Mode::Gcm } else { Sm4Mode::Ccm };
        mode.plain().map_or(tagged, Sm4Mode::Plain)
    }
}

/// Diagnoses [`Scheme::verify`].
pub fn signature(
    scheme: &Scheme,
    key: &PublicKey,
    signature: &[u8],
    data: &[u8],
) -> Result<Diagnosis> {
    SizeLimit::Message.check(data.len() as u64)?;
    let saved_key = key.to_der();
    let mut attempt = doctor::VerifyAttempt::new(&saved_key, signature, data);
    attempt.id = scheme.id.map(jadeseal::sm2::SignerId::new).transpose()?;
    attempt.format = Some(if scheme.raw { SignatureFormat::Raw } else { SignatureFormat::Der });
    attempt.is_digest = scheme.digest;
    Ok(as_called(doctor::verify(&attempt)?, scheme.verify(key, signature, data)))
}

/// Diagnoses [`PrivateKey::decrypt`].
pub fn ciphertext(key: &PrivateKey, ciphertext: &[u8], layouts: &[Layout]) -> Result<Diagnosis> {
    SizeLimit::File.check(ciphertext.len() as u64)?;
    let diagnosis = doctor::decrypt(key.any(), ciphertext, layouts)?;
    Ok(as_called(diagnosis, key.decrypt(ciphertext, layouts).map(drop)))
}

/// Diagnoses a decryption by [`sm4::apply`](crate::sm4::apply).
pub fn sm4(mode: Mode, key: &[u8], iv: &[u8], aad: &[u8], ciphertext: &[u8]) -> Result<Diagnosis> {
    for input in [key, iv, aad, ciphertext] {
        SizeLimit::File.check(input.len() as u64)?;
    }
    let [iv_hex, aad_hex] = [iv, aad].map(base16ct::lower::encode_string);
    let mut attempt = doctor::Sm4Attempt::new(files::sm4_mode(mode), key, ciphertext);
    attempt.key = (key.len() == mode.key_length()).then_some(key);
    (attempt.iv, attempt.aad) = (iv_hex.as_bytes(), aad_hex.as_bytes());
    let outcome = crate::sm4::apply(mode, Direction::Decrypt, key, iv, aad, ciphertext);
    Ok(as_called(doctor::sm4(&attempt)?, outcome.map(zeroize::Zeroizing::new).map(drop)))
}

/// Diagnoses [`Trust::verify_file`].
pub fn certificate(
    trust: &Trust,
    saved: &[u8],
    options: KeyOptions<'_>,
    purpose: Purpose,
) -> Result<Diagnosis> {
    match x509::present(saved, options, purpose) {
        Ok(file) => {
            let own = path(trust, &file.leaf, &file.certificates, purpose)?;
            let Some(partner) = file.partner.filter(|_| own.holds) else { return Ok(own) };
            trust
                .with_rules(&file.certificates, Purpose::Any, |rules| doctor::path(rules, &partner))
        }
        Err(error) => explained(error),
    }
}

/// Diagnoses [`Trust::verify_chain`].
pub fn chain(trust: &Trust, chain: &[Certificate], purpose: Purpose) -> Result<Diagnosis> {
    path(trust, x509::leaf_for(chain, purpose)?, chain, purpose)
}

fn path(
    trust: &Trust,
    leaf: &Certificate,
    bundled: &[Certificate],
    purpose: Purpose,
) -> Result<Diagnosis> {
    let diagnosis = trust.with_rules(bundled, purpose, |rules| doctor::path(rules, leaf))?;
    match trust.check_names(leaf) {
        Ok(()) => Ok(diagnosis),
        Err(error) => Ok(joined(diagnosis, explained(error)?)),
    }
}

/// A broken rule is a diagnosis, and anything else stays an error.
fn explained(error: Error) -> Result<Diagnosis> {
    error.format_cause().filter(|cause| cause.rule().is_some()).map(doctor::explain).ok_or(error)
}

fn joined(mut first: Diagnosis, second: Diagnosis) -> Diagnosis {
    if first.holds && !second.holds {
        return second;
    }
    first.findings.extend(second.findings);
    first
}

/// Diagnoses [`pkcs7::verify`] of a saved message.
pub fn signed_data(
    saved: &[u8],
    detached: Option<&[u8]>,
    trust: &Trust,
    check: Check,
) -> Result<Diagnosis> {
    let known = trust.known();
    let mut diagnosis = doctor::signed_data(saved, detached, &known, &trust.signer_ids()?)?;
    let Ok(message) = pkcs7::read_signed(saved) else { return Ok(diagnosis) };
    let Err(error) = pkcs7::verify(&message, detached, trust, check) else { return Ok(diagnosis) };
    for signer in message.named_signers(&known).take(4) {
        if let Err(error) = trust.check_signer(signer) {
            diagnosis = joined(diagnosis, explained(error)?);
        }
        if check == Check::Full {
            diagnosis =
                joined(diagnosis, path(trust, signer, message.certificates(), Purpose::Sign)?);
        }
    }
    if diagnosis.holds { explained(error) } else { Ok(diagnosis) }
}

/// Diagnoses [`pkcs7::decrypt`].
pub fn envelope(saved: &[u8], key: &PrivateKey) -> Result<Diagnosis> {
    SizeLimit::Message.check(saved.len() as u64)?;
    Ok(doctor::envelope(saved, key.any())?)
}

/// A file is read in hex and base64 too, and a call takes only the bytes.
fn as_called(mut diagnosis: Diagnosis, outcome: Result<()>) -> Diagnosis {
    if let (true, Err(error)) = (diagnosis.holds, outcome) {
        diagnosis.holds = false;
        diagnosis.findings.clear();
        diagnosis.summary = format!(
            "the value is genuine, but the call refuses it ({error}); if it is hex or base64, decode it first"
        );
    }
    diagnosis
}

/// The diagnosis for people.
pub fn to_text(diagnosis: &Diagnosis) -> String {
    let (verdict, label) = if diagnosis.holds { ("OK", "Note") } else { ("FAILED", "Cause") };
    let mut text = format!("{verdict}: {}\n", diagnosis.summary);
    for finding in &diagnosis.findings {
        let fixes = [
            ("Jadeseal", &finding.jadeseal),
            ("sm-crypto", &finding.sm_crypto),
            ("Bouncy Castle", &finding.bouncy_castle),
            ("OpenSSL", &finding.openssl),
        ];
        text += &format!("\n{label}: {}\n", finding.cause);
        if fixes.iter().all(|(_, fix)| **fix == finding.jadeseal) {
            text += &format!("  In any library: {}\n", finding.jadeseal);
        } else {
            text.extend(fixes.map(|(library, fix)| format!("  {library}: {fix}\n")));
        }
    }
    text
}

/// The diagnosis as a JSON object with `ok`, `summary` and `findings`.
pub fn to_json(diagnosis: &Diagnosis) -> String {
    let describe = |finding: &Finding| {
        let Finding { cause, jadeseal, sm_crypto, bouncy_castle, openssl, .. } = finding;
        json!({"cause": cause, "jadeseal": jadeseal, "sm_crypto": sm_crypto, "bouncy_castle": bouncy_castle, "openssl": openssl})
    };
    let findings: Vec<_> = diagnosis.findings.iter().map(describe).collect();
    format!(
        "{:#}\n",
        json!({"ok": diagnosis.holds, "summary": diagnosis.summary, "findings": findings})
    )
}
