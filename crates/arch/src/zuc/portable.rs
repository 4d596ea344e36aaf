//! The kernel in plain Rust, whose S-boxes are Boolean circuits on bit planes.

use core::array::from_fn;

use super::rounds::{Job, Row, Words};
use super::sbox::{FEISTEL, S0_ROTATION, S1_CONSTANT, around_inversion};
use crate::ct::Mask;
use crate::sm4::algebra::{A, C, Matrix, SM4_FIELD};
use crate::sm4::{Block, circuit};

/// Plane i holds bit i of 32 separate bytes.
type Planes = [u32; 8];

/// S1 is SM4's S-box between these two maps, which undo that box's own and change the field.
const BEFORE: Matrix = around_inversion(SM4_FIELD).0.then(A.inverse());
const AFTER: Matrix = A.inverse().then(around_inversion(SM4_FIELD).1);

#[inline(always)]
fn s1(planes: Planes) -> Planes {
    let inner =
        circuit::substitute(circuit::affine(&BEFORE.0, const { A.inverse().apply(C) }, &planes));
    circuit::affine(&AFTER.0, const { AFTER.apply(C) ^ S1_CONSTANT }, &inner)
}

/// The Feistel functions in algebraic normal form: entry m holds the output bits that include the
/// product of the input bits in m.
const TERMS: [[u8; 16]; 3] = {
    let (mut terms, mut i) = (FEISTEL, 0);
    while i < 3 * 4 * 16 {
        let (round, bit, entry) = (i / 64, 1 << (i / 16 % 4), i % 16);
        if entry & bit != 0 {
            terms[round][entry] ^= terms[round][entry ^ bit];
        }
        i += 1;
    }
    terms
};

#[inline(always)]
fn feistel(terms: &[u8; 16], [a, b, c, d]: [u32; 4], other: [u32; 4]) -> [u32; 4] {
    let products: [u32; 16] = from_fn(|m| [!0, a, b, a & b][m % 4] & [!0, c, d, c & d][m / 4]);
    let image: [u32; 4] = circuit::affine(terms, 0, &products);
    from_fn(|i| other[i] ^ image[i])
}

#[inline(always)]
fn s0([a, b, c, d, e, f, g, h]: Planes) -> Planes {
    let middle = feistel(&TERMS[0], [a, b, c, d], [e, f, g, h]);
    let low = feistel(&TERMS[1], middle, [a, b, c, d]);
    let nibbles = [low, feistel(&TERMS[2], low, middle)];
    from_fn(|i| nibbles.as_flattened()[(i + 8 - S0_ROTATION as usize) % 8])
}

/// Turns eight words into their planes, and back.
#[inline(always)]
fn transpose(mut words: [u32; 8]) -> Planes {
    for (shift, mask) in [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f)] {
        let moved: [u32; 8] = from_fn(|i| (words[i & !shift] >> shift ^ words[i | shift]) & mask);
        words = from_fn(|i| words[i] ^ if i & shift == 0 { moved[i] << shift } else { moved[i] });
    }
    words
}

/// One lane, or the eight that fill the planes.
#[derive(Clone, Copy)]
pub struct Plain<const L: usize>;

impl<const L: usize> Plain<L> {
    #[inline(always)]
    fn through(words: [u32; L], sbox: impl Fn(Planes) -> Planes) -> [u32; L] {
        if L == 1 {
            // Only the low bit of each byte of a plane counts.
            let planes = sbox(from_fn(|i| words[0] >> i));
            return [(0..8).fold(0, |word, i| word | (planes[i] & 0x0101_0101) << i); L];
        }
        let words = transpose(sbox(transpose(from_fn(|lane| words[lane]))));
        from_fn(|lane| words[lane])
    }
}

/// The array of `$value` for each lane. It compiles much sooner than `from_fn`.
macro_rules! each {
    ($lane:ident => $value:expr) => {{
        let (mut words, mut $lane) = ([0; L], 0);
        while $lane < L {
            words[$lane] = $value;
            $lane += 1;
        }
        words
    }};
}

impl<const L: usize> Words for Plain<L> {
    type Vector = [u32; L];

    inline_methods! {
        fn load(self, lanes: &[u32]) { each!(i => lanes[i]) }
        fn splat(self, word: u32) { [word; L] }
        fn add(self, a: [u32; L], b: [u32; L]) { each!(i => a[i].wrapping_add(b[i])) }
        fn xor(self, a: [u32; L], b: [u32; L]) { each!(i => a[i] ^ b[i]) }
        fn and(self, a: [u32; L], b: [u32; L]) { each!(i => a[i] & b[i]) }
        fn or(self, a: [u32; L], b: [u32; L]) { each!(i => a[i] | b[i]) }
        fn left(self, words: [u32; L], bits: u32) { each!(i => words[i] << bits) }
        fn right(self, words: [u32; L], bits: u32) { each!(i => words[i] >> bits) }
    }

    #[inline(always)]
    fn store(self, words: [u32; L], lanes: &mut [u32]) {
        lanes[..L].copy_from_slice(&words);
    }

    #[inline(never)]
    fn substitute(self, [first, second]: [[u32; L]; 2]) -> [[u32; L]; 2] {
        [Self::through(first, s0), Self::through(second, s1)]
    }

    #[inline(always)]
    fn read(self, rows: &[Row], block: usize) -> [[u32; L]; 4] {
        from_fn(|word| each!(i => u32::from_ne_bytes(rows[i][block].as_chunks().0[word])))
    }

    #[inline(always)]
    fn write(self, words: [[u32; L]; 4], rows: &mut [Row], block: usize) {
        for (lane, row) in rows[..L].iter_mut().enumerate() {
            row[block] = from_fn(|i| words[i / 4][lane].to_be_bytes()[i % 4]);
        }
    }
}

pub fn run<const N: usize>(lanes: usize, job: &mut Job<N>) {
    if N == 1 {
        return job.run(Plain::<1>, Plain::<1>, 0);
    }
    for first in (0..lanes).step_by(8) {
        job.run(Plain::<8>, Plain::<8>, first);
    }
}

/// See [`super::hash`].
pub fn hash(message: &[Block], stream: &[u8]) -> u128 {
    let mut sum = [0; 2];
    for (word, stream) in
        message.as_flattened().as_chunks().0.iter().zip(stream.as_chunks::<8>().0.windows(3))
    {
        let word = u64::from_be_bytes(*word);
        let [mut high, mut middle, mut low] = from_fn(|i| u64::from_be_bytes(stream[i]));
        for bit in (0..64).rev() {
            let set = Mask::from_low_bit(word >> bit).word();
            sum = [sum[0] ^ high & set, sum[1] ^ middle & set];
            (high, middle, low) = (high << 1 | middle >> 63, middle << 1 | low >> 63, low << 1);
        }
    }
    u128::from(sum[0]) << 64 | u128::from(sum[1])
}
