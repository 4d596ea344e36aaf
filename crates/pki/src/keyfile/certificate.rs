//! The key in a certificate. Nothing else is interpreted, so oddities elsewhere do not hide it.

use super::public;
use crate::{AnyPublicKey, Error, asn1};
use alloc::{collections::BTreeSet, vec::Vec};
use der::{AnyRef, Tag, Tagged};

struct Outline<'a> {
    issuer: &'a [u8],
    subject: &'a [u8],
    key: AnyRef<'a>,
}

fn outline(certificate: AnyRef<'_>) -> Option<Outline<'_>> {
    let fields = asn1::fields(*asn1::fields(certificate)?.first()?)?;
    let versioned = fields.first()?.tag().is_context_specific();
    match fields[usize::from(versioned)..] {
        // A CRL has a time where a certificate has its validity.
        [_serial, _algorithm, issuer, validity, subject, key, ..]
            if validity.tag() == Tag::Sequence =>
        {
            Some(Outline { issuer: issuer.value(), subject: subject.value(), key })
        }
        _ => None,
    }
}

pub(super) fn is_certificate(signed: AnyRef<'_>) -> bool {
    outline(signed).is_some()
}

/// The key of the certificate that issued none of the others, in whatever order they come.
pub(super) fn leaf_key(chain: &[AnyRef<'_>]) -> Result<AnyPublicKey, Error> {
    let chain: Vec<_> = chain.iter().copied().filter_map(outline).collect();
    let issued = chain.iter().filter(|link| link.issuer != link.subject);
    let issuers: BTreeSet<_> = issued.map(|link| link.issuer).collect();
    let mut keys = chain.iter().filter(|link| !issuers.contains(link.subject)).map(|link| link.key);
    match keys.next() {
        Some(key) if keys.all(|other| other == key) => public::read_spki(key),
        _ => Err(Error::SeveralKeys),
    }
}
