//! What a limb layout supplies. Formulas use it through [`Tight`](super::Tight) and
//! [`Loose`](super::Loose), which enforce the bounds stated here.

use alloc::boxed::Box;

use super::Modulus;
use crate::ct::Mask;
use crate::words::Words;

/// An affine point's two coordinates in stored form, filling one cache line.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct StoredPoint(pub [Words; 2]);

impl zeroize::DefaultIsZeroes for StoredPoint {}

impl StoredPoint {
    /// A table of `count` rows. Collecting them would bring in the code for growing a vector.
    #[inline]
    pub fn rows<const N: usize>(
        count: usize,
        mut next: impl FnMut() -> [Self; N],
    ) -> Box<[[Self; N]]> {
        let mut rows = Box::new_uninit_slice(count);
        for row in &mut rows {
            row.write(next());
        }
        // SAFETY: every row has been written.
        unsafe { rows.assume_init() }
    }
}

/// Plain integers. It has no public name, so no other crate can add a type that is not.
pub trait Integers: Copy {}
impl Integers for Words {}
impl Integers for [u32; 9] {}
#[cfg(target_arch = "x86_64")]
impl<V: super::register::Register, const N: usize> Integers for [V; N] {}

/// Constant-time arithmetic modulo a prime. Arguments and results are tight unless said otherwise.
pub trait Field: Copy + 'static {
    /// The prime.
    type Modulus: Modulus;
    /// One element, or one in each lane.
    type Limbs: Integers;
    /// A secret condition on each element.
    type Mask: Copy;

    /// Whether [`mul_pair`](Self::mul_pair) is faster than two products.
    const PAIRS: bool = false;

    /// The element with this stored form, in every lane.
    fn load(stored: &Words) -> Self::Limbs;
    /// `a + b`, loose.
    fn add(a: &Self::Limbs, b: &Self::Limbs) -> Self::Limbs;
    /// `a - b`, loose.
    fn sub(a: &Self::Limbs, b: &Self::Limbs) -> Self::Limbs;
    /// `a - b - c`.
    fn sub_both(a: &Self::Limbs, b: &Self::Limbs, c: &Self::Limbs) -> Self::Limbs;
    /// `3 * a / 2`, loose.
    fn three_halves(a: &Self::Limbs) -> Self::Limbs;
    /// A loose `a`, made tight.
    fn tighten(a: &Self::Limbs) -> Self::Limbs;
    /// `a * b`, for loose arguments.
    fn mul(a: &Self::Limbs, b: &Self::Limbs) -> Self::Limbs;
    /// `a * a`, for a loose argument.
    fn square(a: &Self::Limbs) -> Self::Limbs;
    /// `a * b` and `c * d`, for loose arguments.
    #[inline(always)]
    fn mul_pair([a, b, c, d]: [&Self::Limbs; 4]) -> [Self::Limbs; 2] {
        [Self::mul(a, b), Self::mul(c, d)]
    }
    /// `1 / a`, or 0 for 0.
    fn invert(a: &Self::Limbs) -> Self::Limbs;
    /// Whether `a` is 0.
    fn is_zero(a: &Self::Limbs) -> Self::Mask;
    /// `yes` where the mask holds, else `no`.
    fn select(mask: Self::Mask, yes: &Self::Limbs, no: &Self::Limbs) -> Self::Limbs;

    /// A copy. Some layouts are too large for the compiler to make one without a call.
    #[inline(always)]
    fn copy(a: &Self::Limbs) -> Self::Limbs {
        *a
    }

    /// `a - b`. Some layouts carry only once for it.
    #[inline(always)]
    fn sub_tight(a: &Self::Limbs, b: &Self::Limbs) -> Self::Limbs {
        Self::tighten(&Self::sub(a, b))
    }

    /// `a * b - c * d`, where only `c` need be tight. Some layouts spend one reduction on it.
    #[inline(always)]
    fn mul_sub_mul(
        a: &Self::Limbs,
        b: &Self::Limbs,
        c: &Self::Limbs,
        d: &Self::Limbs,
    ) -> Self::Limbs {
        let second = Self::mul(c, d);
        Self::tighten(&Self::sub(&Self::mul(a, b), &second))
    }

    /// `a * b - c * c`, likewise.
    #[inline(always)]
    fn mul_sub_square(a: &Self::Limbs, b: &Self::Limbs, c: &Self::Limbs) -> Self::Limbs {
        let second = Self::square(c);
        Self::tighten(&Self::sub(&Self::mul(a, b), &second))
    }

    /// Runs `work` as a function of its own, compiled with this layout's CPU features.
    /// The closure must be `#[inline(always)]`.
    #[inline(never)]
    fn outlined<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// A layout that holds one element.
pub trait Single: Field<Mask = Mask> {
    /// The stored form.
    fn store(a: &Self::Limbs) -> Words;

    /// `row[index]` for a secret index, reading every entry.
    #[inline]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        masked_scan(row, index)
    }

    /// The same, and some work that does not need the entry. A layout may overlap the two.
    #[inline(always)]
    fn scan_beside<const N: usize>(
        row: &[StoredPoint; N],
        index: u64,
        work: impl Pausing,
    ) -> StoredPoint {
        work.run_alone::<Self>();
        Self::scan(row, index)
    }
}

/// Arithmetic that lets something else run between its products.
pub trait Pausing: Sized {
    /// How often it pauses.
    const PAUSES: usize;

    /// Does the work. It must be `#[inline(always)]`.
    fn run(self, pause: impl FnMut());

    /// Does the work alone, as a function of its own.
    #[inline(always)]
    fn run_alone<F: Field>(self) {
        F::outlined(
            #[inline(always)]
            || self.run(|| {}),
        );
    }
}

#[inline]
pub(super) fn masked_scan(row: &[StoredPoint], index: u64) -> StoredPoint {
    let mut found = StoredPoint::default();
    for (position, entry) in (0..).zip(row) {
        let wanted = Mask::from_zero(position ^ index).word();
        for (word, candidate) in found.0.as_flattened_mut().iter_mut().zip(entry.0.as_flattened()) {
            *word |= candidate & wanted;
        }
    }
    found
}
