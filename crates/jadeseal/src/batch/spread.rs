//! Cutting a batch into pieces, and running them.

use alloc::vec::Vec;

/// Enough items to make a shared inversion negligible, and few enough to stay in the cache.
pub const PIECE: usize = 256;

pub trait Spread {
    /// Calls `work` on each piece with the position of its first item. The results are in order.
    fn map<T: Sync, R: Send>(self, items: &[T], work: impl Fn(usize, &[T]) -> R + Sync) -> Vec<R>;
}

pub struct OneThread;

impl Spread for OneThread {
    fn map<T: Sync, R: Send>(self, items: &[T], work: impl Fn(usize, &[T]) -> R + Sync) -> Vec<R> {
        items.chunks(PIECE).enumerate().map(|(i, piece)| work(i * PIECE, piece)).collect()
    }
}
