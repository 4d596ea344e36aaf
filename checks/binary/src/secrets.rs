//! The secrets by which the children differ.

use std::convert::Infallible;

use jadeseal::curve::Curve;
use jadeseal::rand_core::{TryCryptoRng, TryRng, utils};
use jadeseal::{PrivateKey, sm3};

const POOL: usize = 8192;

/// A run of secret bytes, read with the same instructions whatever they are. Each 32 of them make a
/// valid scalar on every curve, so that no child meets a rejection, which is public.
pub struct Secrets {
    pool: [u8; POOL],
    used: usize,
}

impl Secrets {
    /// Two runs of noise, one of nearly all zeros and one of nearly all ones.
    pub const KINDS: [u8; 4] = [0, 1, 2, 3];

    pub fn of_kind(kind: u8) -> Self {
        let mut pool = [0; POOL];
        for (index, scalar) in pool.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            match kind {
                // With 6, the last addition of a multiplication on SM2 is a doubling.
                2 => scalar[31] = 6,
                3 => *scalar = [0xff; 32],
                _ => *scalar = sm3::hash(&[kind, index as u8]),
            }
            scalar[0] &= 0x7f;
        }
        Self { pool, used: 0 }
    }

    pub fn fill(&mut self, out: &mut [u8]) {
        out.copy_from_slice(&self.pool[self.used..][..out.len()]);
        self.used += out.len().next_multiple_of(32);
    }

    pub fn bytes(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        self.fill(&mut bytes);
        bytes
    }

    pub fn key<C: Curve>(&mut self) -> PrivateKey<C> {
        PrivateKey::generate_with_rng(self).expect("the pool holds valid scalars")
    }
}

/// A key that is the same in every child, such as a peer's.
pub fn fixed_key<C: Curve>(seed: u8) -> PrivateKey<C> {
    PrivateKey::from_bytes(&sm3::hash(&[seed])).expect("nearly every hash is a valid scalar")
}

impl TryRng for Secrets {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        self.fill(out);
        Ok(())
    }
}

impl TryCryptoRng for Secrets {}
