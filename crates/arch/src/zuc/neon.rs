//! The kernel for NEON with AES and PMULL.

use core::arch::aarch64::*;

use super::paired::Paired;
use super::portable::Plain;
use super::rounds::{Job, Row, Words};
use super::vector::{self, Arithmetic, ByAes, Carryless, Vectors};
use crate::sm4::Block;

pub use crate::cpu::HasAes as Cpu;

impl Arithmetic for Cpu {
    intrinsic_methods! {
        fn and(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vandq_u8(a, b) }
        fn or(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vorrq_u8(a, b) }
        fn blend(self, mask: uint8x16_t, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vbslq_u8(mask, a, b) }

        fn add(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vreinterpretq_u8_u32(vaddq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b)))
        }

        fn left(self, words: uint8x16_t, bits: uint8x16_t) -> uint8x16_t {
            vreinterpretq_u8_u32(vshlq_u32(vreinterpretq_u32_u8(words), vreinterpretq_s32_u8(bits)))
        }

        fn right(self, words: uint8x16_t, bits: uint8x16_t) -> uint8x16_t {
            vreinterpretq_u8_u32(vshlq_u32(vreinterpretq_u32_u8(words), vnegq_s32(vreinterpretq_s32_u8(bits))))
        }
    }
}

impl Carryless for Cpu {
    intrinsic_methods! {
        fn dot(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            let (a, b) = (vreinterpretq_p64_u8(a), vreinterpretq_p64_u8(b));
            let low = vmull_p64(vgetq_lane_p64::<0>(a), vgetq_lane_p64::<0>(b));
            veorq_u8(vreinterpretq_u8_p128(low), vreinterpretq_u8_p128(vmull_high_p64(a, b)))
        }
    }
}

/// Two vectors of four lanes. One alone leaves the core waiting on the S-boxes.
#[derive(Clone, Copy)]
struct Twice(Vectors<Cpu, ByAes<false>>);

type Pair = [uint8x16_t; 2];

impl Words for Twice {
    type Vector = Pair;

    inline_methods! {
        fn load(self, lanes: &[u32]) { [self.0.load(lanes), self.0.load(&lanes[4..])] }
        fn splat(self, word: u32) { [self.0.splat(word); 2] }
        fn add(self, a: Pair, b: Pair) { [self.0.add(a[0], b[0]), self.0.add(a[1], b[1])] }
        fn xor(self, a: Pair, b: Pair) { [self.0.xor(a[0], b[0]), self.0.xor(a[1], b[1])] }
        fn and(self, a: Pair, b: Pair) { [self.0.and(a[0], b[0]), self.0.and(a[1], b[1])] }
        fn or(self, a: Pair, b: Pair) { [self.0.or(a[0], b[0]), self.0.or(a[1], b[1])] }
        fn left(self, a: Pair, bits: u32) { [self.0.left(a[0], bits), self.0.left(a[1], bits)] }
        fn right(self, a: Pair, bits: u32) { [self.0.right(a[0], bits), self.0.right(a[1], bits)] }
        fn rotate(self, a: Pair, bits: u32) { [self.0.rotate(a[0], bits), self.0.rotate(a[1], bits)] }

        fn select(self, mask: u32, a: Pair, b: Pair) {
            [self.0.select(mask, a[0], b[0]), self.0.select(mask, a[1], b[1])]
        }
    }

    #[inline(always)]
    fn store(self, words: Pair, lanes: &mut [u32]) {
        self.0.store(words[0], lanes);
        self.0.store(words[1], &mut lanes[4..]);
    }

    #[inline(always)]
    fn substitute(self, [a, b]: [Pair; 2]) -> [Pair; 2] {
        let (low, high) = (self.0.substitute([a[0], b[0]]), self.0.substitute([a[1], b[1]]));
        [[low[0], high[0]], [low[1], high[1]]]
    }

    #[inline(always)]
    fn read(self, rows: &[Row], block: usize) -> [Pair; 4] {
        let ([a, b, c, d], [e, f, g, h]) =
            (self.0.read(rows, block), self.0.read(&rows[4..], block));
        [[a, e], [b, f], [c, g], [d, h]]
    }

    #[inline(always)]
    fn write(self, [a, b, c, d]: [Pair; 4], rows: &mut [Row], block: usize) {
        self.0.write([a[0], b[0], c[0], d[0]], rows, block);
        self.0.write([a[1], b[1], c[1], d[1]], &mut rows[4..], block);
    }
}

pub fn run<const N: usize>(cpu: Cpu, lanes: usize, job: &mut Job<N>) {
    #[target_feature(enable = "aes")]
    fn kernel<const N: usize>(cpu: Cpu, lanes: usize, job: &mut Job<N>) {
        if N == 1 {
            return job.run(Plain::<1>, Paired(cpu, ByAes::<true>), 0);
        }
        let twice = Twice(Vectors(cpu, ByAes));
        for first in (0..lanes).step_by(8) {
            job.run(twice, twice, first);
        }
    }
    // SAFETY: the token proves the instructions.
    unsafe { kernel(cpu, lanes, job) }
}

/// See [`super::hash`].
pub fn hash(cpu: Cpu, message: &[Block], stream: &[u8], width: usize) -> u128 {
    #[target_feature(enable = "aes")]
    fn kernel(cpu: Cpu, message: &[Block], stream: &[u8], width: usize) -> u128 {
        vector::hash(cpu, message, stream, width)
    }
    // SAFETY: the token proves the instructions.
    unsafe { kernel(cpu, message, stream, width) }
}
