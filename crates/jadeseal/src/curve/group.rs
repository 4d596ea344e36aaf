//! Everything that schemes ask of a curve, on plain numbers.
//!
//! Picking a [`Group`] is the dispatch: each curve and back end has its own.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::Deref;

use jadeseal_arch::dit::SecretWork;
use jadeseal_arch::field::{
    self, Engine, Generated, Job, LaneEngine, Modulus, Portable, QuadEngine, Single, StoredPoint,
    Tight,
};
use jadeseal_arch::words::{self, Words};
use once_cell::race::OnceBox;
use zeroize::Zeroizing;

use super::endomorphism;
use super::fixed_base::Table;
use super::in_step::InStep;
use super::lanes::InLanes;
use super::lanes::ladder::ByLadder;
use super::naf::Additions;
use super::point::{Affine, Jacobian};
use super::quad::InQuads;
pub use super::shape::Point;
use super::shape::Shape;
pub use super::strategy::{Base, Claim};
use super::strategy::{OneByOne, Strategy};
use super::vartime::{self, GENERATOR_MULTIPLES};
use crate::COMPACT;

/// Secret scalars lie in [1, n-1], and points on the curve.
pub trait Group {
    fn order(&self) -> &'static Words;
    /// `a * b mod n`, for numbers below n.
    fn scalar_product(&self, a: &Words, b: &Words) -> Words;
    /// `1 / a mod n`, for a number below n.
    fn scalar_inverse(&self, a: &Words) -> Words;

    /// Whether any two numbers are the coordinates of a point.
    fn contains_vartime(&self, point: &Point) -> bool;
    /// The point with this x and this parity of y.
    fn lift_vartime(&self, x: &Words, odd: bool) -> Option<Point>;
    fn table(&self, point: &Point) -> Table;

    fn multiply_generator(&self, k: &Words) -> Point;
    fn multiply(&self, k: &Words, base: Base) -> Point;

    fn holds_vartime(&self, claim: &Claim) -> bool;
    /// `addend + k * point` for k in [1, 2^128]. `None` is infinity.
    fn add_short_multiple_vartime(&self, addend: &Point, k: &Words, point: &Point)
    -> Option<Point>;

    /// Replaces each number in [1, n-1] by its inverse, with one inversion in all.
    fn scalar_inverse_each(&self, numbers: &mut [Words]);

    /// [`multiply_generator`](Self::multiply_generator) for each scalar.
    fn multiply_generator_each(&self, scalars: &[Words]) -> Zeroizing<Vec<Point>>;
    /// [`multiply`](Self::multiply) for each pair.
    fn multiply_each(&self, jobs: &[(&Words, &Point)]) -> Zeroizing<Vec<Point>>;
    /// [`holds_vartime`](Self::holds_vartime) for each claim.
    fn holds_each_vartime(&self, claims: &[Claim]) -> Vec<bool>;
}

/// Seals [`Curve`](super::Curve).
pub trait HasGroup: 'static {
    #[doc(hidden)]
    fn group() -> InUse;
}

/// A group in use. Schemes hold it throughout their work on secrets, and meanwhile a CPU that has a
/// mode for data-independent timing is in that mode.
pub struct InUse {
    group: &'static dyn Group,
    _secret: SecretWork,
}

impl Deref for InUse {
    type Target = dyn Group;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        self.group
    }
}

/// Built at first use, without a lock, so neither threads nor a fork can block on them.
pub struct GeneratorTables {
    windows: OnceBox<Table>,
    multiples: OnceBox<[StoredPoint; GENERATOR_MULTIPLES]>,
}

impl GeneratorTables {
    pub const fn new() -> Self {
        Self { windows: OnceBox::new(), multiples: OnceBox::new() }
    }
}

pub trait HasTables: Shape {
    fn tables() -> &'static GeneratorTables;
}

pub(super) type WithLanes<C, L, S = OneByOne> = InLanes<
    <L as LaneEngine>::Batch<<C as Shape>::P>,
    <L as LaneEngine>::Windows<<C as Shape>::P>,
    ByLadder<<L as LaneEngine>::Four<<C as Shape>::P>, S>,
>;
pub(super) type WithQuads<C, L> =
    WithLanes<C, L, InQuads<<L as QuadEngine>::Quad<<C as Shape>::P>>>;

