//! What the vector kernels share. A table of 16 bytes is a register, which a shuffle reads in constant
//! time.

use core::slice::{from_raw_parts, from_raw_parts_mut};

use super::rounds::{Row, Words};
use super::sbox::{FEISTEL, S0_ROTATION, S1_CONSTANT, around_inversion};
use crate::sm4::Block;
use crate::sm4::aes::{self, Unit, after_aes, map, reorder};
use crate::sm4::algebra::{Matrix, matrix};
use crate::sm4::vector::{AES_FIELD, ROTATE_8, ROTATE_16, ROTATE_24, SWAP_BYTES};

/// The instructions that ZUC needs beyond SM4's, on words of 32 bits unless stated.
pub trait Arithmetic: Unit {
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn left(self, words: Self::Vector, bits: Self::Vector) -> Self::Vector;
    fn right(self, words: Self::Vector, bits: Self::Vector) -> Self::Vector;
    /// The bytes of `a` where those of `mask` are all ones, and those of `b` where they are zero.
    fn blend(self, mask: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
}

/// A way to compute S1 on each byte.
pub trait Inverter<U: Unit>: Copy {
    fn s1(self, unit: U, bytes: U::Vector) -> U::Vector;
}

/// The maps before and after an inversion in AES's field.
pub const AROUND: (Matrix, Matrix) = around_inversion(AES_FIELD);

/// AES's ShiftRows moves S1's bytes by two words or none, which `ONE_STREAM` does not notice.
#[derive(Clone, Copy)]
pub struct ByAes<const ONE_STREAM: bool>;

impl<U: Unit, const ONE_STREAM: bool> Inverter<U> for ByAes<ONE_STREAM> {
    #[inline(always)]
    fn s1(self, unit: U, bytes: U::Vector) -> U::Vector {
        let bytes = aes::apply(unit, const { map(AROUND.0, 0) }, bytes);
        let inverse =
            if ONE_STREAM { unit.last_round(bytes) } else { aes::substitute(unit, bytes) };
        aes::apply(unit, const { after_aes(AROUND.1, S1_CONSTANT) }, inverse)
    }
}

/// What S0's low nibble adds to the result: itself and its image in the last round, rotated.
const LAST_ROUND: Block = {
    let (mut table, mut nibble) = ([0; 16], 0);
    while nibble < 16 {
        table[nibble] = (FEISTEL[2][nibble] << 4 | nibble as u8).rotate_left(S0_ROTATION);
        nibble += 1;
    }
    table
};

#[inline(always)]
pub fn s0<U: Arithmetic>(unit: U, bytes: U::Vector) -> U::Vector {
    let [low, high] = unit.nibbles(bytes);
    let middle = unit.xor(high, unit.shuffle(unit.repeat(FEISTEL[0]), low));
    let low = unit.xor(low, unit.shuffle(unit.repeat(FEISTEL[1]), middle));
    // The rotation takes the high nibble to bits 1 to 4.
    unit.xor(unit.add(middle, middle), unit.shuffle(unit.repeat(LAST_ROUND), low))
}

/// A stream in each word of a vector.
#[derive(Clone, Copy)]
pub struct Vectors<U, I>(pub U, pub I);

impl<U: Arithmetic, I: Inverter<U>> Words for Vectors<U, I> {
    type Vector = U::Vector;

    inline_methods! {
        fn splat(self, word: u32) { self.0.splat(word) }
        fn add(self, a: U::Vector, b: U::Vector) { self.0.add(a, b) }
        fn xor(self, a: U::Vector, b: U::Vector) { self.0.xor(a, b) }
        fn and(self, a: U::Vector, b: U::Vector) { self.0.and(a, b) }
        fn or(self, a: U::Vector, b: U::Vector) { self.0.or(a, b) }
        fn left(self, words: U::Vector, bits: u32) { self.0.left(words, self.splat(bits)) }
        fn right(self, words: U::Vector, bits: u32) { self.0.right(words, self.splat(bits)) }
        fn select(self, mask: u32, a: U::Vector, b: U::Vector) { self.0.blend(self.splat(mask), a, b) }

        fn rotate(self, words: U::Vector, bits: u32) {
            match bits {
                8 => reorder(self.0, words, ROTATE_8),
                16 => reorder(self.0, words, ROTATE_16),
                24 => reorder(self.0, words, ROTATE_24),
                _ => self.or(self.left(words, bits), self.right(words, 32 - bits)),
            }
        }

        fn load(self, lanes: &[u32]) {
            // SAFETY: the slice has the bytes of that many blocks, which need no alignment.
            self.0.read(unsafe { from_raw_parts(lanes[..4 * U::BLOCKS].as_ptr().cast(), U::BLOCKS) })
        }
    }

