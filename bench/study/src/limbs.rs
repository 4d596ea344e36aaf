//! P-256's field on 10x28 and 9x29 limbs, reducing after each addition (`EAGER`) or lazily.

use std::ops::Deref;

use jadeseal_arch::field::{Engine, Job, Modulus, P256P, Tight, dispatch};
use jadeseal_arch::words::{self, Words};

use crate::field::{Element, Factor};

include!(concat!(env!("OUT_DIR"), "/fields.rs"));

/// The generator writes no inversion, so every layout borrows the library's.
struct Invert(Words);

impl Job for Invert {
    type Output = Words;

    fn run<E: Engine>(self) -> Words {
        Tight::<E::Field<P256P>>::from_words(&self.0).invert().to_words()
    }
}

/// Limbs that may have an addition behind them.
#[derive(Clone, Copy)]
pub struct Sum<const COUNT: usize, const EAGER: bool>([u32; COUNT]);

/// Normalised limbs of a value below 2p.
#[derive(Clone, Copy)]
pub struct Limbs<const COUNT: usize, const EAGER: bool>(Sum<COUNT, EAGER>);

impl<const COUNT: usize, const EAGER: bool> Deref for Limbs<COUNT, EAGER> {
    type Target = Sum<COUNT, EAGER>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

macro_rules! layout {
    ($generated:ident, $count:literal, $width:literal) => {
        impl<const EAGER: bool> Sum<$count, EAGER> {
            #[inline(always)]
            fn new(limbs: [u32; $count]) -> Self {
                Self(if EAGER { $generated::tighten(&limbs) } else { limbs })
            }
        }

        impl<const EAGER: bool> Factor for Sum<$count, EAGER> {
            type Element = Limbs<$count, EAGER>;

            #[inline(always)]
            fn mul(&self, other: &Self) -> Self::Element {
                Limbs(Self($generated::mul(&self.0, &other.0)))
            }

            #[inline(always)]
            fn square(&self) -> Self::Element {
                Limbs(Self($generated::square(&self.0)))
            }

            #[inline(always)]
            fn tighten(&self) -> Self::Element {
                Limbs(Self(if EAGER { self.0 } else { $generated::tighten(&self.0) }))
            }
        }

        impl<const EAGER: bool> Element for Limbs<$count, EAGER> {
            fn from_words(number: &Words) -> Self {
                let times_r = (0..$count * $width)
                    .fold(*number, |x, _| words::add_mod(&x, &x, &P256P::VALUE));
                Self(Sum(std::array::from_fn(|i| words::bits(&times_r, $width * i, $width) as u32)))
            }

            fn to_words(&self) -> Words {
                // Dividing by R leaves at most p, which fits in four words.
                let one = std::array::from_fn(|i| u32::from(i == 0));
                let limbs = $generated::mul(&self.0.0, &one);
                let packed = limbs.iter().rev().fold(words::ZERO, |high, &limb| {
                    let (shifted, _) = words::multiply(&high, &[1 << $width, 0, 0, 0]);
                    words::add(&shifted, &[limb.into(), 0, 0, 0]).0
                });
                words::reduce_once(&packed, 0, &P256P::VALUE)
            }

            #[inline(always)]
            fn add(&self, other: &Self) -> Self::Target {
                Self::Target::new($generated::add(&self.0.0, &other.0.0))
            }

            #[inline(always)]
            fn sub(&self, other: &Self) -> Self::Target {
                Self::Target::new($generated::sub(&self.0.0, &other.0.0))
            }

            #[inline(always)]
            fn sub_both(&self, first: &Self, second: &Self) -> Self {
                if EAGER {
                    self.sub(first).tighten().sub(second).tighten()
                } else {
                    Self(Sum($generated::sub_both(&self.0.0, &first.0.0, &second.0.0)))
                }
            }

            #[inline(always)]
            fn three_halves(&self) -> Self::Target {
                Self::Target::new($generated::three_halves(&self.0.0))
            }

            fn invert(&self) -> Self {
                Self::from_words(&dispatch(Invert(self.to_words())))
            }
        }
    };
}
layout!(radix28, 10, 28);
layout!(radix29, 9, 29);
