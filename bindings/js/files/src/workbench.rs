//! What the workbench needs and no entry has: every curve, every SM4 mode, and the text readers.

use jadeseal_api::hash::Hasher;
use jadeseal_api::sm4::{self, Direction};
use jadeseal_api::{KeyFormat, KeyOptions, Layout, PrivateKey, PublicKey, Result, Scheme};
use jadeseal_api::{formats, text};

use crate::host::{bytes, choice, flag, optional, output, private_key};

/// Of a key that the page has read already, private or public.
fn public_key() -> Result<PublicKey> {
    Ok(PublicKey::read_any(&bytes("key")?, KeyOptions::new())?.0)
}

/// Whether a file that was read as a private key spells fewer than 32 bytes, perhaps below a title.
fn is_short_number(saved: &[u8]) -> bool {
    let line_starts = (0..saved.len()).filter(|&at| at == 0 || saved[at - 1] == b'\n');
    let found = line_starts.take(10).find_map(|at| match text::read_hex(&saved[at..]) {
        Ok(number) => Some((28..32).contains(&number.len())),
        // The last line of base64 can pass for a few hex digits.
        Err(formats::Error::OddHex) => Some(saved.len() - at > 56),
        Err(_) => None,
    });
    found.unwrap_or_else(|| text::read_base64(saved).is_ok_and(|number| number.len() < 32))
}

/// Gives the curve, the point, the key in DER, and whether it was padded.
pub fn read_private_key() -> Result<()> {
    let key = private_key()?;
    output(key.curve().name());
    output(key.public_key().to_uncompressed());
    output(key.export(KeyFormat::Der, None)?);
    output([u8::from(is_short_number(&bytes("key")?))]);
    Ok(())
}

/// Gives the curve, the point, and the key in DER.
pub fn read_public_key() -> Result<()> {
    let key = PublicKey::read(&bytes("key")?, choice("curve")?)?;
    output(key.curve().name());
    output(key.to_uncompressed());
    output(key.to_der());
    Ok(())
}

pub fn decode() -> Result<()> {
    let saved = bytes("text")?;
    match &bytes("form")?[..] {
        b"hex" => output(text::read_hex(&saved)?),
        b"base64" => output(text::read_base64(&saved)?),
        _ => output(jadeseal_api::read_ciphertext(&saved)?),
    }
    Ok(())
}

pub fn generate() -> Result<()> {
    output(PrivateKey::generate(choice("curve")?)?.export(KeyFormat::Pem, None)?);
    Ok(())
}

pub fn digest() -> Result<()> {
    let id = optional("id");
    output(Scheme::default().id(id.as_deref()).digest(&public_key()?, &bytes("message")?)?);
    Ok(())
}

pub fn read_digest() -> Result<()> {
    output(jadeseal_api::read_digest(&bytes("message")?)?);
    Ok(())
}

pub fn sign_digest() -> Result<()> {
    let scheme = Scheme::default().prehashed(true).format(choice("encoding")?);
    output(scheme.sign(&private_key()?, &bytes("digest")?)?);
    Ok(())
}

pub fn encrypt() -> Result<()> {
    output(public_key()?.encrypt(&bytes("plaintext")?, choice("layout")?)?);
    Ok(())
}

pub fn decrypt() -> Result<()> {
    output(private_key()?.decrypt(&bytes("ciphertext")?, Layout::ALL)?);
    Ok(())
}

pub fn sm3() -> Result<()> {
    let mut hasher = optional("key").map_or_else(Hasher::sm3, |key| Hasher::hmac_sm3(&key));
    hasher.update(&bytes("message")?);
    output(&*hasher.output());
    Ok(())
}

pub fn sm4() -> Result<()> {
    let direction = if flag("decrypts") { Direction::Decrypt } else { Direction::Encrypt };
    let (iv, aad) = (optional("iv").unwrap_or_default(), optional("aad").unwrap_or_default());
    output(sm4::apply(choice("mode")?, direction, &bytes("key")?, &iv, &aad, &bytes("data")?)?);
    Ok(())
}
