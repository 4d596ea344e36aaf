//! The strategy of a CPU with lanes, and what its uses of them share.
//!
//! Vector code is fast only where it is inlined into `outlined`, hence the attributes on closures.

/// Evaluates an expression with the CPU features of the layout `L`.
macro_rules! vectorized {
    ($work:expr) => {
        L::outlined(
            #[inline(always)]
            || $work,
        )
    };
}

pub(super) mod across;
mod groups;
pub(super) mod ladder;
mod of_points;
mod of_table;

use alloc::vec::Vec;
use core::marker::PhantomData;

use jadeseal_arch::field::{Lanes, Single, StoredPoint, Tight};
use jadeseal_arch::words::Words;
use zeroize::Zeroizing;

use super::fixed_base::Table;
use super::point::{Affine, Jacobian};
use super::shape::{Point, Shape};
use super::strategy::{Claim, Strategy};

/// Batches run in the lanes of `B`, one table's windows in those of `W`, and the rest as `S` says.
pub struct InLanes<B, W, S>(PhantomData<(B, W, S)>);

/// The stored forms of a point's X, Y and Z. Lane code returns these, so one copy of it serves
/// every one-element layout.
pub(super) type StoredJacobian = [Words; 3];

pub(super) fn loaded<F: Single>([x, y, z]: &StoredJacobian) -> Jacobian<F> {
    Jacobian { x: Tight::load(x), y: Tight::load(y), z: Tight::load(z) }
}

impl<B: Lanes, W: Lanes, S: Strategy> Strategy for InLanes<B, W, S> {
    type Sum<F: Single> = S::Sum<F>;
    const HAS_LADDER: bool = S::HAS_LADDER;

    fn product<C: Shape, F: Single>(k: &Words, point: &Affine<F>) -> Jacobian<F> {
        S::product::<C, F>(k, point)
    }

    fn table_product<C: Shape, F: Single>(table: &Table, k: &Words) -> Jacobian<F> {
        let [mut even, odd] = across::table_product::<C, W>(table, k).each_ref().map(loaded);
        let sum = even.sum(&odd);
        even.double::<C>();
        Jacobian::select(sum.z.is_zero(), &even, &sum)
    }

    fn sum_tables_vartime<C: Shape, F: Single>(terms: &[(&Words, &Table)]) -> Option<Jacobian<F>> {
        let [first, second] = across::sum_tables_vartime::<C, W>(terms)?.each_ref().map(loaded);
        Some(first.sum(&second))
    }

    fn table_products<C: Shape, F: Single>(
        table: &Table,
        scalars: &[Words],
        out: &mut Zeroizing<Vec<Point>>,
    ) {
        of_table::products::<C, B>(table, scalars, out);
    }

    fn products<C: Shape, F: Single>(jobs: &[(&Words, &Point)], out: &mut Zeroizing<Vec<Point>>) {
        of_points::products::<C, B>(jobs, out);
    }

    fn claimed_sums_vartime<C: Shape, F: Single>(
        of_generator: &[StoredPoint],
        claims: &[&Claim],
    ) -> Vec<Jacobian<F>> {
        of_points::claimed_sums_vartime::<C, B>(of_generator, claims).iter().map(loaded).collect()
    }
}
