//! 9x29 Montgomery arithmetic, for targets whose multiplier takes 32 bits.

use core::marker::PhantomData;

use super::element::at_once;
use super::invert::invert;
use super::{Engine, Field, Generated, Single};
use crate::ct::Mask;
use crate::words::{self, Words};

const WIDTH: usize = 29;
const MASK: u32 = (1 << WIDTH) - 1;
/// R is 2^261, this many bits more than the stored form's.
const EXTRA_BITS: usize = 9 * WIDTH - 256;

pub(super) type Limbs = [u32; 9];

/// What `tools/fieldgen` writes for a modulus; see [`Field`].
pub trait Radix29 {
    const PAIRS: bool = false;

    fn add(a: &Limbs, b: &Limbs) -> Limbs;
    fn sub(a: &Limbs, b: &Limbs) -> Limbs;
    fn sub_both(a: &Limbs, b: &Limbs, c: &Limbs) -> Limbs;
    fn three_halves(a: &Limbs) -> Limbs;
    fn tighten(a: &Limbs) -> Limbs;
    fn mul(a: &Limbs, b: &Limbs) -> Limbs;
    fn square(a: &Limbs) -> Limbs;
    fn mul_pair([a, b, c, d]: [&Limbs; 4]) -> [Limbs; 2] {
        [Self::mul(a, b), Self::mul(c, d)]
    }
}

pub struct NarrowEngine;

impl Engine for NarrowEngine {
    type Field<M: Generated> = Narrow<M>;
}

#[derive(Clone, Copy)]
pub struct Narrow<M>(PhantomData<M>);

/// The limbs of `number * 2^shift`.
#[inline(always)]
const fn unpack(number: &Words, shift: usize) -> Limbs {
    // Spelled out, since a build for size would keep a loop and its variable shifts.
    macro_rules! limbs {
        ($($i:literal)*) => {
            [(number[0] << shift) as u32 & MASK, $({
                let (word, skipped) = (($i * WIDTH - shift) / 64, ($i * WIDTH - shift) % 64);
                let spill = if skipped + WIDTH > 64 && word < 3 { number[word + 1] << (64 - skipped) } else { 0 };
                (number[word] >> skipped | spill) as u32 & MASK
            }),*]
        };
    }
    limbs!(1 2 3 4 5 6 7 8)
}

/// The number with limbs of this width, which must be below 2m, modulo m.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub(super) fn reduced(limbs: &Limbs, width: usize, m: &Words) -> Words {
    let mut packed = [0; 5];
    let mut position = 0;
    for &limb in limbs {
        let (word, shift) = (position / 64 % 4, position % 64);
        packed[word] |= u64::from(limb) << shift;
        packed[word + 1] |= u64::from(limb) >> 1 >> (63 - shift);
        position += width;
    }
    let [low @ .., carry] = packed;
    words::reduce_once(&low, carry, m)
}

impl<M: Generated> Field for Narrow<M> {
    type Modulus = M;
    type Limbs = Limbs;
    type Mask = Mask;

    const PAIRS: bool = M::PAIRS;

    forward_generated!(Radix29: add(a, b) sub(a, b) sub_both(a, b, c) three_halves(a) tighten(a));

    #[inline(always)]
    fn mul_pair(factors: [&Limbs; 4]) -> [Limbs; 2] {
        M::mul_pair(factors)
    }

    /// Few products come alone, so a compact build with pairs has no other code for them.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    fn mul(a: &Limbs, b: &Limbs) -> Limbs {
        if const { M::PAIRS && crate::COMPACT } {
            return *at_once::<Self>(a, b, a, b)[0].limbs();
        }
        <M as Radix29>::mul(a, b)
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    fn square(a: &Limbs) -> Limbs {
        if const { M::PAIRS && crate::COMPACT } {
            return Self::mul(a, a);
        }
        <M as Radix29>::square(a)
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn load(stored: &Words) -> Limbs {
        Self::tighten(&unpack(stored, EXTRA_BITS))
    }

    fn invert(a: &Limbs) -> Limbs {
        if crate::COMPACT {
            return Self::load(&super::narrow_invert::invert::<M>(&Self::store(a)));
        }
        Self::load(&invert::<M>(&Self::store(a)))
    }

    fn is_zero(a: &Limbs) -> Mask {
        words::is_zero(&Self::store(a))
    }

    #[inline(always)]
    fn select(mask: Mask, yes: &Limbs, no: &Limbs) -> Limbs {
        let mut chosen = [0; 9];
        for i in 0..9 {
            chosen[i] = no[i] ^ (mask.word() as u32 & (yes[i] ^ no[i]));
        }
        chosen
    }
}

impl<M: Generated> Single for Narrow<M> {
    fn store(a: &Limbs) -> Words {
        // Multiplying by 2^256 and dividing by R gives the stored form, as a tight value below 2m.
        reduced(&Self::mul(a, &const { unpack(&M::R, 0) }), WIDTH, &M::VALUE)
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    fn scan(row: &[super::StoredPoint], index: u64) -> super::StoredPoint {
        use core::arch::wasm32::*;
        use core::hint::black_box;
        use core::mem::transmute;
        // Knowing the lanes to be equal, the compiler could branch on one.
        let (mut distance, one) = black_box((u32x4_splat(index as u32 + 1), u32x4_splat(1)));
        let [mut a, mut b, mut c, mut d] = [u32x4_splat(0); 4];
        for entry in row {
            // SAFETY: both types are any 64 bytes.
            let quarters: [v128; 4] = unsafe { transmute(*entry) };
            let wanted = u32x4_eq(distance, one);
            // Two instructions, where x86 spends three on a `bitselect`.
            let with = |found, quarter| v128_or(found, v128_and(quarter, wanted));
            (a, b) = (with(a, quarters[0]), with(b, quarters[1]));
            (c, d) = (with(c, quarters[2]), with(d, quarters[3]));
            distance = u32x4_sub(distance, one);
        }
        // SAFETY: as above.
        unsafe { transmute([a, b, c, d]) }
    }
}
