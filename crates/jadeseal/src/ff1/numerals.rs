//! Constant-time arithmetic for the `fpe` crate's mode. Its own uses variable-time big integers.

use alloc::vec;
use alloc::vec::Vec;

use fpe::ff1::{NumeralString, Operations};
use jadeseal_arch::ct::Mask;
use zeroize::Zeroizing;

/// A value or a half of one, most significant numeral first. The caller has checked their range.
pub struct Numerals(pub Zeroizing<Vec<u16>>);

impl Numerals {
    pub fn copy(numerals: &[u16]) -> Self {
        Self(Zeroizing::new(numerals.to_vec()))
    }

    /// Sets each numeral, from the last, to `step` of it and of the number's digit in that place.
    fn combine(
        mut self,
        number: impl Iterator<Item = u8>,
        radix: u32,
        mut step: impl FnMut(u64, u64) -> u64,
    ) -> Self {
        // FF1's number is whole limbs: at most 2 bytes for each numeral, rounded up, and one more.
        let mut limbs = Zeroizing::new(vec![0_u32; self.0.len() / 2 + 3]);
        let mut length = 0;
        for byte in number {
            limbs[length / 4] = limbs[length / 4] << 8 | u32::from(byte);
            length += 1;
        }
        // A dividend is below 2⁴⁸, and this is less than 2¹⁶ / radix too large, so quotients are exact.
        let reciprocal = u128::from(u64::MAX / u64::from(radix) + 1);
        for numeral in self.0.iter_mut().rev() {
            let digit = limbs[..length / 4].iter_mut().fold(0, |remainder: u64, limb| {
                let dividend = remainder << 32 | u64::from(*limb);
                *limb = (u128::from(dividend).wrapping_mul(reciprocal) >> 64) as u32;
                dividend.wrapping_sub(u64::from(*limb).wrapping_mul(radix.into()))
            });
            *numeral = step((*numeral).into(), digit) as u16;
        }
        self
    }
}

/// Takes a number in [-radix, radix) into [0, radix), and says whether it was negative.
fn lift(number: u64, radix: u32) -> (u64, u64) {
    let negative = Mask::from_low_bit(number >> 63).word();
    (number.wrapping_add(negative & u64::from(radix)), negative & 1)
}

impl Operations for Numerals {
    type Bytes = Zeroizing<Vec<u8>>;

    fn numeral_count(&self) -> usize {
        self.0.len()
    }

    fn to_be_bytes(&self, radix: u32, length: usize) -> Self::Bytes {
        let mut bytes = Zeroizing::new(vec![0; length.next_multiple_of(4)]);
        let limbs = bytes.as_chunks_mut().0;
        for &numeral in self.0.iter() {
            limbs.iter_mut().rfold(u64::from(numeral), |carry, limb| {
                let product = u64::from(u32::from_ne_bytes(*limb)).wrapping_mul(radix.into());
                let sum = product.wrapping_add(carry);
                *limb = (sum as u32).to_ne_bytes();
                sum >> 32
            });
        }
        limbs.iter_mut().for_each(|limb| *limb = u32::from_ne_bytes(*limb).to_be_bytes());
        bytes.drain(..length.next_multiple_of(4) - length);
        bytes
    }

    fn add_mod_exp(self, other: impl Iterator<Item = u8>, radix: u32, _: usize) -> Self {
        let mut carry = 0;
        self.combine(other, radix, |numeral, digit| {
            let excess = numeral.wrapping_add(digit).wrapping_add(carry).wrapping_sub(radix.into());
            let (sum, fitted) = lift(excess, radix);
            carry = fitted ^ 1;
            sum
        })
    }

    fn sub_mod_exp(self, other: impl Iterator<Item = u8>, radix: u32, _: usize) -> Self {
        let mut borrow = 0;
        self.combine(other, radix, |numeral, digit| {
            let difference;
            (difference, borrow) = lift(numeral.wrapping_sub(digit).wrapping_sub(borrow), radix);
            difference
        })
    }
}

impl NumeralString for Numerals {
    type Ops = Self;

    fn is_valid(&self, _: u32) -> bool {
        true
    }

    fn numeral_count(&self) -> usize {
        self.0.len()
    }

    fn split(&self) -> (Self, Self) {
        let (left, right) = self.0.split_at(self.0.len() / 2);
        (Self::copy(left), Self::copy(right))
    }

    fn concat(left: Self, right: Self) -> Self {
        Self(Zeroizing::new([&left.0[..], &right.0[..]].concat()))
    }
}
