//! Looking into DER whose type is not yet known.

use alloc::vec::Vec;
use der::{AnyRef, Reader, Tag};

/// More than any structure read here has, so a hostile file cannot make the list long.
const MOST_FIELDS: usize = 12;

/// The fields of a SEQUENCE.
pub(crate) fn fields(sequence: AnyRef<'_>) -> Option<Vec<AnyRef<'_>>> {
    let read = sequence.sequence(|reader| {
        let mut fields = Vec::new();
        while !reader.is_finished() && fields.len() < MOST_FIELDS {
            fields.push(reader.decode()?);
        }
        Ok::<_, der::Error>(fields)
    });
    read.ok()
}

/// The tags of a SEQUENCE's fields.
pub(crate) fn shape(sequence: AnyRef<'_>) -> Option<Vec<Tag>> {
    Some(fields(sequence)?.iter().map(der::Tagged::tag).collect())
}

/// Encodes a structure of ours, whose few hundred bytes are always in DER's range.
pub(crate) fn encode(value: &impl der::Encode) -> Vec<u8> {
    value.to_der().expect("a small structure has an encoding")
}

/// Wraps a few bytes of ours for [`encode`].
pub(crate) fn octets(bytes: &[u8]) -> &der::asn1::OctetStringRef {
    der::asn1::OctetStringRef::new(bytes).expect("a few bytes fit an OCTET STRING")
}
