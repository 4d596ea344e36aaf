//! Certificates.

use super::extensions::Extensions;
use super::signed::Signed;
use super::{AltName, Name, time};
use crate::asn1::{INTEGER, SEQUENCE, context};
use crate::keyfile::{certificate::fitness, public, role::best};
use crate::{AnyPublicKey, Error, KeyOptions, pem};
use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::ops::RangeInclusive;
use jadeseal::{sm2::SignerId, sm3};

/// An X.509 certificate. Reading one proves nothing: see [`PathRules`](super::PathRules).
#[derive(Clone, Debug)]
pub struct Certificate {
    pub(crate) signed: Signed,
    pub(crate) extensions: Extensions,
    serial: Vec<u8>,
    issuer: Name,
    subject: Name,
    validity: RangeInclusive<u64>,
    key: Result<AnyPublicKey, Error>,
}

impl Certificate {
    /// Reads exactly one certificate in DER. Its key may be of any algorithm.
    pub fn from_der(der: &[u8]) -> Result<Self, Error> {
        if der.len() > 64 << 10 {
            return Err(Error::Limit("64 KiB for a certificate"));
        }
        Self::parse(der).ok_or(Error::Malformed("certificate"))
    }

    fn parse(der: &[u8]) -> Option<Self> {
        let (signed, mut fields, algorithm) = Signed::parse(der)?;
        let version = match fields.take(context(0)).map(|version| version.value) {
            None => 1,
            Some(&[INTEGER, 1, number @ 0..=2]) => number + 1,
            Some(_) => return None,
        };
        let serial = fields.take(INTEGER).filter(|serial| !serial.value.is_empty())?.value.to_vec();
        fields.take(SEQUENCE).filter(|inner| *inner == algorithm)?;
        let issuer = Name::parse(fields.any()?)?;
        let mut dates = fields.take(SEQUENCE)?.fields();
        let validity = time::take(&mut dates)?..=time::take(&mut dates)?;
        let subject = Name::parse(fields.any()?)?;
        let key = public::read_spki(fields.take(SEQUENCE)?);
        let _unique_ids = (fields.take(0x81), fields.take(0x82));
        let extensions = match fields.take(context(3)) {
            Some(list) if version == 3 => Extensions::parse(list.fields().last(SEQUENCE)?)?,
            Some(_) => return None,
            None => Extensions::default(),
        };
        dates.end().and(fields.end())?;
        Some(Self { signed, extensions, serial, issuer, subject, validity, key })
    }

    /// The first of `certificates` that is for this key.
    pub fn of_key<'a>(certificates: &'a [Self], key: &AnyPublicKey) -> Result<&'a Self, Error> {
        let own = certificates.iter().find(|certificate| certificate.key.as_ref() == Ok(key));
        own.ok_or(Error::Invalid("the certificate is for another key"))
    }

    /// The one certificate of a chain, in any order, that issued none of the others.
    pub fn leaf(chain: &[Self]) -> Result<&Self, Error> {
        Self::leaf_with(chain, KeyOptions::new())
    }

    /// Like [`Self::leaf`], but of a pair's two certificates it takes the one for the options' role.
    pub fn leaf_with<'a>(chain: &'a [Self], options: KeyOptions<'_>) -> Result<&'a Self, Error> {
        let issued = chain.iter().filter(|link| !link.is_self_issued());
        let issuers: BTreeSet<_> = issued.map(|link| &link.issuer.folded).collect();
        let leaves = chain.iter().filter(|link| !issuers.contains(&link.subject.folded));
        let rank = |leaf: &&Self| options.role.map_or(0, |role| fitness(leaf.as_der(), role));
        best(leaves.collect(), rank, PartialEq::eq)
            .ok_or(Error::Expected("one certificate or one chain"))
    }

    /// The certificate's encoding.
    pub fn as_der(&self) -> &[u8] {
        &self.signed.der
    }

    /// A `CERTIFICATE` block.
    pub fn to_pem(&self) -> String {
        pem::encode("CERTIFICATE", self.as_der())
    }

    /// The SM3 digest of the encoding.
    pub fn fingerprint(&self) -> [u8; 32] {
        sm3::hash(self.as_der())
    }

    /// The serial number as it was encoded: big-endian, with any sign byte.
    pub fn serial(&self) -> &[u8] {
        &self.serial
    }

    /// Who it claims to be signed by.
    pub fn issuer(&self) -> &Name {
        &self.issuer
    }

    /// Who it is for.
    pub fn subject(&self) -> &Name {
        &self.subject
    }

    /// The subject's other names.
    pub fn alt_names(&self) -> &[AltName] {
        &self.extensions.alt_names
    }

    /// Its first and last second.
    pub fn validity(&self) -> RangeInclusive<u64> {
        self.validity.clone()
    }

    /// The subject's key, if it is of a supported kind.
    pub fn public_key(&self) -> Result<AnyPublicKey, Error> {
        self.key.clone()
    }

    /// Checks the signature and nothing else.
    pub fn check_signature(&self, issuer: &AnyPublicKey, id: SignerId<'_>) -> Result<(), Error> {
        self.signed.check(issuer, id, format_args!("\"{}\"", self.subject))
    }

    pub(super) fn is_self_issued(&self) -> bool {
        self.issuer == self.subject
    }
}

impl PartialEq for Certificate {
    fn eq(&self, other: &Self) -> bool {
        self.as_der() == other.as_der()
    }
}

impl Eq for Certificate {}
