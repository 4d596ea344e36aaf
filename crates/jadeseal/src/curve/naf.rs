//! Public scalars in windowed non-adjacent form, merged into the additions of one chain of doublings.

use jadeseal_arch::field::{Modulus, Single, StoredPoint, Tight};
use jadeseal_arch::words::{self, Words};

use super::point::Affine;
use super::shape::Shape;

const POSITIONS: usize = 257;
/// Two scalars, each with a second half that goes through the endomorphism.
const SLOTS: usize = 4;

/// The odd multiples of each scalar's point.
pub type Rows<'a> = [&'a [StoredPoint]; 2];

/// One digit that is not 0.
#[derive(Clone, Copy)]
pub struct Addition {
    place: u16,
    digit: i16,
}

impl Addition {
    /// How many doublings follow it.
    pub fn position(self) -> usize {
        usize::from(self.place) / SLOTS
    }

    /// `beta` is the endomorphism's factor.
    #[inline(always)]
    pub fn addend<C: Shape, F: Single>(self, rows: Rows, beta: &Tight<F>) -> Affine<F> {
        let (slot, index) = (usize::from(self.place) % SLOTS, self.digit.unsigned_abs() / 2);
        let Affine { x, y } = Affine::load(&rows[slot / 2][usize::from(index)]);
        Affine {
            x: if C::ENDOMORPHISM.is_some() && slot % 2 == 1 { x.mul(beta) } else { x },
            y: if self.digit < 0 { y.negate() } else { y },
        }
    }
}

/// The additions, from the highest position down.
pub struct Additions {
    digits: [i16; POSITIONS * SLOTS],
    /// A bit for each digit that is still to come.
    due: [u64; (POSITIONS * SLOTS).div_ceil(64)],
    words_left: usize,
}

impl Additions {
    #[inline(always)]
    pub fn new() -> Self {
        let due = [0; _];
        Self { digits: [0; _], due, words_left: due.len() }
    }

    /// Takes in a scalar below n for this row, whose length is a power of two.
    pub fn include<N: Modulus>(&mut self, k: &Words, row: usize, length: usize) {
        let negative = k[3] >> 63 == 1;
        let magnitude = if negative { words::sub(&N::VALUE, k).0 } else { *k };
        self.include_signed(&magnitude, negative, 2 * row, length);
    }

    /// The same, as two halves if the curve has an endomorphism.
    pub fn include_split<C: Shape>(&mut self, k: &Words, row: usize, length: usize) {
        let Some(map) = C::ENDOMORPHISM else { return self.include::<C::N>(k, row, length) };
        for (half, (magnitude, negative)) in map.split(k).iter().enumerate() {
            self.include_signed(magnitude, *negative == 1, 2 * row + half, length);
        }
    }

    /// From a magnitude below 2^255.
    fn include_signed(&mut self, k: &Words, negative: bool, slot: usize, length: usize) {
        const LONGEST_RUN: usize = 32;
        let (width, sign) = (length.ilog2() as usize + 2, if negative { -1 } else { 1 });
        let (mut position, mut carry) = (0, 0);
        while position < POSITIONS {
            // Bits that equal the carry give zero digits.
            let ahead = words::bits(k, position, LONGEST_RUN + width) + carry;
            let run = (ahead | 1 << LONGEST_RUN).trailing_zeros() as usize;
            position += run;
            if run < LONGEST_RUN {
                let (window, place) = (ahead >> run & ((1 << width) - 1), position * SLOTS + slot);
                carry = window >> (width - 1);
                self.digits[place] = sign * (window as i16 - ((carry as i16) << width));
                self.due[place / 64] |= 1 << (place % 64);
                position += width;
            }
        }
    }
}

impl Iterator for Additions {
    type Item = Addition;

    #[inline(always)]
    fn next(&mut self) -> Option<Addition> {
        loop {
            let word = self.words_left.checked_sub(1)?;
            if let Some(bit) = self.due[word].checked_ilog2() {
                self.due[word] ^= 1 << bit;
                let place = 64 * word + bit as usize;
                return Some(Addition { place: place as u16, digit: self.digits[place] });
            }
            self.words_left = word;
        }
    }
}
