//! Secret arrays that are cleared with whole-vector stores. `Zeroizing` writes one element at a
//! time, which costs more than encrypting a short message.

use core::ops::{Deref, DerefMut};

/// An array that is overwritten when dropped. It is aligned for any vector.
#[derive(Clone)]
#[cfg_attr(not(feature = "compact"), repr(align(64)))]
pub struct Wiped<T: Copy + Default, const N: usize>(pub [T; N]);

impl<T: Copy + Default, const N: usize> Default for Wiped<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self([T::default(); N])
    }
}

impl<T: Copy + Default, const N: usize> Drop for Wiped<T, N> {
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    fn drop(&mut self) {
        self.0 = [T::default(); N];
        zeroize::optimization_barrier(&self.0);
    }
}

impl<T: Copy + Default, const N: usize> Deref for Wiped<T, N> {
    type Target = [T; N];
    #[inline(always)]
    fn deref(&self) -> &[T; N] {
        &self.0
    }
}

impl<T: Copy + Default, const N: usize> DerefMut for Wiped<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T; N] {
        &mut self.0
    }
}
