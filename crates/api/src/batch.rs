//! Many operations in one call, which fills the CPU's vector lanes. Keys may lie on any mix of
//! curves. An outer error means that the call was wrong, and an inner one that the item was.

use jadeseal::Signature;
use jadeseal::batch::{self, ToSign, ToVerify};
use jadeseal::curve::{CurveId, Sm2};
use jadeseal::sm2::Layout;
use jadeseal_pki::limits::SizeLimit;
use zeroize::Zeroizing;

use crate::keys::{Variant, by_curve};
use crate::memory::{collect, with_room};
use crate::signing::whole_digest;
use crate::{Error, PrivateKey, PublicKey, Result, Scheme};

/// The core's working memory grows with a batch, so it gets this many items at a time.
const PIECE: usize = 1 << 14;

/// A message or digest for a key to sign.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    key: &'a PrivateKey,
    data: &'a [u8],
    id: Option<&'a [u8]>,
}

impl<'a> Job<'a> {
    /// An item under the scheme's signer ID.
    pub fn new(key: &'a PrivateKey, data: &'a [u8]) -> Self {
        Self { key, data, id: None }
    }

    /// An SM2 signer ID for this item alone.
    #[must_use]
    pub fn id(self, id: Option<&'a [u8]>) -> Self {
        Self { id, ..self }
    }
}

/// A signature to check.
#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    key: &'a PublicKey,
    signature: Option<Signature>,
    data: &'a [u8],
    id: Option<&'a [u8]>,
}

impl<'a> Claim<'a> {
    /// An item under the scheme's signer ID. `None` stands for a signature that
    /// [`Scheme::decode`] refused, which does not hold.
    pub fn new(key: &'a PublicKey, signature: Option<Signature>, data: &'a [u8]) -> Self {
        Self { key, signature, data, id: None }
    }

    /// An SM2 signer ID for this item alone.
    #[must_use]
    pub fn id(self, id: Option<&'a [u8]>) -> Self {
        Self { id, ..self }
    }
}

/// Hands `work` the items of each curve, and puts its results back in the items' order.
fn per_curve<'a, T, U>(
    items: &'a [T],
    curve_of: impl Fn(&T) -> CurveId,
    work: impl Fn(CurveId, &[&'a T]) -> Result<Vec<U>>,
    blank: impl Fn() -> U,
    // Results may be secret, so they are copied and then wiped where they lay, never moved.
    assign: impl Fn(&mut U, &U),
) -> Result<Vec<U>> {
    let mut results = with_room(items.len())?;
    results.resize_with(items.len(), blank);
    for (piece, places) in items.chunks(PIECE).zip(results.chunks_mut(PIECE)) {
        for &curve in CurveId::ALL {
            let own: Vec<_> = piece.iter().filter(|item| curve_of(item) == curve).collect();
            if own.is_empty() {
                continue;
            }
            let places = piece.iter().zip(&mut *places).filter(|(item, _)| curve_of(item) == curve);
            places.zip(&work(curve, &own)?).for_each(|((_, place), result)| assign(place, result));
        }
    }
    Ok(results)
}

/// New keys.
pub fn generate(curve: CurveId, count: usize) -> Result<Vec<PrivateKey>> {
    let mut keys = with_room(count)?;
    while keys.len() < count {
        // A small piece stays in the cache while it is copied.
        let piece = (count - keys.len()).min(1024);
        let made: Result<()> = by_curve!(curve, C => {
            let made = batch::generate_keys::<C>(piece)?;
            keys.extend(made.iter().map(|key| PrivateKey::from(C::wrap(key))));
            Ok(())
        });
        made?;
    }
    Ok(keys)
}

/// The signature of each item, to be written by [`Scheme::encode`].
pub fn sign(scheme: &Scheme, jobs: &[Job]) -> Result<Vec<Signature>> {
    if scheme.deterministic {
        return Err(Error::argument("a batch cannot sign deterministically"));
    }
    let work = |curve, jobs: &[&Job]| sign_on(curve, scheme, jobs);
    per_curve(jobs, |job| job.key.curve(), work, no_signature, Signature::clone_from)
}

/// Zeros are out of range, so this holds under no key.
fn no_signature() -> Signature {
    Signature::from_bytes(&[0; 64])
}

fn sign_on(curve: CurveId, scheme: &Scheme, jobs: &[&Job]) -> Result<Vec<Signature>> {
    fn item<'a, K: batch::Signer>(
        scheme: &Scheme,
        key: &'a K,
        data: &'a [u8],
    ) -> Result<ToSign<'a, K>> {
        Ok(match scheme.digest {
            true => ToSign::digest(key, whole_digest(data)?),
            false => ToSign::message(key, data),
        })
    }
    let sm2 = || {
        let items = collect(jobs.iter().map(|job| {
            let item = item(scheme, job.key.sm2_signer()?, job.data)?;
            Ok(scheme.id(job.id.or(scheme.id)).sm2_id()?.map_or(item, |id| item.with_id(id)))
        }))?;
        Ok(batch::sign(&items)?)
    };
    by_curve!(curve, sm2(), C => {
        // One signer serves each run of items with the same key.
        let runs: Vec<_> = jobs.chunk_by(|a, b| std::ptr::eq(a.key, b.key)).collect();
        let signers = collect(runs.iter().map(|run| scheme.ecdsa_signer::<C>(run[0].key)))?;
        let mut items = Vec::with_capacity(jobs.len());
        for (run, signer) in runs.iter().zip(&signers) {
            for job in *run {
                scheme.id(job.id).check_ecdsa::<C>()?;
                items.push(item(scheme, signer, job.data)?);
            }
        }
        Ok(batch::sign(&items)?)
    })
}

