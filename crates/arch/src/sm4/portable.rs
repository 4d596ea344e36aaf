//! The bit-sliced kernel.
//!
//! The same word of eight blocks makes eight planes: bit 8j + k of plane i is bit i of byte j in
//! block k. Rotating a plane by a multiple of 8 therefore rotates all eight words.

use core::array::from_fn;

use super::circuit::substitute;
use super::{Block, CK, Kernel, RoundKeys, words};

#[derive(Clone, Copy)]
pub struct Portable;

const LOW_BITS: u32 = 0x0101_0101;

/// Groups of eight blocks side by side, which the compiler puts in the target's 128-bit vectors.
const WIDE: usize = 4;

/// One word's planes, for each of N groups.
type Planes<const N: usize> = [[u32; N]; 8];

/// Turns eight words into their planes, and back.
#[inline(always)]
fn transpose<const N: usize>(planes: &mut Planes<N>) {
    for (shift, mask) in [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f)] {
        for pair in 0..4 {
            let low = pair + (pair & !(shift - 1));
            let (a, b) = (planes[low], planes[low + shift]);
            let moved: [u32; N] = from_fn(|group| (a[group] >> shift ^ b[group]) & mask);
            planes[low] = from_fn(|group| a[group] ^ moved[group] << shift);
            planes[low + shift] = from_fn(|group| b[group] ^ moved[group]);
        }
    }
}

#[inline(never)]
fn round<const N: usize>(target: &mut Planes<N>, [a, b, c]: [&Planes<N>; 3], key: u32) {
    let key: [u32; 8] = from_fn(|i| {
        let bits = key >> i & LOW_BITS;
        (bits << 8).wrapping_sub(bits)
    });
    for group in 0..N {
        let s = substitute(from_fn(|i| a[i][group] ^ b[i][group] ^ c[i][group] ^ key[i]));
        let spread = s.map(|plane| plane ^ plane.rotate_left(8) ^ plane.rotate_left(16));
        for i in 0..8 {
            // Rotating by two bits moves each plane up by two, and the top two into the next byte.
            let by_two = if i < 2 { spread[i + 6].rotate_left(8) } else { spread[i - 2] };
            target[i][group] ^= s[i] ^ s[i].rotate_left(24) ^ by_two;
        }
    }
}

/// Up to 8N blocks.
fn crypt_groups<const N: usize>(keys: &RoundKeys, blocks: &mut [Block]) {
    let mut state = [[[0; N]; 8]; 4];
    for (index, block) in blocks.iter().enumerate() {
        for (planes, word) in state.iter_mut().zip(words(block)) {
            planes[index % 8][index / 8] = word;
        }
    }
    state.iter_mut().for_each(transpose);
    let [a, b, c, d] = &mut state;
    for keys in keys.as_chunks::<4>().0 {
        round(a, [b, c, d], keys[0]);
        round(b, [c, d, a], keys[1]);
        round(c, [d, a, b], keys[2]);
        round(d, [a, b, c], keys[3]);
    }
    state.iter_mut().for_each(transpose);
    for (index, block) in blocks.iter_mut().enumerate() {
        *block = bytes(from_fn(|word| state[3 - word][index % 8][index / 8]));
    }
}

#[inline(always)]
fn bytes(words: [u32; 4]) -> Block {
    from_fn(|i| words[i / 4].to_be_bytes()[i % 4])
}

/// The S-box on one word's four bytes. Only the low bit of each byte of a plane counts.
#[inline(always)]
fn substitute_word(word: u32) -> u32 {
    let planes = substitute(from_fn(|i| word >> i));
    (0..8).fold(0, |word, i| word | (planes[i] & LOW_BITS) << i)
}

impl Kernel for Portable {
    fn expand(self, seed: &[u32; 4], keys: &mut RoundKeys) {
        let [mut a, mut b, mut c, mut d] = *seed;
        for (key, constant) in keys.iter_mut().zip(CK) {
            let s = substitute_word(b ^ c ^ d ^ constant);
            *key = a ^ s ^ s.rotate_left(13) ^ s.rotate_left(23);
            [a, b, c, d] = [b, c, d, *key];
        }
    }

    fn crypt(self, keys: &RoundKeys, blocks: &mut [Block]) {
        for batch in blocks.chunks_mut(8 * WIDE) {
            if batch.len() > 8 {
                crypt_groups::<WIDE>(keys, batch);
            } else {
                crypt_groups::<1>(keys, batch);
            }
        }
    }

    fn chain(self, keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
        for block in blocks {
            super::xor(state, block);
            let [a, b, c, d] = keys.iter().fold(words(state), |[a, b, c, d], key| {
                let s = substitute_word(b ^ c ^ d ^ key);
                let spread = s ^ s.rotate_left(8) ^ s.rotate_left(16);
                [b, c, d, a ^ s ^ s.rotate_left(24) ^ spread.rotate_left(2)]
            });
            *state = bytes([d, c, b, a]);
            *block = *state;
        }
    }
}
