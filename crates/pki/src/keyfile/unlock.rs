//! Decrypts a key file without reading the key, for the npm package. That brings in no curve and no
//! character table, and so keeps `jadeseal/keystore` small.

use super::document::{Document, Kind};
use super::password::Password;
use super::{legacy, pkcs12};
use crate::asn1::Fields;
use crate::limits::SizeLimit;
use crate::{Error, pem};
use alloc::vec::Vec;
use zeroize::Zeroizing;

/// PKCS#8 or SEC1, from the one encrypted key in PEM text or in DER.
pub fn unlock(saved: &[u8], password: &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    SizeLimit::File.check(saved.len() as u64)?;
    let blocks = pem::blocks(str::from_utf8(saved).unwrap_or_default())?;
    let bodies = blocks.iter().map(pem::Block::decode).collect::<Result<Vec<_>, _>>()?;
    let documents = bodies.iter().map(|body| &body[..]).chain([saved]);
    let mut locked = documents
        .filter_map(Document::recognise)
        .filter(|it| matches!(it.kind, Kind::EncryptedPkcs8 | Kind::LegacyPem));
    let key = locked.next().ok_or(Error::Expected("an encrypted key"))?;
    if locked.any(|other| other != key) {
        return Err(Error::SeveralKeys);
    }
    let password = Password::or_empty(Some(password));
    let plain = match Fields(key.bytes).any().filter(|_| key.kind == Kind::LegacyPem) {
        Some(block) => legacy::decrypt(block, &password)?,
        None => pkcs12::decrypt_key(key.bytes, &password)?,
    };
    // One wrong password in 256 leaves good padding.
    match Document::recognise(&plain).map(|it| it.kind) {
        Some(Kind::Pkcs8 | Kind::Sec1) => Ok(plain),
        Some(Kind::Rsa) => Err(Error::UnsupportedAlgorithm("RSA".into())),
        _ => Err(Error::WrongPassword),
    }
}
