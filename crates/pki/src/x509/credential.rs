//! A private key with the certificates that are stored beside it.

use super::Certificate;
use crate::keyfile::find;
use crate::{AnyPrivateKey, Error, KeyOptions, Warning};
use alloc::vec::Vec;

/// What a PKCS#12 store, a CFCA file or a PEM bundle holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Credential {
    /// The private key.
    pub key: AnyPrivateKey,
    /// The key's own come first. None is validated, and a plain key file has none.
    pub certificates: Vec<Certificate>,
    /// What its user should be told.
    pub warnings: Vec<Warning>,
}

impl Credential {
    /// Reads whatever [`AnyPrivateKey::read`] does, deriving keys from the password only once.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        let found = find::key(saved, options)?;
        let (key, warnings) = found.private()?;
        let mut certificates = Vec::new();
        for der in &found.beside {
            match Certificate::read_all(der, KeyOptions::new()) {
                Err(Error::Expected(_)) => {}
                more => certificates.extend(more?),
            }
            super::find::check_count(certificates.len())?;
        }
        certificates.sort_by_key(|certificate| certificate.public_key() != Ok(key.public_key()));
        Ok(Self { key, certificates, warnings })
    }

    /// The key's own certificate.
    pub fn certificate(&self) -> Option<&Certificate> {
        Certificate::of_key(&self.certificates, &self.key.public_key()).ok()
    }
}
