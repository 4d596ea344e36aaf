//! Four lanes that hold the independent products of one point operation.

use super::{Lanes, Loose, Tight};

/// A layout of four elements that can rearrange them. Orders and choices here are public.
pub trait FourLanes: Lanes {
    /// Lane i is lane `order[i]`.
    fn permute(limbs: &Self::Limbs, order: [u64; 4]) -> Self::Limbs;
    /// `yes` in the lanes whose bit is set, else `no`.
    fn blend(bits: u8, yes: &Self::Limbs, no: &Self::Limbs) -> Self::Limbs;
}

impl<L: FourLanes> Loose<L> {
    /// Lane i is lane `order[i]`.
    #[inline(always)]
    pub fn permute(&self, order: [u64; 4]) -> Self {
        Self(L::permute(&self.0, order))
    }

    /// With the lanes whose bit is set taken from `other`.
    #[inline(always)]
    pub fn with_lanes(&self, bits: u8, other: &Self) -> Self {
        Self(L::blend(bits, &other.0, &self.0))
    }

    /// With each even lane and the next exchanged, if a secret condition holds in both.
    #[inline(always)]
    pub fn swap_pairs_if(&self, condition: L::Mask) -> Self {
        Self(L::select(condition, &L::permute(&self.0, [1, 0, 3, 2]), &self.0))
    }
}

impl<L: FourLanes> Tight<L> {
    /// Lane i is lane `order[i]`.
    #[inline(always)]
    pub fn permute(&self, order: [u64; 4]) -> Self {
        Self::new(L::permute(self.limbs(), order))
    }

    /// With the lanes whose bit is set taken from `other`.
    #[inline(always)]
    pub fn with_lanes(&self, bits: u8, other: &Self) -> Self {
        Self::new(L::blend(bits, other.limbs(), self.limbs()))
    }
}
