//! The curve and its points, as the parameters of EVP_PKEY-EC(7) spell them.

use std::ffi::CStr;

use jadeseal::PublicKey;
use jadeseal::curve::{CurveId, Sm2};

use crate::abi::{Param, Params};
use crate::failure::{Reason, Result};

pub const NAME: &CStr = c"SM2";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum PointForm {
    #[default]
    Uncompressed,
    Compressed,
    Hybrid,
}

impl PointForm {
    pub fn name(self) -> &'static CStr {
        match self {
            Self::Uncompressed => c"uncompressed",
            Self::Compressed => c"compressed",
            Self::Hybrid => c"hybrid",
        }
    }

    pub fn named(param: &Param) -> Result<Self> {
        let name = param.text()?;
        [Self::Uncompressed, Self::Compressed, Self::Hybrid]
            .into_iter()
            .find(|form| name.eq_ignore_ascii_case(form.name().to_bytes()))
            .ok_or_else(|| param.unreadable("uncompressed, compressed or hybrid"))
    }

    pub fn encode(self, point: &PublicKey<Sm2>) -> Vec<u8> {
        let (compressed, mut whole) = (point.to_compressed(), point.to_uncompressed());
        match self {
            Self::Uncompressed => {}
            Self::Compressed => return compressed.to_vec(),
            Self::Hybrid => whole[0] |= compressed[0],
        }
        whole.to_vec()
    }
}

/// Reads the three forms of X9.62, and not the library's bare coordinates.
pub fn point(bytes: &[u8]) -> Result<PublicKey<Sm2>> {
    match (bytes, bytes.len()) {
        ([2 | 3, ..], 33) | ([4, ..], 65) => Ok(PublicKey::from_bytes(bytes)?),
        ([first @ (6 | 7), .., last], 65) if (first ^ last) & 1 == 0 => {
            Ok(PublicKey::from_bytes(&bytes[1..])?)
        }
        _ => Err(Reason::Key.because("the public key is not a point in a form of X9.62")),
    }
}

fn generator() -> jadeseal::Result<PublicKey<Sm2>> {
    let curve = CurveId::Sm2.parameters();
    PublicKey::from_bytes([curve.gx, curve.gy].as_flattened())
}

pub fn is_named(param: &Param) -> Result<bool> {
    Ok(param.text()?.eq_ignore_ascii_case(NAME.to_bytes()))
}

/// Whether the parameters give SM2's curve, by name or in full.
pub fn is_described(params: Params) -> Result<bool> {
    if let Some(group) = params.named("group") {
        return is_named(group);
    }
    let curve = CurveId::Sm2.parameters();
    let numbers = [("p", curve.p), ("a", curve.a), ("b", curve.b), ("order", curve.n)];
    let holds =
        |(name, number)| params.named(name).is_some_and(|p| p.big().is_ok_and(|n| *n == number));
    let base = params.named("generator").and_then(|param| point(param.bytes().ok()?).ok());
    Ok(numbers.into_iter().all(holds) && base == Some(generator()?))
}

/// Answers a request that is the same for every key.
pub fn answer(request: &mut Param, form: PointForm) -> Result {
    let curve = || CurveId::Sm2.parameters();
    match request.name() {
        b"bits" | b"field-degree" => request.set_number(256),
        b"security-bits" => request.set_number(128),
        b"security-category" => request.set_number(0),
        b"group" => request.set_text(NAME),
        b"group-check" => request.set_text(c"default"),
        b"field-type" => request.set_text(c"prime-field"),
        b"p" => request.set_big(&curve().p),
        b"a" => request.set_big(&curve().a),
        b"b" => request.set_big(&curve().b),
        b"order" => request.set_big(&curve().n),
        b"cofactor" => request.set_big(&[1]),
        b"generator" => request.set_bytes(&form.encode(&generator()?)),
        b"use-cofactor-flag" => request.set_number(0),
        _ => Ok(()),
    }
}
