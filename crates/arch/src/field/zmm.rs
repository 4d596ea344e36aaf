//! Eight 64-bit lanes of an AVX-512 register.
//!
//! Only `ifma` and its generated fields make these values, and only `dispatch` leads there, after
//! detection. That is the safety argument of every block here. The methods are inlined into
//! [`with_features`], where they become single instructions.

use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Zmm(__m512i);

/// Runs `work`, which must be `#[inline(always)]`, with the vector instructions enabled.
#[inline(always)]
pub fn with_features<T>(work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx512f,avx512vl,avx512dq,avx512bw,avx512ifma,bmi2")]
    #[inline(never)]
    fn enabled<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    // SAFETY: see the module's comment.
    unsafe { enabled(work) }
}

macro_rules! instructions {
    ($(fn $name:ident $([$($generics:tt)*])? ($($arguments:tt)*) -> $output:ty $body:block)*) => {
        impl Zmm { $(
            #[inline(always)]
            pub(super) fn $name $(<$($generics)*>)? ($($arguments)*) -> $output {
                // SAFETY: see the module's comment. Transmutes are between plain integers of one size.
                unsafe { $body }
            }
        )* }
    };
}

instructions! {
    fn splat(word: u64) -> Self { Self(_mm512_set1_epi64(word as i64)) }
    fn from_array(words: [u64; 8]) -> Self { Self(core::mem::transmute::<[u64; 8], __m512i>(words)) }
    fn from_bytes(bytes: u64) -> Self { Self(_mm512_cvtepu8_epi64(_mm_cvtsi64_si128(bytes as i64))) }
    fn to_array(self) -> [u64; 8] { core::mem::transmute::<__m512i, [u64; 8]>(self.0) }
    fn plus(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) }
    fn minus(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }
    fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
    fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
    fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
    fn left[const BITS: u32](self) -> Self { Self(_mm512_slli_epi64::<BITS>(self.0)) }
    fn right[const BITS: u32](self) -> Self { Self(_mm512_srli_epi64::<BITS>(self.0)) }
    fn sign(self) -> Self { Self(_mm512_srai_epi64::<63>(self.0)) }
    fn plus_low_product(self, a: Self, b: Self) -> Self { Self(_mm512_madd52lo_epu64(self.0, a.0, b.0)) }
    fn plus_high_product(self, a: Self, b: Self) -> Self { Self(_mm512_madd52hi_epu64(self.0, a.0, b.0)) }
    fn equals(self, other: Self) -> u8 { _mm512_cmpeq_epi64_mask(self.0, other.0) }
    fn select(mask: u8, yes: Self, no: Self) -> Self { Self(_mm512_mask_blend_epi64(mask, no.0, yes.0)) }
    // Lane i is lane `index[i] % 16` of `low` followed by `high`.
    fn pick(index: Self, low: Self, high: Self) -> Self { Self(_mm512_permutex2var_epi64(low.0, index.0, high.0)) }
}

impl Zmm {
    /// Lane j of result i is lane i of row j.
    #[inline(always)]
    pub(super) fn transpose(mut rows: [Self; 8]) -> [Self; 8] {
        // Each pass interleaves the two halves, which rotates the six bits of (row, lane) by one.
        let low = Self::from_array([0, 8, 1, 9, 2, 10, 3, 11]);
        let high = low.plus(Self::splat(4));
        for _ in 0..3 {
            let before = rows;
            for i in 0..4 {
                rows[2 * i] = Self::pick(low, before[i], before[i + 4]);
                rows[2 * i + 1] = Self::pick(high, before[i], before[i + 4]);
            }
        }
        rows
    }
}
