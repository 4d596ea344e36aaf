//! 4x64 Montgomery arithmetic in plain Rust.

use core::marker::PhantomData;

use super::layout::masked_scan;
use super::saturated::Saturated;
use super::{Engine, Generated, Modulus, StoredPoint};
use crate::ct::Mask;
use crate::words::{self, Words, multiply_add};

pub struct PortableEngine;

impl Engine for PortableEngine {
    type Field<M: Generated> = Portable<M>;
}

/// The layout, which runs on any CPU.
#[derive(Clone, Copy)]
pub struct Portable<M>(PhantomData<M>);

impl<M: Modulus> Portable<M> {
    /// `(low + high * 2^256) / 2^256` modulo the prime, for `high` below it.
    #[inline(always)]
    pub(super) fn reduce(mut low: Words, high: &Words) -> Words {
        for _ in 0..4 {
            let factor = low[0].wrapping_mul(M::NEGATED_INVERSE);
            let (_, mut carry) = multiply_add(factor, M::VALUE[0], low[0], 0);
            for j in 1..4 {
                (low[j - 1], carry) = multiply_add(factor, M::VALUE[j], low[j], carry);
            }
            low[3] = carry;
        }
        // Now low <= m, so the sum is below 2m.
        words::add_mod(&low, high, &M::VALUE)
    }
}

impl<M: Modulus> Saturated for Portable<M> {
    type Modulus = M;

    #[inline(always)]
    fn add(a: &Words, b: &Words) -> Words {
        words::add_mod(a, b, &M::VALUE)
    }

    #[inline(always)]
    fn sub(a: &Words, b: &Words) -> Words {
        words::sub_mod(a, b, &M::VALUE)
    }

    #[inline(always)]
    fn half(a: &Words) -> Words {
        let (even, carry) =
            words::add(a, &Mask::from_low_bit(a[0]).select(&M::VALUE, &words::ZERO));
        words::halve(&even, carry)
    }

    #[inline(never)]
    fn mul(a: &Words, b: &Words) -> Words {
        let (low, high) = words::multiply(a, b);
        Self::reduce(low, &high)
    }

    /// The compiler merges the mirrored products.
    #[inline(never)]
    fn square(a: &Words) -> Words {
        if crate::COMPACT {
            return Self::mul(a, a);
        }
        let (low, high) = words::multiply(a, a);
        Self::reduce(low, &high)
    }

    #[inline(always)]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        masked_scan(row, index)
    }
}
