//! Key generation and ECDH. Vectors of secrets are sized at once, since growing leaves copies.

use alloc::vec::Vec;

use jadeseal_arch::scrub::scrubbed;
use jadeseal_arch::words;
use rand_core::TryCryptoRng;
use zeroize::Zeroizing;

use super::spread::Spread;
use crate::curve::Curve;
use crate::{Error, PrivateKey, PublicKey, Result, depths, nonce};

pub fn generate<C: Curve, R: TryCryptoRng + ?Sized>(
    spread: impl Spread,
    rng: &mut R,
    count: usize,
) -> Result<Vec<PrivateKey<C>>> {
    let mut keys = Vec::new();
    keys.try_reserve_exact(count).map_err(|_| Error::TooLong)?;
    // A piece may run on another thread's stack, so it is scrubbed apart from the rest.
    scrubbed(depths::TABLE, || {
        let secrets = nonce::random_each(rng, &PrivateKey::<C>::limit(), count)?;
        let points = spread.map(&secrets, |_, piece| {
            scrubbed(depths::TABLE_BATCH, || C::group().multiply_generator_each(piece))
        });
        let pairs = secrets.iter().zip(points.iter().flat_map(|piece| piece.iter()));
        keys.extend(pairs.map(|(d, point)| PrivateKey::from_pair(Zeroizing::new(*d), *point)));
        Ok(keys)
    })
}

pub fn agree<C: Curve>(
    spread: impl Spread,
    pairs: &[(&PrivateKey<C>, &PublicKey<C>)],
) -> Vec<Zeroizing<[u8; 32]>> {
    let points = spread.map(pairs, |_, piece| {
        let jobs: Vec<_> = piece.iter().map(|(key, peer)| (&*key.d, &peer.point)).collect();
        scrubbed(depths::ANY_POINT_BATCH, || C::group().multiply_each(&jobs))
    });
    let mut secrets = Vec::with_capacity(pairs.len());
    scrubbed(depths::SCALAR, || {
        for point in points.iter().flat_map(|piece| piece.iter()) {
            secrets.push(Zeroizing::new(words::to_bytes(&point.x)));
        }
    });
    secrets
}
