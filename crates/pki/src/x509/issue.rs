//! Making requests, certificates and CRLs.

use super::{
    AltName, Certificate, Crl, ExtendedUsage, Locations, Name, Profile, Request, Revocation, path,
    signed, time,
};
use super::{crl::Number, extensions::Extension};
use crate::asn1::{
    self, SET, UTF8, bits, context, element, octets, oid, sequence, set_of, unsigned,
};
use crate::keyfile::pbes2::write::random;
use crate::oid::{
    ALT_NAMES, BASIC_CONSTRAINTS, CHALLENGE_PASSWORD, CRL_NUMBER, EXTENDED_USAGE,
    EXTENSION_REQUEST, ISSUER_KEY_ID, KEY_ID, KEY_USAGE, TIME_STAMPING,
};
use crate::signer::SignerRef;
use crate::{AnyPrivateKey, AnyPublicKey, DigestSigner, Error};
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use jadeseal::{sm2::SignerId, sm3};
use x509_cert::ext::pkix::BasicConstraints;

/// The content of a certificate to be issued.
#[derive(Clone, Debug)]
pub struct Template {
    subject: Name,
    key: AnyPublicKey,
    profile: Profile,
    validity: RangeInclusive<u64>,
    alt_names: Vec<AltName>,
    path_length: Option<u8>,
    usages: Vec<ExtendedUsage>,
    locations: Locations,
}

/// Empty if there are none.
fn alt_names_extension(names: &[AltName]) -> Vec<u8> {
    Extension::encode_list(
        ALT_NAMES,
        false,
        &Vec::from_iter(names.iter().flat_map(AltName::to_der)),
    )
}

fn algorithm(key: &dyn DigestSigner) -> Vec<u8> {
    sequence(&[&oid(signed::algorithm_of(&key.public_key()))])
}

fn sign(body: &[&[u8]], key: &dyn DigestSigner, id: SignerId<'_>) -> Result<Vec<u8>, Error> {
    let body = sequence(body);
    let signature = key.sign_message_checked(&body, id)?;
    Ok(sequence(&[&body, &algorithm(key), &bits(&signature.to_der())]))
}

fn period(range: &RangeInclusive<u64>) -> Result<Vec<u8>, Error> {
    if range.is_empty() {
        return Err(Error::Invalid("the validity ends before it starts"));
    }
    Ok([time::encode(*range.start())?, time::encode(*range.end())?].concat())
}

impl Request {
    /// Makes a request for `key`, signed by it.
    pub fn new(
        subject: &Name,
        alt_names: &[AltName],
        key: &AnyPrivateKey,
        id: SignerId<'_>,
    ) -> Result<Self, Error> {
        Self::with_signer(subject, alt_names, key, id)
    }

    /// [`Self::new`] for a key that is held elsewhere.
    pub fn with_signer(
        subject: &Name,
        alt_names: &[AltName],
        key: &dyn DigestSigner,
        id: SignerId<'_>,
    ) -> Result<Self, Error> {
        Self::with_challenge(subject, alt_names, None, key, id)
    }

    /// [`Self::with_signer`] with a password for the CA, of 1 to 255 characters, which the request holds
    /// in the clear.
    pub fn with_challenge(
        subject: &Name,
        alt_names: &[AltName],
        challenge: Option<&str>,
        key: &dyn DigestSigner,
        id: SignerId<'_>,
    ) -> Result<Self, Error> {
        let attribute = |id, value: &[u8]| sequence(&[&oid(id), &element(SET, &[value])]);
        let mut attributes = Vec::new();
        if !alt_names.is_empty() {
            attributes
                .push(attribute(EXTENSION_REQUEST, &sequence(&[&alt_names_extension(alt_names)])));
        }
        if let Some(password) = challenge {
            if !(1..=255).contains(&password.chars().count()) {
                return Err(Error::Invalid("a challenge password has 1 to 255 characters"));
            }
            // PKCS#9 asks for a PrintableString wherever one will do.
            let is_printable = der::asn1::PrintableStringRef::new(password).is_ok();
            let tag = if is_printable { 0x13 } else { UTF8 };
            attributes.push(attribute(CHALLENGE_PASSWORD, &element(tag, &[password.as_bytes()])));
        }
        let attributes = set_of(context(0), attributes);
        let public = key.public_key().to_der();
        Self::from_der(&sign(&[&unsigned(&[0]), subject.as_der(), &public, &attributes], key, id)?)
    }
}

