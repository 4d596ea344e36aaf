//! AVX-512 registers as 64-bit lanes.
//!
//! Only the IFMA layouts make these values, and only `dispatch` leads to them, after detection.
//! That is the safety argument of every block here. The methods are inlined into
//! [`with_features`], where they become single instructions.

use core::arch::x86_64::*;
use core::mem::transmute;

/// Eight lanes.
#[derive(Clone, Copy)]
pub struct Zmm(__m512i);

/// Four lanes, which some CPUs work on at twice the rate.
#[derive(Clone, Copy)]
pub struct Ymm(__m256i);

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

/// Keeps the compiler from folding a load into a masked instruction, which is free to skip the
/// memory that a secret mask leaves out.
#[target_feature(enable = "avx512f")]
#[inline]
fn in_register(mut value: __m512i) -> __m512i {
    if cfg!(not(jadeseal_msan)) {
        // SAFETY: the template is a comment, so nothing is executed.
        unsafe {
            core::arch::asm!("/* {} */", inout(zmm_reg) value, options(pure, nomem, nostack, preserves_flags));
        }
    }
    value
}

/// What generated fields ask of either register. Sums and differences wrap.
pub trait Vector: Copy {
    fn splat(word: u64) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn left(self, bits: u64) -> Self;
    fn right(self, bits: u64) -> Self;
    /// Adds the low 52 bits of the product of the low 52 bits of `a` and `b`.
    fn plus_low_product(self, a: Self, b: Self) -> Self;
    /// Adds the high 52 bits of that product.
    fn plus_high_product(self, a: Self, b: Self) -> Self;
}

macro_rules! instructions {
    ($($visibility:vis fn $name:ident($($arguments:tt)*) -> $output:ty $body:block)*) => { $(
        #[inline(always)]
        $visibility fn $name($($arguments)*) -> $output {
            // SAFETY: see the module's comment. Transmutes are between plain integers of one size.
            unsafe { $body }
        }
    )* };
}

impl Vector for Zmm {
    instructions! {
        fn splat(word: u64) -> Self { Self(_mm512_set1_epi64(word as i64)) }
        fn plus(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn left(self, bits: u64) -> Self { Self(_mm512_sllv_epi64(self.0, Self::splat(bits).0)) }
        fn right(self, bits: u64) -> Self { Self(_mm512_srlv_epi64(self.0, Self::splat(bits).0)) }
        fn plus_low_product(self, a: Self, b: Self) -> Self { Self(_mm512_madd52lo_epu64(self.0, a.0, b.0)) }
        fn plus_high_product(self, a: Self, b: Self) -> Self { Self(_mm512_madd52hi_epu64(self.0, a.0, b.0)) }
    }
}

impl Vector for Ymm {
    instructions! {
        fn splat(word: u64) -> Self { Self(_mm256_set1_epi64x(word as i64)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi64(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm256_sub_epi64(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
        fn left(self, bits: u64) -> Self { Self(_mm256_sllv_epi64(self.0, Self::splat(bits).0)) }
        fn right(self, bits: u64) -> Self { Self(_mm256_srlv_epi64(self.0, Self::splat(bits).0)) }
        fn plus_low_product(self, a: Self, b: Self) -> Self { Self(_mm256_madd52lo_epu64(self.0, a.0, b.0)) }
        fn plus_high_product(self, a: Self, b: Self) -> Self { Self(_mm256_madd52hi_epu64(self.0, a.0, b.0)) }
    }
}

impl Ymm {
    instructions! {
        pub fn from_array(words: [u64; 4]) -> Self { Self(transmute::<[u64; 4], __m256i>(words)) }
        pub fn to_array(self) -> [u64; 4] { transmute::<__m256i, [u64; 4]>(self.0) }
        pub fn select(mask: u8, yes: Self, no: Self) -> Self { Self(_mm256_mask_blend_epi64(mask, no.0, yes.0)) }
        // Lane i is lane `index[i]`.
        pub fn permute(self, index: Self) -> Self { Self(_mm256_permutexvar_epi64(index.0, self.0)) }
        // A count of 64 gives 0.
        pub fn left_by_lane(self, bits: Self) -> Self { Self(_mm256_sllv_epi64(self.0, bits.0)) }
    }
}

impl Zmm {
    instructions! {
        pub fn from_array(words: [u64; 8]) -> Self { Self(transmute::<[u64; 8], __m512i>(words)) }
        pub fn from_bytes(bytes: u64) -> Self { Self(_mm512_cvtepu8_epi64(_mm_cvtsi64_si128(bytes as i64))) }
        pub fn to_array(self) -> [u64; 8] { transmute::<__m512i, [u64; 8]>(self.0) }
        pub fn equals(self, other: Self) -> u8 { _mm512_cmpeq_epi64_mask(self.0, other.0) }
        pub fn select(mask: u8, yes: Self, no: Self) -> Self {
            Self(_mm512_mask_blend_epi64(mask, in_register(no.0), in_register(yes.0)))
        }
        // Lane i is lane `index[i] % 16` of `low` followed by `high`.
        pub fn pick(index: Self, low: Self, high: Self) -> Self {
            if cfg!(jadeseal_msan) {
                return Self::pick_by_masks(index, low, high);
            }
            Self(_mm512_permutex2var_epi64(low.0, index.0, high.0))
        }
    }

    /// MemorySanitizer reports a secret index into registers, although no address depends on it.
    #[inline(never)]
    fn pick_by_masks(index: Self, low: Self, high: Self) -> Self {
        let words = [low.to_array(), high.to_array()];
        Self::from_array(index.to_array().map(|wanted| {
            let masked = |(i, word)| crate::ct::Mask::from_zero(i ^ (wanted % 16)).word() & word;
            (0..).zip(words.as_flattened()).map(masked).fold(0, |found, word| found | word)
        }))
    }

    /// Lane j of result i is lane i of row j.
    #[inline(always)]
    pub fn transpose(mut rows: [Self; 8]) -> [Self; 8] {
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
