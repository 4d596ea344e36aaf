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
fn unpack(number: &Words, shift: usize) -> Limbs {
    core::array::from_fn(|i| match i {
        0 => (words::bits(number, 0, WIDTH - shift) << shift) as u32,
        _ => words::bits(number, WIDTH * i - shift, WIDTH) as u32,
    })
}

impl<M: Generated> Field for Narrow<M> {
    type Modulus = M;
    type Limbs = Limbs;
    type Mask = Mask;

    forward_generated!(Radix29);

    #[inline]
    fn load(stored: &Words) -> Limbs {
        Self::tighten(&unpack(stored, EXTRA_BITS))
    }

    fn invert(a: &Limbs) -> Limbs {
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
        for (i, limb) in Self::mul(a, &unpack(&M::R, 0)).into_iter().enumerate() {
            let (word, shifted) = (WIDTH * i / 64, u128::from(limb) << (WIDTH * i % 64));
            packed[word] |= shifted as u64;
            packed[word + 1] |= (shifted >> 64) as u64;
        }
        let [low @ .., carry] = packed;
        words::reduce_once(&low, carry, &M::VALUE)
    }
}
