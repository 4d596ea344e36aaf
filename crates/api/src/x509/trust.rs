//! Whom to trust, and the checks that rest on it.

use jadeseal::sm2::SignerId;
use jadeseal_pki::x509::{Certificate, Crl, Object, PathRules, Purpose};
use jadeseal_pki::{AnyPublicKey, KeyOptions, Warning};

use super::{now, read_certificates};
use crate::{Error, Kind, Result, signer_id};

/// What certificates and signed messages are validated against. Threads may share it.
#[derive(Clone, Debug, Default)]
pub struct Trust {
    pub(crate) anchors: Vec<Certificate>,
    intermediates: Vec<Certificate>,
    crls: Vec<Crl>,
    at: Option<u64>,
    id: Option<Vec<u8>>,
}

impl Trust {
    /// Trusts these certificates, whose own dates and constraints still apply.
    pub fn new(anchors: Vec<Certificate>) -> Self {
        Self { anchors, ..Self::default() }
    }

    /// Other certificates that a path may go through, or that signed a message. They are not trusted
    /// in themselves.
    #[must_use]
    pub fn intermediates(self, intermediates: Vec<Certificate>) -> Self {
        Self { intermediates, ..self }
    }

    /// Checks revocation, if there are any. They must then settle the leaf's status.
    #[must_use]
    pub fn crls(self, crls: Vec<Crl>) -> Self {
        Self { crls, ..self }
    }

    /// Validates at this time. `None` is the time of each call.
    #[must_use]
    pub fn at(self, at: Option<u64>) -> Self {
        Self { at, ..self }
    }

    /// The ID in every SM2 signature. `None` is the default one.
    pub fn id(self, id: Option<&[u8]>) -> Result<Self> {
        signer_id(id)?;
        Ok(Self { id: id.map(<[u8]>::to_vec), ..self })
    }

    /// A valid path from `leaf`, which came with `bundled`, to an anchor. It does not check whose name
    /// the leaf bears.
    pub fn verify(
        &self,
        leaf: &Certificate,
        bundled: &[Certificate],
        purpose: Purpose,
    ) -> Result<Vec<Certificate>> {
        let intermediates = [&self.intermediates, bundled].concat();
        let rules = PathRules::new(&self.anchors, self.at.unwrap_or_else(now));
        let rules = rules.intermediates(&intermediates).crls(&self.crls).id(self.signer_id()?);
        Ok(rules.purpose(purpose).verify(leaf)?.into_iter().cloned().collect())
    }

    /// [`verify`](Self::verify) for a file that holds a certificate, perhaps with its chain.
    pub fn verify_file(
        &self,
        saved: &[u8],
        options: KeyOptions<'_>,
        purpose: Purpose,
    ) -> Result<(Vec<Certificate>, Vec<Warning>)> {
        let (chain, warnings) = read_certificates(saved, options)?;
        let leaf = Certificate::leaf(&chain)?;
        let path = self.verify(leaf, &chain, purpose)?;
        // Read as a key afterwards, the file would supply that key and not the certified one.
        if AnyPublicKey::read(saved, options).is_ok_and(|key| leaf.public_key() != Ok(key)) {
            return Err(Error::new(
                Kind::Rejected,
                "it also holds a key that is not the certificate's",
            ));
        }
        Ok((path, warnings))
    }

    pub(crate) fn signer_id(&self) -> Result<SignerId<'_>> {
        signer_id(self.id.as_deref())
    }

    /// Where a signer's certificate is looked for, before the message itself.
    #[cfg(feature = "pkcs7")]
    pub(crate) fn known(&self) -> Vec<Certificate> {
        [&self.anchors[..], &self.intermediates].concat()
    }
}

/// Checks only the signature: no dates, usages or trust. The issuer is among `issuers`; with none, a
/// certificate or request must have signed itself.
pub fn check_signature(object: &Object, issuers: &[Certificate], id: Option<&[u8]>) -> Result<()> {
    let id = signer_id(id)?;
    match (object, issuers) {
        (Object::Request(request), []) => Ok(request.check_signature(id)?),
        (Object::Request(_), _) => Err(Error::argument("a request is signed by its own key")),
        (Object::Certificate(own), []) => Ok(own.check_signature(&own.public_key()?, id)?),
        (Object::Certificate(certificate), _) => {
            by_any(issuers, certificate.issuer(), |key| certificate.check_signature(key, id))
        }
        (Object::Crl(crl), [_, ..]) => {
            by_any(issuers, crl.issuer(), |key| crl.check_signature(key, id))
        }
        _ => Err(Error::argument("a CRL holds no key to check it with")),
    }
}

/// Tries the candidates that bear the issuer's name, or all if none does. There is at least one.
fn by_any(
    candidates: &[Certificate],
    name: &super::Name,
    check: impl Fn(&AnyPublicKey) -> std::result::Result<(), jadeseal_pki::Error>,
) -> Result<()> {
    let mut likely: Vec<_> = candidates.iter().filter(|issuer| issuer.subject() == name).collect();
    if likely.is_empty() {
        likely.extend(candidates);
    }
    if likely.len() > 100 {
        return Err(jadeseal_pki::Error::Limit("100 possible issuers").into());
    }
    let check = |issuer: &&Certificate| check(&issuer.public_key()?);
    let first = check(&likely[0]);
    Ok(first
        .or_else(|error| likely[1..].iter().find_map(|issuer| check(issuer).ok()).ok_or(error))?)
}
