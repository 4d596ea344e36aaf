//! Making requests, certificates and CRLs.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ctutils::CtEq;
use jadeseal::sm2::SignerId;
use jadeseal_pki::x509::{
    AltName, Certificate, Crl, ExtendedUsage, Issuer, Locations, Name, Profile, Reason, Request,
    Revocation, Template,
};
use jadeseal_pki::{AnyPublicKey, Rule, Warning, text};

use super::now;
use crate::{Error, PublicKey, Result, Signer, signer_id};

/// A request for a certificate for the signer's key.
pub fn request(
    signer: &dyn Signer,
    subject: &Name,
    alt_names: &[AltName],
    id: Option<&[u8]>,
) -> Result<Request> {
    request_with_challenge(signer, subject, alt_names, None, id)
}

/// [`request`] with a password for the CA, which the request holds in the clear.
pub fn request_with_challenge(
    signer: &dyn Signer,
    subject: &Name,
    alt_names: &[AltName],
    challenge: Option<&str>,
    id: Option<&[u8]>,
) -> Result<Request> {
    Ok(Request::with_challenge(subject, alt_names, challenge, signer, signer_id(id)?)?)
}

/// Reads a serial number in hex, as `inspect` and other tools show it.
pub fn parse_serial(hex: &str) -> Result<Vec<u8>> {
    let digits = hex.trim().trim_start_matches("0x");
    let odd = text::read_hex(format!("0{digits}").as_bytes());
    let serial = text::read_hex(digits.as_bytes()).or(odd).ok().filter(|_| !digits.is_empty());
    Ok(serial.ok_or_else(|| Error::argument("a serial number is given in hex"))?.to_vec())
}

/// Sign bytes do not tell serial numbers apart.
fn magnitude(serial: &[u8]) -> &[u8] {
    &serial[serial.iter().take_while(|&&byte| byte == 0).count()..]
}

/// The number as a positive INTEGER holds it.
fn positive(serial: &[u8]) -> Result<Vec<u8>> {
    match magnitude(serial) {
        number if serial.is_empty() || number.len() > 32 => {
            Err(Error::argument("a serial number has 1 to 32 bytes"))
        }
        number @ [..0x80, ..] => Ok(number.to_vec()),
        number => Ok([&[0], number].concat()),
    }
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
    /// Extended key usages beyond that of the profile.
    pub extended_usages: Vec<ExtendedUsage>,
    /// Where its CRL and its issuer are to be found.
    pub locations: Locations,
    /// The password that the request must hold.
    pub challenge: Option<&'a str>,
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
            extended_usages: Vec::new(),
            locations: Locations::default(),
            challenge: None,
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
        if let Some(wanted) = self.challenge {
            let request = self
                .request
                .ok_or_else(|| Error::argument("a challenge password needs a request"))?;
            let is_right = |given: &str| given.as_bytes().ct_eq(wanted.as_bytes()).to_bool();
            if !request.challenge_password().is_some_and(is_right) {
                return Err(Rule::Content
                    .broken("the request's challenge password is missing or wrong")
                    .into());
            }
        }
        let requested = self.request.map(Request::public_key).transpose()?;
        let key = self.key.map(|key| *key.any()).or(requested).or(own_key);
        let key = key.ok_or_else(|| Error::argument("there is no key to certify"))?;
        let subject = self.subject.as_ref().or(self.request.map(Request::subject));
        let subject = subject.ok_or_else(|| Error::argument("there is no subject to certify"))?;
        let unnamed = self.request.filter(|_| self.alt_names.is_empty());
        let names = unnamed.map_or(&self.alt_names[..], Request::alt_names);
        let template =
            Template::new(subject.clone(), key, self.profile, period(self.start, self.days)?)
                .extended_usages(self.extended_usages.clone())
                .locations(self.locations.clone());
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
    /// The same by serial number, big-endian. [`Reason::RemoveFromCrl`] ends a hold, here or above.
    pub serials: Vec<(Vec<u8>, Option<Reason>)>,
    /// This CA's earlier CRLs, whose entries are kept as they are.
    pub previous: &'a [Crl],
    /// Its first second, if not now.
    pub start: Option<u64>,
    /// How long it lasts.
    pub days: u32,
}

impl Default for CrlOrder<'_> {
    fn default() -> Self {
        Self { revoke: Vec::new(), serials: Vec::new(), previous: &[], start: None, days: 30 }
    }
}

/// A CA: its certificate, and whatever holds its key.
#[derive(Clone, Copy, Debug)]
pub struct Authority<'a> {
    issuer: Issuer<'a>,
    certificate: &'a Certificate,
    /// Those in its name may be for its earlier keys.
    others: &'a [Certificate],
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
        Ok(Self {
            issuer: Issuer::with_signer(certificate, signer, id)?,
            certificate,
            others: certificates,
            id,
        })
    }

    /// Issues a certificate with a random serial number.
    pub fn issue(&self, order: &Order) -> Result<Certificate> {
        Ok(self.issuer.issue(&order.template(None, self.id)?)?)
    }

    /// What the user should be told of a certificate that this CA issued.
    pub fn warnings(&self, issued: &Certificate) -> Vec<Warning> {
        let outlives = issued.validity().end() > self.certificate.validity().end();
        outlives.then_some(Warning::OutlivesIssuer).into_iter().collect()
    }

    fn check_own(&self, earlier: &Crl) -> Result<()> {
        let check = |own: &Certificate| earlier.check_signature(&own.public_key()?, self.id);
        let mut namesakes =
            self.others.iter().filter(|own| own.subject() == self.certificate.subject());
        check(self.certificate)
            .or_else(|error| namesakes.find_map(|own| check(own).ok()).ok_or(error))?;
        if earlier.can_be_carried_on() {
            return Ok(());
        }
        Err(Error::argument("the entries of a delta or indirect CRL cannot go into a full one"))
    }

    /// Makes a full CRL.
    pub fn crl(&self, order: &CrlOrder) -> Result<Crl> {
        let (period, mut entries) = (period(order.start, order.days)?, BTreeMap::new());
        let is_hold = |entry: &Revocation| entry.reason() == Some(Reason::CertificateHold);
        for earlier in order.previous {
            self.check_own(earlier)?;
            for entry in earlier.revocations() {
                let key = magnitude(entry.serial()).to_vec();
                if entries.get(&key).is_none_or(is_hold) {
                    entries.insert(key, entry);
                }
            }
        }
        let mut wanted = Vec::new();
        for &(certificate, reason) in &order.revoke {
            if certificate.issuer() != self.certificate.subject() {
                let subject = certificate.subject();
                return Err(Error::argument(format!("another CA issued \"{subject}\"")));
            }
            wanted.push((certificate.serial().to_vec(), reason));
        }
        for (serial, reason) in &order.serials {
            wanted.push((positive(serial)?, *reason));
        }
        for (serial, reason) in wanted {
            // A hold is the one entry that can be ended or replaced.
            let key = magnitude(&serial).to_vec();
            match (entries.get(&key).map(is_hold), reason) {
                (Some(true), Some(Reason::RemoveFromCrl)) => drop(entries.remove(&key)),
                (_, Some(Reason::RemoveFromCrl)) => {
                    return Err(Error::argument(
                        "only a certificate that is on hold can be taken off a CRL",
                    ));
                }
                (Some(false), _) => {}
                _ => {
                    let entry = Revocation::new(&serial, *period.start());
                    entries.insert(key, reason.into_iter().fold(entry, Revocation::with_reason));
                }
            }
        }
        Ok(self.issuer.crl_after(order.previous, entries.into_values(), period)?)
    }
}
