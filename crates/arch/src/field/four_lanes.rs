//! Four lanes that hold the independent products of one point operation.

use super::{Lanes, Loose, Tight};

/// A layout of four elements that can rearrange them. Orders and bits here are public.
pub trait FourLanes: Lanes {
    /// Lane i is lane `order[i]`.
    fn permute(limbs: &Self::Limbs, order: [u64; 4]) -> Self::Limbs;
    /// `yes` in the lanes whose bit is set, else `no`.
    fn blend(bits: u8, yes: &Self::Limbs, no: &Self::Limbs) -> Self::Limbs;
    /// 0 in the lanes where a secret condition does not hold.
    fn only_where(condition: Self::Mask, limbs: &Self::Limbs) -> Self::Limbs;

    /// `a * b` for loose arguments, perhaps without its last carries.
    fn mul_uncarried(a: &Self::Limbs, b: &Self::Limbs) -> Self::Limbs;
    /// Such a product, made tight.
    fn finish_mul(a: &Self::Limbs) -> Self::Limbs;
    /// The loose sum of two such products, of which either may be 0.
    fn add_uncarried(a: &Self::Limbs, b: &Self::Limbs) -> Self::Limbs;
}

/// Products that are about to be added, so that one pass of carries serves both steps.
#[derive(Clone, Copy)]
pub struct Uncarried<L: FourLanes>(L::Limbs);

impl<L: FourLanes> Uncarried<L> {
    /// `a * b`.
    #[inline(always)]
    pub fn product(a: &Loose<L>, b: &Loose<L>) -> Self {
        Self(L::mul_uncarried(&a.0, &b.0))
    }

    /// The same values, ready to multiply.
    #[inline(always)]
    pub fn carry(&self) -> Tight<L> {
        Tight::new(L::finish_mul(&self.0))
    }

    /// `self + other`.
    #[inline(always)]
    pub fn add(&self, other: &Self) -> Loose<L> {
        Loose(L::add_uncarried(&self.0, &other.0))
    }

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

    /// With 0 wherever a secret condition does not hold.
    #[inline(always)]
    pub fn only_where(&self, condition: L::Mask) -> Self {
        Self(L::only_where(condition, &self.0))
    }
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
