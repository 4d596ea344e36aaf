//! Allocations whose size the caller's input decides. A failed one is [`Kind::Memory`](crate::Kind).

use zeroize::Zeroizing;

use crate::Result;

/// An empty vector with room for this many items.
pub fn with_room<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    Ok(items)
}

/// A copy of the bytes.
pub fn copy(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut copied = with_room(bytes.len())?;
    copied.extend_from_slice(bytes);
    Ok(copied)
}

/// Maps items into a vector that is sized once, and stops at the first error.
pub fn collect<T>(items: impl ExactSizeIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = with_room(items.len())?;
    for item in items {
        all.push(item?);
    }
    Ok(all)
}

/// Makes room for `more` bytes. If the vector must move, its old place is wiped.
pub(crate) fn reserve_wiping(bytes: &mut Vec<u8>, more: usize) -> Result<()> {
    if bytes.capacity() - bytes.len() >= more {
        return Ok(());
    }
    let mut moved = with_room(bytes.len().saturating_add(more.max(bytes.len())))?;
    moved.extend_from_slice(bytes);
    drop(Zeroizing::new(std::mem::replace(bytes, moved)));
    Ok(())
}
