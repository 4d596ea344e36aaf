//! SM2 and ECDSA signing.

use alloc::vec::Vec;
use core::fmt;

use jadeseal_arch::scrub::scrubbed;
use rand_core::TryCryptoRng;
use zeroize::Zeroizing;

use super::spread::Spread;
use super::subject::{Subject, Z, sm2_digests};
use crate::curve::Sm2;
use crate::curve::group::HasGroup;
use crate::ecdsa::{self, EcdsaCurve};
use crate::nonce::{self, Hedge, Hedged};
use crate::sm2::{self, SignerId};
use crate::{Result, Signature, depths};

/// A signing key, and a message or digest for it to sign.
pub struct ToSign<'a, K> {
    key: &'a K,
    subject: Subject<'a>,
    id: Option<SignerId<'a>>,
}

impl<'a, K: Signer> ToSign<'a, K> {
    /// A message, which SM2 hashes with SM3 after the key's Z, and ECDSA with SHA-256.
    pub fn message(key: &'a K, message: &'a [u8]) -> Self {
        Self { key, subject: Subject::Message(message), id: None }
    }

    /// A digest, signed as it is. For ECDSA, cut a longer one to its first 32 bytes, and put zeros
    /// before a shorter one.
    pub fn digest(key: &'a K, digest: &'a [u8; 32]) -> Self {
        Self { key, subject: Subject::Digest(digest), id: None }
    }
}

impl<'a> ToSign<'a, sm2::SigningKey> {
    /// Signs the message under this ID instead of the key's own. It plays no part for a digest.
    #[must_use]
    pub fn with_id(self, id: SignerId<'a>) -> Self {
        Self { id: Some(id), ..self }
    }
}

impl<K> Copy for ToSign<'_, K> {}

impl<K> Clone for ToSign<'_, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: fmt::Debug> fmt::Debug for ToSign<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ToSign").field("key", self.key).finish_non_exhaustive()
    }
}

/// [`sm2::SigningKey`] or [`ecdsa::SigningKey`].
pub trait Signer: SignsPieces {}
impl Signer for sm2::SigningKey {}
impl<C: EcdsaCurve> Signer for ecdsa::SigningKey<C> {}

/// Seals [`Signer`].
pub trait SignsPieces: Sized + Sync {
    /// Each signature is the one that the single call makes with the same hedge.
    #[doc(hidden)]
    fn sign_piece(items: &[ToSign<Self>], hedges: &[Hedge]) -> Vec<Signature>;
}

pub fn sign<K: Signer, R: TryCryptoRng + ?Sized>(
    spread: impl Spread,
    rng: &mut R,
    items: &[ToSign<K>],
) -> Result<Vec<Signature>> {
    let mut drawn = Hedge::default();
    nonce::fill(rng, &mut drawn)?;
    // Counting on from the draw gives repeated items different nonces, as separate calls would.
    let hedge = |position| u128::from_le_bytes(drawn).wrapping_add(position as u128).to_le_bytes();
    let pieces = spread.map(items, |first, piece| {
        let hedges = Vec::from_iter((first..first + piece.len()).map(hedge));
        scrubbed(depths::TABLE_BATCH, || K::sign_piece(piece, &hedges))
    });
    Ok(pieces.concat())
}

impl SignsPieces for sm2::SigningKey {
    fn sign_piece(items: &[ToSign<Self>], hedges: &[Hedge]) -> Vec<Signature> {
        let group = &*Sm2::group();
        let n = group.order();
        let digests = sm2_digests(&Vec::from_iter(items.iter().map(|item| {
            let own = item.key.verifying_key();
            (item.subject, item.id.map_or(Z::Known(&own.z), |id| Z::Of(id, &own.key().point)))
        })));
        let jobs: Vec<_> = (0..items.len())
            .map(|i| (&items[i].key.nonces, sm2::digest_number(&digests[i], n), &hedges[i]))
            .collect();
        let nonces = Hedged::first_each(n, &jobs);
        let points = group.multiply_generator_each(&nonces);
        let finish = |(i, item): (usize, &ToSign<Self>)| {
            let signature = item.key.finish(group, &jobs[i].1, &nonces[i], &points[i].x);
            signature.unwrap_or_else(|| item.key.sign_hedged(&digests[i], &hedges[i]))
        };
        items.iter().enumerate().map(finish).collect()
    }
}

impl<C: EcdsaCurve> SignsPieces for ecdsa::SigningKey<C> {
    fn sign_piece(items: &[ToSign<Self>], hedges: &[Hedge]) -> Vec<Signature> {
        let group = &*C::group();
        let n = group.order();
        let digests: Vec<_> = items.iter().map(|item| item.subject.ecdsa_digest()).collect();
        let e = |i: usize| ecdsa::digest_number(&digests[i], n);
        let nonce = |i: usize| items[i].key.nonces.find(n, &e(i), &hedges[i], |k| Some(*k));
        let mut nonces = Zeroizing::new(Vec::from_iter((0..items.len()).map(nonce)));
        let points = group.multiply_generator_each(&nonces);
        group.scalar_inverse_each(&mut nonces);
        let finish = |(i, item): (usize, &ToSign<Self>)| {
            let signature = item.key.finish(group, &e(i), &nonces[i], &points[i].x);
            signature.unwrap_or_else(|| item.key.sign_hedged(&digests[i], &hedges[i]))
        };
        items.iter().enumerate().map(finish).collect()
    }
}
