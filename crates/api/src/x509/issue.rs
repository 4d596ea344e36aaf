//! Making requests, certificates and CRLs.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jadeseal::sm2::SignerId;
use jadeseal_pki::AnyPublicKey;
use jadeseal_pki::x509::{
    AltName, Certificate, Crl, Issuer, Name, Profile, Reason, Request, Revocation, Template,
};

use super::now;
use crate::{Error, PublicKey, Result, Signer, signer_id};

/// A request for a certificate for the signer's key.
pub fn request(
    signer: &dyn Signer,
    subject: &Name,
    alt_names: &[AltName],
    id: Option<&[u8]>,
) -> Result<Request> {
    Ok(Request::with_signer(subject, alt_names, signer, signer_id(id)?)?)
}

fn period(start: Option<u64>, days: u32) -> Result<RangeInclusive<u64>> {
    if days == 0 {
        return Err(Error::argument("it must last at least one day"));
    }
    let start = start.unwrap_or_else(now);
    Ok(start..=start.saturating_add(u64::from(days) * 86_400))
}

/// What a new certificate is to say. Set the fields of the default, which is a signing certificate for
/// 365 days from now.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order<'a> {
    /// Supplies whichever of the subject, key and other names are not set. Its signature is checked.
    pub request: Option<&'a Request>,
    /// The subject's name.
    pub subject: Option<Name>,
    /// The key to certify.
    pub key: Option<&'a PublicKey>,
    /// The subject's other names.
    pub alt_names: Vec<AltName>,
    /// What the key is for.
    pub profile: Profile,
    /// How many CAs may stand below this CA.
    pub path_length: Option<u8>,
    /// Its first second, if not now.
    pub start: Option<u64>,
    /// How long it lasts.
    pub days: u32,
}

impl Default for Order<'_> {
    fn default() -> Self {
        Self {
            request: None,
            subject: None,
            key: None,
            alt_names: Vec::new(),
            profile: Profile::Sign,
            path_length: None,
            start: None,
            days: 365,
        }
    }
}

impl Order<'_> {
    /// A certificate for the signer's own key, signed by it.
    pub fn self_sign(&self, signer: &dyn Signer, id: Option<&[u8]>) -> Result<Certificate> {
        let id = signer_id(id)?;
        Ok(self.template(Some(signer.public_key()), id)?.self_sign_with(signer, id)?)
    }

    fn template(&self, own_key: Option<AnyPublicKey>, id: SignerId) -> Result<Template> {
        self.request.map(|request| request.check_signature(id)).transpose()?;
        let requested = self.request.map(Request::public_key).transpose()?;
        let key = self.key.map(|key| *key.any()).or(requested).or(own_key);
        let key = key.ok_or_else(|| Error::argument("there is no key to certify"))?;
        let subject = self.subject.as_ref().or(self.request.map(Request::subject));
        let subject = subject.ok_or_else(|| Error::argument("there is no subject to certify"))?;
        let unnamed = self.request.filter(|_| self.alt_names.is_empty());
        let names = unnamed.map_or(&self.alt_names[..], Request::alt_names);
        let template =
            Template::new(subject.clone(), key, self.profile, period(self.start, self.days)?);
        Ok(self
            .path_length
            .into_iter()
            .fold(template.alt_names(names.to_vec()), Template::path_length))
    }
}

/// What a new CRL is to say. Set the fields of the default, which is empty and lasts 30 days from now.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CrlOrder<'a> {
    /// The certificates to revoke from its first second, each with any reason.
    pub revoke: Vec<(&'a Certificate, Option<Reason>)>,
    /// This CA's earlier CRLs, whose entries are kept as they are.
    pub previous: &'a [Crl],
    /// Its first second, if not now.
    pub start: Option<u64>,
    /// How long it lasts.
    pub days: u32,
}

impl Default for CrlOrder<'_> {
    fn default() -> Self {
        Self { revoke: Vec::new(), previous: &[], start: None, days: 30 }
    }
}

/// A CA: its certificate, and whatever holds its key.
#[derive(Clone, Copy, Debug)]
pub struct Authority<'a> {
    issuer: Issuer<'a>,
    certificate: &'a Certificate,
    id: SignerId<'a>,
}

impl<'a> Authority<'a> {
    /// Finds the CA certificate for the signer's key among `certificates`. `id` is in every SM2
    /// signature that it makes or checks.
    pub fn new(
        signer: &'a dyn Signer,
        certificates: &'a [Certificate],
        id: Option<&'a [u8]>,
    ) -> Result<Self> {
        let (certificate, id) =
            (Certificate::of_key(certificates, &signer.public_key())?, signer_id(id)?);
        Ok(Self { issuer: Issuer::with_signer(certificate, signer, id)?, certificate, id })
    }

    /// Issues a certificate with a random serial number.
    pub fn issue(&self, order: &Order) -> Result<Certificate> {
        Ok(self.issuer.issue(&order.template(None, self.id)?)?)
    }

    /// Makes a full CRL.
    pub fn crl(&self, order: &CrlOrder) -> Result<Crl> {
        let (period, mut entries) = (period(order.start, order.days)?, BTreeMap::new());
        for &(certificate, reason) in &order.revoke {
            if certificate.issuer() != self.certificate.subject() {
                let subject = certificate.subject();
                return Err(Error::argument(format!("another CA issued \"{subject}\"")));
            }
            let entry = Revocation::new(certificate.serial(), *period.start());
            entries.insert(
                entry.serial().to_vec(),
                reason.into_iter().fold(entry, Revocation::with_reason),
            );
        }
        for earlier in order.previous {
            earlier.check_signature(&self.certificate.public_key()?, self.id)?;
            for entry in earlier.revocations() {
                // A hold is the one entry that a later revocation replaces.
                let on_hold = entry.reason() == Some(Reason::CertificateHold);
                if !(on_hold && entries.contains_key(entry.serial())) {
                    entries.insert(entry.serial().to_vec(), entry);
                }
            }
        }
        Ok(self.issuer.crl_of(entries.into_values(), period)?)
    }
}
