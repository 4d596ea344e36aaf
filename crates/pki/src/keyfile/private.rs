//! Private keys in SEC1 (RFC 5915) and PKCS#8 (RFC 5958).

use super::{algorithm, bare, public};
use crate::asn1::{
    BITS, INTEGER, Node, OCTETS, SEQUENCE, bits, context, element, octets, sequence, unsigned,
};
use crate::{AnyPrivateKey, Error, pem};
use alloc::{string::String, vec::Vec};
use jadeseal::curve::CurveId;
use zeroize::Zeroizing;

const MALFORMED: Error = Error::Malformed("private key");

struct EcPrivateKey<'a> {
    number: &'a [u8],
    parameters: Option<Node<'a>>,
    point: Option<Node<'a>>,
}

impl<'a> EcPrivateKey<'a> {
    fn parse(key: Node<'a>) -> Option<Self> {
        let mut fields = key.fields();
        fields.take(INTEGER).filter(|version| version.value == [1])?;
        let number = fields.take(OCTETS)?.value;
        let parameters =
            fields.take(context(0)).map_or(Some(None), |it| it.fields().any().map(Some))?;
        let point =
            fields.take(context(1)).map_or(Some(None), |it| it.fields().last(BITS).map(Some))?;
        fields.end().and(Some(Self { number, parameters, point }))
    }

    fn to_key(&self, curve: CurveId) -> Result<AnyPrivateKey, Error> {
        check_pair(bare::number_from_bytes(self.number, curve)?, self.point)
    }
}

fn check_pair(key: AnyPrivateKey, point: Option<Node<'_>>) -> Result<AnyPrivateKey, Error> {
    match point.map(|point| public::read_point(key.curve(), point)).transpose()? {
        Some(stored) if stored != key.public_key() => Err(Error::KeyMismatch),
        _ => Ok(key),
    }
}

pub(super) fn read_sec1(key: Node<'_>, unnamed: CurveId) -> Result<AnyPrivateKey, Error> {
    let key = EcPrivateKey::parse(key).ok_or(MALFORMED)?;
    key.to_key(key.parameters.map_or(Ok(unnamed), algorithm::read_parameters)?)
}

/// Version 2 should come with an outer public key, and often comes without.
pub(super) fn read_pkcs8(info: Node<'_>) -> Result<AnyPrivateKey, Error> {
    let mut fields = info.fields();
    fields.take(INTEGER).filter(|version| matches!(version.value, [0 | 1])).ok_or(MALFORMED)?;
    let curve = algorithm::read_identifier(fields.take(SEQUENCE).ok_or(MALFORMED)?)?;
    let inner = fields.take(OCTETS).and_then(|key| Node::whole(key.value, SEQUENCE));
    let inner = inner.and_then(EcPrivateKey::parse).ok_or(MALFORMED)?;
    let (_attributes, point) = (fields.take(context(0)), fields.take(0x81));
    fields.end().ok_or(MALFORMED)?;
    check_pair(inner.to_key(algorithm::confirm(curve, inner.parameters)?)?, point)
}

impl AnyPrivateKey {
    fn to_sec1(&self, parameters: &[u8]) -> Zeroizing<Vec<u8>> {
        let number = Zeroizing::new(octets(&self.to_bytes()[..]));
        let point = element(context(1), &[&bits(&self.public_key().to_uncompressed())]);
        Zeroizing::new(sequence(&[&unsigned(&[1]), &number, parameters, &point]))
    }

    /// Unencrypted PKCS#8 with id-ecPublicKey, a named curve and the public key.
    pub fn to_der(&self) -> Zeroizing<Vec<u8>> {
        let inner = Zeroizing::new(octets(&self.to_sec1(&[])));
        let algorithm = algorithm::identifier(&self.public_key());
        Zeroizing::new(sequence(&[&unsigned(&[0]), &algorithm, &inner]))
    }

    /// SEC1 with a named curve and the public key, in an `EC PRIVATE KEY` block.
    pub fn to_sec1_pem(&self) -> Zeroizing<String> {
        let curve = element(context(0), &[&algorithm::named_curve(&self.public_key())]);
        Zeroizing::new(pem::encode("EC PRIVATE KEY", &self.to_sec1(&curve)))
    }

    /// [`Self::to_der`] in a `PRIVATE KEY` block.
    pub fn to_pem(&self) -> Zeroizing<String> {
        Zeroizing::new(pem::encode("PRIVATE KEY", &self.to_der()))
    }
}
