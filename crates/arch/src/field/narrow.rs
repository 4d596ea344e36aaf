//! 9x29 Montgomery arithmetic, for targets whose multiplier takes 32 bits.

use core::marker::PhantomData;

use super::invert::invert;
use super::{Engine, Field, Generated, Single};
use crate::ct::Mask;
use crate::words::{self, Words};

const WIDTH: usize = 29;
/// R is 2^261, this many bits more than the stored form's.
const EXTRA_BITS: usize = 9 * WIDTH - 256;

type Limbs = [u32; 9];

/// What `tools/fieldgen` writes for a modulus; see [`Field`].
pub trait Radix29 {
    fn add(a: &Limbs, b: &Limbs) -> Limbs;
    fn sub(a: &Limbs, b: &Limbs) -> Limbs;
    fn sub_both(a: &Limbs, b: &Limbs, c: &Limbs) -> Limbs;
    fn three_halves(a: &Limbs) -> Limbs;
    fn tighten(a: &Limbs) -> Limbs;
    fn mul(a: &Limbs, b: &Limbs) -> Limbs;
    fn square(a: &Limbs) -> Limbs;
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
    let ([mut a, mut b, mut c, mut d], mut limbs) = (*number, [0; 9]);
    limbs[0] = (a << shift) as u32 & ((1 << WIDTH) - 1);
    let (mut taken, mut i) = (WIDTH - shift, 1);
    while i < 9 {
        a = a >> taken | b << (64 - taken);
        b = b >> taken | c << (64 - taken);
        c = c >> taken | d << (64 - taken);
        d >>= taken;
        limbs[i] = a as u32 & ((1 << WIDTH) - 1);
        (taken, i) = (WIDTH, i + 1);
    }
    limbs
}

impl<M: Generated> Field for Narrow<M> {
    type Modulus = M;
    type Limbs = Limbs;
    type Mask = Mask;

    forward_generated!(Radix29);

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn load(stored: &Words) -> Limbs {
        Self::tighten(&unpack(stored, EXTRA_BITS))
    }

    fn invert(a: &Limbs) -> Limbs {
        if crate::COMPACT {
            return super::element::invert_by_power::<Self>(a);
        }
        Self::load(&invert::<M>(&Self::store(a)))
    }

    fn is_zero(a: &Limbs) -> Mask {
        words::is_zero(&Self::store(a))
    }

    #[inline(always)]
    fn select(mask: Mask, yes: &Limbs, no: &Limbs) -> Limbs {
        core::array::from_fn(|i| no[i] ^ (mask.word() as u32 & (yes[i] ^ no[i])))
    }
}

impl<M: Generated> Single for Narrow<M> {
    fn store(a: &Limbs) -> Words {
        // Multiplying by 2^256 and dividing by R gives the stored form, as a tight value below 2m.
        let mut packed = [0; 5];
        let mut position = 0;
        for &limb in &Self::mul(a, &const { unpack(&M::R, 0) }) {
            let (word, shift) = (position / 64, position % 64);
            packed[word] |= u64::from(limb) << shift;
            packed[word + 1] |= u64::from(limb) >> 1 >> (63 - shift);
            position += WIDTH;
        }
        let [low @ .., carry] = packed;
        words::reduce_once(&low, carry, &M::VALUE)
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    fn scan(row: &[super::StoredPoint], index: u64) -> super::StoredPoint {
        use core::arch::wasm32::*;
        use core::hint::black_box;
        use core::mem::transmute;
        // Knowing the lanes to be equal, the compiler could branch on one.
        let (mut distance, one) = black_box((u32x4_splat(index as u32 + 1), u32x4_splat(1)));
        let [mut a, mut b, mut c, mut d] = [one; 4];
        for entry in row {
            // SAFETY: both types are any 64 bytes.
            let quarters: [v128; 4] = unsafe { transmute(*entry) };
            let wanted = u32x4_eq(distance, one);
            (a, b) =
                (v128_bitselect(quarters[0], a, wanted), v128_bitselect(quarters[1], b, wanted));
            (c, d) =
                (v128_bitselect(quarters[2], c, wanted), v128_bitselect(quarters[3], d, wanted));
            distance = u32x4_sub(distance, one);
        }
        // SAFETY: as above.
        unsafe { transmute([a, b, c, d]) }
    }
}
