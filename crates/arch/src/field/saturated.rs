//! What the 4x64 layouts share. Their limbs are the stored form, so loose and tight coincide.

use super::invert::invert;
use super::{Field, Modulus, Pausing, Single, StoredPoint};
use crate::ct::Mask;
use crate::words::{self, Words};

/// Montgomery arithmetic on numbers below the modulus.
pub trait Saturated: Copy + 'static {
    type Modulus: Modulus;

    fn add(a: &Words, b: &Words) -> Words;
    fn sub(a: &Words, b: &Words) -> Words;
    fn half(a: &Words) -> Words;
    fn mul(a: &Words, b: &Words) -> Words;
    fn square(a: &Words) -> Words;
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint;

    #[inline(always)]
    fn scan_beside<const N: usize>(
        row: &[StoredPoint; N],
        index: u64,
        work: impl Pausing,
    ) -> StoredPoint {
        work.run_alone::<Self>();
        Self::scan(row, index)
    }

    #[inline(always)]
    fn mul_sub_mul(a: &Words, b: &Words, c: &Words, d: &Words) -> Words {
        let second = Self::mul(c, d);
        Self::sub(&Self::mul(a, b), &second)
    }

    #[inline(always)]
    fn mul_sub_square(a: &Words, b: &Words, c: &Words) -> Words {
        let second = Self::square(c);
        Self::sub(&Self::mul(a, b), &second)
    }
}

impl<S: Saturated> Field for S {
    type Modulus = S::Modulus;
    type Limbs = Words;
    type Mask = Mask;

    #[inline(always)]
    fn load(stored: &Words) -> Words {
        *stored
    }

    #[inline(always)]
    fn add(a: &Words, b: &Words) -> Words {
        <S as Saturated>::add(a, b)
    }

    #[inline(always)]
    fn sub(a: &Words, b: &Words) -> Words {
        <S as Saturated>::sub(a, b)
    }

    #[inline(always)]
    fn sub_both(a: &Words, b: &Words, c: &Words) -> Words {
        <S as Saturated>::sub(&<S as Saturated>::sub(a, b), c)
    }

    #[inline(always)]
    fn three_halves(a: &Words) -> Words {
        <S as Saturated>::add(&S::half(a), a)
    }

    #[inline(always)]
    fn tighten(a: &Words) -> Words {
        *a
    }

    #[inline(always)]
    fn mul(a: &Words, b: &Words) -> Words {
        <S as Saturated>::mul(a, b)
    }

    #[inline(always)]
    fn square(a: &Words) -> Words {
        <S as Saturated>::square(a)
    }

    #[inline(always)]
    fn mul_sub_mul(a: &Words, b: &Words, c: &Words, d: &Words) -> Words {
        <S as Saturated>::mul_sub_mul(a, b, c, d)
    }

    #[inline(always)]
    fn mul_sub_square(a: &Words, b: &Words, c: &Words) -> Words {
        <S as Saturated>::mul_sub_square(a, b, c)
    }

    #[inline(always)]
    fn invert(a: &Words) -> Words {
        if crate::COMPACT {
            return super::narrow_invert::invert::<S::Modulus>(a);
        }
        invert::<S::Modulus>(a)
    }

    #[inline(always)]
    fn is_zero(a: &Words) -> Mask {
        words::is_zero(a)
    }

    #[inline(always)]
    fn select(mask: Mask, yes: &Words, no: &Words) -> Words {
        mask.select(yes, no)
    }
}

impl<S: Saturated> Single for S {
    #[inline(always)]
    fn store(a: &Words) -> Words {
        *a
    }

    #[inline(always)]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        <S as Saturated>::scan(row, index)
    }

    #[inline(always)]
    fn scan_beside<const N: usize>(
        row: &[StoredPoint; N],
        index: u64,
        work: impl Pausing,
    ) -> StoredPoint {
        <S as Saturated>::scan_beside(row, index, work)
    }
}