    #[inline(always)]
    fn store(self, words: U::Vector, lanes: &mut [u32]) {
        let start = lanes[..4 * U::BLOCKS].as_mut_ptr().cast();
        // SAFETY: as in `load`, and any bytes make words.
        self.0.write(words, unsafe { from_raw_parts_mut(start, U::BLOCKS) });
    }

    #[inline(always)]
    fn substitute(self, [first, second]: [U::Vector; 2]) -> [U::Vector; 2] {
        let second = self.1.s1(self.0, second);
        [s0(self.0, first), second]
    }

    #[inline(always)]
    fn read(self, rows: &[Row], block: usize) -> [U::Vector; 4] {
        let (rows, mut words) = (&rows[..4 * U::BLOCKS], [self.splat(0); 4]);
        for (lane, words) in words.iter_mut().enumerate() {
            let mut parts = [[0; 16]; 4];
            for part in 0..U::BLOCKS {
                parts[part] = rows[4 * part + lane][block];
            }
            *words = self.0.read(&parts);
        }
        self.0.transpose(words)
    }

    #[inline(always)]
    fn write(self, words: [U::Vector; 4], rows: &mut [Row], block: usize) {
        let rows = &mut rows[..4 * U::BLOCKS];
        for (lane, words) in self.0.transpose(words).iter().enumerate() {
            let parts = blocks_of(self.0, reorder(self.0, *words, SWAP_BYTES));
            for part in 0..U::BLOCKS {
                rows[4 * part + lane][block] = parts[part];
            }
        }
    }
}

/// Those past the vector's width are zero.
#[inline(always)]
pub fn blocks_of<U: Unit>(unit: U, vector: U::Vector) -> [Block; 4] {
    let mut blocks = [[0; 16]; 4];
    unit.write(vector, &mut blocks);
    blocks
}

/// A unit that multiplies without carries.
pub trait Carryless: Unit {
    /// In each 128 bits, the product of the low halves plus that of the high halves.
    fn dot(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
}

const SWAP_HALF_BYTES: Block = [7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8];

/// [`super::hash`] on whole vectors.
///
/// With bit i of 64 message bits as the coefficient of xⁱ, their product with the stream is the sum
/// of its shifts. Sum j holds the products with the stream's words j places on.
#[inline(always)]
pub fn hash<U: Carryless>(unit: U, message: &[Block], stream: &[u8], width: usize) -> u128 {
    let mut sums = [unit.splat(0); 3];
    for (i, blocks) in message.chunks_exact(U::BLOCKS).enumerate() {
        let stream = &stream[16 * U::BLOCKS * i..][..16 * U::BLOCKS + 16];
        let bits =
            aes::apply(unit, const { map(matrix!(|bit| 0x80 >> bit), 0) }, unit.read(blocks));
        for (j, sum) in sums.iter_mut().enumerate() {
            if j < 2 || width > 8 {
                let words =
                    reorder(unit, unit.read(stream[8 * j..].as_chunks().0), SWAP_HALF_BYTES);
                *sum = unit.xor(*sum, unit.dot(words, bits));
            }
        }
    }
    let mut totals = [0; 3];
    for (total, sum) in totals.iter_mut().zip(sums) {
        *total = blocks_of(unit, sum)
            .into_iter()
            .fold(0, |total, part| total ^ u128::from_le_bytes(part));
    }
    totals[0] << 64 ^ totals[1] ^ totals[2] >> 64
}
