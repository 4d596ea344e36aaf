//! Reading from DER, PEM, base64 or hex, or out of a PKCS#7 bundle, a PKCS#12 store or a CFCA file.
//! Reading proves nothing: see [`Trust`](super::Trust).

use jadeseal_pki::x509::{self, Certificate, Crl, Object, Request};
use jadeseal_pki::{KeyOptions, Protection, Warning};

use crate::{Error, PrivateKey, Result};

/// Every certificate in the file, of which there is at least one.
pub fn read_certificates(
    saved: &[u8],
    options: KeyOptions<'_>,
) -> Result<(Vec<Certificate>, Vec<Warning>)> {
    Ok(Certificate::read_all_with_warnings(saved, options)?)
}

/// The file's one certificate, or the end of its chain.
pub fn read_leaf(saved: &[u8], options: KeyOptions<'_>) -> Result<(Certificate, Vec<Warning>)> {
    let (chain, warnings) = read_certificates(saved, options)?;
    Ok((Certificate::leaf_with(&chain, options)?.clone(), warnings))
}

/// Every CRL in the file, of which there is at least one.
pub fn read_crls(saved: &[u8]) -> Result<Vec<Crl>> {
    Ok(Crl::read_all(saved)?)
}

/// The file's one request.
pub fn read_request(saved: &[u8]) -> Result<Request> {
    Ok(Request::read(saved)?)
}

/// The file's one certificate, CRL or request, or the end of its chain.
pub fn read_object(saved: &[u8], options: KeyOptions<'_>) -> Result<(Object, Vec<Warning>)> {
    let (mut objects, warnings) = Object::read_all_with_warnings(saved, options)?;
    if objects.len() == 1 {
        return Ok((objects.remove(0), warnings));
    }
    let only = |object| if let Object::Certificate(one) = object { Some(one) } else { None };
    let chain: Option<Vec<_>> = objects.into_iter().map(only).collect();
    let chain = chain.ok_or(jadeseal_pki::Error::SeveralBlocks)?;
    Ok((Object::Certificate(Certificate::leaf_with(&chain, options)?.clone()), warnings))
}

/// A private key with the certificates stored beside it, as in a PFX.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Credential {
    /// The private key.
    pub key: PrivateKey,
    /// The key's own come first. None is validated, and a plain key file has none.
    pub certificates: Vec<Certificate>,
    /// What its user should be told.
    pub warnings: Vec<Warning>,
}

impl Credential {
    /// Reads whatever [`PrivateKey::read`] does.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self> {
        let found = x509::Credential::read(saved, options).map_err(Error::about_key)?;
        Ok(Self {
            key: found.key.into(),
            certificates: found.certificates,
            warnings: found.warnings,
        })
    }
}

/// A PKCS#12 store of up to 4 keys, such as the two of a pair, and of certificates among which is each
/// key's own. [`KeyOptions::role`] chooses between them when it is read.
pub fn store_keys(
    keys: &[&PrivateKey],
    certificates: &[Certificate],
    protection: Protection<'_>,
) -> Result<Vec<u8>> {
    let keys = Vec::from_iter(keys.iter().map(|key| key.any()));
    Ok(jadeseal_pki::pkcs12::store_keys(&keys, certificates, protection)?)
}

impl PrivateKey {
    /// A PKCS#12 store of this key, encrypted, and of certificates among which is its own.
    pub fn to_pkcs12(
        &self,
        certificates: &[Certificate],
        protection: Protection<'_>,
    ) -> Result<Vec<u8>> {
        Ok(self.any().to_pkcs12(certificates, protection)?)
    }
}
