//! Choosing between the two keys of a pair.

use alloc::vec::Vec;

/// In one file. Each may ask for the full iteration count.
pub(crate) const MOST_KEYS: usize = 4;

/// Which key of a pair is wanted. Its certificate's key usage says which that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyRole {
    /// The key that signs.
    Sign,
    /// The key that decrypts and agrees on secrets.
    Encrypt,
}

/// The one item of the highest rank, where items that are the `same` count once.
pub(crate) fn best<T: Clone>(
    items: Vec<T>,
    rank: impl Fn(&T) -> u8,
    same: impl Fn(&T, &T) -> bool,
) -> Option<T> {
    let highest = items.iter().map(&rank).max()?;
    let mut top = items.iter().filter(|item| rank(item) == highest);
    // Copied, not moved, so that a key is wiped where it lay.
    top.next().filter(|first| top.all(|other| same(first, other))).cloned()
}
