//! GHASH by Arm's PMULL. Karatsuba's three products a block matter, as one pipe runs them all.

use core::arch::aarch64::*;
use core::arch::asm;
use core::mem::transmute;

use super::{FOLD, POWERS};
use crate::cpu::{HasAes, HasSha3};
use crate::sm4::Block;
use crate::wiped::Wiped;

type Powers = [u128; POWERS];
type Vector = uint64x2_t;

const fn vector(value: u128) -> Vector {
    // SAFETY: both types are any 16 bytes.
    unsafe { transmute(value) }
}

const fn integer(vector: Vector) -> u128 {
    // SAFETY: both types are any 16 bytes.
    unsafe { transmute(vector) }
}

/// Holding one proves PMULL, and SHA3 if it says so. Its methods are inlined into functions that
/// have the features.
#[derive(Clone, Copy)]
struct Pmull<const SHA3: bool>(HasAes);

/// The sums of low by low halves, of the middle terms, and of high by high halves.
type Unreduced = [Vector; 3];

// SAFETY, for every block below: the token proves the instructions, which touch only registers.
#[expect(clippy::undocumented_unsafe_blocks)]
impl<const SHA3: bool> Pmull<SHA3> {
    #[inline(always)]
    fn xor(self, a: Vector, b: Vector) -> Vector {
        unsafe { veorq_u64(a, b) }
    }

    #[inline(always)]
    fn xor3(self, a: Vector, b: Vector, c: Vector) -> Vector {
        if SHA3 { unsafe { veor3q_u64(a, b, c) } } else { self.xor(a, self.xor(b, c)) }
    }

    #[inline(always)]
    fn swap_halves(self, a: Vector) -> Vector {
        unsafe { vextq_u64::<1>(a, a) }
    }

    /// The big-endian halves of a block, which leaves the high one in lane 0.
    #[inline(always)]
    fn halves(self, block: &Block) -> Vector {
        let bytes = vector(u128::from_le_bytes(*block));
        unsafe { vreinterpretq_u64_u8(vrev64q_u8(vreinterpretq_u8_u64(bytes))) }
    }

    /// Lane 0 of both, lane 1 of both, and the sum of those.
    #[inline(always)]
    fn pair(self, a: Vector, b: Vector) -> [Vector; 3] {
        // The compiler would copy a register and insert a lane.
        let first;
        let second = unsafe {
            asm!("zip1 {:v}.2d, {:v}.2d, {:v}.2d", lateout(vreg) first, in(vreg) a, in(vreg) b,
                options(pure, nomem, nostack, preserves_flags));
            vzip2q_u64(a, b)
        };
        [first, second, self.xor(first, second)]
    }

    /// The product in each lane.
    #[inline(always)]
    fn products(self, a: Vector, b: Vector) -> [Vector; 2] {
        // With the intrinsics, the compiler undoes `pair` and copies each lane.
        let (first, second);
        unsafe {
            asm!("pmull {:v}.1q, {:v}.1d, {:v}.1d", lateout(vreg) first, in(vreg) a, in(vreg) b,
                options(pure, nomem, nostack, preserves_flags));
            asm!("pmull2 {:v}.1q, {:v}.2d, {:v}.2d", lateout(vreg) second, in(vreg) a, in(vreg) b,
                options(pure, nomem, nostack, preserves_flags));
        }
        [first, second]
    }

    #[inline(always)]
    fn add_products(self, sum: Vector, a: Vector, b: Vector) -> Vector {
        let [first, second] = self.products(a, b);
        self.xor3(sum, first, second)
    }

    /// Adds a·b, given a with its halves swapped.
    #[inline(always)]
    fn add_product(self, [low, middle, high]: Unreduced, swapped: Vector, b: Vector) -> Unreduced {
        let [lows, highs] = self.products(self.swap_halves(swapped), b);
        [self.xor(low, lows), self.add_products(middle, swapped, b), self.xor(high, highs)]
    }

    /// Adds Karatsuba's products of two blocks with swapped halves, given the `pair` of their powers.
    #[inline(always)]
    fn add_pair(
        self,
        [low, middle, high]: Unreduced,
        a: Vector,
        b: Vector,
        key: &[u128; 3],
    ) -> Unreduced {
        let [highs, lows, sums] = self.pair(a, b);
        [
            self.add_products(low, lows, vector(key[0])),
            self.add_products(middle, sums, vector(key[2])),
            self.add_products(high, highs, vector(key[1])),
        ]
    }

