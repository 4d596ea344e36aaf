//! 4x64 Montgomery arithmetic in generated `mulx`/`adcx`/`adox` assembly, with AVX2 table scans.

use core::arch::x86_64::*;
use core::marker::PhantomData;

use super::saturated::Saturated;
use super::{Engine, Generated, StoredPoint};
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
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        // SAFETY: as for `mul`; `HasAdx` implies AVX2.
        unsafe { scan(row, index) }
    }
}

#[target_feature(enable = "avx2")]
pub fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
    let mut remaining = _mm256_set1_epi64x(index as i64);
    let zero = _mm256_setzero_si256();
    let mut found = [zero; 2];
    for entry in row {
        let wanted = _mm256_cmpeq_epi64(remaining, zero);
        // SAFETY: both types are 64 bytes of plain integers.
        let halves = unsafe { core::mem::transmute::<StoredPoint, [__m256i; 2]>(*entry) };
        for (half, candidate) in found.iter_mut().zip(halves) {
            *half = _mm256_or_si256(*half, _mm256_and_si256(candidate, wanted));
        }
        remaining = _mm256_sub_epi64(remaining, _mm256_set1_epi64x(1));
    }
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { core::mem::transmute::<[__m256i; 2], StoredPoint>(found) }
}