pub fn active<C: HasTables<N: Generated>>() -> InUse {
    struct Pick<C>(PhantomData<C>);

    impl<C: HasTables<N: Generated>> Job for Pick<C> {
        type Output = &'static dyn Group;

        fn run<E: Engine>(self) -> Self::Output {
            if COMPACT {
                // An operation takes few products of scalars, and this layout's code is short.
                return &Arithmetic::<C, E::Field<C::P>, Portable<C::N>, OneByOne>(PhantomData);
            }
            &Arithmetic::<C, E::Field<C::P>, E::Field<C::N>, InStep>(PhantomData)
        }

        fn run_with_lanes<E: Engine, L: LaneEngine>(self) -> Self::Output {
            &Arithmetic::<C, E::Field<C::P>, E::Field<C::N>, WithLanes<C, L>>(PhantomData)
        }

        fn run_with_quads<E: Engine, L: QuadEngine>(self) -> Self::Output {
            &Arithmetic::<C, E::Field<C::P>, E::Field<C::N>, WithQuads<C, L>>(PhantomData)
        }
    }

    InUse { group: field::dispatch(Pick::<C>(PhantomData)), _secret: SecretWork::begin() }
}

/// The curve `C` with coordinates in `F` and scalars in `N`.
pub(super) struct Arithmetic<C, F, N, S>(pub(super) PhantomData<(C, F, N, S)>);

impl<C: HasTables, F: Single, N: Single, S: Strategy> Arithmetic<C, F, N, S> {
    fn generator_table() -> &'static Table {
        C::tables().windows.get_or_init(|| Box::new(Table::new::<C, F>(&C::G)))
    }

    #[inline(never)]
    fn generator_multiples() -> &'static [StoredPoint] {
        C::tables().multiples.get_or_init(|| {
            let generator = Affine::<F>::from_point(&C::G).to_jacobian();
            Box::new(generator.stored_multiples::<C, GENERATOR_MULTIPLES>())
        })
    }

    /// x^3 + ax + b, if x is below p.
    fn y_squared_vartime(x: &Words) -> Option<Tight<F>> {
        if words::sub(x, &C::P::VALUE).1 == 0 {
            return None;
        }
        let x = Tight::<F>::from_words(x);
        let cubic = x.square().mul(&x).add(&Tight::from_words(&C::B)).tighten();
        Some(if C::A_IS_ZERO { cubic } else { cubic.sub_both(&x, &x).sub(&x).tighten() })
    }

    fn product(k: &Words, base: Base) -> Jacobian<F> {
        if let Some(table) = base.table {
            S::table_product::<C, F>(table, k)
        } else if const { endomorphism::is_used::<C>() } {
            endomorphism::multiply::<C, F, S::Sum<F>>(k, &Affine::from_point(base.point))
        } else {
            S::product::<C, F>(k, &Affine::from_point(base.point))
        }
    }

    fn quick_sum_vartime(Claim { u, v, key, .. }: &Claim) -> Option<Jacobian<F>> {
        if let Some(table) = key.table {
            return S::sum_tables_vartime::<C, F>(&[(u, Self::generator_table()), (v, table)]);
        }
        if const { S::HAS_LADDER && !endomorphism::is_used::<C>() } {
            let of_generator = S::sum_tables_vartime::<C, F>(&[(u, Self::generator_table())])?;
            return Some(of_generator.sum(&Self::product(v, *key)));
        }
        let of_generator = Self::generator_multiples();
        let of_key = vartime::key_multiples::<C, F>(&Affine::from_point(key.point));
        let mut additions = Additions::new();
        additions.include_split::<C>(u, 0, of_generator.len());
        additions.include_split::<C>(v, 1, of_key.len());
        vartime::sum_terms_vartime::<C, F, S::Sum<F>>(&mut additions, [of_generator, &of_key])
    }

    /// The verdict, from a sum whose computation may have met an exceptional case.
    fn confirm_vartime(claim: &Claim, sum: Option<Jacobian<F>>) -> bool {
        sum.filter(|sum| !vartime::is_zero_vartime(&sum.z))
            .or_else(|| Self::careful_sum_vartime(claim))
            .is_some_and(|sum| vartime::has_x_vartime::<C, F>(&sum, &claim.x))
    }

    fn append_normalized(points: Vec<Jacobian<F>>, out: &mut Vec<Point>) {
        let points = Zeroizing::new(points);
        let mut inverses =
            Zeroizing::new(points.iter().map(|point| point.z.store()).collect::<Vec<_>>());
        field::invert_each::<F>(&mut inverses);
        let affine =
            |(point, inverse): (&Jacobian<F>, _)| point.numerators().scaled(&Tight::load(inverse));
        out.extend(points.iter().zip(inverses.iter()).map(affine).map(Affine::to_point));
    }

    #[cold]
    fn careful_sum_vartime(Claim { u, v, key, .. }: &Claim) -> Option<Jacobian<F>> {
        let of_key = Self::product(v, *key);
        if *u == words::ZERO {
            return Some(of_key);
        }
        vartime::add_vartime::<C, F>(
            &of_key,
            &Self::generator_table().multiply::<C, F>(u).to_affine(),
        )
    }
}