    #[inline(always)]
    fn fold(self, value: Vector, into: Vector) -> Vector {
        let [multiple, _] = self.products(value, vector(FOLD.into()));
        self.xor3(multiple, into, self.swap_halves(value))
    }

    #[inline(always)]
    fn reduce(self, [low, middle, high]: Unreduced) -> Vector {
        self.fold(self.fold(low, middle), high)
    }

    #[inline(always)]
    fn absorb_batches(
        self,
        powers: &Powers,
        mut hash: Vector,
        batches: &[[Block; POWERS]],
    ) -> Vector {
        let mut keys = Wiped::<[u128; 3], { POWERS / 2 }>::default();
        for (key, &[a, b]) in keys.iter_mut().zip(powers.as_chunks().0) {
            *key = self.pair(vector(a), vector(b)).map(integer);
        }
        for batch in batches {
            let mut sum = [vector(0); 3];
            macro_rules! add_pairs {
                ($($i:literal)*) => { $(
                    let first = self.halves(&batch[2 * $i]);
                    let first = if $i == 0 { self.xor(first, hash) } else { first };
                    sum = self.add_pair(sum, first, self.halves(&batch[2 * $i + 1]), &keys[$i]);
                )* };
            }
            // The first pair last, since only it waits for the batch before.
            add_pairs!(7 6 5 4 3 2 1 0);
            let [low, middle, high] = sum;
            hash = self.swap_halves(self.reduce([low, self.xor3(middle, low, high), high]));
        }
        hash
    }

    #[inline(always)]
    fn absorb(self, powers: &Powers, state: &mut Block, blocks: &[Block]) {
        let (batches, rest) = blocks.as_chunks::<POWERS>();
        // With its halves swapped, as the blocks' are.
        let mut hash = self.halves(state);
        if !batches.is_empty() {
            hash = self.absorb_batches(powers, hash, batches);
        }
        if let [first, others @ ..] = rest {
            let powers = &powers[POWERS - rest.len()..];
            let mut sum = [vector(0); 3];
            for (block, &power) in others.iter().zip(&powers[1..]) {
                sum = self.add_product(sum, self.halves(block), vector(power));
            }
            sum = self.add_product(sum, self.xor(self.halves(first), hash), vector(powers[0]));
            hash = self.swap_halves(self.reduce(sum));
        }
        *state = integer(self.halves(&integer(hash).to_le_bytes())).to_le_bytes();
    }
}

pub fn prepare(cpu: HasAes, h: u128, powers: &mut Powers) {
    #[target_feature(enable = "aes")]
    fn enabled(unit: Pmull<false>, h: u128, powers: &mut Powers) {
        powers[POWERS - 1] = h;
        // Halving the exponent keeps the chain of products short.
        for exponent in 2..=POWERS {
            let a = vector(powers[POWERS - exponent / 2]);
            let b = vector(powers[POWERS - exponent.div_ceil(2)]);
            let product = unit.add_product([vector(0); 3], unit.swap_halves(a), b);
            powers[POWERS - exponent] = integer(unit.reduce(product));
        }
    }
    // SAFETY: the token proves the feature.
    unsafe { enabled(Pmull(cpu), h, powers) }
}

pub fn absorb(
    cpu: HasAes,
    sha3: Option<HasSha3>,
    key: &Powers,
    state: &mut Block,
    blocks: &[Block],
) {
    #[target_feature(enable = "aes")]
    fn plain(unit: Pmull<false>, key: &Powers, state: &mut Block, blocks: &[Block]) {
        unit.absorb(key, state, blocks);
    }
    #[target_feature(enable = "aes,sha3")]
    fn fused(unit: Pmull<true>, key: &Powers, state: &mut Block, blocks: &[Block]) {
        unit.absorb(key, state, blocks);
    }
    // SAFETY: the tokens prove the features.
    unsafe {
        match sha3 {
            Some(_) => fused(Pmull(cpu), key, state, blocks),
            None => plain(Pmull(cpu), key, state, blocks),
        }
    }
}
