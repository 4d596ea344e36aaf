//! A multiple of any point by Montgomery's ladder, whose step is three rounds of four products.
//!
//! The method is from Hamburg's "Faster Montgomery and double-add ladders for short Weierstrass
//! curves". Two points Q and R = Q + P share an unknown Z, and a step takes them to Q + R and 2R.
//! It keeps a = (xQ - xP) Z^2, b = (xR - xP) Z^2, v = 2 yQ Z^3, u = -2 yR Z^3 and G = (b - a)^2.
//! Exchanging a with b and u with v exchanges Q with R, and negates P and Z.

use core::marker::PhantomData;

use jadeseal_arch::ct::Mask;
use jadeseal_arch::field::{FourLanes, Loose, Modulus, Single, Tight, Uncarried};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use crate::curve::point::{Affine, Jacobian};
use crate::curve::shape::Shape;
use crate::curve::strategy::Strategy;

/// For a CPU with four lanes, in which a ladder beats windows. Other sums are as `S` says.
pub struct ByLadder<L, S>(PhantomData<(L, S)>);

impl<L: FourLanes, S: Strategy> Strategy for ByLadder<L, S> {
    type Sum<F: Single> = S::Sum<F>;
    const HAS_LADDER: bool = true;

    fn product<C: Shape, F: Single>(k: &Words, point: &Affine<F>) -> Jacobian<F> {
        multiply::<C, F, L>(k, point)
    }
}

/// v, u, a and b in the lanes; G in lane 2 of the next; and in lane 1 of the last, 2Z times the slope
/// of the line through P, Q and -R.
struct Rung<L: FourLanes> {
    state: Loose<L>,
    g: Tight<L>,
    slope: Loose<L>,
}

impl<L: FourLanes> Rung<L> {
    /// `odd` holds in the odd lanes, or in the even ones to exchange the new Q and R. Comments list
    /// each round's lanes.
    #[inline(always)]
    fn step(&mut self, odd: L::Mask, zero: &Tight<L>, one: &Tight<L>) {
        // A copy, or the whole rung would live in memory.
        let state = self.state;
        // L = uv, H = u^2, A = aG, B = bG
        let first = state.mul(&state.permute([1; 4]).with_lanes(0b1100, &self.g.permute([2; 4])));
        let (minuends, factors) = (first.permute([2, 3, 3, 0]), first.permute([1, 3, 0, 1]));
        let subtrahends = first.permute([0; 4]).with_lanes(0b1000, zero);
        // E = H (A - L), B (B - L), L (B - L), the new a = HL
        let second = Uncarried::product(&factors, &minuends.sub(&subtrahends));
        // In lane 1, 2B - L - H
        self.slope = minuends.sub_both(&subtrahends, &first).add(&minuends);
        // E + L (B - L), and thrice the new b - a, which is E + B (B - L)
        let sums = second.permute([0; 4]).add(&second.permute([2, 1, 1, 1]));
        let factors = Loose::with_lanes(&factors.with_lanes(0b1000, one), 0b0010, &self.slope);
        // The new v, the new u - v, the new G, the new b - a
        let third = Uncarried::product(&factors.with_lanes(0b0100, &sums), &sums);
        let shared = third.permute([0; 4]).with_lanes(0b1100, &second.permute([3; 4]));
        self.state = shared.add(&third.permute([1, 1, 3, 3]).only_where(odd));
        self.g = third.carry();
    }
}

