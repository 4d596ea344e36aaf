//! The kernel for WebAssembly's vectors: four blocks at a time, each table a shuffle of a register.
//!
//! Bytes are inverted by Hamburg's method (CHES 2009). Write a byte as i·Y + j·Y¹⁶ over the subfield
//! of 16 elements, with k = i + j and ν = Y¹⁷. Then u = j + 1/(1/i + 1/νk) and v = i + 1/(1/j + 1/νk)
//! give its inverse as (Y¹⁶ + ν)/u + (Y + ν)/v. The state stays in the basis whose nibbles are i and k.

use core::arch::wasm32::*;
use core::hint::black_box;
use core::mem::transmute;

use super::algebra::{A, C, Matrix, SM4_FIELD as F, W, Y, matrix};
use super::{Block, CK, Kernel, RoundKeys};
use crate::wiped::Wiped;

#[derive(Clone, Copy)]
pub struct Simd128;

const NU: u8 = F.multiply(Y, Y ^ 1);
/// From k in the low nibble and i in the high one to the byte, i + k·Y¹⁶.
const FROM_NIBBLES: Matrix =
    matrix!(|bit| F.multiply(F.power(W, bit % 4), if bit < 4 { Y ^ 1 } else { 1 }));
const TO_NIBBLES: Matrix = FROM_NIBBLES.inverse();
const ENTER: Matrix = A.then(TO_NIBBLES);

/// The linear layer is NEAR + FAR·R + FAR·R² + (NEAR + FAR)·R³, where R rotates by a byte.
const NEAR: Matrix = matrix!(|bit| 1 << bit ^ 1 << bit << 2);
const FAR: Matrix = Matrix::circulant(4);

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
    /// What the S-box's two constants add before the inversion and after the linear layer.
    before: v128,
    after: v128,
    swap_bytes: v128,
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
    before: vector([TO_NIBBLES.apply(C); 16]),
    after: vector([FAR.then(ENTER).apply(C); 16]),
    swap_bytes: table!(|n| n ^ 3),
};

#[inline(always)]
fn look_up(tables: &[v128; 2], [first, second]: [v128; 2]) -> v128 {
    v128_xor(u8x16_swizzle(tables[0], first), u8x16_swizzle(tables[1], second))
}

#[inline(always)]
fn xor3(a: v128, b: v128, c: v128) -> v128 {
    v128_xor(v128_xor(a, b), c)
}

impl Tables {
    #[inline(always)]
    fn split(&self, bytes: v128) -> [v128; 2] {
        [v128_and(bytes, self.nibble), v128_and(u16x8_shr(bytes, 4), self.nibble)]
    }

    /// Each byte's u and v.
    #[inline(always)]
    fn invert(&self, bytes: v128) -> [v128; 2] {
        let [k, i] = self.split(bytes);
        let (j, shared) = (v128_xor(i, k), u8x16_swizzle(self.scaled_reciprocal, k));
        let reciprocal = |x| u8x16_swizzle(self.reciprocal, x);
        [
            v128_xor(reciprocal(v128_xor(reciprocal(i), shared)), j),
            v128_xor(reciprocal(v128_xor(reciprocal(j), shared)), i),
        ]
    }

    #[inline(always)]
    fn enter_key(&self, word: u32) -> v128 {
        v128_xor(look_up(&self.enter, self.split(u32x4_splat(word))), self.before)
    }

    #[inline(always)]
    fn load(&self, block: &Block) -> v128 {
        look_up(&self.enter, self.split(u8x16_swizzle(vector(*block), self.swap_bytes)))
    }

    #[inline(always)]
    fn store(&self, words: v128) -> Block {
        bytes(u8x16_swizzle(look_up(&self.leave, self.split(words)), self.swap_bytes))
    }

    #[inline(never)]
    fn enter_keys(&self, keys: &RoundKeys, entered: &mut [v128; 32]) {
        entered.iter_mut().zip(keys).for_each(|(entered, &key)| *entered = self.enter_key(key));
    }
}

/// Turns each group of four blocks into four vectors of like words, and back.
#[inline(never)]
fn transpose(groups: &mut [[v128; 4]]) {
    for group in groups {
        for _ in 0..2 {
            let [a, b, c, d] = *group;
            (group[0], group[2]) =
                (u32x4_shuffle::<0, 4, 1, 5>(a, c), u32x4_shuffle::<0, 4, 1, 5>(b, d));
            (group[1], group[3]) =
                (u32x4_shuffle::<2, 6, 3, 7>(a, c), u32x4_shuffle::<2, 6, 3, 7>(b, d));
        }
    }
}

