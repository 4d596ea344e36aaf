//! How key files name their algorithm and curve.

use crate::{AnyPublicKey, Error, asn1};
use alloc::string::{String, ToString};
use der::asn1::ObjectIdentifier as Oid;
use der::{AnyRef, Tag, Tagged};
use jadeseal::curve::CurveId;
use spki::AlgorithmIdentifierRef;

const EC_PUBLIC_KEY: Oid = Oid::new_unwrap("1.2.840.10045.2.1");
const PRIME_FIELD: Oid = Oid::new_unwrap("1.2.840.10045.1.1");
const SM2: Oid = Oid::new_unwrap("1.2.156.10197.1.301");
const P256: Oid = Oid::new_unwrap("1.2.840.10045.3.1.7");
const SECP256K1: Oid = Oid::new_unwrap("1.3.132.0.10");

/// The name of something that is refused, if users are likely to bring it; else its OID.
pub(super) fn describe(oid: Oid) -> String {
    let dotted = oid.to_string();
    let name = match dotted.as_str() {
        "1.2.840.113549.1.1.1" | "1.2.840.113549.1.1.10" => "RSA",
        "1.2.840.10040.4.1" => "DSA",
        "1.3.101.110" => "X25519",
        "1.3.101.112" => "Ed25519",
        "1.3.132.0.34" => "P-384",
        "1.3.132.0.35" => "P-521",
        "1.3.6.1.4.1.11591.4.11" => "scrypt",
        "1.2.840.113549.3.7" | "1.2.840.113549.1.12.1.3" => "Triple DES",
        _ => return dotted,
    };
    name.into()
}

/// The curve's own OID, or that of SM2 signing, key exchange or encryption just below it.
fn is_sm2(oid: Oid) -> bool {
    oid == SM2 || (1..=3).any(|arc| SM2.push_arc(arc) == Ok(oid))
}

/// id-ecPublicKey with a named curve, the one form that every reader takes.
pub(super) fn identifier(key: &AnyPublicKey) -> AlgorithmIdentifierRef<'static> {
    let curve = match key {
        AnyPublicKey::Sm2(_) => &SM2,
        AnyPublicKey::P256(_) => &P256,
        AnyPublicKey::Secp256k1(_) => &SECP256K1,
    };
    AlgorithmIdentifierRef { oid: EC_PUBLIC_KEY, parameters: Some(curve.into()) }
}

pub(super) fn read_identifier(algorithm: AlgorithmIdentifierRef<'_>) -> Result<CurveId, Error> {
    let parameters = algorithm.parameters.filter(|parameters| !parameters.is_null());
    if algorithm.oid == EC_PUBLIC_KEY {
        read_parameters(parameters.ok_or(Error::UnsupportedCurve("unnamed".into()))?)
    } else if is_sm2(algorithm.oid) {
        confirm(CurveId::Sm2, parameters)
    } else {
        Err(Error::UnsupportedAlgorithm(describe(algorithm.oid)))
    }
}

/// Checks that parameters, if there are any, agree with the curve already named.
pub(super) fn confirm(curve: CurveId, parameters: Option<AnyRef<'_>>) -> Result<CurveId, Error> {
    match parameters.map(read_parameters).transpose()? {
        Some(other) if other != curve => Err(Error::CurveMismatch(curve, other)),
        _ => Ok(curve),
    }
}

/// Reads SEC1's ECParameters, named or explicit.
pub(super) fn read_parameters(parameters: AnyRef<'_>) -> Result<CurveId, Error> {
    match parameters.decode_as::<Oid>() {
        Ok(oid) if is_sm2(oid) => Ok(CurveId::Sm2),
        Ok(P256) => Ok(CurveId::P256),
        Ok(SECP256K1) => Ok(CurveId::Secp256k1),
        Ok(oid) => Err(Error::UnsupportedCurve(describe(oid))),
        Err(_) => CurveId::ALL
            .iter()
            .copied()
            .find(|&curve| spells_out(parameters, curve) == Some(true))
            .ok_or(Error::UnknownParameters),
    }
}

/// Compares the field, equation, generator, order and cofactor. The seed changes none of them.
fn spells_out(parameters: AnyRef<'_>, curve: CurveId) -> Option<bool> {
    let [_version, field, equation, base, n, ref rest @ ..] = asn1::fields(parameters)?[..] else {
        return None;
    };
    let [field_type, p] = asn1::fields(field)?[..] else { return None };
    let [a, b, ..] = asn1::fields(equation)?[..] else { return None };
    let base = AnyPublicKey::from_bytes(curve, base.value()).ok()?.to_uncompressed();
    let cofactor = rest.first().filter(|cofactor| cofactor.tag() == Tag::Integer);

    let known = curve.parameters();
    let equals = |found: AnyRef<'_>, known: &[u8]| {
        let is_zero = |byte: &&u8| **byte == 0;
        found.value().iter().skip_while(is_zero).eq(known.iter().skip_while(is_zero))
    };
    Some(
        field_type.decode_as() == Ok(PRIME_FIELD)
            && equals(p, &known.p)
            && equals(a, &known.a)
            && equals(b, &known.b)
            && equals(n, &known.n)
            && base[1..] == [known.gx, known.gy].concat()
            && cofactor.is_none_or(|&cofactor| equals(cofactor, &[1])),
    )
}