impl<C: HasTables, F: Single, N: Single, S: Strategy> Group for Arithmetic<C, F, N, S> {
    fn order(&self) -> &'static Words {
        &C::N::VALUE
    }

    fn scalar_product(&self, a: &Words, b: &Words) -> Words {
        // Read as a stored form, b is b / R, and storing the product multiplies by R again.
        Tight::<N>::from_words(a).mul(&Tight::load(b)).store()
    }

    fn scalar_inverse(&self, a: &Words) -> Words {
        Tight::<N>::from_words(a).invert().to_words()
    }

    fn scalar_inverse_each(&self, numbers: &mut [Words]) {
        field::invert_each::<N>(numbers);
        // Each number was read as the stored form of x / R, so it now holds R^2 / x.
        for number in numbers {
            *number = Tight::<N>::load(&Tight::<N>::load(number).to_words()).to_words();
        }
    }

    fn contains_vartime(&self, point: &Point) -> bool {
        words::sub(&point.y, &C::P::VALUE).1 == 1
            && Self::y_squared_vartime(&point.x)
                .is_some_and(|yy| yy.store() == Tight::<F>::from_words(&point.y).square().store())
    }

    fn lift_vartime(&self, x: &Words, odd: bool) -> Option<Point> {
        let yy = Self::y_squared_vartime(x)?;
        // As p = 3 mod 4, a square's root is its power (p + 1) / 4.
        let y = yy.power(&const { words::add(&C::P::VALUE, &words::ONE).0 }, 2);
        let y = if (y.to_words()[0] & 1 == 1) == odd { y } else { y.negate() };
        (y.square().store() == yy.store()).then(|| Point { x: *x, y: y.to_words() })
    }

    fn table(&self, point: &Point) -> Table {
        Table::new::<C, F>(point)
    }

    fn multiply_generator(&self, k: &Words) -> Point {
        self.multiply(k, Base { point: &C::G, table: Some(Self::generator_table()) })
    }

    fn multiply(&self, k: &Words, base: Base) -> Point {
        Self::product(k, base).to_affine().to_point()
    }

    fn holds_vartime(&self, claim: &Claim) -> bool {
        if !COMPACT {
            return Self::confirm_vartime(claim, Self::quick_sum_vartime(claim));
        }
        // Made of the secret multiplications' parts, this needs little code of its own.
        let mut sum = Self::product(&claim.v, claim.key);
        if claim.u != words::ZERO {
            Self::generator_table().add_multiple::<C, F>(&claim.u, &mut sum);
        }
        Self::confirm_vartime(claim, Some(sum))
    }

    fn add_short_multiple_vartime(
        &self,
        addend: &Point,
        k: &Words,
        point: &Point,
    ) -> Option<Point> {
        let product = if COMPACT {
            Self::product(k, Base { point, table: None })
        } else {
            // One short term never wraps past n, so none of its additions is exceptional.
            let multiples = vartime::key_multiples::<C, F>(&Affine::from_point(point));
            let mut additions = Additions::new();
            additions.include::<C::N>(k, 0, multiples.len());
            vartime::sum_terms_vartime::<C, F, S::Sum<F>>(&mut additions, [&multiples, &[]])?
        };
        let sum = vartime::add_vartime::<C, F>(&product, &Affine::from_point(addend))?;
        Some(sum.to_affine().to_point())
    }

    fn multiply_generator_each(&self, scalars: &[Words]) -> Zeroizing<Vec<Point>> {
        let (mut out, table) =
            (Zeroizing::new(Vec::with_capacity(scalars.len())), Self::generator_table());
        S::table_products::<C, F>(table, scalars, &mut out);
        let rest = scalars[out.len()..].iter().map(|k| S::table_product::<C, F>(table, k));
        Self::append_normalized(rest.collect(), &mut out);
        out
    }

    fn multiply_each(&self, jobs: &[(&Words, &Point)]) -> Zeroizing<Vec<Point>> {
        let mut out = Zeroizing::new(Vec::with_capacity(jobs.len()));
        S::products::<C, F>(jobs, &mut out);
        let rest = jobs[out.len()..]
            .iter()
            .map(|(k, point)| Self::product(k, Base { point, table: None }));
        Self::append_normalized(rest.collect(), &mut out);
        out
    }

    fn holds_each_vartime(&self, claims: &[Claim]) -> Vec<bool> {
        // A key's own table is faster than a batch, and a lane cannot take a scalar of 0.
        let suits_a_batch = |claim: &&Claim| claim.key.table.is_none() && claim.u != words::ZERO;
        let together: Vec<_> = claims.iter().filter(suits_a_batch).collect();
        let mut sums =
            S::claimed_sums_vartime::<C, F>(Self::generator_multiples(), &together).into_iter();
        let verdict = |claim| {
            let sum = if suits_a_batch(&claim) { sums.next() } else { None };
            Self::confirm_vartime(claim, sum.or_else(|| Self::quick_sum_vartime(claim)))
        };
        claims.iter().map(verdict).collect()
    }
}
