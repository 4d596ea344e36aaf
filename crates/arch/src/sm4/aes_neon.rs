//! The kernel for NEON with AES.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::aes::{Many, NarrowUnit, OneBlock, Unit};
use super::vector::{self, Lanes};
use super::{Block, Kernel, RoundKeys};
use crate::cpu::HasAes;

vector_kernel!(HasAes, "aes", |cpu| (Many(cpu), OneBlock(cpu)));

impl Unit for HasAes {
    type Vector = uint8x16_t;
    const BLOCKS: usize = 1;

    one_block_access!(uint8x16_t);

    intrinsic_methods! {
        fn repeat(self, block: Block) -> uint8x16_t { transmute::<Block, uint8x16_t>(block) }
        fn splat(self, word: u32) -> uint8x16_t { vreinterpretq_u8_u32(vdupq_n_u32(word)) }
        fn xor(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { veorq_u8(a, b) }
        fn shuffle(self, bytes: uint8x16_t, order: uint8x16_t) -> uint8x16_t { vqtbl1q_u8(bytes, order) }

        fn nibbles(self, bytes: uint8x16_t) -> [uint8x16_t; 2] {
            [vandq_u8(bytes, vdupq_n_u8(0xf)), vshrq_n_u8::<4>(bytes)]
        }

        // The compiler moves a XOR that made `bytes` into the instruction.
        fn last_round(self, bytes: uint8x16_t) -> uint8x16_t { vaeseq_u8(bytes, vdupq_n_u8(0)) }

        fn interleave(self, a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] {
            [vzip1q_u8(a, b), vzip2q_u8(a, b)]
        }

        fn transpose(self, rows: [uint8x16_t; 4]) -> [uint8x16_t; 4] {
            let [a, b, c, d] = transmute::<[uint8x16_t; 4], [uint32x4_t; 4]>(rows);
            let (ac, bd) = (vzipq_u32(a, c), vzipq_u32(b, d));
            transmute::<[uint32x4x2_t; 2], [uint8x16_t; 4]>([vzipq_u32(ac.0, bd.0), vzipq_u32(ac.1, bd.1)])
        }
    }
}

impl NarrowUnit for HasAes {
    intrinsic_methods! {
        fn key_rotations(self, words: uint8x16_t) -> uint8x16_t {
            let words = vreinterpretq_u32_u8(words);
            let by_13 = vsriq_n_u32::<19>(vshlq_n_u32::<13>(words), words);
            let by_23 = vsriq_n_u32::<9>(vshlq_n_u32::<23>(words), words);
            vreinterpretq_u8_u32(veorq_u32(by_13, by_23))
        }
    }
}