impl Kernel for Simd128 {
    fn expand(self, seed: &[u32; 4], keys: &mut RoundKeys) {
        let (tables, [mut a, mut b, mut c, mut d]) = (black_box(&TABLES), *seed);
        for (key, constant) in keys.iter_mut().zip(&CK) {
            let s = look_up(&tables.plain, tables.invert(tables.enter_key(b ^ c ^ d ^ constant)));
            let s = u32x4_extract_lane::<0>(s) ^ u32::from_ne_bytes([C; 4]);
            *key = a ^ s ^ s.rotate_left(13) ^ s.rotate_left(23);
            [a, b, c, d] = [b, c, d, *key];
        }
    }

    #[inline(never)]
    fn crypt(self, keys: &RoundKeys, blocks: &mut [Block]) {
        let (tables, zero) = (*black_box(&TABLES), u32x4_splat(0));
        let (mut entered, mut state) = ([zero; 32], [[zero; 4]; 16]);
        black_box(&TABLES).enter_keys(keys, &mut entered);
        for batch in blocks.chunks_mut(64) {
            let groups = &mut state[..batch.len().div_ceil(4)];
            for (words, block) in groups.as_flattened_mut().iter_mut().zip(&*batch) {
                *words = tables.load(block);
            }
            transpose(groups);
            for &key in &entered {
                // The groups are independent, so the CPU overlaps their rounds.
                for group in &mut *groups {
                    let [a, b, c, d] = *group;
                    let inverse = tables.invert(v128_xor(xor3(key, b, c), d));
                    let far = look_up(&tables.far, inverse);
                    let swapped = u16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(far, far);
                    let half = v128_xor(look_up(&tables.near, inverse), swapped);
                    let rest = v128_xor(half, far);
                    let rotated = v128_xor(u32x4_shr(rest, 8), u32x4_shl(rest, 24));
                    *group = [b, c, d, v128_xor(xor3(a, tables.after, half), rotated)];
                }
            }
            transpose(groups);
            for (block, &words) in batch.iter_mut().zip(groups.as_flattened()) {
                *block = tables.store(u32x4_shuffle::<3, 2, 1, 0>(words, words));
            }
        }
        (entered, state) = ([zero; 32], [[zero; 4]; 16]);
        black_box((&entered, &state));
    }

    #[inline(never)]
    fn chain(self, keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
        let (tables, mut entered) = (*black_box(&TABLES), [u32x4_splat(0); 32]);
        black_box(&TABLES).enter_keys(keys, &mut entered);
        let mut words = tables.load(state);
        for block in blocks {
            words = v128_xor(words, tables.load(block));
            // With one word in every lane, rotating the whole vector rotates the word.
            let mut a = u32x4_shuffle::<0, 0, 0, 0>(words, words);
            let mut b = u32x4_shuffle::<1, 1, 1, 1>(words, words);
            let mut c = u32x4_shuffle::<2, 2, 2, 2>(words, words);
            let mut d = u32x4_shuffle::<3, 3, 3, 3>(words, words);
            for &key in &entered {
                let inverse = tables.invert(v128_xor(xor3(key, b, c), d));
                let (near, far) = (look_up(&tables.near, inverse), look_up(&tables.far, inverse));
                let early = xor3(xor3(a, tables.after, near), rotate::<3>(far), rotate::<2>(far));
                let next = v128_xor(early, rotate::<1>(v128_xor(near, far)));
                [a, b, c, d] = [b, c, d, next];
            }
            let (dc, ba) = (u32x4_shuffle::<0, 4, 1, 5>(d, c), u32x4_shuffle::<0, 4, 1, 5>(b, a));
            words = u64x2_shuffle::<0, 2>(dc, ba);
            *state = tables.store(words);
            *block = *state;
        }
        entered = [u32x4_splat(0); 32];
        black_box(&entered);
    }
}

/// Rotates right by one to three bytes.
#[inline(always)]
fn rotate<const BYTES: usize>(x: v128) -> v128 {
    match BYTES {
        1 => u8x16_shuffle::<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0>(x, x),
        2 => u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 0>(x, x),
        _ => u8x16_shuffle::<3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2>(x, x),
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
pub fn ctr32(keys: &RoundKeys, counter: &Block, mut data: &mut [u8]) -> Block {
    let (swap, mut stream, mut count) = (black_box(&TABLES).swap_bytes, Wiped([[0; 16]; 64]), 1);
    let mut counter = u8x16_swizzle(vector(*counter), swap);
    while !data.is_empty() {
        let batch;
        (batch, data) = data.split_at_mut(data.len().min(1024));
        count = batch.len().div_ceil(16);
        for block in &mut stream[..count] {
            *block = bytes(u8x16_swizzle(counter, swap));
            counter = u32x4_add(counter, u32x4(0, 0, 0, 1));
        }
        Simd128.crypt(keys, &mut stream[..count]);
        xor(batch, stream.as_flattened());
    }
    stream[count - 1]
}
