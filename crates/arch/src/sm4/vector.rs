//! What the vector kernels share: the rounds' order, and the basis in which they work.
//!
//! Vector units invert in AES's field. The state stays in the basis of that inversion's input, and
//! everything linear between two inversions folds into two maps on bytes. With R for a rotation by
//! one byte, a round adds (1 + R³)·NEAR + (R + R² + R³)·FAR, each applied to the inverted bytes.

use super::algebra::{A, C, Field, Matrix, SM4_FIELD, least, matrix};
use super::{Block, CK, RoundKeys};
use crate::wiped::Wiped;

pub const AES_FIELD: Field = Field(0x1b);

/// The isomorphism that sends x to `root`, if that is a root of SM4's polynomial.
const fn powers(root: u8) -> Matrix {
    matrix!(|bit| AES_FIELD.power(root, bit))
}
const TO_AES: Matrix =
    powers(least!(|root| powers(root).apply(SM4_FIELD.0) == AES_FIELD.power(root, 8)));

/// S(x) = OUTPUT·(ENTER·x + ENTER_CONSTANT)⁻¹ + C. The round keys carry the first constant.
pub const ENTER: Matrix = A.then(TO_AES);
pub const ENTER_CONSTANT: u8 = TO_AES.apply(C);
pub const OUTPUT: Matrix = TO_AES.inverse().then(A);
pub const LEAVE: Matrix = ENTER.inverse();

pub const NEAR: Matrix = OUTPUT.then(matrix!(|bit| 0b101 << bit)).then(ENTER);
pub const FAR: Matrix = OUTPUT.then(Matrix::circulant(0b100)).then(ENTER);
pub const BOTH: Matrix = matrix!(|bit| NEAR.0[bit] ^ FAR.0[bit]);
/// Also that of BOTH. NEAR needs none, since 1 + R³ cancels a constant.
pub const FAR_CONSTANT: u8 = ENTER.apply(C.rotate_left(2));

/// The byte shuffle that reverses each word.
pub const SWAP_BYTES: Block = [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12];

pub const SPREAD_BYTES: Block = [3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0];

pub const ROTATE_8: Block = [3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10, 15, 12, 13, 14];
pub const ROTATE_16: Block = [2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13];
pub const ROTATE_24: Block = [1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12];

/// Methods made of register-only intrinsics, on a type that stands for a CPU token.
macro_rules! intrinsic_methods {
    ($(fn $name:ident($self:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($self $(, $argument: $type)*) -> $result {
            // SAFETY: `self` proves that the CPU has these instructions.
            unsafe { $body }
        }
    )*};
}

/// `Unit::read` and `Unit::write` for a vector of one block.
macro_rules! one_block_access {
    ($vector:ty) => {
        #[inline(always)]
        fn read(self, blocks: &[Block]) -> $vector {
            self.repeat(*blocks.first().unwrap_or(&[0; 16]))
        }

        #[inline(always)]
        fn write(self, vector: $vector, blocks: &mut [Block]) {
            if let Some(first) = blocks.first_mut() {
                // SAFETY: both types are any 16 bytes.
                *first = unsafe { transmute::<$vector, Block>(vector) };
            }
        }
    };
}

/// Implements `Kernel` for a token, given how it makes its `Lanes` and its `Serial`.
macro_rules! vector_kernel {
    ($token:ty, $features:literal, |$cpu:pat_param| $parts:expr) => {
        impl Kernel for $token {
            fn expand(self, seed: &[u32; 4], keys: &mut RoundKeys) {
                let $cpu = self;
                let (_, serial) = $parts;
                self.vectorize(
                    #[inline(always)]
                    || vector::expand(serial, seed, keys),
                );
            }

            #[inline(never)]
            fn crypt(self, keys: &RoundKeys, blocks: &mut [Block]) {
                let $cpu = self;
                let (lanes, _) = $parts;
                self.vectorize(
                    #[inline(always)]
                    || vector::crypt(lanes, &lanes.enter_keys(keys), blocks),
                );
            }

            fn chain(self, keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
                let $cpu = self;
                let (lanes, serial) = $parts;
                self.vectorize(
                    #[inline(always)]
                    || vector::chain(serial, &lanes.enter_keys(keys), state, blocks),
                );
            }

            #[inline(always)]
            fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
                #[target_feature(enable = $features)]
                fn enabled<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: the token proves that the CPU has these features.
                unsafe { enabled(work) }
            }
        }
    };
}

