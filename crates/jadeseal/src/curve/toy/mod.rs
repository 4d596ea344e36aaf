//! The generic curve code on every scalar and every pair of points of small groups, where the
//! exceptional additions that real curves almost never meet are common.

mod curves;

use alloc::vec::Vec;
use core::marker::PhantomData;

use curves::{Koblitz199, Koblitz18979, Multiples, Small6841, Twist179};
use jadeseal_arch::cpu::{Backend, on_each_backend};
use jadeseal_arch::field::{
    Engine, Job, LaneEngine, Lanes, Portable, QuadEngine, Single, StoredPoint, dispatch,
};
use jadeseal_arch::words::Words;
use zeroize::Zeroizing;

use super::fixed_base::Table;
use super::group::{Arithmetic, Base, Claim, Group, HasTables, WithLanes, WithQuads};
use super::in_step::InStep;
use super::lanes::{across, loaded};
use super::point::{Accumulator, Affine, Jacobian};
use super::shape::{Point, Shape};
use super::strategy::Strategy;
use super::vartime::{add_vartime, is_zero_vartime};

/// A strategy, less its spreading of one table's windows over lanes: a toy has too few to fill them.
struct Unspread<S>(PhantomData<S>);

impl<S: Strategy> Strategy for Unspread<S> {
    type Sum<F: Single> = S::Sum<F>;
    const HAS_LADDER: bool = S::HAS_LADDER;

    fn product<C: Shape, F: Single>(k: &Words, point: &Affine<F>) -> Jacobian<F> {
        S::product::<C, F>(k, point)
    }

    fn table_products<C: Shape, F: Single>(
        table: &Table,
        scalars: &[Words],
        out: &mut Zeroizing<Vec<Point>>,
    ) {
        S::table_products::<C, F>(table, scalars, out);
    }

    fn products<C: Shape, F: Single>(jobs: &[(&Words, &Point)], out: &mut Zeroizing<Vec<Point>>) {
        S::products::<C, F>(jobs, out);
    }

    fn claimed_sums_vartime<C: Shape, F: Single>(
        of_generator: &[StoredPoint],
        claims: &[&Claim],
    ) -> Vec<Jacobian<F>> {
        S::claimed_sums_vartime::<C, F>(of_generator, claims)
    }
}

fn on_each_layout(mut test: impl FnMut()) {
    on_each_backend(|backend| {
        // Their curve arithmetic is that of the back end before.
        if ![Backend::Vaes, Backend::Gfni, Backend::NeonAes, Backend::NeonSm].contains(&backend) {
            test();
        }
    });
}

fn scalar(k: u64) -> Words {
    [k, 0, 0, 0]
}

fn finite<F: Single>(point: Jacobian<F>) -> Option<Point> {
    (!is_zero_vartime(&point.z)).then(|| point.to_affine().to_point())
}

struct PickGroup<C>(PhantomData<C>);

impl<C: HasTables> Job for PickGroup<C> {
    type Output = &'static dyn Group;

    fn run<E: Engine>(self) -> Self::Output {
        &Arithmetic::<C, E::Field<C::P>, Portable<C::N>, InStep>(PhantomData)
    }

    fn run_with_lanes<E: Engine, L: LaneEngine>(self) -> Self::Output {
        &Arithmetic::<C, E::Field<C::P>, Portable<C::N>, Unspread<WithLanes<C, L>>>(PhantomData)
    }

    fn run_with_quads<E: Engine, L: QuadEngine>(self) -> Self::Output {
        &Arithmetic::<C, E::Field<C::P>, Portable<C::N>, Unspread<WithQuads<C, L>>>(PhantomData)
    }
}

fn every_product(group: &dyn Group, multiples: &Multiples) {
    let scalars: Vec<_> = (1..multiples.order()).map(scalar).collect();
    // The base changes with the scalar, so that every point is a base too.
    let jobs: Vec<_> = scalars.iter().map(|k| (k, multiples.finite(k[0]))).collect();
    let (of_generator, of_any) =
        (group.multiply_generator_each(&scalars), group.multiply_each(&jobs));
    // Short batches have formulas of their own, and middling ones share out their windows.
    for size in [24, 56] {
        let in_pieces =
            scalars.chunks(size).flat_map(|x| group.multiply_generator_each(x).to_vec());
        assert!(in_pieces.eq(of_generator.iter().copied()), "in pieces of {size}");
    }
    for (i, &(words @ &[k, ..], point)) in jobs.iter().enumerate() {
        assert!(group.multiply_generator(words) == *point && of_generator[i] == *point, "{k} G");
        let square = multiples.finite(k * k);
        assert!(group.multiply(words, Base { point, table: None }) == *square, "{k} P");
        assert!(of_any[i] == *square, "{k} P in a batch");
        assert!(group.contains_vartime(point));
    }
}

