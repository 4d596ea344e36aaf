//! Multiples of a point that has a table: one addition for each window, and no doubling.

use jadeseal_arch::field::{Single, StoredPoint};
use jadeseal_arch::words::Words;

use super::point::{Affine, Jacobian};
use super::recode::OddDigits;
use super::shape::{Point, Shape};
use super::xyzz::{Adding, Xyzz};

pub const WIDTH: usize = 6;
pub type Digits<C> = OddDigits<<C as Shape>::N, WIDTH>;
pub const ROW_LENGTH: usize = 1 << (WIDTH - 1);

pub type Row = [StoredPoint; ROW_LENGTH];
#[cfg(not(feature = "compact"))]
type Rows = alloc::boxed::Box<[Row]>;
/// The npm package keeps a key's rows in JavaScript, and lends them for one call.
#[cfg(feature = "compact")]
type Rows = alloc::borrow::Cow<'static, [Row]>;

/// Row i holds the odd multiples of 64^i times the point: 86 KiB in all.
#[derive(Clone)]
pub struct Table {
    pub(crate) rows: Rows,
}

impl Table {
    pub fn new<C: Shape, F: Single>(point: &Point) -> Self {
        let mut base = Affine::<F>::from_point(point).to_jacobian();
        let rows = StoredPoint::rows(Digits::<C>::WINDOWS, || {
            let row = base.stored_multiples::<C, ROW_LENGTH>();
            base = Affine::load(&row[ROW_LENGTH - 1]).to_jacobian();
            base.add_affine(&Affine::load(&row[0]));
            row
        });
        #[cfg(feature = "compact")]
        let rows = rows.into_vec().into();
        Self { rows }
    }

    /// k times the point, for a secret k in [1, n-1].
    ///
    /// Below the top window, the sum so far is odd and smaller than the next term, and both are far
    /// below n, so they are neither equal nor opposite. The top term can equal the sum modulo n.
    pub fn multiply<C: Shape, F: Single>(&self, k: &Words) -> Jacobian<F> {
        let digits = Digits::<C>::new(k);
        let term = |window: usize| digits.digit(window).select::<F>(&self.rows[window]);
        let top = Digits::<C>::WINDOWS - 1;
        let (sum, last) = if crate::COMPACT {
            let mut sum = Xyzz::new(term(0));
            (1..top).for_each(|window| sum.add_affine(&term(window)));
            (sum, term(top))
        } else {
            // Each window's row is read during the addition of the term before.
            let (mut sum, mut next) = (Xyzz::sum(&term(0), &term(1)), term(2));
            for window in 3..=top {
                let (digit, adding) =
                    (digits.digit(window), Adding { sum: &mut sum, other: &next });
                next = digit.signed(F::scan_beside(&self.rows[window], digit.index, adding));
            }
            (sum, next)
        };
        let mut sum = sum.as_jacobian();
        sum.add_affine_or_double::<C>(&last);
        sum
    }

    /// Adds k times the point, for k in [1, n-1]. Z ends as 0 if any addition was exceptional.
    pub fn add_multiple<C: Shape, F: Single>(&self, k: &Words, sum: &mut Jacobian<F>) {
        let digits = Digits::<C>::new(k);
        for (window, row) in self.rows.iter().enumerate() {
            sum.add_affine(&digits.digit(window).select(row));
        }
    }
}
