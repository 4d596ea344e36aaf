//! Making requests, certificates and CRLs: enough for a test CA.

use super::extensions::Extension;
use super::{AltName, Certificate, Crl, Name, Request, Revocation, path, signed, time};
use crate::keyfile::pbes2::write::random;
use crate::oid::{
    ALT_NAMES, BASIC_CONSTRAINTS, CRL_NUMBER, EXTENSION_REQUEST, ISSUER_KEY_ID, KEY_ID, KEY_USAGE,
};
use crate::signer::SignerRef;
use crate::tlv::{SET, bits, context, element, octets, oid, sequence, unsigned};
use crate::{AnyPrivateKey, AnyPublicKey, DigestSigner, Error, asn1};
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use jadeseal::{sm2::SignerId, sm3};
use x509_cert::ext::pkix::{BasicConstraints, KeyUsage, KeyUsages};

/// What a new certificate's key is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// Signing certificates and CRLs.
    Ca,
    /// The signing half of a pair.
    Sign,
    /// The encryption half of a pair.
    Encrypt,
}

/// The content of a certificate to be issued.
#[derive(Clone, Debug)]
pub struct Template {
    subject: Name,
    key: AnyPublicKey,
    profile: Profile,
    validity: RangeInclusive<u64>,
    alt_names: Vec<AltName>,
    path_length: Option<u8>,
}

/// Empty if there are none.
fn alt_names_extension(names: &[AltName]) -> Vec<u8> {
    let list: Vec<u8> = names.iter().flat_map(AltName::to_der).collect();
    if names.is_empty() { list } else { Extension::encode(ALT_NAMES, false, &sequence(&[&list])) }
}

fn algorithm(key: &dyn DigestSigner) -> Vec<u8> {
    sequence(&[&oid(signed::algorithm_of(&key.public_key()))])
}

fn sign(body: &[&[u8]], key: &dyn DigestSigner, id: SignerId<'_>) -> Result<Vec<u8>, Error> {
    let body = sequence(body);
    let signature = key.sign_checked(&signed::digest(&key.public_key(), id, &body)?)?;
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
        let mut attributes = alt_names_extension(alt_names);
        if !attributes.is_empty() {
            attributes =
                sequence(&[&oid(EXTENSION_REQUEST), &element(SET, &[&sequence(&[&attributes])])]);
        }
        let attributes = element(context(0), &[&attributes]);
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
        Self { subject, key, profile, validity, alt_names: Vec::new(), path_length: None }
    }

    /// Sets the subject's other names.
    pub fn alt_names(self, alt_names: Vec<AltName>) -> Self {
        Self { alt_names, ..self }
    }

    /// Limits how many CAs may stand below this CA.
    pub fn path_length(self, most: u8) -> Self {
        Self { path_length: Some(most), ..self }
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
        use KeyUsages::*;
        let ca = self.profile == Profile::Ca;
        if self.path_length.is_some() && !ca {
            return Err(Error::Invalid("only a CA has a path length"));
        }
        let usage = match (self.profile, self.key) {
            (Profile::Ca, _) => KeyCertSign | CRLSign,
            (Profile::Sign, _) => DigitalSignature | NonRepudiation,
            (Profile::Encrypt, AnyPublicKey::Sm2(_)) => {
                KeyEncipherment | DataEncipherment | KeyAgreement
            }
            (Profile::Encrypt, _) => KeyAgreement.into(),
        };
        let basic = BasicConstraints { ca, path_len_constraint: self.path_length };
        let extensions = sequence(&[
            &Extension::encode(BASIC_CONSTRAINTS, true, &asn1::encode(&basic)),
            &Extension::encode(KEY_USAGE, true, &asn1::encode(&KeyUsage(usage))),
            &Extension::encode(
                KEY_ID,
                false,
                &octets(&sm3::hash(&self.key.to_uncompressed())[..20]),
            ),
            issuer_key_id,
            &alt_names_extension(&self.alt_names),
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
        let mut entries = Vec::new();
        for revocation in revoked {
            entries.extend(revocation.to_der()?);
            crate::limits::SizeLimit::File.check(entries.len() as u64)?;
        }
        let number =
            Extension::encode(CRL_NUMBER, false, &unsigned(&validity.start().to_be_bytes()));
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
