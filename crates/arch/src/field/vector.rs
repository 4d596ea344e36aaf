//! AVX2 and AVX-512 registers as 64-bit lanes.
//!
//! Only the lane layouts make these values, and only `dispatch` leads to them, after detecting the
//! features that each uses. That is the safety argument of every block here. The methods are inlined
//! into a function that enables those features, where they become single instructions.

use core::arch::x86_64::*;
use core::mem::transmute;

/// Eight lanes.
#[derive(Clone, Copy)]
pub struct Zmm(pub(super) __m512i);

/// Four lanes.
#[derive(Clone, Copy)]
pub struct Ymm(pub(super) __m256i);

/// A function that runs `work`, which must be `#[inline(always)]`, with these features enabled.
macro_rules! with_features {
    ($visibility:vis fn $name:ident: $features:literal) => {
        #[inline(always)]
        $visibility fn $name<T>(work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = $features)]
            #[inline(never)]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: see the module's comment.
            unsafe { enabled(work) }
        }
    };
}

with_features!(pub fn with_ifma: "avx512f,avx512vl,avx512dq,avx512bw,avx512ifma,bmi2");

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
    /// Adds the product of the low 32 bits of `a` and `b`.
    fn plus_product(self, a: Self, b: Self) -> Self;
    /// With IFMA, adds the low 52 bits of the product of the low 52 bits of `a` and `b`.
    fn plus_low_product(self, a: Self, b: Self) -> Self;
    /// Adds the high 52 bits of that product.
    fn plus_high_product(self, a: Self, b: Self) -> Self;

    /// The same value, in a register at this point of the code. The compiler cannot see through it.
    fn pinned(self) -> Self;

    /// The same value, loaded anew, so that it takes no register between its uses.
    #[inline(always)]
    fn reread(&self) -> Self {
        // SAFETY: a reference is valid to read.
        unsafe { core::ptr::read_volatile(self) }
    }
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

macro_rules! pin {
    ($name:ident, $feature:literal, $type:ty, $class:ident) => {
        #[target_feature(enable = $feature)]
        #[inline]
        fn $name(mut value: $type) -> $type {
            if cfg!(not(jadeseal_msan)) {
                // SAFETY: the template is a comment, so nothing is executed.
                unsafe {
                    core::arch::asm!("/* {} */", inout($class) value, options(nomem, nostack, preserves_flags));
                }
            }
            value
        }
    };
}
pin!(pin_ymm, "avx2", __m256i, ymm_reg);
pin!(pin_zmm, "avx512f", __m512i, zmm_reg);

impl Vector for Zmm {
    instructions! {
        fn pinned(self) -> Self { Self(pin_zmm(self.0)) }
        fn splat(word: u64) -> Self { Self(_mm512_set1_epi64(word as i64)) }
        fn plus(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn left(self, bits: u64) -> Self { Self(_mm512_sllv_epi64(self.0, Self::splat(bits).0)) }
        fn right(self, bits: u64) -> Self { Self(_mm512_srlv_epi64(self.0, Self::splat(bits).0)) }
        fn plus_product(self, a: Self, b: Self) -> Self { self.plus(Self(_mm512_mul_epu32(a.0, b.0))) }
        fn plus_low_product(self, a: Self, b: Self) -> Self { Self(_mm512_madd52lo_epu64(self.0, a.0, b.0)) }
        fn plus_high_product(self, a: Self, b: Self) -> Self { Self(_mm512_madd52hi_epu64(self.0, a.0, b.0)) }
    }
}

impl Vector for Ymm {
    instructions! {
        fn pinned(self) -> Self { Self(pin_ymm(self.0)) }
        fn splat(word: u64) -> Self { Self(_mm256_set1_epi64x(word as i64)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi64(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm256_sub_epi64(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
        fn left(self, bits: u64) -> Self { Self(_mm256_sllv_epi64(self.0, Self::splat(bits).0)) }
        fn right(self, bits: u64) -> Self { Self(_mm256_srlv_epi64(self.0, Self::splat(bits).0)) }
        fn plus_product(self, a: Self, b: Self) -> Self { self.plus(Self(_mm256_mul_epu32(a.0, b.0))) }
        fn plus_low_product(self, a: Self, b: Self) -> Self { Self(_mm256_madd52lo_epu64(self.0, a.0, b.0)) }
        fn plus_high_product(self, a: Self, b: Self) -> Self { Self(_mm256_madd52hi_epu64(self.0, a.0, b.0)) }
    }
}

impl Ymm {
    instructions! {
        pub fn from_array(words: [u64; 4]) -> Self { Self(transmute::<[u64; 4], __m256i>(words)) }
        pub fn to_array(self) -> [u64; 4] { transmute::<__m256i, [u64; 4]>(self.0) }
        // This and the next are for constants, and become one instruction.
        pub fn blend(bits: u8, yes: Self, no: Self) -> Self {
            let own = Self::from_array([1, 2, 4, 8]);
            let wanted = _mm256_cmpeq_epi64(Self::splat(bits.into()).and(own).0, own.0);
            Self(_mm256_blendv_epi8(no.0, yes.0, wanted))
        }
        // Lane i is lane `order[i]`.
        pub fn permute(self, order: [u64; 4]) -> Self {
            let low = Self::from_array(order).left(1);
            let halves = low.or(low.plus(Self::splat(1)).left(32));
            Self(_mm256_permutevar8x32_epi32(self.0, halves.0))
        }
        // A count of 64 gives 0.
        pub fn left_by_lane(self, bits: Self) -> Self { Self(_mm256_sllv_epi64(self.0, bits.0)) }
    }
}
