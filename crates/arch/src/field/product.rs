//! Two products that do not depend on each other, for a layout that takes them at once.

use super::element::at_once;
use super::{Field, Loose, Tight};

/// A product still to be computed.
pub trait Product<F: Field> {
    /// Its factors.
    fn factors(&self) -> (&Loose<F>, &Loose<F>);
    /// Its value.
    fn alone(self) -> Tight<F>;
}

/// `a * b`.
pub struct Times<'a, F: Field>(pub &'a Loose<F>, pub &'a Loose<F>);
/// `a * a`.
pub struct Square<'a, F: Field>(pub &'a Loose<F>);

impl<F: Field> Product<F> for Times<'_, F> {
    #[inline(always)]
    fn factors(&self) -> (&Loose<F>, &Loose<F>) {
        (self.0, self.1)
    }

    #[inline(always)]
    fn alone(self) -> Tight<F> {
        self.0.mul(self.1)
    }
}

impl<F: Field> Product<F> for Square<'_, F> {
    #[inline(always)]
    fn factors(&self) -> (&Loose<F>, &Loose<F>) {
        (self.0, self.0)
    }

    #[inline(always)]
    fn alone(self) -> Tight<F> {
        self.0.square()
    }
}

/// Both values. Borrow the result to take it apart, or a build for size will copy them.
#[inline(always)]
pub fn both<F: Field>(first: impl Product<F>, second: impl Product<F>) -> [Tight<F>; 2] {
    if F::PAIRS {
        let ((a, b), (c, d)) = (first.factors(), second.factors());
        at_once(&a.0, &b.0, &c.0, &d.0)
    } else {
        [first.alone(), second.alone()]
    }
}

/// The same, with a pause before each product that is taken alone.
#[inline(always)]
pub fn both_pausing<F: Field>(
    first: impl Product<F>,
    second: impl Product<F>,
    pause: &mut impl FnMut(),
) -> [Tight<F>; 2] {
    if F::PAIRS {
        return both(first, second);
    }
    pause();
    let first = first.alone();
    pause();
    [first, second.alone()]
}
