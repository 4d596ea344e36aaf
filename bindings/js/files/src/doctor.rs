//! `inspect` and the diagnoses, each as the command line's JSON.

use jadeseal_api::doctor::files::{self, Sm4Attempt, VerifyAttempt};
use jadeseal_api::doctor::{self, to_json};
use jadeseal_api::pkcs7::Check;
use jadeseal_api::x509::Purpose;
use jadeseal_api::{
    KeyOptions, Result, SignerId, inspect as reports, layouts, read_ciphertext, text,
};

use crate::certificates::trust;
use crate::host::{self, bytes, flag, optional, optional_choice, output, with_key_options};

pub fn inspect() -> Result<()> {
    let (saved, shows) = (bytes("file")?, flag("showSecrets"));
    output(reports::to_json(&with_key_options(|options| {
        reports::inspect(&saved, options, shows)
    })?));
    Ok(())
}

pub fn diagnose_signature() -> Result<()> {
    let (key, signature, message) = (bytes("key")?, bytes("signature")?, bytes("message")?);
    let id = optional("id");
    let diagnosis = with_key_options(|options| {
        let mut attempt = VerifyAttempt::new(&key, &signature, &message);
        attempt.key_options = options;
        attempt.id = id.as_deref().map(SignerId::new).transpose()?;
        attempt.format = optional_choice("encoding")?;
        attempt.is_digest = flag("isDigest");
        Ok(files::verify(&attempt)?)
    })?;
    output(to_json(&diagnosis));
    Ok(())
}

pub fn diagnose_ciphertext() -> Result<()> {
    let (key, layout) = (host::private_key()?, optional_choice("layout")?);
    output(to_json(&files::decrypt(key.any(), &bytes("ciphertext")?, layouts(&layout))?));
    Ok(())
}

pub fn diagnose_sm4() -> Result<()> {
    let (key, file) = (bytes("key")?, bytes("ciphertext")?);
    let (iv, aad) = (optional("iv").unwrap_or_default(), optional("aad").unwrap_or_default());
    let (spelled_key, spelled_data) = (text::read_hex(&key).ok(), read_ciphertext(&file).ok());
    let mut attempt = Sm4Attempt::new(files::sm4_mode(host::choice("mode")?), &key, &file);
    (attempt.iv, attempt.aad) = (&iv, &aad);
    if flag("keyIsText") {
        attempt.key = spelled_key.as_deref().map(Vec::as_slice);
    }
    if flag("ciphertextIsText") {
        attempt.ciphertext = spelled_data.as_deref();
    }
    output(to_json(&files::sm4(&attempt)?));
    Ok(())
}

pub fn diagnose_certificate() -> Result<()> {
    let purpose = optional_choice("purpose")?.unwrap_or(Purpose::Any);
    output(to_json(&doctor::certificate(&trust()?, &bytes("file")?, KeyOptions::new(), purpose)?));
    Ok(())
}

pub fn diagnose_signed_data() -> Result<()> {
    let check = if flag("signaturesOnly") { Check::SignaturesOnly } else { Check::Full };
    let (message, content) = (bytes("message")?, optional("content"));
    output(to_json(&doctor::signed_data(&message, content.as_deref(), &trust()?, check)?));
    Ok(())
}

pub fn diagnose_envelope() -> Result<()> {
    output(to_json(&doctor::envelope(&bytes("message")?, &host::private_key()?)?));
    Ok(())
}
