//! Unsaturated limbs in vector lanes: 5x52 for IFMA, and 9x29 for 32-bit multiplications.

use super::Modulus;
use super::vector::Vector;
use crate::words::{self, Words};

/// What `tools/fieldgen` writes for a modulus in `N` limbs; see [`Field`](super::Field).
pub trait LaneArithmetic<const N: usize>: Modulus {
    /// The bits in a limb.
    const WIDTH: usize;

    fn add<V: Vector>(a: &[V; N], b: &[V; N]) -> [V; N];
    fn sub<V: Vector>(a: &[V; N], b: &[V; N]) -> [V; N];
    fn sub_both<V: Vector>(a: &[V; N], b: &[V; N], c: &[V; N]) -> [V; N];
    fn three_halves<V: Vector>(a: &[V; N]) -> [V; N];
    fn tighten<V: Vector>(a: &[V; N]) -> [V; N];
    fn mul<V: Vector>(a: &[V; N], b: &[V; N]) -> [V; N];
    fn square<V: Vector>(a: &[V; N]) -> [V; N];
    fn mul_sub_mul<V: Vector>(a: &[V; N], b: &[V; N], c: &[V; N], d: &[V; N]) -> [V; N];
    fn mul_sub_square<V: Vector>(a: &[V; N], b: &[V; N], c: &[V; N]) -> [V; N];

    /// `mul` without its last carries, in a layout where that shortens the wait for it.
    #[inline(always)]
    fn mul_uncarried<V: Vector>(a: &[V; N], b: &[V; N]) -> [V; N] {
        Self::mul(a, b)
    }

    /// Such a product, made tight.
    #[inline(always)]
    fn finish_mul<V: Vector>(a: &[V; N]) -> [V; N] {
        *a
    }

    /// The loose sum of two such products, of which either may be 0.
    #[inline(always)]
    fn add_uncarried<V: Vector>(a: &[V; N], b: &[V; N]) -> [V; N] {
        Self::add(a, b)
    }
}

/// The limbs of a public number, in every lane.
#[inline(always)]
pub fn constant<M: LaneArithmetic<N>, V: Vector, const N: usize>(number: &Words) -> [V; N] {
    let mut limbs = [V::splat(0); N];
    for (i, limb) in limbs.iter_mut().enumerate() {
        *limb = V::splat(words::bits(number, M::WIDTH * i, M::WIDTH));
    }
    limbs
}

/// Tight limbs from the words of a stored form. R exceeds 2^256, so the number is shifted up to match.
#[inline(always)]
pub fn unpack<M: LaneArithmetic<N>, V: Vector, const N: usize>(words: [V; 4]) -> [V; N] {
    let (shift, mask) = (N * M::WIDTH - 256, V::splat((1 << M::WIDTH) - 1));
    let mut limbs = [words[0].left(shift as u64).and(mask); N];
    for (i, limb) in limbs.iter_mut().enumerate().skip(1) {
        let (word, skipped) = ((i * M::WIDTH - shift) / 64, (i * M::WIDTH - shift) % 64);
        *limb = words[word].right(skipped as u64);
        if skipped + M::WIDTH > 64 {
            *limb = limb.or(words[word + 1].left(64 - skipped as u64));
        }
        *limb = limb.and(mask);
    }
    M::tighten(&limbs)
}

/// Five words of the number with these normalised limbs.
#[inline(always)]
pub fn pack<M: LaneArithmetic<N>, V: Vector, const N: usize>(limbs: &[V; N]) -> [V; 5] {
    let mut words = [V::splat(0); 5];
    for (i, limb) in limbs.iter().enumerate() {
        let (word, skipped) = (i * M::WIDTH / 64, i * M::WIDTH % 64);
        words[word] = words[word].or(limb.left(skipped as u64));
        if skipped + M::WIDTH > 64 {
            words[word + 1] = words[word + 1].or(limb.right(64 - skipped as u64));
        }
    }
    words
}

/// The first lanes of what [`pack`] gave for numbers below 2m, reduced modulo m.
#[inline(always)]
pub fn canonical<M: Modulus, const LANES: usize>(packed: &[[u64; LANES]; 5], out: &mut [Words]) {
    let [w0, w1, w2, w3, carries] = packed;
    for (i, number) in out.iter_mut().enumerate() {
        *number = words::reduce_once(&[w0[i], w1[i], w2[i], w3[i]], carries[i], &M::VALUE);
    }
}
