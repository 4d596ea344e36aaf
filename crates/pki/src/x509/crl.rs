//! Certificate revocation lists. Entries stay in their encoding and are walked when asked for.

use super::crl_entry::{Entry, Revocation};
use super::extensions::Extension;
use super::signed::Signed;
use super::{Name, time};
use crate::tlv::{self, Fields, INTEGER, Node, SEQUENCE, context};
use crate::{AnyPublicKey, Error, pem};
use alloc::string::String;
use core::ops::Range;
use jadeseal::sm2::SignerId;

/// The extensions that narrow or redirect a CRL: delta, distribution point and certificate issuer.
const SCOPES: [[u8; 3]; 3] = [[0x55, 0x1d, 27], [0x55, 0x1d, 28], [0x55, 0x1d, 29]];

/// A certificate revocation list.
#[derive(Clone, Debug)]
pub struct Crl {
    pub(crate) signed: Signed,
    issuer: Name,
    this_update: u64,
    next_update: Option<u64>,
    /// Within the signed part's value.
    entries: Range<usize>,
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

        let mut unknown = None;
        let mut note = |extensions: Node<'_>| {
            for Extension { oid, is_critical, .. } in Extension::list(extensions)? {
                if is_critical || SCOPES.iter().any(|scope| scope == oid.value) {
                    unknown.get_or_insert_with(|| oid.dotted());
                }
            }
            Some(())
        };
        let mut entries = 0..0;
        if let Some(list) = fields.take(SEQUENCE) {
            let end = length - fields.0.len();
            entries = end - list.value.len()..end;
            for listed in list.list(SEQUENCE)? {
                Entry::parse(listed)?.extensions.map_or(Some(()), &mut note)?;
            }
        }
        if let Some(extensions) = fields.take(context(0)) {
            note(extensions.fields().last(SEQUENCE)?)?;
        }
        fields.end()?;
        Some(Self { signed, issuer, this_update, next_update, entries, unknown })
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

    /// A sign byte that one side has and the other lacks does not hide a revocation.
    pub(super) fn revoked_at(&self, serial: &[u8]) -> Option<u64> {
        let serial = tlv::magnitude(serial);
        self.entries().find(|entry| tlv::magnitude(entry.0) == serial).map(|entry| entry.1)
    }

    /// Checks the signature and nothing else.
    pub fn check_signature(&self, issuer: &AnyPublicKey, id: SignerId<'_>) -> Result<(), Error> {
        self.signed.check(issuer, id, format_args!("the CRL of \"{}\"", self.issuer))
    }
}
