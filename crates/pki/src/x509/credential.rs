//! A private key with the certificates that are stored beside it.

use super::Certificate;
use crate::keyfile::{Found, find, password::Password};
use crate::{AnyPrivateKey, Error, KeyOptions, KeyRole, Rule, Warning};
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

fn certificates_beside(found: &Found) -> Result<Vec<Certificate>, Error> {
    // A store may pose as a certificate inside another, so nothing here derives a key.
    let (mut certificates, none) = (Vec::new(), Password::or_empty(None).required());
    for der in &found.beside {
        match Certificate::read_with(der, &none) {
            Err(Error::Expected(_) | Error::PasswordNeeded) => {}
            more => certificates.extend(more?.0),
        }
        super::find::check_count(certificates.len())?;
    }
    Ok(certificates)
}

/// A certificate that is about to be validated, and what came with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Presented {
    /// The file's one certificate, or the end of its chain.
    pub leaf: Certificate,
    /// The other certificate of a pair, in the same name. A reader with the other role would take it, so
    /// validate it too.
    pub partner: Option<Certificate>,
    /// Every certificate in the file.
    pub certificates: Vec<Certificate>,
    /// What its user should be told.
    pub warnings: Vec<Warning>,
}

impl Presented {
    /// Refuses a file that also holds a key other than the leaf's: read as a key afterwards, it would
    /// supply that one and not the certified one.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        let password = Password::or_empty(options.password);
        let found = find::key_with(saved, options, &password);
        let (certificates, warnings) = match &found {
            Ok(store) if store.is_store => {
                (certificates_beside(store)?, store.warning.into_iter().collect())
            }
            _ => Certificate::read_with(saved, &password)?,
        };
        let leaf = Certificate::leaf_with(&certificates, options)?.clone();
        let smuggled = |what| Err(Rule::Content.broken(format_args!("it also holds {what}")));
        match found {
            Ok(found) if leaf.public_key() == Ok(found.key.public_key()) => {}
            Ok(_) | Err(Error::SeveralKeys) => {
                return smuggled("a key that is not the certificate's");
            }
            Err(_) => {}
        }
        let other_role = options.role.map(|role| match role {
            KeyRole::Sign => KeyRole::Encrypt,
            KeyRole::Encrypt => KeyRole::Sign,
        });
        let other = options.role(other_role);
        let partner =
            Certificate::leaf_with(&certificates, other).ok().filter(|it| **it != leaf).cloned();
        if partner.as_ref().is_some_and(|partner| partner.subject() != leaf.subject()) {
            return smuggled("a certificate in another name");
        }
        // Keys are found by simpler rules than certificates, which must not lead elsewhere.
        let none = Password::or_empty(None).required();
        if let Some(Ok(found)) = other_role.map(|_| find::key_with(saved, other, &none))
            && partner.as_ref().unwrap_or(&leaf).public_key() != Ok(found.key.public_key())
        {
            return smuggled("a key that is not the certificate's");
        }
        Ok(Self { leaf, partner, certificates, warnings })
    }
}

impl Credential {
    /// Reads whatever [`AnyPrivateKey::read`] does, deriving keys from the password only once.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        let found = find::key(saved, options)?;
        let (key, warnings) = found.private()?;
        let mut certificates = certificates_beside(&found)?;
        certificates.sort_by_key(|certificate| certificate.public_key() != Ok(key.public_key()));
        Ok(Self { key, certificates, warnings })
    }

    /// The key's own certificate.
    pub fn certificate(&self) -> Option<&Certificate> {
        Certificate::of_key(&self.certificates, &self.key.public_key()).ok()
    }
}
