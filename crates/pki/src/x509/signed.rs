//! The signature around a certificate, CRL or request.

use crate::asn1::{BITS, Fields, Node, SEQUENCE};
use crate::oid::{ECDSA_WITH_SHA256, SM2_WITH_SM3};
use crate::{AnyPublicKey, Error, MessageHasher, Rule};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;
use jadeseal::{Signature, curve::CurveId, sm2::SignerId, sm3};

/// The signature algorithm that goes with a key.
pub(crate) fn algorithm_of(key: &AnyPublicKey) -> &'static str {
    if key.curve() == CurveId::Sm2 { SM2_WITH_SM3 } else { ECDSA_WITH_SHA256 }
}

pub(crate) fn hasher(key: &AnyPublicKey, id: SignerId<'_>) -> Result<MessageHasher, Error> {
    key.hasher((key.curve() == CurveId::Sm2).then_some(id))
}

pub(crate) fn digest(
    key: &AnyPublicKey,
    id: SignerId<'_>,
    message: &[u8],
) -> Result<[u8; 32], Error> {
    crate::signer::digest_of(key, message, id)
}

/// Strict DER, or the raw r and s that some tokens leave.
pub(crate) fn der_or_raw(bytes: &[u8]) -> Result<Signature, jadeseal::Error> {
    Signature::from_der(bytes).or_else(|error| bytes.try_into().map_err(|_| error))
}

/// Checks a signature. If it fails, the error names a common signer ID that it would hold with.
pub(crate) fn check(
    key: &AnyPublicKey,
    id: SignerId<'_>,
    message: &[u8],
    signature: &Signature,
    what: impl Display,
) -> Result<(), Error> {
    let holds = |digest: [u8; 32]| key.verify_digest(&digest, signature).is_ok();
    if holds(digest(key, id, message)?) {
        return Ok(());
    }
    let fits = match key.curve() {
        CurveId::Sm2 if holds(digest(key, SignerId::EMPTY, message)?) => "the empty signer ID",
        CurveId::Sm2 if holds(digest(key, SignerId::DEFAULT, message)?) => "the default signer ID",
        CurveId::Sm2 if holds(sm3::hash(message)) => {
            "no Z at all, which the standard does not allow"
        }
        _ => {
            return Err(
                Rule::Signature.broken(format_args!("the signature of {what} does not hold"))
            );
        }
    };
    Err(Rule::SignerId.broken(format_args!("the signature of {what} was made with {fits}")))
}

/// A SEQUENCE of the signed part, an algorithm and a signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signed {
    pub(crate) der: Vec<u8>,
    pub(crate) algorithm: String,
}

fn split(der: &[u8]) -> Option<[Node<'_>; 3]> {
    let mut fields = Node::whole(der, SEQUENCE)?.fields();
    Some([fields.take(SEQUENCE)?, fields.take(SEQUENCE)?, fields.last(BITS)?])
}

impl Signed {
    /// Also gives the signed part's fields, and the algorithm that they must repeat.
    pub(super) fn parse(der: &[u8]) -> Option<(Self, Fields<'_>, Node<'_>)> {
        let [body, identifier, _] = split(der)?;
        let algorithm = match identifier.algorithm()? {
            (oid, None) => oid,
            (oid, Some(_)) => format!("{oid} with parameters"),
        };
        Some((Self { der: der.to_vec(), algorithm }, body.fields(), identifier))
    }

    pub(super) fn parts(&self) -> [Node<'_>; 3] {
        split(&self.der).expect("it was split when it was read")
    }

    pub(super) fn check(
        &self,
        key: &AnyPublicKey,
        id: SignerId<'_>,
        what: impl Display,
    ) -> Result<(), Error> {
        self.check_as(Signature::from_der, key, id, what)
    }

    pub(super) fn check_as(
        &self,
        decode: fn(&[u8]) -> Result<Signature, jadeseal::Error>,
        key: &AnyPublicKey,
        id: SignerId<'_>,
        what: impl Display,
    ) -> Result<(), Error> {
        let fails = |why: &dyn Display| {
            Rule::Signature.broken(format_args!("the signature of {what} does not hold: {why}"))
        };
        if ![SM2_WITH_SM3, ECDSA_WITH_SHA256].contains(&self.algorithm.as_str()) {
            return Err(Error::Unsupported(format!("the signature algorithm {}", self.algorithm)));
        } else if self.algorithm != algorithm_of(key) {
            return Err(fails(&format_args!("its algorithm is not for a key on {}", key.curve())));
        }
        let [body, _, signature] = self.parts();
        let signature = decode(signature.bits().unwrap_or_default());
        check(key, id, body.raw, &signature.map_err(|error| fails(&error))?, &what)
    }
}
