//! The operations that each kind of CPU does its own way.

use alloc::vec::Vec;

use jadeseal_arch::field::{Single, StoredPoint};
use jadeseal_arch::words::Words;
use zeroize::Zeroizing;

use super::fixed_base::Table;
use super::point::{Accumulator, Affine, Jacobian};
use super::shape::{Point, Shape};
use super::{variable_base, vartime};

/// A point to be multiplied, with its table if it has one.
#[derive(Clone, Copy)]
pub struct Base<'a> {
    pub point: &'a Point,
    pub table: Option<&'a Table>,
}

/// The claim that `u * G + v * key` is finite, and that its x is `x` modulo n.
/// All three numbers are below n, and `v` is not 0.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub u: Words,
    pub v: Words,
    pub key: Base<'a>,
    pub x: Words,
}

/// The methods on slices handle as many leading items as pays, and the caller does the rest singly.
pub trait Strategy: 'static {
    /// The running sum of one double-and-add loop.
    type Sum<F: Single>: Accumulator<F>;

    /// Whether [`product`](Self::product) is so fast that verification should use it, and give up
    /// sharing its doublings.
    const HAS_LADDER: bool = false;

    /// k times the point, for a secret k in [1, n-1].
    fn product<C: Shape, F: Single>(k: &Words, point: &Affine<F>) -> Jacobian<F> {
        variable_base::multiply::<C, F, Self::Sum<F>>(k, point)
    }

    /// See [`Table::multiply`].
    fn table_product<C: Shape, F: Single>(table: &Table, k: &Words) -> Jacobian<F> {
        table.multiply::<C, F>(k)
    }

    /// See [`vartime::sum_tables_vartime`].
    fn sum_tables_vartime<C: Shape, F: Single>(terms: &[(&Words, &Table)]) -> Option<Jacobian<F>> {
        vartime::sum_tables_vartime::<C, F>(terms)
    }

    /// Appends multiples of the table's point.
    fn table_products<C: Shape, F: Single>(_: &Table, _: &[Words], _: &mut Zeroizing<Vec<Point>>) {}

    /// Appends products.
    fn products<C: Shape, F: Single>(_: &[(&Words, &Point)], _: &mut Zeroizing<Vec<Point>>) {}

    /// The sum in each claim. Z = 0 means that it must be computed again with care.
    fn claimed_sums_vartime<C: Shape, F: Single>(
        _of_generator: &[StoredPoint],
        _: &[&Claim],
    ) -> Vec<Jacobian<F>> {
        Vec::new()
    }
}

/// The single multiplications alone, which take the least code.
pub struct OneByOne;

impl Strategy for OneByOne {
    type Sum<F: Single> = Jacobian<F>;
}
