//! 4x64 Montgomery arithmetic in generated `mulx`/`adcx`/`adox` assembly, with AVX2 table scans.

use core::marker::PhantomData;

use super::avx2_scan::{scan, scan_beside};
use super::saturated::Saturated;
use super::{Engine, Generated, Pausing, StoredPoint};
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

    #[inline(always)]
    fn scan_beside<const N: usize>(
        row: &[StoredPoint; N],
        index: u64,
        work: impl Pausing,
    ) -> StoredPoint {
        // SAFETY: as for `scan`.
        unsafe { scan_beside(row, index, work) }
    }
}