/// A vector of 32-bit words.
pub trait Words: Copy {
    type Vector: Copy;
    fn splat(self, word: u32) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    #[inline(always)]
    fn xor3(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector {
        self.xor(self.xor(a, b), c)
    }
    /// `sum` plus the round function of `input`.
    fn round(self, sum: Self::Vector, input: Self::Vector) -> Self::Vector;
}

/// Many blocks at once.
pub trait Lanes: Words {
    /// The blocks that fit one vector.
    const BLOCKS: usize;
    /// The round keys in the working basis.
    fn enter_keys(self, keys: &RoundKeys) -> Wiped<u32, 32>;
    /// The first blocks, as many as there are and fit, in the working basis.
    fn load(self, blocks: &[Block]) -> Self::Vector;
    fn store(self, vector: Self::Vector, blocks: &mut [Block]);
    /// Each byte of a word, most significant first, repeated to fill a word.
    fn spread(self, word: u32) -> [u32; 4];
    fn swap_bytes(self, words: Self::Vector) -> Self::Vector;
    /// Alternates the bytes of two vectors, from the low and then the high half of each 128 bits.
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    /// NEAR and BOTH of each byte's inverse.
    fn invert(self, bytes: Self::Vector) -> [Self::Vector; 2];
    /// Transposes the 4×4 words in each 128 bits.
    fn transpose(self, rows: [Self::Vector; 4]) -> [Self::Vector; 4];
}

/// Each vector holds copies of one word.
pub trait Serial: Words {
    /// A block's words, in the working basis.
    fn load(self, block: &Block) -> [Self::Vector; 4];
    fn store(self, words: [Self::Vector; 4]) -> Block;
    fn word(self, vector: Self::Vector) -> u32;
    /// `sum` plus the key schedule's function of `input`, in the standard basis.
    fn key_round(self, sum: Self::Vector, input: Self::Vector) -> Self::Vector;
}

// The functions below use no closure: one would be compiled without the caller's CPU features.

/// Up to G groups of four vectors, each holding one word of every block in its group.
#[inline(always)]
fn crypt_groups<L: Lanes, const G: usize>(lanes: L, keys: &RoundKeys, blocks: &mut [Block]) {
    let mut groups = [[lanes.splat(0); 4]; G];
    for (g, group) in groups.iter_mut().enumerate() {
        for (i, row) in group.iter_mut().enumerate() {
            let start = blocks.len().min((4 * g + i) * L::BLOCKS);
            *row = lanes.swap_bytes(lanes.load(&blocks[start..]));
        }
        *group = lanes.transpose(*group);
    }
    for keys in keys.as_chunks::<4>().0 {
        two_rounds(lanes, &mut groups, keys[0], keys[1]);
        two_rounds(lanes, &mut groups, keys[2], keys[3]);
    }
    for (g, [a, b, c, d]) in groups.into_iter().enumerate() {
        for (i, row) in lanes.transpose([d, c, b, a]).into_iter().enumerate() {
            let start = blocks.len().min((4 * g + i) * L::BLOCKS);
            lanes.store(lanes.swap_bytes(row), &mut blocks[start..]);
        }
    }
}

/// Both rounds' inputs include c ^ d.
#[inline(always)]
fn two_rounds<L: Lanes, const G: usize>(
    lanes: L,
    groups: &mut [[L::Vector; 4]; G],
    first: u32,
    second: u32,
) {
    let (first, second) = (lanes.splat(first), lanes.splat(second));
    for [a, b, c, d] in groups.iter_mut() {
        *a = lanes.round(*a, lanes.xor3(lanes.xor(*c, *d), first, *b));
    }
    for group in groups {
        let [a, b, c, d] = *group;
        *group = [c, d, a, lanes.round(b, lanes.xor3(lanes.xor(c, d), second, a))];
    }
}

/// Transposes the 16×16 bytes in each 128 bits.
#[inline(always)]
fn transpose_bytes<L: Lanes>(lanes: L, rows: [L::Vector; 16]) -> [L::Vector; 16] {
    riffle(lanes, riffle(lanes, riffle(lanes, riffle(lanes, rows))))
}

#[inline(always)]
fn riffle<L: Lanes>(lanes: L, rows: [L::Vector; 16]) -> [L::Vector; 16] {
    // Spelled out, since a loop would keep the rows in memory.
    let [a0, a1] = lanes.interleave(rows[0], rows[8]);
    let [b0, b1] = lanes.interleave(rows[1], rows[9]);
    let [c0, c1] = lanes.interleave(rows[2], rows[10]);
    let [d0, d1] = lanes.interleave(rows[3], rows[11]);
    let [e0, e1] = lanes.interleave(rows[4], rows[12]);
    let [f0, f1] = lanes.interleave(rows[5], rows[13]);
    let [g0, g1] = lanes.interleave(rows[6], rows[14]);
    let [h0, h1] = lanes.interleave(rows[7], rows[15]);
    [a0, a1, b0, b1, c0, c1, d0, d1, e0, e1, f0, f1, g0, g1, h0, h1]
}

/// One round on words held as a vector for each byte, most significant first.
#[inline(always)]
fn sliced_round<L: Lanes>(
    lanes: L,
    target: &mut [L::Vector; 4],
    [newest, b, c]: [&[L::Vector; 4]; 3],
    key: &[u32; 4],
) {
    let [mut near, mut both, mut terms] = [*target; 3];
    for i in 0..4 {
        let input = lanes.xor3(lanes.xor(b[i], c[i]), lanes.splat(key[i]), newest[i]);
        [near[i], both[i]] = lanes.invert(input);
    }
    // The round adds (R + R² + R³)·(BOTH + R³·NEAR), which is the same map.
    for i in 0..4 {
        terms[i] = lanes.xor(both[i], near[(i + 3) % 4]);
    }
    let pairs = [lanes.xor(terms[0], terms[1]), lanes.xor(terms[2], terms[3])];
    for i in 0..4 {
        target[i] = lanes.xor3(target[i], terms[i ^ 1], pairs[1 - i / 2]);
    }
}

/// S sets of sixteen vectors. With a vector for each byte of the block, rotations cost nothing. A
/// second set fills the time in which the first waits for its inversions.
#[inline(always)]
fn crypt_sliced<L: Lanes, const S: usize>(lanes: L, key_bytes: &[u32; 128], blocks: &mut [Block]) {
    let mut sets = [[[lanes.splat(0); 4]; 4]; S];
    for (set, blocks) in sets.iter_mut().zip(blocks.chunks_exact(16 * L::BLOCKS)) {
        let mut rows = [lanes.splat(0); 16];
        for (i, row) in rows.iter_mut().enumerate() {
            *row = lanes.load(&blocks[i * L::BLOCKS..]);
        }
        set.as_flattened_mut().copy_from_slice(&transpose_bytes(lanes, rows));
    }
    for keys in key_bytes.as_chunks().0.as_chunks::<4>().0 {
        for [a, b, c, d] in &mut sets {
            sliced_round(lanes, a, [b, c, d], &keys[0]);
        }
        for [a, b, c, d] in &mut sets {
            sliced_round(lanes, b, [a, c, d], &keys[1]);
        }
        for [a, b, c, d] in &mut sets {
            sliced_round(lanes, c, [d, a, b], &keys[2]);
        }
        for [a, b, c, d] in &mut sets {
            sliced_round(lanes, d, [c, a, b], &keys[3]);
        }
    }
    for (&[a, b, c, d], blocks) in sets.iter().zip(blocks.chunks_exact_mut(16 * L::BLOCKS)) {
        let mut rows = [lanes.splat(0); 16];
        rows.copy_from_slice([d, c, b, a].as_flattened());
        for (i, row) in transpose_bytes(lanes, rows).into_iter().enumerate() {
            lanes.store(row, &mut blocks[i * L::BLOCKS..]);
        }
    }
}

#[inline(always)]
pub fn crypt<L: Lanes>(lanes: L, keys: &RoundKeys, blocks: &mut [Block]) {
    let (group, set) = (4 * L::BLOCKS, 16 * L::BLOCKS);
    let (sets, rest) = blocks.split_at_mut(blocks.len() / set * set);
    if !sets.is_empty() {
        // Each byte fills a word, because words are broadcast by a plain load.
        let mut key_bytes = Wiped::<u32, 128>::default();
        for (bytes, key) in key_bytes.as_chunks_mut::<4>().0.iter_mut().zip(keys) {
            *bytes = lanes.spread(*key);
        }
        for batch in sets.chunks_mut(2 * set) {
            if batch.len() == 2 * set {
                crypt_sliced::<L, 2>(lanes, &key_bytes, batch);
            } else {
                crypt_sliced::<L, 1>(lanes, &key_bytes, batch);
            }
        }
    }
    // One group waits on latency, so a second or third costs less than a pass of its own.
    for rest in rest.chunks_mut(if rest.len() > 3 * group { 2 * group } else { 3 * group }) {
        match rest.len().div_ceil(group) {
            1 => crypt_groups::<L, 1>(lanes, keys, rest),
            2 => crypt_groups::<L, 2>(lanes, keys, rest),
            _ => crypt_groups::<L, 3>(lanes, keys, rest),
        }
    }
}

/// One round, arranged so that it yields the next round's input directly. The new word follows
/// from that input, off the critical path.
#[inline(always)]
fn step<S: Serial, const SCHEDULE: bool>(
    serial: S,
    words: &mut [S::Vector; 4],
    input: &mut S::Vector,
    next_key: u32,
) {
    let [a, b, c, d] = *words;
    let others = serial.xor3(c, serial.splat(next_key), d);
    let sum = serial.xor(a, others);
    *input = if SCHEDULE { serial.key_round(sum, *input) } else { serial.round(sum, *input) };
    *words = [b, c, d, serial.xor(*input, others)];
}

#[inline(always)]
fn first_input<S: Serial>(serial: S, [_, b, c, d]: [S::Vector; 4], key: u32) -> S::Vector {
    serial.xor3(serial.xor(d, serial.splat(key)), c, b)
}

#[inline(always)]
pub fn expand<S: Serial>(serial: S, &[a, b, c, d]: &[u32; 4], keys: &mut RoundKeys) {
    let mut words = [serial.splat(a), serial.splat(b), serial.splat(c), serial.splat(d)];
    let mut input = first_input(serial, words, CK[0]);
    for (round, key) in keys.iter_mut().enumerate() {
        step::<S, true>(serial, &mut words, &mut input, CK[(round + 1) % 32]);
        *key = serial.word(words[3]);
    }
}

#[inline(always)]
pub fn chain<S: Serial>(serial: S, keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
    let mut words = serial.load(state);
    for block in blocks {
        for (word, added) in words.iter_mut().zip(serial.load(block)) {
            *word = serial.xor(*word, added);
        }
        let mut input = first_input(serial, words, keys[0]);
        for round in 0..32 {
            step::<S, false>(serial, &mut words, &mut input, keys[(round + 1) % 32]);
        }
        words = [words[3], words[2], words[1], words[0]];
        *block = serial.store(words);
    }
    *state = serial.store(words);
}
