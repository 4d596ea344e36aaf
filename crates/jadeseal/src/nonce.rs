//! Secret scalars: drawn at random, hedged, or derived by RFC 6979. All reject rather than reduce,
//! so none is biased.

use alloc::vec::Vec;

use digest::block_api::BlockSizeUser;
use digest::consts::U32;
use digest::{Digest, KeyInit, Mac, Output};
use hmac::SimpleHmac;
use jadeseal_arch::words::{self, Words};
use rand_core::TryCryptoRng;
use zeroize::{Zeroize, Zeroizing};

use crate::sm3::{self, Sm3, Stream};
use crate::{Error, Result};

/// A number that is wiped when dropped.
pub type Secret = Zeroizing<Words>;
/// The fresh randomness in a hedged nonce. The key supplies the secrecy; this only varies it.
pub type Hedge = [u8; 16];

/// The likeliest retry, for an all-zero key stream, happens once in 256 draws.
pub const MAX_DRAWS: usize = 32;

/// The number, if it lies in [1, limit - 1].
pub fn in_range(bytes: &[u8; 32], limit: &Words) -> Option<Secret> {
    let number = Zeroizing::new(words::from_bytes(bytes));
    // A number out of range is refused or discarded, and says nothing about one in range.
    (words::is_below(&number, limit) & !words::is_zero(&number)).declassify().then_some(number)
}

pub fn fill<R: TryCryptoRng + ?Sized>(rng: &mut R, bytes: &mut [u8]) -> Result<()> {
    rng.try_fill_bytes(bytes).map_err(|_| Error::Entropy)
}

/// A uniform number in [1, limit - 1].
pub fn random<R: TryCryptoRng + ?Sized>(rng: &mut R, limit: &Words) -> Result<Secret> {
    let mut bytes = Zeroizing::new([0; 32]);
    for _ in 0..MAX_DRAWS {
        fill(rng, &mut *bytes)?;
        if let Some(number) = in_range(&bytes, limit) {
            return Ok(number);
        }
    }
    Err(Error::Entropy)
}

/// `count` uniform numbers in [1, limit - 1], from one draw unless it gives one out of range.
pub fn random_each<R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    limit: &Words,
    count: usize,
) -> Result<Zeroizing<Vec<Words>>> {
    let mut drawn = Zeroizing::new(alloc::vec![[0; 32]; count]);
    fill(rng, drawn.as_flattened_mut())?;
    let mut numbers = Zeroizing::new(Vec::with_capacity(count));
    for bytes in drawn.iter() {
        numbers.push(*in_range(bytes, limit).map_or_else(|| random(rng, limit), Ok)?);
    }
    Ok(numbers)
}

/// Hedged nonces: the hash of the key, the digest, fresh randomness and an attempt number.
///
/// The key's block is absorbed once, and the rest fits a second, so a nonce costs one compression.
#[derive(Clone)]
pub struct Hedged<D>(D);

impl<D: Digest<OutputSize = U32> + Clone> Hedged<D> {
    /// `label` keeps the nonces of one number apart when it is a key on several curves.
    pub fn new(d: &Words, label: &str) -> Self {
        let mut block = Zeroizing::new([0; 64]);
        block[..32].copy_from_slice(&words::to_bytes(d));
        block[32..][..label.len()].copy_from_slice(label.as_bytes());
        Self(D::new_with_prefix(&block[..]))
    }

    /// Offers nonces below `n` to `attempt` until it accepts one.
    pub fn find<T>(
        &self,
        n: &Words,
        e: &Words,
        hedge: &Hedge,
        mut attempt: impl FnMut(&Words) -> Option<T>,
    ) -> T {
        let mut count = 0_u32;
        loop {
            let hasher = self.0.clone().chain_update(after_key(e, hedge, count));
            let bytes = Zeroizing::new(hasher.finalize().0);
            if let Some(result) = in_range(&bytes, n).and_then(|k| attempt(&k)) {
                return result;
            }
            count = count.wrapping_add(1);
        }
    }
}

impl Hedged<Sm3> {
    /// The first nonce that [`find`](Self::find) offers for each key, digest and hedge.
    pub fn first_each(n: &Words, jobs: &[(&Self, Words, &Hedge)]) -> Zeroizing<Vec<Words>> {
        let tails: Vec<_> = jobs.iter().map(|(_, e, hedge)| after_key(e, hedge, 0)).collect();
        let streams = jobs.iter().zip(&tails).map(|((key, ..), tail)| Stream::new(&key.0, [tail]));
        let mut nonces = Zeroizing::new(alloc::vec![words::ZERO; jobs.len()]);
        sm3::finish_each(streams, |i, bytes| {
            let (key, e, hedge) = &jobs[i];
            nonces[i] =
                in_range(bytes, n).map_or_else(|| key.find(n, e, hedge, |k| Some(*k)), |k| *k);
        });
        nonces
    }
}

fn after_key(e: &Words, hedge: &Hedge, count: u32) -> [u8; 52] {
    let mut bytes = [0; 52];
    bytes[..32].copy_from_slice(&words::to_bytes(e));
    bytes[32..48].copy_from_slice(hedge);
    bytes[48..].copy_from_slice(&count.to_be_bytes());
    bytes
}

/// Offers the nonces of RFC 6979 to `attempt` until it accepts one. `e` is below `n`.
pub fn rfc6979<D: Digest + BlockSizeUser, T>(
    n: &Words,
    d: &Words,
    e: &Words,
    mut attempt: impl FnMut(&Words) -> Option<T>,
) -> T {
    let mac = |key: &Output<D>, parts: &[&[u8]]| {
        let mac = SimpleHmac::<D>::new_from_slice(key).expect("HMAC takes a key of any length");
        parts.iter().fold(mac, |mac, part| mac.chain_update(part)).finalize().into_bytes()
    };
    let (mut key, mut value) = (Output::<D>::default(), Output::<D>::from_fn(|_| 1));
    let d = Zeroizing::new(words::to_bytes(d));
    for separator in [0, 1] {
        key = mac(&key, &[&value, &[separator], &*d, &words::to_bytes(e)]);
        value = mac(&key, &[&value]);
    }
    loop {
        let mut bytes = Zeroizing::new([0; 32]);
        for chunk in bytes.chunks_mut(value.len()) {
            value = mac(&key, &[&value]);
            chunk.copy_from_slice(&value[..chunk.len()]);
        }
        if let Some(result) = in_range(&bytes, n).and_then(|k| attempt(&k)) {
            key.as_mut_slice().zeroize();
            value.as_mut_slice().zeroize();
            return result;
        }
        key = mac(&key, &[&value, &[0]]);
        value = mac(&key, &[&value]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A real order rejects one hash in 2^32, so this one is a quarter of the range.
    #[test]
    fn a_batch_redraws_a_nonce_out_of_range_as_the_single_call_does() {
        let (n, key, hedge) =
            ([0, 0, 0, 1 << 62], Hedged::<Sm3>::new(&words::ONE, "test"), [7; 16]);
        let jobs: Vec<_> = (0..40).map(|e| (&key, [e, 0, 0, 0], &hedge)).collect();
        for ((_, e, _), nonce) in jobs.iter().zip(Hedged::first_each(&n, &jobs).iter()) {
            assert_eq!(*nonce, key.find(&n, e, &hedge, |k| Some(*k)));
        }
    }
}
