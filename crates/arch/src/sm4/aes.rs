//! The rounds for any vector unit that has AES. Its last round inverts the bytes, and each linear
//! map is two byte shuffles of a register, one for each nibble.

use super::algebra::{C, Matrix};
use super::vector::*;
use super::{Block, RoundKeys};
use crate::wiped::Wiped;

/// The instructions that the rounds need. Each works on every 128 bits apart.
pub trait Unit: Copy {
    type Vector: Copy;
    /// The blocks that fit one vector.
    const BLOCKS: usize;

    fn repeat(self, block: Block) -> Self::Vector;
    fn splat(self, word: u32) -> Self::Vector;
    /// The first blocks, as many as there are and fit.
    fn read(self, blocks: &[Block]) -> Self::Vector;
    fn write(self, vector: Self::Vector, blocks: &mut [Block]);
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shuffle(self, bytes: Self::Vector, order: Self::Vector) -> Self::Vector;
    /// The low and the high four bits of each byte.
    fn nibbles(self, bytes: Self::Vector) -> [Self::Vector; 2];
    /// AES's ShiftRows and SubBytes.
    fn last_round(self, bytes: Self::Vector) -> Self::Vector;
    /// See [`Lanes::interleave`].
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    /// See [`Lanes::transpose`].
    fn transpose(self, rows: [Self::Vector; 4]) -> [Self::Vector; 4];
}

/// A unit of 128 bits.
pub trait NarrowUnit: Unit {
    /// For copies of one word, the sum of its left rotations by 13 and 23 bits.
    fn key_rotations(self, words: Self::Vector) -> Self::Vector;
}

/// An affine map's values on the low and the high nibble.
pub type Map = [Block; 2];

pub const fn map(matrix: Matrix, constant: u8) -> Map {
    let (mut low, mut high, mut nibble) = ([0; 16], [0; 16], 0);
    while nibble < 16 {
        low[nibble] = matrix.apply(nibble as u8) ^ constant;
        high[nibble] = matrix.apply((nibble as u8) << 4);
        nibble += 1;
    }
    [low, high]
}

/// A map of inverted bytes, for bytes that have also passed AES's own affine map.
pub const fn after_aes(matrix: Matrix, constant: u8) -> Map {
    let matrix = Matrix::circulant(0x1f).inverse().then(matrix);
    map(matrix, constant ^ matrix.apply(0x63))
}

const ENTER_MAP: Map = map(ENTER, 0);
const ENTER_KEY_MAP: Map = map(ENTER, ENTER_CONSTANT);
const LEAVE_MAP: Map = map(LEAVE, 0);
const NEAR_MAP: Map = after_aes(NEAR, 0);
const FAR_MAP: Map = after_aes(FAR, FAR_CONSTANT);
const BOTH_MAP: Map = after_aes(BOTH, FAR_CONSTANT);
const OUTPUT_MAP: Map = after_aes(OUTPUT, C);

const UNSHIFT_ROWS: Block = [0, 13, 10, 7, 4, 1, 14, 11, 8, 5, 2, 15, 12, 9, 6, 3];

#[inline(always)]
pub fn reorder<U: Unit>(unit: U, bytes: U::Vector, order: Block) -> U::Vector {
    unit.shuffle(bytes, unit.repeat(order))
}

#[inline(always)]
pub fn apply<U: Unit>(unit: U, [low, high]: Map, bytes: U::Vector) -> U::Vector {
    let [lower, upper] = unit.nibbles(bytes);
    unit.xor(unit.shuffle(unit.repeat(low), lower), unit.shuffle(unit.repeat(high), upper))
}

/// AES's S-box on each byte, in its place.
#[inline(always)]
pub fn substitute<U: Unit>(unit: U, bytes: U::Vector) -> U::Vector {
    reorder(unit, unit.last_round(bytes), UNSHIFT_ROWS)
}

/// Many blocks in the vectors of `U`.
#[derive(Clone, Copy)]
pub struct Many<U>(pub U);

impl<U: Unit> Words for Many<U> {
    type Vector = U::Vector;

    #[inline(always)]
    fn splat(self, word: u32) -> U::Vector {
        self.0.splat(word)
    }

    #[inline(always)]
    fn xor(self, a: U::Vector, b: U::Vector) -> U::Vector {
        self.0.xor(a, b)
    }

    #[inline(always)]
    fn round(self, sum: U::Vector, input: U::Vector) -> U::Vector {
        let s = substitute(self.0, input);
        let far = apply(self.0, FAR_MAP, s);
        // (1 + R³)·R² = R + R² saves a rotation.
        let half = self.xor(apply(self.0, NEAR_MAP, s), reorder(self.0, far, ROTATE_16));
        self.xor3(sum, half, reorder(self.0, self.xor(half, far), ROTATE_24))
    }
}

