//! Keys, signatures and SM2 ciphertexts in other forms.

use jadeseal_api::convert::{self, Source};
use jadeseal_api::{Layout, PublicKey, Result};

use crate::host::{self, bytes, choice, flag, optional, output, warned, with_key_options};

pub fn convert_private_key() -> Result<()> {
    let (format, password) = (choice("to")?, optional("newPassword"));
    let protection = password.as_deref().map(host::protection).transpose()?;
    output(host::private_key()?.export(format, protection)?);
    Ok(())
}

pub fn convert_public_key() -> Result<()> {
    let key = with_key_options(|options| PublicKey::read_any(&bytes("key")?, options))?;
    output(warned(key).export(choice("to")?)?);
    Ok(())
}

pub fn convert_signature() -> Result<()> {
    output(convert::signature(&bytes("signature")?, choice("to")?, flag("repair"))?);
    Ok(())
}

pub fn convert_ciphertext() -> Result<()> {
    use Layout::*;
    let layouts = match host::optional_choice("from")? {
        Some(C1C3C2) => &[C1C3C2, BareC1C3C2, CompressedC1C3C2],
        Some(C1C2C3) => &[C1C2C3, BareC1C2C3, CompressedC1C2C3],
        _ => Layout::ALL,
    };
    let key = flag("key").then(host::private_key).transpose()?;
    let source = Source::new(layouts).key(key.as_ref()).repair(flag("repair"));
    output(convert::ciphertext(&bytes("ciphertext")?, source, choice("to")?)?);
    Ok(())
}