/// The stored forms of v, u, a, b and the slope, after a step for each of the scalar's low `bits`.
/// The step for a bit of 0 has Q and R exchanged, as the first state must already.
#[inline(never)]
fn climb<L: FourLanes>(state: &[Words; 4], g: &Words, scalar: &Words, bits: usize) -> [Words; 5] {
    let state = L::gather_elements(state);
    let mut stored = [words::ZERO; 5];
    vectorized!({
        let (zero, one) = (Tight::load(&words::ZERO), Tight::one());
        let mut rung = Rung { state: *state, g: Tight::load(g), slope: *zero };
        let mut bit = words::bits(scalar, bits - 1, 1);
        for position in (0..bits).rev() {
            let next = words::bits(scalar, position.saturating_sub(1), 1);
            rung.step(L::mask(0b1010 ^ Mask::from_low_bit(bit ^ next).word() as u8), &zero, &one);
            bit = next;
        }
        L::scatter(&rung.state.tighten(), &mut stored[..4]);
        L::scatter(&rung.slope.permute([1; 4]).tighten(), &mut stored[4..]);
    });
    stored
}

fn half<F: Single>(x: &Tight<F>) -> Tight<F> {
    x.three_halves().tighten().sub(x).tighten()
}

fn twice<F: Single>(x: &Tight<F>) -> Tight<F> {
    x.add(x).tighten()
}

/// k times the point, for a secret k in [1, n-1].
///
/// A step fails only if it reaches infinity. The scalar is k or n - k, whichever is less, with n or 2n
/// added to fix its length. Its leading bits, or those plus 1, are then a multiple of n only if k = ±1.
fn multiply<C: Shape, F: Single, L: FourLanes>(k: &Words, point: &Affine<F>) -> Jacobian<F> {
    let (n, bits) = (&C::N::VALUE, C::N::BITS);
    let opposite = Zeroizing::new(words::sub(n, k).0);
    let negated = words::is_below(&opposite, k);
    let least = Zeroizing::new(negated.select(&opposite, k));
    let (once, carry) = words::add(&least, n);
    let long_enough = Mask::from_low_bit(carry) | Mask::from_low_bit(words::bits(&once, bits, 1));
    let scalar = Zeroizing::new(long_enough.select(&once, &words::add(&once, n).0));

    let mut doubled = point.to_jacobian();
    doubled.double::<C>();
    let same = point.scaled(&doubled.z);
    let b = doubled.x.sub(&same.x).tighten();
    let (v, u) = (twice(&same.y).store(), twice(&doubled.y).negate().store());
    let first_bit = Mask::from_low_bit(words::bits(&scalar, bits - 1, 1));
    let start = [(v, u), (u, v), (words::ZERO, b.store()), (b.store(), words::ZERO)]
        .map(|(kept, exchanged)| first_bit.select(&kept, &exchanged));
    let end = Zeroizing::new(climb::<L>(&start, &b.square().store(), &scalar, bits));
    let [v, u, a, b, slope] = end.each_ref().map(Tight::<F>::load);

    // The line gives yP Z^3. It meets the curve at three x whose sum gives 3 xP Z^2, and whose
    // differences give -3 Z^4 if xP is 0, as only a curve with a = -3 allows. Z is `above / below`.
    let (m, x_is_zero) = (half(&slope), point.x.is_zero());
    let y_zzz = half(&v).sub(&m.mul(&a)).tighten();
    let thrice = twice(&y_zzz).add(&y_zzz).tighten();
    let by_sum = [thrice.mul(&point.x), m.square().sub_both(&a, &b).mul(&point.y)];
    let by_differences = [y_zzz.mul(&slope).add(&a.mul(&b)).mul(&point.y), thrice.negate()];
    let [above, below] = [0, 1].map(|i| Tight::select(x_is_zero, &by_differences[i], &by_sum[i]));

    let odd = Mask::from_low_bit(scalar[0]);
    let reached = Affine { x: Tight::select(odd, &a, &b), y: half(&Tight::select(odd, &v, &u)) };
    let Affine { x, y } = reached.scaled(&below);
    let product = Jacobian { x: x.add(&point.x.mul(&above.square())).tighten(), y, z: above };
    let is_one = words::is_zero(&words::sub(&least, &words::ONE).0);
    let product = Jacobian::select(is_one, &point.to_jacobian(), &product);
    Jacobian { y: product.numerators().negate_if(negated).y, ..product }
}
