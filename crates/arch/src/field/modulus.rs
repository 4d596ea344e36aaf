//! A prime and the constants that follow from it.

use crate::words::{self, Words};

/// An odd prime below 2^256. Generated layouts need one above 2^255.
pub trait Modulus: Copy + 'static {
    /// The prime.
    const VALUE: Words;
    /// Its length.
    const BITS: usize = {
        let mut top = 3;
        while Self::VALUE[top] == 0 {
            top -= 1;
        }
        64 * top + Self::VALUE[top].ilog2() as usize + 1
    };
    /// The stored form of 1.
    const R: Words = shifted(&words::ONE, 256, &Self::VALUE);
    /// The stored form of 2^256.
    const R_SQUARED: Words = shifted(&Self::R, 256, &Self::VALUE);
    /// The inverse of minus the prime, modulo 2^64.
    const NEGATED_INVERSE: u64 = {
        // Each Newton step doubles the correct bits, and an odd number is its own inverse modulo 8.
        let (low, mut inverse) = (Self::VALUE[0], Self::VALUE[0]);
        while low.wrapping_mul(inverse) != 1 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(low.wrapping_mul(inverse)));
        }
        inverse.wrapping_neg()
    };
}

/// `value * 2^bits mod m`, for constants only: it branches on its input.
pub(super) const fn shifted(value: &Words, bits: usize, m: &Words) -> Words {
    let (mut value, mut doublings) = (*value, 0);
    while doublings < bits {
        let (doubled, carry) = words::add(&value, &value);
        let (reduced, borrow) = words::sub(&doubled, m);
        value = if borrow > carry { doubled } else { reduced };
        doublings += 1;
    }
    value
}
