//! Signed and enveloped data, and delivered keys.

use jadeseal_api::pkcs7::{self, Check, SignOptions};
use jadeseal_api::{KeyFormat, KeyOptions, PublicKey, Result, signer_id, x509};

use crate::certificates::{all_in, output_each, trust};
use crate::host::{self, bytes, flag, optional, optional_choice, output, private_key, warned};

pub fn pkcs7_sign() -> Result<()> {
    let id = optional("id");
    let mut options = SignOptions::default()
        .oids(optional_choice("oids")?.unwrap_or_default())
        .id(signer_id(id.as_deref())?)
        .detached(flag("detached"));
    if let Some(time) = host::parsed("signingTime")? {
        options = options.attributes(time);
    }
    output(pkcs7::sign(&private_key()?, &all_in("certificates")?, options, &bytes("content")?)?);
    Ok(())
}

/// Gives the content's type, the content, and the signers.
pub fn pkcs7_verify() -> Result<()> {
    let message = pkcs7::read_signed(&bytes("message")?)?;
    let check = if flag("signaturesOnly") { Check::SignaturesOnly } else { Check::Full };
    let detached = optional("content");
    let signers = pkcs7::verify(&message, detached.as_deref(), &trust()?, check)?;
    output(message.content_type());
    output(message.content().or(detached.as_deref()).unwrap_or_default());
    output_each(&signers);
    Ok(())
}

pub fn pkcs7_encrypt() -> Result<()> {
    let leaf = |saved: Vec<u8>| x509::read_leaf(&saved, KeyOptions::new()).map(warned);
    let recipients: Vec<_> = host::list("recipients").map(leaf).collect::<Result<_>>()?;
    let oids = optional_choice("oids")?.unwrap_or_default();
    output(pkcs7::encrypt(&bytes("content")?, &recipients, oids)?);
    Ok(())
}

pub fn pkcs7_decrypt() -> Result<()> {
    output(pkcs7::decrypt(&bytes("message")?, &private_key()?)?);
    Ok(())
}

pub fn pkcs7_wrap_key() -> Result<()> {
    let holder = PublicKey::read(&bytes("to")?, host::curve()?)?;
    output(pkcs7::wrap_key(&private_key()?, &holder)?);
    Ok(())
}

pub fn pkcs7_unwrap_key() -> Result<()> {
    let certificates = all_in("certificates")?;
    let key = pkcs7::unwrap_key(&bytes("message")?, &private_key()?, &trust()?, &certificates)?;
    output(key.export(KeyFormat::Der, None)?);
    Ok(())
}
