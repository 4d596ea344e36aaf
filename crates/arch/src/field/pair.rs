//! Two numbers in one WebAssembly vector, for the generated products.

use core::arch::wasm32::*;

/// Two limbs, in the low 32-bit lanes.
#[derive(Clone, Copy)]
pub struct Factor(v128);

impl Factor {
    #[inline(always)]
    pub fn limbs(first: &[u32; 9], second: &[u32; 9]) -> [Self; 9] {
        // Limbs have just been stored one by one. The compiler would merge these loads, and a wider
        // one waits for those stores.
        // SAFETY: the pointer is a reference.
        let read = |limb: &u32| unsafe { core::ptr::read_volatile(limb) };
        // Spelled out, since a build for size would keep a loop.
        macro_rules! each {
            ($($i:literal)*) => { [$(Self(u32x4(read(&first[$i]), read(&second[$i]), 0, 0))),*] };
        }
        each!(0 1 2 3 4 5 6 7 8)
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Pair {
        Pair(u64x2_extmul_low_u32x4(self.0, other.0))
    }
}

/// Two sums of 64 bits.
#[derive(Clone, Copy)]
pub struct Pair(v128);

impl Pair {
    #[inline(always)]
    pub fn splat(number: u64) -> Self {
        Self(u64x2_splat(number))
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    pub fn left(self, bits: u32) -> Self {
        Self(u64x2_shl(self.0, bits))
    }

    #[inline(always)]
    pub fn right(self, bits: u32) -> Self {
        Self(u64x2_shr(self.0, bits))
    }

    #[inline(always)]
    pub fn and(self, mask: u64) -> Self {
        Self(v128_and(self.0, u64x2_splat(mask)))
    }

    #[inline(always)]
    pub fn xor(self, mask: u64) -> Self {
        Self(v128_xor(self.0, u64x2_splat(mask)))
    }

    /// The two elements, from limbs below 2^32.
    #[inline(always)]
    pub fn apart(limbs: [Self; 9]) -> [[u32; 9]; 2] {
        macro_rules! each {
            ($($i:literal)*) => { [
                [$(u64x2_extract_lane::<0>(limbs[$i].0) as u32),*],
                [$(u64x2_extract_lane::<1>(limbs[$i].0) as u32),*],
            ] };
        }
        each!(0 1 2 3 4 5 6 7 8)
    }
}
