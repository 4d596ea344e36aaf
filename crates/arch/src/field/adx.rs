//! 4x64 Montgomery arithmetic in generated `mulx`/`adcx`/`adox` assembly, with AVX2 table scans.

use core::arch::x86_64::*;
use core::marker::PhantomData;

use super::layout::masked_scan;
use super::saturated::Saturated;
use super::{Engine, Generated, StoredPoint};
use crate::ct::Mask;
use crate::words::Words;

/// What `tools/fieldgen` writes for a modulus. Arguments and results are below it.
pub trait Assembly {
    fn add(a: &Words, b: &Words) -> Words;
    fn sub(a: &Words, b: &Words) -> Words;
    fn half(a: &Words) -> Words;
    /// # Safety
    /// The CPU must have BMI2 and ADX.
    unsafe fn mul(a: &Words, b: &Words) -> Words;
    /// # Safety
    /// The CPU must have BMI2 and ADX.
    unsafe fn square(a: &Words) -> Words;

    /// `a * b - c * d`. The primes of coordinates spend one reduction on it.
    ///
    /// # Safety
    /// The CPU must have BMI2 and ADX.
    #[inline(always)]
    unsafe fn mul_sub_mul(a: &Words, b: &Words, c: &Words, d: &Words) -> Words {
        // SAFETY: the caller vouches for the features.
        unsafe { Self::sub(&Self::mul(a, b), &Self::mul(c, d)) }
    }

    /// `a * b - c * c`, likewise.
    ///
    /// # Safety
    /// The CPU must have BMI2 and ADX.
    #[inline(always)]
    unsafe fn mul_sub_square(a: &Words, b: &Words, c: &Words) -> Words {
        // SAFETY: the caller vouches for the features.
        unsafe { Self::mul_sub_mul(a, b, c, c) }
    }
}

/// Named only by `dispatch`, once it holds `HasAdx`.
pub struct AdxEngine;

impl Engine for AdxEngine {
    type Field<M: Generated> = Adx<M>;
}

#[derive(Clone, Copy)]
pub struct Adx<M>(PhantomData<M>);

impl<M: Generated> Saturated for Adx<M> {
    type Modulus = M;

    #[inline(always)]
    fn add(a: &Words, b: &Words) -> Words {
        <M as Assembly>::add(a, b)
    }

    #[inline(always)]
    fn sub(a: &Words, b: &Words) -> Words {
        <M as Assembly>::sub(a, b)
    }

    #[inline(always)]
    fn half(a: &Words) -> Words {
        <M as Assembly>::half(a)
    }

    #[inline(always)]
    fn mul(a: &Words, b: &Words) -> Words {
        // SAFETY: this type is reachable only through `AdxEngine`, after detection.
        unsafe { <M as Assembly>::mul(a, b) }
    }

    #[inline(always)]
    fn square(a: &Words) -> Words {
        // SAFETY: as for `mul`.
        unsafe { <M as Assembly>::square(a) }
    }

    #[inline(always)]
    fn mul_sub_mul(a: &Words, b: &Words, c: &Words, d: &Words) -> Words {
        // SAFETY: as for `mul`.
        unsafe { <M as Assembly>::mul_sub_mul(a, b, c, d) }
    }

    #[inline(always)]
    fn mul_sub_square(a: &Words, b: &Words, c: &Words) -> Words {
        // SAFETY: as for `mul`.
        unsafe { <M as Assembly>::mul_sub_square(a, b, c) }
    }

    #[inline(always)]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        // SAFETY: as for `mul`; `HasAdx` implies AVX2.
        unsafe { scan(row, index) }
    }
}

/// Finds the group of four that holds the entry, which takes a quarter of the masks, and then the
/// entry in it.
#[target_feature(enable = "avx2")]
pub fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
    let (groups, []) = row.as_chunks::<4>() else { return masked_scan(row, index) };
    let mut remaining = _mm256_set1_epi64x((index / 4) as i64);
    let zero = _mm256_setzero_si256();
    let mut found = [[zero; 2]; 4];
    for group in groups {
        let wanted = _mm256_cmpeq_epi64(remaining, zero);
        // SAFETY: both types are 256 bytes of plain integers.
        let halves = unsafe { core::mem::transmute::<[StoredPoint; 4], [__m256i; 8]>(*group) };
        for (half, candidate) in found.as_flattened_mut().iter_mut().zip(halves) {
            *half = _mm256_or_si256(*half, _mm256_and_si256(candidate, wanted));
        }
        remaining = _mm256_sub_epi64(remaining, _mm256_set1_epi64x(1));
    }
    let by_bit = |bit: u32, clear: [__m256i; 2], set: [__m256i; 2]| {
        let mask = _mm256_set1_epi64x(Mask::from_low_bit(index >> bit).word() as i64);
        [0, 1].map(|half| _mm256_blendv_epi8(clear[half], set[half], mask))
    };
    let entry = by_bit(1, by_bit(0, found[0], found[1]), by_bit(0, found[2], found[3]));
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { core::mem::transmute::<[__m256i; 2], StoredPoint>(entry) }
}