impl<U: Unit> Lanes for Many<U> {
    const BLOCKS: usize = U::BLOCKS;

    #[inline(always)]
    fn enter_keys(self, keys: &RoundKeys) -> Wiped<u32, 32> {
        let mut entered = Wiped(*keys);
        // SAFETY: both types are any 128 bytes, and blocks need no alignment.
        let blocks = unsafe { &mut *(&raw mut entered.0).cast::<[Block; 8]>() };
        for part in blocks.chunks_exact_mut(U::BLOCKS) {
            self.0.write(apply(self.0, ENTER_KEY_MAP, self.0.read(part)), part);
        }
        entered
    }

    #[inline(always)]
    fn load(self, blocks: &[Block]) -> U::Vector {
        apply(self.0, ENTER_MAP, self.0.read(blocks))
    }

    #[inline(always)]
    fn store(self, vector: U::Vector, blocks: &mut [Block]) {
        self.0.write(apply(self.0, LEAVE_MAP, vector), blocks);
    }

    #[inline(always)]
    fn spread(self, word: u32) -> [u32; 4] {
        let mut spread = [[0; 16]];
        self.0.write(reorder(self.0, self.splat(word), SPREAD_BYTES), &mut spread);
        // SAFETY: both types are any 16 bytes.
        unsafe { core::mem::transmute::<Block, [u32; 4]>(spread[0]) }
    }

    #[inline(always)]
    fn swap_bytes(self, words: U::Vector) -> U::Vector {
        reorder(self.0, words, SWAP_BYTES)
    }

    #[inline(always)]
    fn interleave(self, a: U::Vector, b: U::Vector) -> [U::Vector; 2] {
        self.0.interleave(a, b)
    }

    #[inline(always)]
    fn invert(self, bytes: U::Vector) -> [U::Vector; 2] {
        let s = substitute(self.0, bytes);
        [apply(self.0, NEAR_MAP, s), apply(self.0, BOTH_MAP, s)]
    }

    #[inline(always)]
    fn transpose(self, rows: [U::Vector; 4]) -> [U::Vector; 4] {
        self.0.transpose(rows)
    }
}

/// With the same word in every column, AES's ShiftRows changes nothing.
#[derive(Clone, Copy)]
pub struct OneBlock<U>(pub U);

impl<U: NarrowUnit> Words for OneBlock<U> {
    type Vector = U::Vector;

    #[inline(always)]
    fn splat(self, word: u32) -> U::Vector {
        self.0.splat(word)
    }

    #[inline(always)]
    fn xor(self, a: U::Vector, b: U::Vector) -> U::Vector {
        self.0.xor(a, b)
    }

    #[inline(always)]
    fn round(self, sum: U::Vector, input: U::Vector) -> U::Vector {
        let (unit, s) = (self.0, self.0.last_round(input));
        let (near, far) = (apply(unit, NEAR_MAP, s), apply(unit, FAR_MAP, s));
        let middle = self.xor(reorder(unit, far, ROTATE_8), reorder(unit, far, ROTATE_16));
        self.xor3(self.xor(sum, near), reorder(unit, self.xor(near, far), ROTATE_24), middle)
    }
}

impl<U: NarrowUnit> Serial for OneBlock<U> {
    #[inline(always)]
    fn load(self, block: &Block) -> [U::Vector; 4] {
        let words = reorder(self.0, self.0.repeat(*block), SWAP_BYTES);
        self.0.transpose([apply(self.0, ENTER_MAP, words); 4])
    }

    #[inline(always)]
    fn store(self, words: [U::Vector; 4]) -> Block {
        let (words, mut block) = (apply(self.0, LEAVE_MAP, self.0.transpose(words)[0]), [[0; 16]]);
        self.0.write(reorder(self.0, words, SWAP_BYTES), &mut block);
        block[0]
    }

    #[inline(always)]
    fn word(self, vector: U::Vector) -> u32 {
        let mut block = [[0; 16]];
        self.0.write(vector, &mut block);
        u32::from_le_bytes(block[0].as_chunks().0[0])
    }

    #[inline(always)]
    fn key_round(self, sum: U::Vector, input: U::Vector) -> U::Vector {
        let s = self.0.last_round(apply(self.0, ENTER_KEY_MAP, input));
        let s = apply(self.0, OUTPUT_MAP, s);
        self.xor3(sum, s, self.0.key_rotations(s))
    }
}
