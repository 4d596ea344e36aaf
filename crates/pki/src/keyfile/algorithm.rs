//! How key files name their algorithm and curve.

use crate::asn1::{self, INTEGER, Node, OID, SEQUENCE, magnitude};
use crate::{AnyPublicKey, Error, oid};
use alloc::vec::Vec;
use der::asn1::ObjectIdentifier;
use jadeseal::curve::CurveId;

/// The curve's own OID, or that of SM2 signing, key exchange or encryption just below it.
fn is_sm2(dotted: &str) -> bool {
    matches!(dotted, oid::SM2 | oid::SM2_SIGNATURE | oid::SM2_EXCHANGE | oid::SM2_ENCRYPTION)
}

/// What nearly every key file names, encoded by the compiler rather than for each key.
const EC_PUBLIC_KEY: ObjectIdentifier = ObjectIdentifier::new_unwrap(oid::EC_PUBLIC_KEY);
static CURVES: [(CurveId, ObjectIdentifier); 3] = [
    (CurveId::Sm2, ObjectIdentifier::new_unwrap(oid::SM2)),
    (CurveId::P256, ObjectIdentifier::new_unwrap(oid::P256)),
    (CurveId::Secp256k1, ObjectIdentifier::new_unwrap(oid::SECP256K1)),
];

pub(super) fn named_curve(key: &AnyPublicKey) -> Vec<u8> {
    let named = CURVES.iter().find(|(curve, _)| *curve == key.curve());
    asn1::element(OID, &[named.expect("every curve is listed").1.as_bytes()])
}

/// id-ecPublicKey with a named curve, the one form that every reader takes.
pub(super) fn identifier(key: &AnyPublicKey) -> Vec<u8> {
    asn1::sequence(&[&asn1::element(OID, &[EC_PUBLIC_KEY.as_bytes()]), &named_curve(key)])
}

/// The curve, if the identifier has the form that [`identifier`] writes.
fn usual_curve(identifier: Node<'_>) -> Option<CurveId> {
    let mut fields = identifier.fields();
    fields
        .take(OID)
        .filter(|it| identifier.tag == SEQUENCE && it.value == EC_PUBLIC_KEY.as_bytes())?;
    let named = fields.last(OID)?;
    CURVES.iter().find(|(_, known)| known.as_bytes() == named.value).map(|&(curve, _)| curve)
}

pub(super) fn read_identifier(identifier: Node<'_>) -> Result<CurveId, Error> {
    if let Some(curve) = usual_curve(identifier) {
        return Ok(curve);
    }
    let (dotted, parameters) = identifier.algorithm().ok_or(Error::Malformed("key's algorithm"))?;
    if dotted == oid::EC_PUBLIC_KEY {
        read_parameters(parameters.ok_or(Error::UnsupportedCurve("unnamed".into()))?)
    } else if is_sm2(&dotted) {
        confirm(CurveId::Sm2, parameters)
    } else {
        Err(Error::UnsupportedAlgorithm(oid::describe(&dotted).into()))
    }
}

/// Checks that parameters, if there are any, agree with the curve already named.
pub(super) fn confirm(curve: CurveId, parameters: Option<Node<'_>>) -> Result<CurveId, Error> {
    match parameters.map(read_parameters).transpose()? {
        Some(other) if other != curve => Err(Error::CurveMismatch(curve, other)),
        _ => Ok(curve),
    }
}

/// Reads SEC1's ECParameters, named or explicit.
pub(super) fn read_parameters(parameters: Node<'_>) -> Result<CurveId, Error> {
    if parameters.tag != OID {
        let mut all = CurveId::ALL.iter().copied();
        let found = all.find(|&curve| spells_out(parameters, curve) == Some(true));
        return found.ok_or(Error::UnknownParameters);
    }
    match parameters.dotted().as_str() {
        dotted if is_sm2(dotted) => Ok(CurveId::Sm2),
        oid::P256 => Ok(CurveId::P256),
        oid::SECP256K1 => Ok(CurveId::Secp256k1),
        other => Err(Error::UnsupportedCurve(oid::describe(other).into())),
    }
}

/// Compares the field, equation, generator, order and cofactor. The seed changes none of them.
fn spells_out(parameters: Node<'_>, curve: CurveId) -> Option<bool> {
    let mut fields = Node::whole(parameters.raw, SEQUENCE)?.fields();
    let mut field = fields.any().and(fields.take(SEQUENCE))?.fields();
    let mut equation = fields.take(SEQUENCE)?.fields();
    let base = AnyPublicKey::from_bytes(curve, fields.any()?.value).ok()?.to_uncompressed();
    let (n, cofactor) = (fields.any()?, fields.take(INTEGER));

    let known = curve.parameters();
    let equals = |found: Node<'_>, known: &[u8]| magnitude(found.value) == magnitude(known);
    Some(
        field.any()?.is(oid::PRIME_FIELD)
            && equals(field.last(INTEGER)?, &known.p)
            && equals(equation.any()?, &known.a)
            && equals(equation.any()?, &known.b)
            && equals(n, &known.n)
            && base[1..] == [known.gx, known.gy].concat()
            && cofactor.is_none_or(|cofactor| equals(cofactor, &[1])),
    )
}