/// Whether each signature holds.
pub fn verify(scheme: &Scheme, claims: &[Claim]) -> Result<Vec<bool>> {
    let work = |curve, claims: &[&Claim]| {
        let sm2 = || {
            verify_on::<Sm2>(scheme, claims, |own, item| {
                Ok(own.sm2_id()?.map_or(item, |id| item.with_id(id)))
            })
        };
        by_curve!(curve, sm2(), C => verify_on::<C>(scheme, claims, |own, item| {
            own.check_ecdsa::<C>()?;
            Ok(if own.low_s { item.low_s() } else { item })
        }))
    };
    per_curve(claims, |claim| claim.key.curve(), work, || false, bool::clone_from)
}

fn verify_on<'a, C: Variant>(
    scheme: &Scheme<'a>,
    claims: &[&Claim<'a>],
    adjust: impl Fn(Scheme<'a>, ToVerify<'a, C>) -> Result<ToVerify<'a, C>>,
) -> Result<Vec<bool>> {
    let items = collect(claims.iter().map(|claim| {
        let (key, signature) = (claim.key.on::<C>()?, claim.signature.unwrap_or_else(no_signature));
        let item = match scheme.digest {
            true => ToVerify::digest(key, whole_digest(claim.data)?, &signature),
            false => ToVerify::message(key, claim.data, &signature),
        };
        adjust(scheme.id(claim.id.or(scheme.id)), item)
    }))?;
    Ok(batch::verify(&items).iter().map(|verdict| verdict.is_ok()).collect())
}

/// The plaintext of each SM2 ciphertext, in one of these layouts.
pub fn decrypt(
    items: &[(&PrivateKey, &[u8])],
    layouts: &[Layout],
) -> Result<Vec<Result<Zeroizing<Vec<u8>>>>> {
    let jobs = collect(items.iter().map(|(key, ciphertext)| {
        SizeLimit::Ciphertext.check(ciphertext.len() as u64)?;
        Ok((key.sm2()?, *ciphertext))
    }))?;
    let mut results = with_room(jobs.len())?;
    let opened = jobs.chunks(PIECE).flat_map(|piece| batch::decrypt_as(piece, layouts));
    results.extend(opened.map(|one| one.map(Zeroizing::new).map_err(Error::about_ciphertext)));
    Ok(results)
}

/// The ECDH secret of each pair, whose two keys must share a curve.
pub fn ecdh(pairs: &[(&PrivateKey, &PublicKey)]) -> Result<Vec<Zeroizing<[u8; 32]>>> {
    let work = |curve, pairs: &[&(&PrivateKey, &PublicKey)]| {
        by_curve!(curve, C => {
            let typed = pairs.iter().map(|(key, peer)| Ok((C::private(key.any())?, C::public(peer.any())?)));
            Ok(batch::diffie_hellman(&collect(typed)?))
        })
    };
    per_curve(pairs, |(key, _)| key.curve(), work, Zeroizing::default, Zeroizing::clone_from)
}

/// The SM3 hash of each message.
pub fn sm3(messages: &[&[u8]]) -> Result<Vec<[u8; 32]>> {
    let mut digests = with_room(messages.len())?;
    messages.chunks(PIECE).for_each(|piece| digests.extend(jadeseal::sm3::hash_each(piece)));
    Ok(digests)
}
