//! 5x52 limbs in vector lanes: what the two IFMA layouts share.

use super::Modulus;
use super::vector::Vector;
use crate::words::{self, Words};

const WIDTH: usize = 52;

/// What `tools/fieldgen` writes for a modulus; see [`Field`](super::Field) and [`Quad`](super::Quad).
pub trait Radix52: Modulus {
    /// The largest combination that `settle` is proved for.
    const SETTLED_WEIGHT: u64;

    fn add<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5];
    fn sub<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5];
    fn sub_both<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5];
    fn three_halves<V: Vector>(a: &[V; 5]) -> [V; 5];
    fn tighten<V: Vector>(a: &[V; 5]) -> [V; 5];
    fn mul<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5];
    fn square<V: Vector>(a: &[V; 5]) -> [V; 5];
    fn product<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5];
    fn carry<V: Vector>(a: &[V; 5]) -> [V; 5];
    fn settle<V: Vector>(a: &[V; 5]) -> [V; 5];
}

/// The limbs of a public number, in every lane.
#[inline(always)]
pub fn constant<V: Vector>(number: &Words) -> [V; 5] {
    let mut limbs = [V::splat(0); 5];
    for (i, limb) in limbs.iter_mut().enumerate() {
        *limb = V::splat(words::bits(number, WIDTH * i, WIDTH));
    }
    limbs
}

/// Tight limbs from the words of a stored form. R is 2^260, so the number is taken times 16.
#[inline(always)]
pub fn unpack<M: Radix52, V: Vector>([w0, w1, w2, w3]: [V; 4]) -> [V; 5] {
    let mask = V::splat((1 << WIDTH) - 1);
    M::tighten(&[
        w0.left(4).and(mask),
        w0.right(48).or(w1.left(16)).and(mask),
        w1.right(36).or(w2.left(28)).and(mask),
        w2.right(24).or(w3.left(40)).and(mask),
        w3.right(12),
    ])
}

/// Five words of a number below 2m that is congruent to the stored form; see [`canonical`].
#[inline(always)]
pub fn pack<M: Radix52, V: Vector>(limbs: &[V; 5]) -> [V; 5] {
    // The stored form is the element times 2^256, and the product divides by R.
    let [l0, l1, l2, l3, l4] = M::mul(limbs, &constant(&M::R));
    [
        l0.or(l1.left(52)),
        l1.right(12).or(l2.left(40)),
        l2.right(24).or(l3.left(28)),
        l3.right(36).or(l4.left(16)),
        l4.right(48),
    ]
}

/// The stored forms in the first lanes of what [`pack`] gave.
#[inline(always)]
pub fn canonical<M: Modulus, const LANES: usize, const COUNT: usize>(
    [low @ .., carries]: &[[u64; LANES]; 5],
) -> [Words; COUNT] {
    core::array::from_fn(|i| words::reduce_once(&low.map(|word| word[i]), carries[i], &M::VALUE))
}
