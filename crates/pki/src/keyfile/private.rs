//! Private keys in SEC1 (RFC 5915) and PKCS#8 (RFC 5958).

use super::{algorithm, bare, public};
use crate::{AnyPrivateKey, Error, asn1, pem};
use alloc::{string::String, vec::Vec};
use der::asn1::{BitStringRef, OctetStringRef};
use der::{AnyRef, Sequence};
use jadeseal::curve::CurveId;
use pkcs8::PrivateKeyInfoRef;
use zeroize::Zeroizing;

const MALFORMED: Error = Error::Malformed("private key");

/// The `sec1` crate's type cannot hold explicit parameters.
#[derive(Sequence)]
struct EcPrivateKey<'a> {
    version: u8,
    number: &'a OctetStringRef,
    #[asn1(context_specific = "0", optional = "true")]
    parameters: Option<AnyRef<'a>>,
    #[asn1(context_specific = "1", optional = "true")]
    point: Option<BitStringRef<'a>>,
}

impl EcPrivateKey<'_> {
    fn to_key(&self, curve: CurveId) -> Result<AnyPrivateKey, Error> {
        if self.version != 1 {
            return Err(MALFORMED);
        }
        let key = bare::number_from_bytes(self.number.as_bytes(), curve)?;
        check_pair(key, self.point)
    }
}

fn check_pair(key: AnyPrivateKey, point: Option<BitStringRef<'_>>) -> Result<AnyPrivateKey, Error> {
    match point.map(|point| public::read_point(key.curve(), point)).transpose()? {
        Some(stored) if stored != key.public_key() => Err(Error::KeyMismatch),
        _ => Ok(key),
    }
}

pub(super) fn read_sec1(der: AnyRef<'_>, unnamed: CurveId) -> Result<AnyPrivateKey, Error> {
    let key: EcPrivateKey<'_> = der.decode_as().map_err(|_| MALFORMED)?;
    key.to_key(key.parameters.map_or(Ok(unnamed), algorithm::read_parameters)?)
}

pub(super) fn read_pkcs8(der: AnyRef<'_>) -> Result<AnyPrivateKey, Error> {
    let info: PrivateKeyInfoRef<'_> = der.decode_as().map_err(|_| MALFORMED)?;
    let curve = algorithm::read_identifier(info.algorithm)?;
    let inner: EcPrivateKey<'_> = info.private_key.decode_into().map_err(|_| MALFORMED)?;
    check_pair(inner.to_key(algorithm::confirm(curve, inner.parameters)?)?, info.public_key)
}

impl AnyPrivateKey {
    /// Unencrypted PKCS#8 with id-ecPublicKey, a named curve and the public key.
    pub fn to_der(&self) -> Zeroizing<Vec<u8>> {
        let inner = Zeroizing::new(asn1::encode(&EcPrivateKey {
            version: 1,
            number: asn1::octets(&self.to_bytes()[..]),
            parameters: None,
            point: Some(public::point_bits(&self.public_key().to_uncompressed())),
        }));
        let algorithm = algorithm::identifier(&self.public_key());
        Zeroizing::new(asn1::encode(&PrivateKeyInfoRef::new(algorithm, asn1::octets(&inner))))
    }

    /// SEC1 with a named curve and the public key, in an `EC PRIVATE KEY` block.
    pub fn to_sec1_pem(&self) -> Zeroizing<String> {
        let der = Zeroizing::new(asn1::encode(&EcPrivateKey {
            version: 1,
            number: asn1::octets(&self.to_bytes()[..]),
            parameters: algorithm::identifier(&self.public_key()).parameters,
            point: Some(public::point_bits(&self.public_key().to_uncompressed())),
        }));
        Zeroizing::new(pem::encode("EC PRIVATE KEY", &der))
    }

    /// [`Self::to_der`] in a `PRIVATE KEY` block.
    pub fn to_pem(&self) -> Zeroizing<String> {
        Zeroizing::new(pem::encode("PRIVATE KEY", &self.to_der()))
    }
}
