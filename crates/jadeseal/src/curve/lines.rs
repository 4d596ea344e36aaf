//! One affine addition or doubling for each of many points, with one inversion between them all.
//!
//! Montgomery's trick makes a division cost 4M. An addition is then 5M + S, against 8M + 2S at best
//! without a division, and a doubling 5M + 2S, against 4M + 4S.

use alloc::vec::Vec;

use jadeseal_arch::field::{Field, Loose, Single, StoredPoint, Tight};
use zeroize::{Zeroize, Zeroizing};

use super::point::Affine;
use super::shape::Shape;

/// From a point to the one that is added to it. The slope is `rise / run`.
pub struct Line<F: Field> {
    rise: Loose<F>,
    run: Loose<F>,
    other_x: Tight<F>,
}

impl<F: Field> Zeroize for Line<F> {
    fn zeroize(&mut self) {
        self.rise.zeroize();
        self.run.zeroize();
        self.other_x.zeroize();
    }
}

impl<F: Field> Line<F> {
    /// For points that are neither equal nor opposite. Any others would spoil every sum of the step.
    #[inline(always)]
    pub fn chord(point: &Affine<F>, other: &Affine<F>) -> Self {
        Self { rise: other.y.sub(&point.y), run: other.x.sub(&point.x), other_x: other.x }
    }

    #[inline(always)]
    pub fn run(&self) -> Tight<F> {
        self.run.tighten()
    }

    /// No point has y = 0, since the order is odd.
    #[inline(always)]
    pub fn tangent<C: Shape>(point: &Affine<F>) -> Self {
        let xx = point.x.square();
        let third = if C::A_IS_ZERO { xx } else { xx.sub(&Tight::one()).tighten() };
        Self { rise: third.three_halves(), run: *point.y, other_x: point.x }
    }

    /// For points that may be equal but not opposite.
    pub fn chord_or_tangent<C: Shape>(point: &Affine<F>, other: &Affine<F>) -> Self {
        F::outlined(
            #[inline(always)]
            || {
                let (chord, tangent) = (Self::chord(point, other), Self::tangent::<C>(point));
                let equal = chord.run().is_zero();
                Self {
                    rise: *Tight::select(equal, &tangent.rise.tighten(), &chord.rise.tighten()),
                    run: *Tight::select(equal, &point.y, &chord.run()),
                    other_x: other.x,
                }
            },
        )
    }
}

/// A line for each point, in their order. Each rise has been multiplied by the runs before it.
pub struct Step<F: Field> {
    lines: Zeroizing<Vec<Line<F>>>,
    all_runs: Tight<F>,
}

impl<F: Field> Step<F> {
    /// Room for that many lines. Growing would leave copies of them.
    pub fn new(count: usize) -> Self {
        let all_runs = F::outlined(
            #[inline(always)]
            || Tight::one(),
        );
        Self { lines: Zeroizing::new(Vec::with_capacity(count)), all_runs }
    }

    #[inline(always)]
    pub fn push(&mut self, line: &Line<F>) {
        F::outlined(
            #[inline(always)]
            || self.push_inlined(line),
        );
    }

    #[inline(always)]
    pub fn push_inlined(&mut self, line: &Line<F>) {
        let rise = *line.rise.mul(&self.all_runs);
        self.all_runs = self.all_runs.mul(&line.run);
        self.lines.push(Line { rise, ..*line });
    }

    /// Moves each point to its sum, and is then ready for the next lines.
    pub fn take(&mut self, points: &mut [Affine<F>]) {
        F::outlined(
            #[inline(always)]
            || {
                let mut inverse = self.all_runs.invert();
                // All the slopes come first, so that no point's products wait for its own.
                for line in self.lines.iter_mut().rev() {
                    let later = inverse;
                    inverse = later.mul(&line.run);
                    line.rise = *line.rise.mul(&later);
                }
                for (point, line) in points.iter_mut().zip(self.lines.iter()) {
                    let slope = &line.rise;
                    let x = slope.square().sub_both(&point.x, &line.other_x);
                    point.y = slope.mul(&point.x.sub(&x)).sub_tight(&point.y);
                    point.x = x;
                }
                self.lines.clear();
                self.all_runs = Tight::one();
            },
        );
    }

    /// A whole step, given the line for each point and its index.
    #[inline(always)]
    pub fn along(&mut self, points: &mut [Affine<F>], line: impl Fn(usize, &Affine<F>) -> Line<F>) {
        points.iter().enumerate().for_each(|(i, point)| self.push(&line(i, point)));
        self.take(points);
    }
}

impl<F: Single> Step<F> {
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
