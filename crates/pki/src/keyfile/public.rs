//! SubjectPublicKeyInfo (RFC 5480).

use super::algorithm;
use crate::{AnyPublicKey, Error, asn1, pem};
use alloc::{string::String, vec::Vec};
use der::{AnyRef, asn1::BitStringRef};
use jadeseal::curve::CurveId;
use spki::SubjectPublicKeyInfoRef;

const MALFORMED: Error = Error::Malformed("public key");

pub(crate) fn read_spki(der: AnyRef<'_>) -> Result<AnyPublicKey, Error> {
    let info: SubjectPublicKeyInfoRef<'_> = der.decode_as().map_err(|_| MALFORMED)?;
    read_point(algorithm::read_identifier(info.algorithm)?, info.subject_public_key)
}

pub(super) fn read_point(curve: CurveId, point: BitStringRef<'_>) -> Result<AnyPublicKey, Error> {
    AnyPublicKey::from_bytes(curve, point.as_bytes().ok_or(MALFORMED)?)
}

pub(super) fn point_bits(point: &[u8; 65]) -> BitStringRef<'_> {
    BitStringRef::from_bytes(point).expect("65 bytes fit a BIT STRING")
}

impl AnyPublicKey {
    /// A SubjectPublicKeyInfo with id-ecPublicKey, a named curve and an uncompressed point.
    pub fn to_der(&self) -> Vec<u8> {
        asn1::encode(&SubjectPublicKeyInfoRef {
            algorithm: algorithm::identifier(self),
            subject_public_key: point_bits(&self.to_uncompressed()),
        })
    }

    /// [`Self::to_der`] in a `PUBLIC KEY` block.
    pub fn to_pem(&self) -> String {
        pem::encode("PUBLIC KEY", &self.to_der())
    }
}
