//! Certificate revocation lists. Entries stay in their encoding and are walked when asked for.

use super::crl_entry::{Entry, Revocation};
use super::extensions::Extension;
use super::scope::{self, Scope};
use super::signed::Signed;
use super::{AltName, Certificate, Name, time};
use crate::asn1::{self, Fields, INTEGER, Node, SEQUENCE, context};
use crate::{AnyPublicKey, Error, oid, pem};
use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::ops::Range;
use jadeseal::sm2::SignerId;

/// A CRL's place in its issuer's sequence: the length of its magnitude, and then that.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Number(usize, pub(crate) Vec<u8>);

impl Number {
    pub(super) fn new(big_endian: &[u8]) -> Self {
        let number = asn1::magnitude(big_endian);
        Self(number.len(), number.to_vec())
    }

    /// RFC 5280 allows 20 bytes.
    fn parse(der: &[u8]) -> Option<Self> {
        Some(Self::new(Node::whole(der, INTEGER).filter(|number| number.value.len() <= 32)?.value))
    }

    pub(super) fn next(&self) -> Self {
        let mut bytes = [&[0], &self.1[..]].concat();
        for byte in bytes.iter_mut().rev() {
            *byte = byte.wrapping_add(1);
            if *byte != 0 {
                break;
            }
        }
        Self::new(&bytes)
    }
}

fn certificate_issuer(extension: &Extension<'_>) -> Option<Vec<AltName>> {
    AltName::list(Node::whole(extension.value, SEQUENCE)?)
}

/// A certificate revocation list.
#[derive(Clone, Debug)]
pub struct Crl {
    pub(crate) signed: Signed,
    issuer: Name,
    this_update: u64,
    next_update: Option<u64>,
    /// Within the signed part's value.
    entries: Range<usize>,
    pub(crate) number: Option<Number>,
    /// In a delta CRL, the earliest full one that it adds to.
    pub(crate) base: Option<Number>,
    pub(crate) scope: Scope,
    /// An extension that must be understood and is not.
    pub(crate) unknown: Option<String>,
}

impl Crl {
    /// Reads exactly one CRL in DER.
    pub fn from_der(der: &[u8]) -> Result<Self, Error> {
        crate::limits::SizeLimit::File.check(der.len() as u64)?;
        Self::parse(der).ok_or(Error::Malformed("CRL"))
    }

    fn parse(der: &[u8]) -> Option<Self> {
        let (signed, mut fields, algorithm) = Signed::parse(der)?;
        let length = fields.0.len();
        if fields.take(INTEGER).is_some_and(|version| !matches!(version.value, [0 | 1])) {
            return None;
        }
        fields.take(SEQUENCE).filter(|inner| *inner == algorithm)?;
        let issuer = Name::parse(fields.any()?)?;
        let (this_update, next_update) = (time::take(&mut fields)?, time::take(&mut fields));

        let list = fields.take(SEQUENCE);
        let end = length - fields.0.len();
        let entries = end - list.map_or(0, |list| list.value.len())..end;
        let (number, base, scope, unknown) = (None, None, Scope::default(), None);
        let mut crl = Self {
            signed,
            issuer,
            this_update,
            next_update,
            entries,
            number,
            base,
            scope,
            unknown,
        };
        if let Some(extensions) = fields.take(context(0)) {
            let mut seen = BTreeSet::new();
            for extension in Extension::list(extensions.fields().last(SEQUENCE)?)? {
                if !seen.insert(extension.oid.value) || crl.add(&extension).is_none() {
                    crl.unknown.get_or_insert_with(|| extension.oid.dotted());
                }
            }
        }
        if let Some(list) = list {
            for listed in list.list(SEQUENCE)? {
                let extensions = Entry::parse(listed)?.extensions;
                for extension in extensions.map_or(Some(Vec::new()), Extension::list)? {
                    if !crl.understands_entry(&extension) {
                        crl.unknown.get_or_insert_with(|| extension.oid.dotted());
                    }
                }
            }
        }
        fields.end().and(Some(crl))
    }

