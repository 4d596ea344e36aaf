//! Batches. All keys of one batch lie on one curve. An outer error means that the call was wrong,
//! and an inner one that the item was.

use jadeseal::Signature;
use jadeseal::batch::{self, Signer, ToSign, ToVerify};
use jadeseal::curve::{CurveId, Sm2};
use jadeseal::sm2::Layout;
use jadeseal_pki::AnyPublicKey;
use zeroize::Zeroizing;

use crate::key::{Variant, by_curve, ciphertext_fault, layouts};
use crate::signing::whole_digest;
use crate::{Fault, Key, Result, Scheme};

/// A key, a signature, and the message or digest.
pub type Claim<'a> = (&'a AnyPublicKey, &'a [u8], &'a [u8]);

/// Maps a slice into a vector that is sized once.
fn each<'a, T, U>(items: &'a [T], mut map: impl FnMut(&'a T) -> Result<U>) -> Result<Vec<U>> {
    let mut mapped = Vec::with_capacity(items.len());
    for item in items {
        mapped.push(map(item)?);
    }
    Ok(mapped)
}

/// New keys.
pub fn generate(curve: CurveId, count: usize) -> Result<Vec<Key>> {
    // In pieces, so that the keys are not all held twice.
    const PIECE: usize = 1024;
    let mut keys = Vec::new();
    keys.try_reserve_exact(count).map_err(|_| Fault::argument("too many keys to fit in memory"))?;
    while keys.len() < count {
        let piece = PIECE.min(count - keys.len());
        let made: Result<()> = by_curve!(curve, C => {
            keys.extend(batch::generate_keys::<C>(piece)?.iter().map(C::wrap));
            Ok(())
        });
        made?;
    }
    Ok(keys)
}

/// The signature of each message or digest, to be written by [`Scheme::encode`].
pub fn sign(scheme: &Scheme, items: &[(&Key, &[u8])]) -> Result<Vec<Signature>> {
    fn job<'a, K: Signer>(scheme: &Scheme, key: &'a K, data: &'a [u8]) -> Result<ToSign<'a, K>> {
        Ok(if scheme.digest {
            ToSign::digest(key, whole_digest(data)?)
        } else {
            ToSign::message(key, data)
        })
    }
    if scheme.deterministic {
        return Err(Fault::argument("a batch cannot sign deterministically"));
    }
    let Some((first, _)) = items.first() else { return Ok(Vec::new()) };
    let sm2 = || {
        let id = scheme.sm2_id()?;
        let jobs = each(items, |(key, data)| {
            let job = job(scheme, key.sm2_signer()?, data)?;
            Ok(id.map_or(job, |id| job.with_id(id)))
        })?;
        Ok(batch::sign(&jobs)?)
    };
    by_curve!(first.any().curve(), sm2(), C => {
        let signers = each(items, |(key, data)| Ok((scheme.ecdsa_signer::<C>(key)?, *data)))?;
        Ok(batch::sign(&each(&signers, |(signer, data)| job(scheme, signer, data))?)?)
    })
}

/// Whether each signature holds. A malformed one does not.
pub fn verify(scheme: &Scheme, claims: &[Claim]) -> Result<Vec<bool>> {
    let Some((first, ..)) = claims.first() else { return Ok(Vec::new()) };
    let sm2 = || {
        let id = scheme.sm2_id()?;
        verify_on::<Sm2>(scheme, claims, |job| id.map_or(job, |id| job.with_id(id)))
    };
    by_curve!(first.curve(), sm2(), C => {
        scheme.check_ecdsa::<C>()?;
        verify_on::<C>(scheme, claims, |job| if scheme.low_s { job.low_s() } else { job })
    })
}

fn verify_on<'a, C: Variant + 'a>(
    scheme: &Scheme,
    claims: &'a [Claim],
    adjust: impl Fn(ToVerify<'a, C>) -> ToVerify<'a, C>,
) -> Result<Vec<bool>> {
    // Zeros are out of range, so this stands for whatever cannot be decoded.
    let refused = Signature::from_bytes(&[0; 64]);
    let jobs = each(claims, |(key, signature, data)| {
        let (key, signature) = (C::public(key)?, scheme.decode(signature).unwrap_or(refused));
        Ok(adjust(match scheme.digest {
            true => ToVerify::digest(key, whole_digest(data)?, &signature),
            false => ToVerify::message(key, data, &signature),
        }))
    })?;
    Ok(batch::verify(&jobs).iter().map(|verdict| verdict.is_ok()).collect())
}

/// The plaintext of each SM2 ciphertext, in this layout or in any.
pub fn decrypt(
    items: &[(&Key, &[u8])],
    layout: Option<Layout>,
) -> Result<Vec<Result<Zeroizing<Vec<u8>>>>> {
    let jobs = each(items, |(key, ciphertext)| Ok((key.sm2()?, *ciphertext)))?;
    let results = batch::decrypt_as(&jobs, layouts(&layout)).into_iter();
    Ok(results.map(|result| result.map(Zeroizing::new).map_err(ciphertext_fault)).collect())
}

/// The ECDH secret of each pair.
pub fn ecdh(pairs: &[(&Key, &AnyPublicKey)]) -> Result<Vec<Zeroizing<[u8; 32]>>> {
    let Some((first, _)) = pairs.first() else { return Ok(Vec::new()) };
    by_curve!(first.any().curve(), C => {
        let pairs = each(pairs, |(key, peer)| Ok((C::private(key)?, C::public(peer)?)))?;
        Ok(batch::diffie_hellman(&pairs))
    })
}
