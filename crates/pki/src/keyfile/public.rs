//! SubjectPublicKeyInfo (RFC 5480).

use super::algorithm;
use crate::asn1::{self, BITS, Node, SEQUENCE};
use crate::{AnyPublicKey, Error, pem};
use alloc::{string::String, vec::Vec};
use jadeseal::curve::CurveId;

const MALFORMED: Error = Error::Malformed("public key");

pub(crate) fn read_spki(info: Node<'_>) -> Result<AnyPublicKey, Error> {
    let mut fields = info.fields();
    let (identifier, point) = fields.take(SEQUENCE).zip(fields.last(BITS)).ok_or(MALFORMED)?;
    read_point(algorithm::read_identifier(identifier)?, point)
}

/// `bits` is a BIT STRING, under whatever tag.
pub(super) fn read_point(curve: CurveId, bits: Node<'_>) -> Result<AnyPublicKey, Error> {
    AnyPublicKey::from_bytes(curve, bits.value.strip_prefix(&[0]).ok_or(MALFORMED)?)
}

impl AnyPublicKey {
    /// A SubjectPublicKeyInfo with id-ecPublicKey, a named curve and an uncompressed point.
    pub fn to_der(&self) -> Vec<u8> {
        asn1::sequence(&[&algorithm::identifier(self), &asn1::bits(&self.to_uncompressed())])
    }

    /// [`Self::to_der`] in a `PUBLIC KEY` block.
    pub fn to_pem(&self) -> String {
        pem::encode("PUBLIC KEY", &self.to_der())
    }
}
