//! Secret scalars as signed odd digits. No digit is 0, so no step is ever skipped.

use core::marker::PhantomData;

use jadeseal_arch::ct::Mask;
use jadeseal_arch::field::{Modulus, Single, StoredPoint};
use jadeseal_arch::wiped::Wiped;
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroize;

use super::point::Affine;

/// A scalar in [1, n-1] as digits ±1, ±3, ... ±(2^WIDTH - 1), one for each window.
///
/// For an odd k, each digit is 2b - (2^WIDTH - 1), where b is that window of k / 2 with the top
/// window's top bit set. An even k is treated as -(n - k).
/// With two `PARTS`, these are the digits of one half of a split scalar, and cover only 4 sqrt(n).
pub struct OddDigits<N, const WIDTH: usize, const PARTS: usize = 1> {
    half: Words,
    negated: u64,
    order: PhantomData<N>,
}

/// The digit ±(2 * index + 1).
#[derive(Clone, Copy)]
pub struct Digit {
    pub index: u64,
    /// 0 or 1.
    pub negative: u64,
}

impl<N: Modulus, const WIDTH: usize, const PARTS: usize> OddDigits<N, WIDTH, PARTS> {
    /// The fewest that cover n, so that all but the top one together stay below it.
    pub const WINDOWS: usize =
        if PARTS == 2 { N::BITS.div_ceil(2) + 2 } else { N::BITS }.div_ceil(WIDTH);

    pub fn new(k: &Words) -> Self {
        let odd = Mask::from_low_bit(k[0]).select(k, &words::sub(&N::VALUE, k).0);
        Self::of_odd(&odd, !k[0] & 1)
    }

    /// The digits of an odd number, negated if `negated` is 1.
    #[inline(always)]
    pub fn of_odd(odd: &Words, negated: u64) -> Self {
        Self { half: words::halve(odd, 0), negated, order: PhantomData }
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn digit(&self, window: usize) -> Digit {
        let bits = words::bits(&self.half, WIDTH * window, WIDTH);
        let positive = bits >> (WIDTH - 1) | u64::from(window == Self::WINDOWS - 1);
        let index = (bits ^ positive.wrapping_sub(1)) & ((1 << (WIDTH - 1)) - 1);
        Digit { index, negative: positive ^ 1 ^ self.negated }
    }
}

/// The digits of up to eight scalars. Each window's share a word, a byte to a scalar.
pub struct DigitColumns<N, const WIDTH: usize, const PARTS: usize = 1> {
    bits: Wiped<[u8; 8], MOST_WINDOWS>,
    negated: [u8; 8],
    order: PhantomData<N>,
}

const MOST_WINDOWS: usize = 56;

impl<N: Modulus, const WIDTH: usize, const PARTS: usize> DigitColumns<N, WIDTH, PARTS> {
    const WINDOWS: usize = OddDigits::<N, WIDTH, PARTS>::WINDOWS;

    pub fn new() -> Self {
        const { assert!(WIDTH <= 8 && Self::WINDOWS <= MOST_WINDOWS) };
        Self { bits: Wiped::default(), negated: [0; 8], order: PhantomData }
    }

    #[inline(never)]
    pub fn set(&mut self, byte: usize, digits: &OddDigits<N, WIDTH, PARTS>) {
        self.negated[byte] = digits.negated as u8;
        for (i, eight) in self.bits.chunks_mut(8).take(Self::WINDOWS.div_ceil(8)).enumerate() {
            let bits = words::bits(&digits.half, 8 * WIDTH * i, 8 * WIDTH);
            (0..8).for_each(|j| eight[j][byte] = (bits >> (WIDTH * j)) as u8);
        }
    }

    /// [`OddDigits::digit`] in each byte.
    #[inline(always)]
    pub fn digits(&self, window: usize) -> Digit {
        const ONES: u64 = u64::MAX / 255;
        let (bits, largest) = (u64::from_le_bytes(self.bits[window]), (1 << (WIDTH - 1)) - 1);
        let below = !(bits >> (WIDTH - 1)) & if window == Self::WINDOWS - 1 { 0 } else { ONES };
        let flips = (below << (WIDTH - 1)).wrapping_sub(below);
        Digit {
            index: (bits ^ flips) & (largest * ONES),
            negative: below ^ u64::from_le_bytes(self.negated),
        }
    }
}

impl<N, const WIDTH: usize, const PARTS: usize> Drop for DigitColumns<N, WIDTH, PARTS> {
    fn drop(&mut self) {
        self.negated.zeroize();
    }
}

impl<N, const WIDTH: usize, const PARTS: usize> Drop for OddDigits<N, WIDTH, PARTS> {
    fn drop(&mut self) {
        self.half.zeroize();
        self.negated.zeroize();
    }
}

impl Digit {
    /// This digit times a point, from a row of its odd multiples.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn select<F: Single>(self, row: &[StoredPoint]) -> Affine<F> {
        self.signed(F::scan(row, self.index))
    }

    /// The same, from the entry at this digit's index.
    #[inline(always)]
    pub fn signed<F: Single>(self, mut entry: StoredPoint) -> Affine<F> {
        // This is less work than a negation in the field. No point has y = 0, so it stays below p.
        let (y, negative) = (&entry.0[1], Mask::from_low_bit(self.negative));
        entry.0[1] = negative.select(&words::sub(&F::Modulus::VALUE, y).0, y);
        Affine::load(&entry)
    }
}
