//! SM2 and ECDSA verification.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use jadeseal_arch::words;

use super::spread::Spread;
use super::subject::{Subject, Z, sm2_digests};
use crate::curve::group::{Base, Claim, Group};
use crate::curve::{Curve, CurveId, Sm2};
use crate::ecdsa::{self, EcdsaCurve};
use crate::sm2::{self, SignerId};
use crate::{AsPublicKey, Error, Result, Signature};

/// A signature, with the public or prepared key and the message or digest to check it against.
#[derive(Clone, Copy)]
pub struct ToVerify<'a, C: Curve> {
    key: Base<'a>,
    subject: Subject<'a>,
    signature: Signature,
    id: SignerId<'a>,
    low_s: bool,
    curve: PhantomData<C>,
}

impl<'a, C: Curve> ToVerify<'a, C> {
    /// A signature of a message: by SM2 with SM3 and the default ID, or by ECDSA with SHA-256.
    pub fn message(
        key: &'a (impl AsPublicKey<Curve = C> + ?Sized),
        message: &'a [u8],
        signature: &Signature,
    ) -> Self {
        Self::new(key.base(), Subject::Message(message), *signature)
    }

    /// A signature of a digest. For ECDSA, cut a longer one to its first 32 bytes, and put zeros
    /// before a shorter one.
    pub fn digest(
        key: &'a (impl AsPublicKey<Curve = C> + ?Sized),
        digest: &'a [u8; 32],
        signature: &Signature,
    ) -> Self {
        Self::new(key.base(), Subject::Digest(digest), *signature)
    }

    fn new(key: Base<'a>, subject: Subject<'a>, signature: Signature) -> Self {
        Self { key, subject, signature, id: SignerId::DEFAULT, low_s: false, curve: PhantomData }
    }
}

impl<'a> ToVerify<'a, Sm2> {
    /// Checks the message under this ID. It plays no part for a digest.
    #[must_use]
    pub fn with_id(self, id: SignerId<'a>) -> Self {
        Self { id, ..self }
    }
}

impl<C: EcdsaCurve> ToVerify<'_, C> {
    /// Refuses an s above n / 2, like [`ecdsa::VerifyingKey::low_s`].
    #[must_use]
    pub fn low_s(self) -> Self {
        Self { low_s: true, ..self }
    }
}

impl<C: Curve> fmt::Debug for ToVerify<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ToVerify").field("signature", &self.signature).finish_non_exhaustive()
    }
}

pub fn verify<C: Curve>(spread: impl Spread, items: &[ToVerify<C>]) -> Vec<Result<()>> {
    let claims = if C::ID == CurveId::Sm2 { sm2_claims } else { ecdsa_claims };
    spread.map(items, |_, piece| judge(&*C::group(), &claims(piece))).concat()
}

fn sm2_claims<'a, C: Curve>(items: &[ToVerify<'a, C>]) -> Vec<Result<Claim<'a>>> {
    let n = C::group().order();
    let subjects = items.iter().map(|item| (item.subject, Z::Of(item.id, item.key.point)));
    let digests = sm2_digests(&Vec::from_iter(subjects));
    items
        .iter()
        .zip(&digests)
        .map(|(item, e)| sm2::claim(n, item.key, e, &item.signature))
        .collect()
}

fn ecdsa_claims<'a, C: Curve>(items: &[ToVerify<'a, C>]) -> Vec<Result<Claim<'a>>> {
    let group = &*C::group();
    let check = |item: &ToVerify<C>| ecdsa::check_range(&item.signature, group.order(), item.low_s);
    // An s out of range stays out of the shared inversion.
    let divisor = |item| check(item).map_or(words::ONE, |()| item.signature.s);
    let mut inverses: Vec<_> = items.iter().map(divisor).collect();
    group.scalar_inverse_each(&mut inverses);
    let claim = |(item, s_inverse): (&ToVerify<'a, C>, _)| {
        check(item)?;
        let digest = item.subject.ecdsa_digest();
        Ok(ecdsa::claim(group, item.key, &digest, &item.signature.r, s_inverse))
    };
    items.iter().zip(&inverses).map(claim).collect()
}

/// Only well-formed claims take a lane.
fn judge(group: &dyn Group, claims: &[Result<Claim>]) -> Vec<Result<()>> {
    let formed: Vec<_> = claims.iter().flatten().copied().collect();
    let mut holds = group.holds_each_vartime(&formed).into_iter();
    let verdict = |claim: &Result<Claim>| match claim {
        Err(error) => Err(*error),
        Ok(_) if holds.next() == Some(true) => Ok(()),
        Ok(_) => Err(Error::SignatureMismatch),
    };
    claims.iter().map(verdict).collect()
}
