//! One affine addition or doubling for each of many points, with one inversion between them all.
//!
//! Montgomery's trick makes a division cost 4M. An addition is then 5M + S, against 8M + 2S at best
//! without a division, and a doubling 5M + 2S, against 4M + 4S.

use alloc::vec::Vec;

use jadeseal_arch::field::{Single, StoredPoint, Tight};
use zeroize::{Zeroize, Zeroizing};

use crate::curve::point::Affine;
use crate::curve::shape::Shape;

/// From a point to the one that is added to it. The slope is `rise / run`.
pub struct Line<F: Single> {
    rise: Tight<F>,
    run: Tight<F>,
    other_x: Tight<F>,
}

impl<F: Single> Zeroize for Line<F> {
    fn zeroize(&mut self) {
        [&mut self.rise, &mut self.run, &mut self.other_x].into_iter().for_each(Tight::zeroize);
    }
}

impl<F: Single> Line<F> {
    /// For points that are neither equal nor opposite. Any others would spoil every sum of the step.
    #[inline(always)]
    pub fn chord(point: &Affine<F>, other: &Affine<F>) -> Self {
        let (rise, run) = (other.y.sub(&point.y).tighten(), other.x.sub(&point.x).tighten());
        Self { rise, run, other_x: other.x }
    }

    pub fn run(&self) -> &Tight<F> {
        &self.run
    }

    /// No point has y = 0, since the order is odd.
    #[inline(always)]
    pub fn tangent<C: Shape>(point: &Affine<F>) -> Self {
        let xx = point.x.square();
        let third = if C::A_IS_ZERO { xx } else { xx.sub(&Tight::one()).tighten() };
        Self { rise: third.three_halves().tighten(), run: point.y, other_x: point.x }
    }

    /// For points that may be equal but not opposite.
    pub fn chord_or_tangent<C: Shape>(point: &Affine<F>, other: &Affine<F>) -> Self {
        let (chord, tangent) = (Self::chord(point, other), Self::tangent::<C>(point));
        let equal = chord.run.is_zero();
        Self {
            rise: Tight::select(equal, &tangent.rise, &chord.rise),
            run: Tight::select(equal, &tangent.run, &chord.run),
            other_x: other.x,
        }
    }
}

/// A line for each point, in their order. Each rise has been multiplied by the runs before it.
pub struct Step<F: Single> {
    lines: Zeroizing<Vec<Line<F>>>,
    all_runs: Tight<F>,
}

impl<F: Single> Step<F> {
    /// Room for that many lines. Growing would leave copies of them.
    pub fn new(count: usize) -> Self {
        Self { lines: Zeroizing::new(Vec::with_capacity(count)), all_runs: Tight::one() }
    }

    #[inline(never)]
    pub fn push(&mut self, line: &Line<F>) {
        let rise = line.rise.mul(&self.all_runs);
        self.all_runs = self.all_runs.mul(&line.run);
        self.lines.push(Line { rise, ..*line });
    }

    /// Moves each point to its sum, and is then ready for the next lines.
    #[inline(never)]
    pub fn take(&mut self, points: &mut [Affine<F>]) {
        let mut inverse = self.all_runs.invert();
        for (point, line) in points.iter_mut().zip(self.lines.iter()).rev() {
            let slope = line.rise.mul(&inverse);
            inverse = inverse.mul(&line.run);
            let x = slope.square().sub_both(&point.x, &line.other_x);
            point.y = slope.mul(&point.x.sub(&x)).sub(&point.y).tighten();
            point.x = x;
        }
        self.lines.clear();
        self.all_runs = Tight::one();
    }

    /// A whole step, given the line for each point and its index.
    #[inline(always)]
    pub fn along(&mut self, points: &mut [Affine<F>], line: impl Fn(usize, &Affine<F>) -> Line<F>) {
        points.iter().enumerate().for_each(|(i, point)| self.push(&line(i, point)));
        self.take(points);
    }

    #[inline(never)]
    pub fn double<C: Shape>(&mut self, points: &mut [Affine<F>]) {
        self.along(points, |_, point| Line::tangent::<C>(point));
    }

    /// P, 3P, 5P and so on, for each of these public points.
    pub fn odd_multiples<C: Shape, const COUNT: usize>(
        &mut self,
        mut points: Vec<Affine<F>>,
    ) -> Vec<[StoredPoint; COUNT]> {
        let mut rows = Vec::from_iter(points.iter().map(|point| [point.store(); COUNT]));
        let mut doubles = points.clone();
        self.double::<C>(&mut doubles);
        for entry in 1..COUNT {
            self.along(&mut points, |i, point| Line::chord(point, &doubles[i]));
            rows.iter_mut().zip(&points).for_each(|(row, point)| row[entry] = point.store());
        }
        rows
    }
}