/// For each u, the v that makes u G and v K opposite or equal, and one that is neither.
fn every_claim(group: &dyn Group, multiples: &Multiples) {
    let (n, private) = (multiples.order(), 1234);
    let inverse = (1..n).find(|inverse| inverse * private % n == 1).unwrap();
    let (point, table) = (multiples.finite(private), group.table(multiples.finite(private)));
    let (mut claims, mut verdicts) = (Vec::new(), Vec::new());
    for u in 0..n {
        let equal = u * inverse % n;
        for v in [equal, (n - equal) % n, (u * 7919 + 1) % n].into_iter().filter(|&v| v != 0) {
            let sum = multiples.get(u + v * private);
            // Infinity must not pass for the double, which a careless addition would give.
            let x = sum.unwrap_or_else(|| *multiples.finite(2 * u)).x;
            let key = Base { point, table: None };
            let claim = Claim { u: scalar(u), v: scalar(v), key, x };
            let prepared = Claim { key: Base { point, table: Some(&table) }, ..claim };
            assert_eq!(group.holds_vartime(&claim), sum.is_some(), "{u} {v}");
            assert_eq!(group.holds_vartime(&prepared), sum.is_some(), "{u} {v}, prepared");
            if u % 16 == 0 {
                assert!(!group.holds_vartime(&Claim { x: [x[0] ^ 1, x[1], x[2], x[3]], ..claim }));
            }
            claims.push(claim);
            verdicts.push(sum.is_some());
        }
    }
    assert!(group.holds_each_vartime(&claims) == verdicts);
}

fn exhaust_scalars<C: HasTables>(check: fn(&dyn Group, &Multiples)) {
    let multiples = Multiples::of::<C>();
    on_each_layout(|| check(dispatch(PickGroup::<C>(PhantomData)), &multiples));
}

struct EveryPair<'a, C>(&'a Multiples, PhantomData<C>);

impl<C: Shape> EveryPair<'_, C> {
    fn affine<F: Single>(&self, k: u64) -> Affine<F> {
        Affine::from_point(self.0.finite(k))
    }

    /// What `Unspread` leaves out: a sum across lanes is right, or else has Z = 0.
    fn sum_across<F: Single, L: Lanes>(&self) {
        let (n, mut right, mut exceptional) = (self.0.order(), 0, 0);
        for (seed, count) in (1..n).flat_map(|seed| (16..33).map(move |count| (seed, count))) {
            let term = |i: usize| seed * (i as u64 + seed).pow(3) % (n - 1) + 1;
            let entry = |i| (self.affine::<F>(term(i)).store(), i as u64 % 2);
            let [even, odd] = across::sum::<L>(count, entry).each_ref().map(loaded::<F>);
            let signed = |i| if i % 2 == 1 { n - term(i) } else { term(i) };
            match finite(even.sum(&odd)) {
                None => exceptional += 1,
                sum => {
                    assert!(sum == self.0.get((0..count).map(signed).sum()), "{seed} {count}");
                    right += 1;
                }
            }
        }
        assert!(right > 2 * exceptional && exceptional > 100, "{right} {exceptional}");
    }

    /// The first point is a double, so that its Z is not 1.
    fn add<F: Single, A: Accumulator<F>>(&self) {
        let n = self.0.order();
        for (half, j) in (1..n).flat_map(|half| (1..n).map(move |j| (half, j))) {
            let (i, other) = (2 * half % n, self.affine::<F>(j));
            let doubled = || {
                let mut sum = A::start(&self.affine(half));
                sum.double_repeatedly::<C>(1);
                sum
            };
            let (expected, mut quick, mut careful) =
                (self.0.get(i + j), doubled(), doubled().finish());
            assert!(
                add_vartime::<C, F>(&careful, &other).and_then(finite) == expected,
                "{i} + {j}"
            );
            careful.add_affine_or_double::<C>(&other);
            assert!(expected.is_none() || finite(careful) == expected, "{i} + {j}");

            quick.add(&other);
            if i == j || expected.is_none() {
                quick.double_repeatedly::<C>(1);
                quick.add(&other);
                assert!(finite(quick.finish()).is_none(), "Z must stay 0 after {i} + {j}");
            } else {
                assert!(finite(quick.finish()) == expected, "{i} + {j}");
            }
        }
    }
}

impl<C: Shape> Job for EveryPair<'_, C> {
    type Output = ();

    fn run<E: Engine>(self) {
        self.add::<E::Field<C::P>, Jacobian<_>>();
    }

    fn run_with_lanes<E: Engine, L: LaneEngine>(self) {
        self.sum_across::<E::Field<C::P>, L::Windows<C::P>>();
        self.run::<E>();
    }

    fn run_with_quads<E: Engine, L: QuadEngine>(self) {
        self.add::<E::Field<C::P>, super::quad::QuadPoint<L::Quad<C::P>>>();
        self.sum_across::<E::Field<C::P>, L::Windows<C::P>>();
    }
}

#[test]
fn every_pair_of_points_adds() {
    let (twist, koblitz) = (Multiples::of::<Twist179>(), Multiples::of::<Koblitz199>());
    on_each_layout(|| {
        dispatch(EveryPair::<Twist179>(&twist, PhantomData));
        dispatch(EveryPair::<Koblitz199>(&koblitz, PhantomData));
    });
}

#[test]
fn every_scalar_multiplies() {
    exhaust_scalars::<Small6841>(every_product);
    exhaust_scalars::<Koblitz18979>(every_product);
}

#[test]
fn verification_survives_equal_and_opposite_halves() {
    exhaust_scalars::<Small6841>(every_claim);
    exhaust_scalars::<Koblitz18979>(every_claim);
}
