//! The kernel for WebAssembly's vectors: four blocks at a time, each table a shuffle of a register.
//!
//! Bytes are inverted by Hamburg's method (CHES 2009). Write a byte as i·Y + j·Y¹⁶ over the subfield
//! of 16 elements, with k = i + j and ν = Y¹⁷. Then u = j + 1/(1/i + 1/νk) and v = i + 1/(1/j + 1/νk)
//! give its inverse as (Y¹⁶ + ν)/u + (Y + ν)/v. The state stays in the basis whose nibbles are i and k.
//!
//! A vector holds one word of four blocks, and each 32-bit lane the same byte of those words, so
//! moving lanes rotates the words.

use core::arch::wasm32::*;
use core::hint::black_box;
use core::mem::{transmute, zeroed};

use super::algebra::{A, C, Matrix, SM4_FIELD as F, W, Y, matrix};
use super::{Block, CK, Kernel, RoundKeys};

#[derive(Clone, Copy)]
pub struct Simd128;

const NU: u8 = F.multiply(Y, Y ^ 1);
/// From k in the low nibble and i in the high one to the byte, i + k·Y¹⁶.
const FROM_NIBBLES: Matrix =
    matrix!(|bit| F.multiply(F.power(W, bit % 4), if bit < 4 { Y ^ 1 } else { 1 }));
const TO_NIBBLES: Matrix = FROM_NIBBLES.inverse();
const ENTER: Matrix = A.then(TO_NIBBLES);

/// The linear layer is NEAR + FAR·R + FAR·R² + BOTH·R³, where R rotates by a byte.
const NEAR: Matrix = matrix!(|bit| 1 << bit ^ 1 << bit << 2);
const FAR: Matrix = Matrix::circulant(4);
const BOTH: Matrix = matrix!(|bit| NEAR.0[bit] ^ FAR.0[bit]);

macro_rules! table {
    (|$nibble:ident| $entry:expr) => {{
        let (mut entries, mut $nibble) = ([0; 16], 0_u8);
        while $nibble < 16 {
            entries[$nibble as usize] = $entry;
            $nibble += 1;
        }
        vector(entries)
    }};
}

pub const fn vector(bytes: Block) -> v128 {
    // SAFETY: any 16 bytes are a vector.
    unsafe { transmute(bytes) }
}

pub const fn bytes(vector: v128) -> Block {
    // SAFETY: a vector is any 16 bytes.
    unsafe { transmute(vector) }
}

/// Overwrites scratch space with zeros, which must be a `T`.
#[inline(always)]
pub unsafe fn wipe<T: Copy>(scratch: &mut T) {
    // SAFETY: the caller's promise.
    *scratch = unsafe { zeroed() };
    zeroize::optimization_barrier(scratch);
}

/// `numerator` over a subfield element, or 0 for 0.
const fn over(numerator: u8, nibble: u8) -> u8 {
    F.multiply(numerator, F.power(FROM_NIBBLES.apply(nibble << 4), 14))
}

/// 1/0 is an index out of range, for which the next shuffle gives 0.
const fn quotients(numerator: u8) -> v128 {
    table!(|n| if n == 0 { 0x80 } else { TO_NIBBLES.apply(over(numerator, n)) >> 4 })
}

const fn of_nibbles(map: Matrix) -> [v128; 2] {
    [table!(|n| map.apply(n)), table!(|n| map.apply(n << 4))]
}

const fn of_inverse(map: Matrix) -> [v128; 2] {
    [table!(|u| map.apply(over(Y ^ 1 ^ NU, u))), table!(|v| map.apply(over(Y ^ NU, v)))]
}

/// Read through [`black_box`], because engines build a constant vector anew at every use.
#[derive(Clone, Copy)]
struct Tables {
    nibble: v128,
    reciprocal: v128,
    scaled_reciprocal: v128,
    enter: [v128; 2],
    leave: [v128; 2],
    plain: [v128; 2],
    near: [v128; 2],
    far: [v128; 2],
    both: [v128; 2],
    /// What the S-box's two constants add before the inversion and after the linear layer.
    before: v128,
    after: v128,
    swap_bytes: v128,
    spread: v128,
    last_word: v128,
}

static TABLES: Tables = Tables {
    nibble: vector([0xf; 16]),
    reciprocal: quotients(1),
    scaled_reciprocal: quotients(F.power(NU, 14)),
    enter: of_nibbles(ENTER),
    leave: of_nibbles(ENTER.inverse()),
    plain: of_inverse(A),
    near: of_inverse(A.then(NEAR).then(ENTER)),
    far: of_inverse(A.then(FAR).then(ENTER)),
    both: of_inverse(A.then(BOTH).then(ENTER)),
    before: vector([TO_NIBBLES.apply(C); 16]),
    after: vector([FAR.then(ENTER).apply(C); 16]),
    swap_bytes: table!(|n| n ^ 3),
    spread: table!(|n| 3 - n / 4),
    last_word: table!(|n| (n == 12) as u8),
};