impl Template {
    /// `validity` is the first and last second.
    pub fn new(
        subject: Name,
        key: AnyPublicKey,
        profile: Profile,
        validity: RangeInclusive<u64>,
    ) -> Self {
        let (alt_names, usages, locations) = Default::default();
        Self { subject, key, profile, validity, alt_names, path_length: None, usages, locations }
    }

    /// Sets the subject's other names.
    pub fn alt_names(self, alt_names: Vec<AltName>) -> Self {
        Self { alt_names, ..self }
    }

    /// Limits how many CAs may stand below this CA.
    pub fn path_length(self, most: u8) -> Self {
        Self { path_length: Some(most), ..self }
    }

    /// Adds extended key usages to that of the profile.
    pub fn extended_usages(self, usages: Vec<ExtendedUsage>) -> Self {
        Self { usages, ..self }
    }

    /// Says where its CRL and its issuer are to be found.
    pub fn locations(self, locations: Locations) -> Self {
        Self { locations, ..self }
    }

    fn usage_extension(&self) -> Result<Vec<u8>, Error> {
        let mut all = Vec::from_iter(self.profile.extended_usage().map(oid));
        for usage in self.usages.iter().map(|usage| usage.0.to_der()) {
            if !all.contains(&usage) {
                all.push(usage);
            }
        }
        // RFC 3161 wants this one alone, and critical.
        let stamps = self.profile != Profile::Ca && all.contains(&oid(TIME_STAMPING));
        if stamps && all.len() > 1 {
            return Err(Error::Invalid("a time-stamping key may have no other extended usage"));
        }
        Ok(Extension::encode_list(EXTENDED_USAGE, stamps, &all.concat()))
    }

    /// Issues the certificate with its own key.
    pub fn self_sign(&self, key: &AnyPrivateKey, id: SignerId<'_>) -> Result<Certificate, Error> {
        self.self_sign_with(key, id)
    }

    /// [`Self::self_sign`] for a key that is held elsewhere.
    pub fn self_sign_with(
        &self,
        key: &dyn DigestSigner,
        id: SignerId<'_>,
    ) -> Result<Certificate, Error> {
        if key.public_key() != self.key {
            return Err(Error::Invalid(
                "a self-signed certificate must be for the key that signs it",
            ));
        }
        self.sign(&self.subject, &[], key, id)
    }

    fn sign(
        &self,
        issuer: &Name,
        issuer_key_id: &[u8],
        key: &dyn DigestSigner,
        id: SignerId<'_>,
    ) -> Result<Certificate, Error> {
        self.profile.check(&self.key, &self.alt_names)?;
        let ca = self.profile == Profile::Ca;
        if self.path_length.is_some() && !ca {
            return Err(Error::Invalid("only a CA has a path length"));
        }
        let basic = BasicConstraints { ca, path_len_constraint: self.path_length };
        let extensions = sequence(&[
            &Extension::encode(BASIC_CONSTRAINTS, true, &asn1::encode(&basic)),
            &Extension::encode(KEY_USAGE, true, &asn1::encode(&self.profile.key_usage(&self.key))),
            &Extension::encode(
                KEY_ID,
                false,
                &octets(&sm3::hash(&self.key.to_uncompressed())[..20]),
            ),
            issuer_key_id,
            &alt_names_extension(&self.alt_names),
            &self.usage_extension()?,
            &self.locations.to_extensions()?,
        ]);
        let body: [&[u8]; 8] = [
            &element(context(0), &[&unsigned(&[2])]),
            &unsigned(&random()?),
            &algorithm(key),
            issuer.as_der(),
            &sequence(&[&period(&self.validity)?]),
            self.subject.as_der(),
            &self.key.to_der(),
            &element(context(3), &[&extensions]),
        ];
        Certificate::from_der(&sign(&body, key, id)?)
    }
}