    /// `None` if the extension must be understood and is not.
    fn add(&mut self, extension: &Extension<'_>) -> Option<()> {
        match extension.oid.dotted().as_str() {
            oid::CRL_NUMBER => self.number = Number::parse(extension.value),
            oid::DELTA_CRL => self.base = Some(Number::parse(extension.value)?),
            oid::ISSUING_DISTRIBUTION_POINT if extension.value.len() <= 64 << 10 => {
                self.scope = Scope::parse(extension.value)?;
            }
            oid::ISSUING_DISTRIBUTION_POINT | oid::CERTIFICATE_ISSUER => return None,
            oid::ISSUER_KEY_ID | oid::ISSUER_ALT_NAMES => {}
            _ if extension.is_critical => return None,
            _ => {}
        }
        Some(())
    }

    fn understands_entry(&self, extension: &Extension<'_>) -> bool {
        if extension.oid.is(oid::CERTIFICATE_ISSUER) {
            return self.scope.is_indirect && certificate_issuer(extension).is_some();
        }
        let known = [oid::REASON_CODE, oid::INVALIDITY_DATE];
        !extension.is_critical || known.iter().any(|dotted| extension.oid.is(dotted))
    }

    /// Whether its entries mean the same in a full CRL of the same issuer, as those of a delta or
    /// indirect one do not.
    pub fn can_be_carried_on(&self) -> bool {
        self.base.is_none() && !self.scope.is_indirect
    }

    /// Whether it lists all the revoked certificates of its issuer, and no others.
    pub fn is_full(&self) -> bool {
        self.base.is_none() && self.scope == Scope::default() && self.unknown.is_none()
    }

    /// The CRL's encoding.
    pub fn as_der(&self) -> &[u8] {
        &self.signed.der
    }

    /// An `X509 CRL` block.
    pub fn to_pem(&self) -> String {
        pem::encode("X509 CRL", self.as_der())
    }

    /// Who it claims to be signed by.
    pub fn issuer(&self) -> &Name {
        &self.issuer
    }

    /// When it was made.
    pub fn this_update(&self) -> u64 {
        self.this_update
    }

    /// When the next is due.
    pub fn next_update(&self) -> Option<u64> {
        self.next_update
    }

    /// Each serial number, as it was encoded, with the time of its revocation.
    pub fn entries(&self) -> impl Iterator<Item = (&[u8], u64)> {
        self.listed().map(|entry| (entry.serial, entry.time))
    }

    /// Each entry, with its reason.
    pub fn revocations(&self) -> impl Iterator<Item = Revocation> {
        self.listed().map(Entry::to_revocation)
    }

    fn listed(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut list = Fields(&self.signed.parts()[0].value[self.entries.clone()]);
        core::iter::from_fn(move || Entry::parse(list.any()?))
    }

    /// The certificate's entry. A sign byte that one side has and the other lacks does not hide it.
    pub(super) fn entry_of(&self, certificate: &Certificate) -> Option<Revocation> {
        let serial = asn1::magnitude(certificate.serial());
        // In an indirect CRL, an entry that names its issuer speaks for those after it too.
        let mut is_its_issuer = self.issuer == *certificate.issuer();
        let found = self.listed().find(|entry| {
            let extensions = entry.extensions.filter(|_| self.scope.is_indirect);
            for extension in extensions.and_then(Extension::list).unwrap_or_default() {
                if extension.oid.is(oid::CERTIFICATE_ISSUER) {
                    let names = certificate_issuer(&extension).unwrap_or_default();
                    is_its_issuer = scope::includes(&names, certificate.issuer());
                }
            }
            is_its_issuer && asn1::magnitude(entry.serial) == serial
        });
        found.map(Entry::to_revocation)
    }

    /// Checks the signature and nothing else.
    pub fn check_signature(&self, issuer: &AnyPublicKey, id: SignerId<'_>) -> Result<(), Error> {
        self.signed.check(issuer, id, format_args!("the CRL of \"{}\"", self.issuer))
    }
}