#[inline(always)]
pub fn look_up(tables: &[v128; 2], [first, second]: [v128; 2]) -> v128 {
    v128_xor(u8x16_swizzle(tables[0], first), u8x16_swizzle(tables[1], second))
}

/// Rotates each word left by one to three bytes.
#[inline(always)]
fn rotate<const BYTES: usize>(x: v128) -> v128 {
    match BYTES {
        1 => u32x4_shuffle::<1, 2, 3, 0>(x, x),
        2 => u32x4_shuffle::<2, 3, 0, 1>(x, x),
        _ => u32x4_shuffle::<3, 0, 1, 2>(x, x),
    }
}

#[inline(always)]
fn interleave(a: v128, b: v128) -> [v128; 2] {
    [
        u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
        u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
    ]
}

/// Four blocks.
type Group = [v128; 4];

impl Tables {
    #[inline(always)]
    fn split(&self, bytes: v128) -> [v128; 2] {
        [v128_and(bytes, self.nibble), v128_and(u16x8_shr(bytes, 4), self.nibble)]
    }

    /// Each byte's u and v.
    #[inline(always)]
    fn invert(&self, [k, i]: [v128; 2]) -> [v128; 2] {
        let (j, shared) = (v128_xor(i, k), u8x16_swizzle(self.scaled_reciprocal, k));
        let reciprocal = |x| u8x16_swizzle(self.reciprocal, x);
        [
            v128_xor(reciprocal(v128_xor(reciprocal(i), shared)), j),
            v128_xor(reciprocal(v128_xor(reciprocal(j), shared)), i),
        ]
    }

    #[inline(never)]
    fn enter_key(&self, word: u32) -> v128 {
        v128_xor(look_up(&self.enter, self.split(u32x4_splat(word))), self.before)
    }

    /// Applies `map` to each byte, after shuffling each group's 64 bytes like cards: twice to slice
    /// its blocks, and four times more to bring them back.
    #[inline(never)]
    fn convert(&self, groups: &mut [Group], shuffles: usize, map: &[v128; 2]) {
        for group in groups {
            let [mut a, mut b, mut c, mut d] = *group;
            for _ in 0..shuffles {
                ([a, b], [c, d]) = (interleave(a, c), interleave(b, d));
            }
            *group = [a, b, c, d];
            for word in group {
                *word = look_up(map, self.split(*word));
            }
        }
    }

    /// The groups are independent, so the CPU overlaps their rounds.
    #[inline(always)]
    fn side_by_side(self, keys: &[v128; 33], groups: &mut [Group]) {
        for &key in &keys[..32] {
            for group in &mut *groups {
                let [a, b, c, d] = *group;
                let inverse = self.invert(self.split(v128_xor(v128_xor(key, b), v128_xor(c, d))));
                let far = look_up(&self.far, inverse);
                let half = v128_xor(look_up(&self.near, inverse), rotate::<2>(far));
                let mixed = v128_xor(half, rotate::<3>(v128_xor(half, far)));
                *group = [b, c, d, v128_xor(a, mixed)];
            }
        }
        for group in groups {
            let [a, b, c, d] = *group;
            *group = [d, c, b, a];
        }
    }

    /// CBC from an IV of zeros. Each round waits for the last, so its chain of steps is kept short.
    #[inline(always)]
    fn in_turn(self, keys: &[v128; 33], groups: &mut [Group], count: usize) {
        // With each byte alone in its lane, a shift gives the high nibble.
        let low = black_box(u32x4_splat(0xff));
        let [mut a, mut b, mut c, mut d] = [u32x4_splat(0); 4];
        for block in 0..count {
            let (group, shift) = (&mut groups[block / 4], 8 * block as u32);
            let plain = |word: usize| v128_and(u32x4_shr(group[word], shift), low);
            [a, b, c, d] = [
                v128_xor(plain(0), d),
                v128_xor(plain(1), c),
                v128_xor(plain(2), b),
                v128_xor(plain(3), a),
            ];
            // The compiler would turn a tree of XORs into a chain, but not across the loop's end.
            let mut halves = [v128_xor(v128_and(keys[0], low), b), v128_xor(c, d)];
            let mut rounds = 0;
            let mut others = v128_xor(halves[0], c);
            loop {
                let input = v128_xor(halves[0], halves[1]);
                d = v128_xor(input, others);
                if rounds == 32 {
                    break;
                }
                rounds += 1;
                let inverse = self.invert([v128_and(input, self.nibble), u32x4_shr(input, 4)]);
                others = v128_xor(v128_and(keys[rounds], low), v128_xor(c, d));
                let known = v128_xor(others, a);
                let far = look_up(&self.far, inverse);
                halves = [
                    v128_xor(v128_xor(known, look_up(&self.near, inverse)), rotate::<1>(far)),
                    v128_xor(rotate::<2>(far), rotate::<3>(look_up(&self.both, inverse))),
                ];
                [a, b, c] = [b, c, d];
            }
            for (word, new) in group.iter_mut().zip(&[d, c, b, a]) {
                let kept = v128_andnot(*word, u32x4_shl(low, shift));
                *word = v128_or(kept, u32x4_shl(*new, shift));
            }
        }
    }
}

