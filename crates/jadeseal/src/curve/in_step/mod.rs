//! The strategy of a CPU without lanes. The points of a batch stay affine and advance in step, so
//! that each step takes one inversion in all.

mod claims;
mod products;

use alloc::vec::Vec;

use jadeseal_arch::field::{Single, StoredPoint};
use jadeseal_arch::words::Words;
use zeroize::Zeroizing;

use super::endomorphism;
use super::fixed_base::Table;
use super::point::Jacobian;
use super::shape::{Point, Shape};
use super::strategy::{Claim, Strategy};

/// On a Zen 1, fewer items than these do not repay the inversions. Doublings gain far less than
/// additions do, and a table needs none.
const FEWEST_FOR_A_TABLE: usize = 32;
const FEWEST: usize = 96;

pub struct InStep;

impl Strategy for InStep {
    type Sum<F: Single> = Jacobian<F>;

    fn table_products<C: Shape, F: Single>(
        table: &Table,
        scalars: &[Words],
        out: &mut Zeroizing<Vec<Point>>,
    ) {
        if scalars.len() >= FEWEST_FOR_A_TABLE {
            out.extend(products::of_table::<C, F>(table, scalars).iter().map(|sum| sum.to_point()));
        }
    }

    fn products<C: Shape, F: Single>(jobs: &[(&Words, &Point)], out: &mut Zeroizing<Vec<Point>>) {
        if jobs.len() >= FEWEST {
            let sums = if const { endomorphism::is_used::<C>() } {
                products::of_points::<C, F, 2>(jobs)
            } else {
                products::of_points::<C, F, 1>(jobs)
            };
            out.extend(sums.iter().map(|sum| sum.to_point()));
        }
    }

    fn claimed_sums_vartime<C: Shape, F: Single>(
        of_generator: &[StoredPoint],
        claims: &[&Claim],
    ) -> Vec<Jacobian<F>> {
        if claims.len() < FEWEST {
            return Vec::new();
        }
        claims::sums_vartime::<C, F>(of_generator, claims)
    }
}
