//! PKCS#12 stores bag by bag, for a key store that keeps aliases and keys of any algorithm.
//! [`Credential`](crate::x509::Credential) is the simpler way to a key and its certificates.

use crate::keyfile::document::{Document, Kind};
use crate::keyfile::{password::Password, pkcs12};
use crate::limits::SizeLimit;
use crate::{Error, KeyOptions, Protection, Warning, saved};
use alloc::vec::Vec;
use zeroize::Zeroizing;

pub use crate::keyfile::pkcs12::write::store_keys;

/// The DER of a SafeBag, which may hold a key in the clear.
pub type Bag = Zeroizing<Vec<u8>>;

fn is_pkcs8(der: &[u8]) -> bool {
    Document::recognise(der).is_some_and(|document| document.kind == Kind::Pkcs8)
}

/// Every bag of a store, once its MAC is checked and its parts are decrypted. Keys stay encrypted.
pub fn read_bags(saved: &[u8], options: KeyOptions<'_>) -> Result<(Vec<Bag>, Vec<Warning>), Error> {
    const WHAT: &str = "a PKCS#12 store";
    let der = saved::document(saved, SizeLimit::File, WHAT)?;
    if !pkcs12::is_pfx(&der) {
        return Err(Error::Expected(WHAT));
    }
    let store = pkcs12::open(&der, &Password::or_empty(options.password))?;
    Ok((store.bags, store.warning.into_iter().collect()))
}

/// A store of these bags under a MAC. Nothing is encrypted here: see [`encrypt_key`].
pub fn write_bags(bags: &[&[u8]], protection: Protection<'_>) -> Result<Vec<u8>, Error> {
    pkcs12::write::seal_bags(bags, protection)
}

/// The plain PKCS#8, of any algorithm, in an EncryptedPrivateKeyInfo. With no password, nothing is
/// tried.
pub fn decrypt_key(encrypted: &[u8], options: KeyOptions<'_>) -> Result<Zeroizing<Vec<u8>>, Error> {
    SizeLimit::File.check(encrypted.len() as u64)?;
    let password = Password::or_empty(options.password).required();
    let plain = pkcs12::decrypt_key(encrypted, &password)?;
    if is_pkcs8(&plain) { Ok(plain) } else { Err(password.refused()) }
}

/// An EncryptedPrivateKeyInfo of plain PKCS#8, of any algorithm.
pub fn encrypt_key(pkcs8: &[u8], protection: Protection<'_>) -> Result<Vec<u8>, Error> {
    SizeLimit::File.check(pkcs8.len() as u64)?;
    if !is_pkcs8(pkcs8) {
        return Err(Error::Expected("unencrypted PKCS#8 in DER"));
    }
    protection.encrypt(pkcs8)
}
