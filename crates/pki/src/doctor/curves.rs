//! Recognising the wrong curve, with slow arithmetic on public numbers.

use super::Finding;
use crate::AnyPublicKey;
use alloc::format;
use jadeseal::curve::CurveId;

/// The high and low halves.
type Number = (u128, u128);

/// The curve of the examples in GB/T 32918.2 to .4, which early libraries shipped by mistake.
const EXAMPLE_P: Number = (0x8542d69e4c044f18e8b92435bf6ff7de, 0x457283915c45517d722edb8b08f1dfc3);
const EXAMPLE_A: Number = (0x787968b4fa32c3fd2417842e73bbfeff, 0x2f3c848b6831d7e0ec65228b3937e498);
const EXAMPLE_B: Number = (0x63e4c6d3b23b0c849cf84241484bfe48, 0xf61d59a5b16ba06e6e12d1da27c5249a);

fn number(bytes: &[u8]) -> Number {
    bytes
        .iter()
        .fold((0, 0), |(high, low), &byte| (high << 8 | low >> 120, low << 8 | u128::from(byte)))
}

fn to_bytes((high, low): Number) -> [u8; 32] {
    let halves = [high.to_be_bytes(), low.to_be_bytes()];
    core::array::from_fn(|index| halves.as_flattened()[index])
}

/// `a` and `b` are below `modulus`.
fn add(a: Number, b: Number, modulus: Number) -> Number {
    let subtract = |a: Number, b: Number| {
        (a.0.wrapping_sub(b.0).wrapping_sub((a.1 < b.1).into()), a.1.wrapping_sub(b.1))
    };
    let room = subtract(modulus, b);
    if a >= room { subtract(a, room) } else { subtract(modulus, subtract(room, a)) }
}

/// `factor` is below `modulus`, and `big_endian` is of any length.
fn multiply(big_endian: &[u8], factor: Number, modulus: Number) -> Number {
    let bits = big_endian.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1));
    bits.fold((0, 0), |sum, bit| {
        let doubled = add(sum, sum, modulus);
        if bit { add(doubled, factor, modulus) } else { doubled }
    })
}

/// Bytes of any length as a number modulo the curve's order.
pub(super) fn reduce(bytes: &[u8], curve: CurveId) -> [u8; 32] {
    to_bytes(multiply(bytes, (0, 1), number(&curve.parameters().n)))
}

fn is_on_example_curve(point: &[u8; 64]) -> bool {
    let (x, y) = point.split_at(32);
    let (times, plus) = (|a, b| multiply(a, b, EXAMPLE_P), |a, b| add(a, b, EXAMPLE_P));
    number(x) < EXAMPLE_P
        && number(y) < EXAMPLE_P
        && times(y, number(y)) == plus(times(x, plus(times(x, number(x)), EXAMPLE_A)), EXAMPLE_B)
}

/// Names a curve other than SM2 that `what`, the point at the start of `bytes`, lies on.
pub(super) fn foreign(what: &str, bytes: &[u8]) -> Option<Finding> {
    let points = [bytes.strip_prefix(&[4]), Some(bytes)];
    let name = points.into_iter().flatten().filter_map(<[u8]>::first_chunk).find_map(|point| {
        let mut others = CurveId::ALL.iter().filter(|&&curve| curve != CurveId::Sm2);
        let named = others.find(|&&curve| AnyPublicKey::from_bytes(curve, point).is_ok());
        let example = || is_on_example_curve(point).then_some("the standard's example curve");
        named.map(|curve| curve.name()).or_else(example)
    })?;
    Some(Finding::new(
        &format!("wrong curve: {what} lies on {name}, not on the SM2 curve"),
        [
            "the other side must use the SM2 curve; `jadeseal keygen` makes such a key",
            "it has only the SM2 curve, so the other side must change",
            "use new ECGenParameterSpec(\"sm2p256v1\") or GMNamedCurves.getByName(\"sm2p256v1\")",
            "make the key with `openssl genpkey -algorithm SM2`",
        ],
    ))
}

pub(super) fn other_than_given(curve: CurveId) -> Finding {
    let (bouncy_castle, openssl) = match curve {
        CurveId::Sm2 => ("SM3withSM2 on sm2p256v1", "SM2 with -digest sm3"),
        CurveId::P256 => ("SHA256withECDSA on secp256r1", "prime256v1 with -digest sha256"),
        _ => ("SHA256withECDSA on secp256k1", "secp256k1 with -digest sha256"),
    };
    Finding::new(
        &format!("wrong curve: the key is on {curve}"),
        [
            &format!("add --curve {}", curve.name()),
            if curve == CurveId::Sm2 {
                "none: it always uses SM2"
            } else {
                "it has only the SM2 curve"
            },
            &format!("use {bouncy_castle}"),
            &format!("use {openssl}"),
        ],
    )
}