/// ECB, or CBC if there is a `state`.
#[inline(never)]
fn run(keys: &RoundKeys, mut state: Option<&mut Block>, blocks: &mut [Block]) {
    let tables = black_box(&TABLES);
    // SAFETY: zeros are vectors.
    let mut scratch: ([v128; 33], [Group; 16]) = unsafe { zeroed() };
    let (entered, groups) = &mut scratch;
    for round in 0..32 {
        // No round adds `after`, so words 4 to 7 of every 8 lack it. A key makes up for it if its
        // round reads an odd number of those.
        let lacking = u32x4_splat((0x5a5a_5a5a_u32 >> round & 1).wrapping_neg());
        let key = u8x16_swizzle(tables.enter_key(keys[round]), tables.spread);
        entered[round] = v128_xor(key, v128_and(tables.after, lacking));
    }
    for batch in blocks.chunks_mut(64) {
        let (count, groups) = (batch.len(), &mut groups[..batch.len().div_ceil(4)]);
        let (own, theirs) = (groups.as_mut_ptr().cast::<Block>(), batch.as_mut_ptr());
        // SAFETY: both hold `count` blocks.
        unsafe { own.copy_from_nonoverlapping(theirs, count) };
        if let Some(state) = &state {
            groups[0][0] = v128_xor(groups[0][0], vector(**state));
        }
        tables.convert(groups, 2, &tables.enter);
        match state {
            Some(_) => tables.in_turn(entered, groups, count),
            None => tables.side_by_side(entered, groups),
        }
        tables.convert(groups, 4, &tables.leave);
        // SAFETY: as above.
        unsafe { theirs.copy_from_nonoverlapping(groups.as_ptr().cast(), count) };
        if let Some(state) = &mut state {
            **state = batch[count - 1];
        }
    }
    // SAFETY: zeros are vectors.
    unsafe { wipe(&mut scratch) };
}

impl Kernel for Simd128 {
    fn expand(self, seed: &[u32; 4], keys: &mut RoundKeys) {
        let (tables, [mut a, mut b, mut c, mut d]) = (black_box(&TABLES), *seed);
        let mut constant = CK[0];
        for key in keys {
            let input = tables.split(tables.enter_key(b ^ c ^ d ^ constant));
            let s = look_up(&tables.plain, tables.invert(input));
            let s = u32x4_extract_lane::<0>(s) ^ u32::from_ne_bytes([C; 4]);
            *key = a ^ s ^ s.rotate_left(13) ^ s.rotate_left(23);
            [a, b, c, d] = [b, c, d, *key];
            // Adds 28 to each byte, in less room than the table takes.
            constant = ((constant & 0x7f7f_7f7f) + 0x1c1c_1c1c) ^ constant & 0x8080_8080;
        }
    }

    fn crypt(self, keys: &RoundKeys, blocks: &mut [Block]) {
        run(keys, None, blocks);
    }

    fn chain(self, keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
        run(keys, Some(state), blocks);
    }
}

// A build for size vectorises no loop, so these two are written in vectors.

/// See [`super::xor`].
#[inline(never)]
pub fn xor(data: &mut [u8], mask: &[u8]) {
    let (mut data, mut mask) = (data, mask);
    while data.len() >= 16 && mask.len() >= 16 {
        // SAFETY: both have 16 bytes, and the instructions need no alignment.
        unsafe {
            let to = data.as_mut_ptr().cast();
            v128_store(to, v128_xor(v128_load(to), v128_load(mask.as_ptr().cast())));
            (data, mask) = (data.get_unchecked_mut(16..), mask.get_unchecked(16..));
        }
    }
    for i in 0..data.len().min(mask.len()) {
        data[i] ^= mask[i];
    }
}

/// XORs in the key stream from `counter` on, of which only the last 32 bits count, and wrap.
/// Returns the last block of key stream.
pub fn ctr32(keys: &RoundKeys, counter: &Block, data: &mut [u8]) -> Block {
    let (Tables { swap_bytes, last_word, .. }, mut count) = (black_box(&TABLES), 1);
    let mut counter = u8x16_swizzle(vector(*counter), *swap_bytes);
    // SAFETY: zeros are blocks.
    let mut stream: [Block; 256] = unsafe { zeroed() };
    for batch in data.chunks_mut(size_of_val(&stream)) {
        count = batch.len().div_ceil(16);
        let stream = &mut stream[..count];
        for block in &mut *stream {
            *block = bytes(u8x16_swizzle(counter, *swap_bytes));
            counter = u32x4_add(counter, *last_word);
        }
        run(keys, None, stream);
        xor(batch, stream.as_flattened());
    }
    let last = stream[count - 1];
    // SAFETY: zeros are blocks.
    unsafe { wipe(&mut stream) };
    last
}
