//! The batch calls on every thread of the current rayon pool.
//!
//! `rayon::ThreadPool::install` chooses another pool than the global one.

use alloc::vec::Vec;

use getrandom::SysRng;
use rayon::prelude::*;
use zeroize::Zeroizing;

use super::spread::{PIECE, Spread};
use super::{Signer, ToSign, ToVerify};
use crate::curve::{Curve, Sm2};
use crate::sm2::Layout;
use crate::{PrivateKey, PublicKey, Result, Signature};

struct Pool;

impl Spread for Pool {
    fn map<T: Sync, R: Send>(self, items: &[T], work: impl Fn(usize, &[T]) -> R + Sync) -> Vec<R> {
        // A short batch is cut finer, so that every thread gets some, but into whole vectors.
        let share = items.len().div_ceil(rayon::current_num_threads());
        let size = share.next_multiple_of(16).clamp(32, PIECE);
        items.par_chunks(size).enumerate().map(|(i, piece)| work(i * size, piece)).collect()
    }
}

/// See [`batch::generate_keys`](super::generate_keys).
pub fn generate_keys<C: Curve>(count: usize) -> Result<Vec<PrivateKey<C>>> {
    super::keys::generate(Pool, &mut SysRng, count)
}

/// See [`batch::diffie_hellman`](super::diffie_hellman).
pub fn diffie_hellman<C: Curve>(
    pairs: &[(&PrivateKey<C>, &PublicKey<C>)],
) -> Vec<Zeroizing<[u8; 32]>> {
    super::keys::agree(Pool, pairs)
}

/// See [`batch::sign`](super::sign()).
pub fn sign<K: Signer>(items: &[ToSign<K>]) -> Result<Vec<Signature>> {
    super::sign::sign(Pool, &mut SysRng, items)
}

/// See [`batch::verify`](super::verify()).
#[must_use]
pub fn verify<C: Curve>(items: &[ToVerify<C>]) -> Vec<Result<()>> {
    super::verify::verify(Pool, items)
}

/// See [`batch::decrypt`](super::decrypt()).
pub fn decrypt(items: &[(&PrivateKey<Sm2>, &[u8])]) -> Vec<Result<Vec<u8>>> {
    decrypt_as(items, Layout::ALL)
}

/// See [`batch::decrypt_as`](super::decrypt_as).
pub fn decrypt_as(items: &[(&PrivateKey<Sm2>, &[u8])], layouts: &[Layout]) -> Vec<Result<Vec<u8>>> {
    super::decrypt::decrypt(Pool, items, layouts)
}
