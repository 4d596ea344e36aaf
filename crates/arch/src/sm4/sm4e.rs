//! The kernel for Arm's SM4 instructions, each of which does four rounds of one block.

use core::arch::aarch64::*;
use core::arch::asm;
use core::mem::transmute;

use super::{Block, CK, Kernel, RoundKeys};
use crate::cpu::HasSm;

/// Blocks side by side, enough to hide the instruction's latency.
const WIDE: usize = 8;

type Quads = [uint32x4_t; 8];

#[inline(always)]
fn quads(words: &[u32; 32]) -> Quads {
    // SAFETY: both types are any 128 bytes.
    unsafe { transmute(*words) }
}

const fn bytes(block: &Block) -> uint8x16_t {
    // SAFETY: both types are any 16 bytes.
    unsafe { transmute(*block) }
}

const fn block_of(bytes: uint8x16_t) -> Block {
    // SAFETY: both types are any 16 bytes.
    unsafe { transmute(bytes) }
}

/// A block's words.
#[inline]
#[target_feature(enable = "sm4")]
fn read(block: &Block) -> uint32x4_t {
    vreinterpretq_u32_u8(vrev32q_u8(bytes(block)))
}

/// The block made of the last four words, in reverse order.
#[inline]
#[target_feature(enable = "sm4")]
fn written(words: uint32x4_t) -> uint8x16_t {
    let mut backwards = bytes(&[15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    // SAFETY: the template is a comment. Knowing the order, the compiler would take two shuffles.
    unsafe {
        asm!("/* {:v} */", inout(vreg) backwards, options(pure, nomem, nostack, preserves_flags));
    }
    vqtbl1q_u8(vreinterpretq_u8_u32(words), backwards)
}

#[inline]
#[target_feature(enable = "sm4")]
fn rounds<const N: usize>(keys: &Quads, mut blocks: [uint32x4_t; N]) -> [uint32x4_t; N] {
    for &key in keys {
        for words in &mut blocks {
            // SAFETY: this function has the feature. The intrinsic is not stable yet.
            unsafe {
                asm!("sm4e {:v}.4s, {:v}.4s", inout(vreg) *words, in(vreg) key,
                    options(pure, nomem, nostack, preserves_flags));
            }
        }
    }
    blocks
}

#[target_feature(enable = "sm4")]
fn expand(seed: &[u32; 4], keys: &mut RoundKeys) {
    // SAFETY: this function has the feature, and both types are any 16 bytes.
    unsafe {
        let mut words = transmute::<[u32; 4], uint32x4_t>(*seed);
        for (four, constants) in keys.as_chunks_mut().0.iter_mut().zip(quads(&CK)) {
            asm!("sm4ekey {0:v}.4s, {0:v}.4s, {1:v}.4s", inout(vreg) words, in(vreg) constants,
                options(pure, nomem, nostack, preserves_flags));
            *four = transmute::<uint32x4_t, [u32; 4]>(words);
        }
    }
}

/// Encrypts each block or, with `COUNTING`, XORs in the encryption of `counter` and advances that.
#[inline]
#[target_feature(enable = "sm4")]
fn crypt_group<const N: usize, const COUNTING: bool>(
    keys: &Quads,
    counter: &mut uint32x4_t,
    group: &mut [Block; N],
) {
    let mut inputs = [*counter; N];
    for (input, block) in inputs.iter_mut().zip(&*group) {
        *input = if COUNTING { *counter } else { read(block) };
        *counter = vaddq_u32(*counter, vsetq_lane_u32::<3>(1, vdupq_n_u32(0)));
    }
    for (block, words) in group.iter_mut().zip(rounds(keys, inputs)) {
        let result = if COUNTING { veorq_u8(bytes(block), written(words)) } else { written(words) };
        *block = block_of(result);
    }
}

#[target_feature(enable = "sm4")]
fn crypt<const COUNTING: bool>(keys: &RoundKeys, counter: &Block, blocks: &mut [Block]) {
    let (keys, mut counter) = (quads(keys), read(counter));
    let (groups, rest) = blocks.as_chunks_mut::<WIDE>();
    for group in groups {
        crypt_group::<WIDE, COUNTING>(&keys, &mut counter, group);
    }
    // The core overlaps these by itself.
    for block in rest {
        crypt_group::<1, COUNTING>(&keys, &mut counter, core::array::from_mut(block));
    }
}

#[target_feature(enable = "sm4")]
fn chain(keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
    let (keys, mut previous) = (quads(keys), *state);
    for block in blocks {
        let [words] = rounds(&keys, [veorq_u32(read(&previous), read(block))]);
        previous = block_of(written(words));
        *block = previous;
    }
    *state = previous;
}

impl Kernel for HasSm {
    fn expand(self, seed: &[u32; 4], keys: &mut RoundKeys) {
        // SAFETY: the token proves the feature.
        unsafe { expand(seed, keys) }
    }

    fn crypt(self, keys: &RoundKeys, blocks: &mut [Block]) {
        // SAFETY: the token proves the feature.
        unsafe { crypt::<false>(keys, &[0; 16], blocks) }
    }

    fn chain(self, keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
        // SAFETY: the token proves the feature.
        unsafe { chain(keys, state, blocks) }
    }

    #[inline(always)]
    fn count_in_registers(self, keys: &RoundKeys, counter: &Block, blocks: &mut [Block]) -> usize {
        // SAFETY: the token proves the feature.
        unsafe { crypt::<true>(keys, counter, blocks) };
        blocks.len()
    }
}
