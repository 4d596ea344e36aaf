//! The key in a certificate, and its usage. Nothing else is interpreted, so oddities elsewhere do not
//! hide it.

use super::public;
use super::role::{KeyRole, best};
use crate::asn1::{BITS, BOOLEAN, Fields, Node, OCTETS, SEQUENCE, context};
use crate::{AnyPublicKey, Error, oid};
use alloc::{collections::BTreeSet, vec::Vec};

struct Outline<'a> {
    issuer: &'a [u8],
    subject: &'a [u8],
    key: Node<'a>,
    /// Unique IDs and extensions.
    rest: Fields<'a>,
}

impl<'a> Outline<'a> {
    fn parse(certificate: &'a [u8]) -> Option<Self> {
        let mut fields = Fields(certificate).take(SEQUENCE)?.fields().take(SEQUENCE)?.fields();
        let _version = fields.take(context(0));
        let (_serial, _algorithm, issuer) = (fields.any()?, fields.any()?, fields.any()?.value);
        // A CRL has a time where a certificate has its validity.
        let (_validity, subject) = (fields.take(SEQUENCE)?, fields.any()?.value);
        Some(Self { issuer, subject, key: fields.any()?, rest: fields })
    }

    /// The first eight bits of the key usage.
    fn usage(&self) -> Option<u8> {
        let mut rest = self.rest;
        let _unique_ids = (rest.take(0x81), rest.take(0x82));
        let mut extensions = rest.take(context(3))?.fields().take(SEQUENCE)?.list(SEQUENCE)?;
        extensions.find_map(|extension| {
            let mut fields = extension.fields();
            fields.any().filter(|id| id.is(oid::KEY_USAGE))?;
            let _critical = fields.take(BOOLEAN);
            Node::whole(fields.take(OCTETS)?.value, BITS)?.value.get(1).copied()
        })
    }

    fn fitness(&self, role: KeyRole) -> u8 {
        // Signing data, certificates or CRLs, against encipherment and key agreement.
        let (own, other) = if role == KeyRole::Sign { (0xc6, 0x38) } else { (0x38, 0xc6) };
        match self.usage() {
            Some(usage) if usage & own == 0 => 0,
            Some(usage) if usage & other == 0 => 2,
            _ => 1,
        }
    }
}

/// How well a certificate suits the role: 0 if not at all, and 2 if it is for that alone.
pub(crate) fn fitness(certificate: &[u8], role: KeyRole) -> u8 {
    Outline::parse(certificate).map_or(0, |outline| outline.fitness(role))
}

/// The [`fitness`] of the key's best certificate.
pub(super) fn key_fitness(key: &AnyPublicKey, certificates: &[&[u8]], role: KeyRole) -> u8 {
    let all = certificates.iter().copied().filter_map(Outline::parse);
    let own = all.filter(|outline| public::read_spki(outline.key).as_ref() == Ok(key));
    own.map(|outline| outline.fitness(role)).max().unwrap_or(0)
}

pub(super) fn is_certificate(signed: &[u8]) -> bool {
    Outline::parse(signed).is_some()
}

/// The key of the certificate that issued none of the others, in whatever order they come.
pub(super) fn leaf_key(chain: &[&[u8]], role: Option<KeyRole>) -> Result<AnyPublicKey, Error> {
    let chain: Vec<_> = chain.iter().copied().filter_map(Outline::parse).collect();
    let issued = chain.iter().filter(|link| link.issuer != link.subject);
    let issuers: BTreeSet<_> = issued.map(|link| link.issuer).collect();
    let leaves = chain.iter().filter(|link| !issuers.contains(link.subject)).collect();
    let rank = |leaf: &&Outline<'_>| role.map_or(0, |role| leaf.fitness(role));
    public::read_spki(best(leaves, rank, |a, b| a.key == b.key).ok_or(Error::SeveralKeys)?.key)
}