/// A CA's certificate with its key.
#[derive(Clone, Copy, Debug)]
pub struct Issuer<'a> {
    certificate: &'a Certificate,
    key: SignerRef<'a>,
    id: SignerId<'a>,
}

impl<'a> Issuer<'a> {
    /// Checks that the certificate is a CA's, and is for this key.
    pub fn new(
        certificate: &'a Certificate,
        key: &'a AnyPrivateKey,
        id: SignerId<'a>,
    ) -> Result<Self, Error> {
        Self::with_signer(certificate, key, id)
    }

    /// [`Self::new`] for a key that is held elsewhere.
    pub fn with_signer(
        certificate: &'a Certificate,
        key: &'a dyn DigestSigner,
        id: SignerId<'a>,
    ) -> Result<Self, Error> {
        Certificate::of_key(core::slice::from_ref(certificate), &key.public_key())?;
        path::check_issuer(certificate, &[])?;
        Ok(Self { certificate, key: SignerRef(key), id })
    }

    /// Empty if the CA's certificate has no key ID.
    fn key_id_extension(&self) -> Vec<u8> {
        let wrap =
            |id| Extension::encode(ISSUER_KEY_ID, false, &sequence(&[&element(0x80, &[id])]));
        self.certificate.extensions.key_id.as_deref().map(wrap).unwrap_or_default()
    }

    /// Issues a certificate with a random serial number.
    pub fn issue(&self, template: &Template) -> Result<Certificate, Error> {
        template.sign(self.certificate.subject(), &self.key_id_extension(), self.key.0, self.id)
    }

    /// Makes a full CRL of serial numbers, as [`Certificate::serial`] gives them, and their times
    /// of revocation. Its number is its first second.
    pub fn crl<'b>(
        &self,
        revoked: impl IntoIterator<Item = (&'b [u8], u64)>,
        validity: RangeInclusive<u64>,
    ) -> Result<Crl, Error> {
        self.crl_of(
            revoked.into_iter().map(|(serial, time)| Revocation::new(serial, time)),
            validity,
        )
    }

    /// [`Self::crl`] with reasons, or with the entries of an earlier CRL.
    pub fn crl_of(
        &self,
        revoked: impl IntoIterator<Item = Revocation>,
        validity: RangeInclusive<u64>,
    ) -> Result<Crl, Error> {
        self.crl_after(&[], revoked, validity)
    }

    /// [`Self::crl_of`], numbered higher than each of `earlier`. Their entries are not added here.
    pub fn crl_after(
        &self,
        earlier: &[Crl],
        revoked: impl IntoIterator<Item = Revocation>,
        validity: RangeInclusive<u64>,
    ) -> Result<Crl, Error> {
        let mut entries = Vec::new();
        for revocation in revoked {
            entries.extend(revocation.to_der()?);
            crate::limits::SizeLimit::File.check(entries.len() as u64)?;
        }
        let following = earlier.iter().filter_map(|crl| crl.number.as_ref()).map(Number::next);
        let number = following.fold(Number::new(&validity.start().to_be_bytes()), Ord::max);
        let number =
            Extension::encode(CRL_NUMBER, false, &unsigned(&[&[0], &number.1[..]].concat()));
        let body: [&[u8]; 6] = [
            &unsigned(&[1]),
            &algorithm(self.key.0),
            self.certificate.subject().as_der(),
            &period(&validity)?,
            &if entries.is_empty() { entries } else { sequence(&[&entries]) },
            &element(context(0), &[&sequence(&[&self.key_id_extension(), &number])]),
        ];
        Crl::from_der(&sign(&body, self.key.0, self.id)?)
    }
}
