//! Whom to trust, and the checks that rest on it.

use jadeseal::sm2::SignerId;
use jadeseal_pki::x509::{
    AltName, Certificate, Crl, Name, Object, PathRules, Policy, Presented, Purpose,
};
use jadeseal_pki::{AnyPublicKey, KeyOptions, KeyRole, Rule, Warning};

use super::now;
use crate::{Error, Result, signer_id};

/// Each is tried on every signature.
const MOST_IDS: usize = 8;

/// What certificates and signed messages are validated against. Threads may share it.
#[derive(Clone, Debug, Default)]
pub struct Trust {
    pub(crate) anchors: Vec<Certificate>,
    intermediates: Vec<Certificate>,
    crls: Vec<Crl>,
    at: Option<u64>,
    /// Empty for the default ID alone.
    ids: Vec<Vec<u8>>,
    policies: Vec<Policy>,
    names: Vec<AltName>,
    subject: Option<Name>,
    signers: Vec<Certificate>,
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
        self.ids(id.as_slice())
    }

    /// Up to 8 IDs, any of which an SM2 signature may have. None stands for the default one.
    pub fn ids(self, ids: &[&[u8]]) -> Result<Self> {
        if ids.len() > MOST_IDS {
            return Err(jadeseal_pki::Error::Limit("8 signer IDs").into());
        }
        let trust = Self { ids: ids.iter().map(|id| id.to_vec()).collect(), ..self };
        trust.signer_ids()?;
        Ok(trust)
    }

    /// Requires one of these certificate policies, if there are any, to hold for a whole path.
    #[must_use]
    pub fn policies(self, policies: Vec<Policy>) -> Self {
        Self { policies, ..self }
    }

    /// Requires a leaf, or each signer of a message, to be for all these hosts and mail addresses.
    #[must_use]
    pub fn names(self, names: Vec<AltName>) -> Self {
        Self { names, ..self }
    }

    /// Requires a leaf, or each signer of a message, to have this subject.
    #[must_use]
    pub fn subject(self, subject: Option<Name>) -> Self {
        Self { subject, ..self }
    }

    /// Requires each signer of a message to be one of these certificates, if there are any. That holds
    /// even where no path is asked for.
    #[must_use]
    pub fn signers(self, signers: Vec<Certificate>) -> Self {
        Self { signers, ..self }
    }

    /// A valid path from `leaf`, which came with `bundled`, to an anchor. Whose name the leaf bears is
    /// checked only against [`names`](Self::names) and [`subject`](Self::subject).
    pub fn verify(
        &self,
        leaf: &Certificate,
        bundled: &[Certificate],
        purpose: Purpose,
    ) -> Result<Vec<Certificate>> {
        let path = self.with_rules(bundled, purpose, |rules| {
            rules.verify(leaf).map(|path| path.into_iter().cloned().collect())
        })??;
        self.check_names(leaf)?;
        Ok(path)
    }

    /// [`verify`](Self::verify) for the certificate that ends a chain, in whatever order that is. Of a
    /// pair's two, the purpose chooses.
    pub fn verify_chain(
        &self,
        chain: &[Certificate],
        purpose: Purpose,
    ) -> Result<Vec<Certificate>> {
        self.verify(leaf_for(chain, purpose)?, chain, purpose)
    }

    pub(crate) fn with_rules<T>(
        &self,
        bundled: &[Certificate],
        purpose: Purpose,
        work: impl FnOnce(PathRules<'_>) -> T,
    ) -> Result<T> {
        let (intermediates, ids) = ([&self.intermediates, bundled].concat(), self.signer_ids()?);
        let rules = PathRules::new(&self.anchors, self.at.unwrap_or_else(now));
        let rules = rules.intermediates(&intermediates).crls(&self.crls).policies(&self.policies);
        Ok(work(rules.id(ids[0]).other_ids(&ids[1..]).purpose(purpose)))
    }

    pub(crate) fn check_names(&self, leaf: &Certificate) -> Result<()> {
        if let Some(wanted) = self.subject.as_ref().filter(|wanted| *wanted != leaf.subject()) {
            let found = leaf.subject();
            let why = format!("the subject is \"{found}\", not \"{wanted}\"");
            return Err(Rule::Name.broken(why).into());
        }
        Ok(self.names.iter().try_for_each(|name| leaf.check_name(name))?)
    }

    #[cfg(feature = "pkcs7")]
    pub(crate) fn check_signer(&self, signer: &Certificate) -> Result<()> {
        if self.signers.is_empty() || self.signers.contains(signer) {
            return Ok(());
        }
        let why = format!(
            "it is signed by \"{}\", whose certificate is not an expected signer's",
            signer.subject()
        );
        Err(Rule::Signer.broken(why).into())
    }

    /// [`verify`](Self::verify) for a file that holds a certificate, perhaps with its chain.
    pub fn verify_file(
        &self,
        saved: &[u8],
        options: KeyOptions<'_>,
        purpose: Purpose,
    ) -> Result<(Vec<Certificate>, Vec<Warning>)> {
        let Presented { leaf, partner, certificates, warnings, .. } =
            present(saved, options, purpose)?;
        let path = self.verify(&leaf, &certificates, purpose)?;
        if let Some(partner) = partner {
            self.with_rules(&certificates, Purpose::Any, |rules| {
                rules.verify(&partner).map(drop)
            })??;
        }
        Ok((path, warnings))
    }

    /// At least one.
    pub(crate) fn signer_ids(&self) -> Result<Vec<SignerId<'_>>> {
        if self.ids.is_empty() {
            return Ok(vec![SignerId::DEFAULT]);
        }
        self.ids.iter().map(|id| signer_id(Some(id))).collect()
    }

    /// Where a signer's certificate is looked for, before the message itself.
    #[cfg(feature = "pkcs7")]
    pub(crate) fn known(&self) -> Vec<Certificate> {
        [&self.signers[..], &self.anchors, &self.intermediates].concat()
    }
}

/// Of a pair, the purpose chooses a certificate unless the options do.
pub(crate) fn present(
    saved: &[u8],
    options: KeyOptions<'_>,
    purpose: Purpose,
) -> Result<Presented> {
    Ok(Presented::read(saved, options.or_role(role_for(purpose)))?)
}

/// The end of a chain in any order. Of a pair, the purpose chooses.
pub(crate) fn leaf_for(chain: &[Certificate], purpose: Purpose) -> Result<&Certificate> {
    Ok(Certificate::leaf_with(chain, KeyOptions::new().role(role_for(purpose)))?)
}

fn role_for(purpose: Purpose) -> Option<KeyRole> {
    match purpose {
        Purpose::Any => None,
        Purpose::Encrypt => Some(KeyRole::Encrypt),
        _ => Some(KeyRole::Sign),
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
    name: &Name,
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
