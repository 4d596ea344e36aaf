//! Four elements in lanes, for doing one point operation's independent products at once.
//!
//! Such work waits on latency, so products stay uncarried until they have been combined. Three types
//! bound the limbs, each serving as the next: a [`Factor`] is tight, a [`Product`] is one uncarried
//! product, and a [`Sum`] is a small signed combination of those. The macros check at compile time that
//! every combination is within what the generator proved.

use core::ops::Deref;

use crate::words::Words;

/// The most that the coefficients of a [`Sum`] add up to, in each lane.
pub const SUM_WEIGHT: u64 = 4;
/// The most that they add up to when sums are combined into a [`Factor`].
pub const FACTOR_WEIGHT: u64 = 8;

/// One term of a combination: lane i gets `times[i]`, from 0 to 3, times the source's lane `lanes[i]`.
#[derive(Clone, Copy)]
pub struct Term {
    /// The source lanes.
    pub lanes: [u64; 4],
    /// The coefficients.
    pub times: [u64; 4],
    /// Whether it is subtracted.
    pub negative: bool,
}

/// The largest sum of coefficients in a lane.
pub const fn weight(terms: &[[u64; 4]]) -> u64 {
    let (mut sums, mut largest, mut i) = ([0; 4], 0, 0);
    while i < 4 * terms.len() {
        assert!(terms[i / 4][i % 4] <= 3);
        sums[i % 4] += terms[i / 4][i % 4];
        if sums[i % 4] > largest {
            largest = sums[i % 4];
        }
        i += 1;
    }
    largest
}

/// A layout of four elements. Its arithmetic is fast only inside [`outlined`](Self::outlined).
pub trait Quad: Copy + 'static {
    /// Four elements.
    type Limbs: Copy;

    /// The tight elements with these stored forms.
    fn load(stored: [&Words; 4]) -> Self::Limbs;
    /// The stored forms of tight elements.
    fn store(a: &Self::Limbs) -> [Words; 4];
    /// The uncarried products of tight elements.
    fn product(a: &Self::Limbs, b: &Self::Limbs) -> Self::Limbs;
    /// Products, made tight.
    fn carry(a: &Self::Limbs) -> Self::Limbs;
    /// Combinations of weight up to [`SUM_WEIGHT`] times [`FACTOR_WEIGHT`], made tight.
    fn settle(a: &Self::Limbs) -> Self::Limbs;
    /// `total`, or 0, with a term of `source` added.
    fn add_term(total: Option<&Self::Limbs>, source: &Self::Limbs, term: Term) -> Self::Limbs;
    /// `yes` in the lanes of a public mask, else `no`.
    fn blend(mask: u8, yes: &Self::Limbs, no: &Self::Limbs) -> Self::Limbs;
    /// See [`Field::outlined`](super::Field::outlined).
    fn outlined<T>(work: impl FnOnce() -> T) -> T;
}

/// Signed combinations of products, made by [`quad_sum`](crate::quad_sum).
#[derive(Clone, Copy)]
pub struct Sum<Q: Quad>(Q::Limbs);

/// Uncarried products.
#[derive(Clone, Copy)]
pub struct Product<Q: Quad>(Sum<Q>);

/// Tight elements, ready to multiply; [`quad_factor`](crate::quad_factor) makes them from sums.
#[derive(Clone, Copy)]
pub struct Factor<Q: Quad>(Product<Q>);

impl<Q: Quad> Deref for Product<Q> {
    type Target = Sum<Q>;

    #[inline(always)]
    fn deref(&self) -> &Sum<Q> {
        &self.0
    }
}

impl<Q: Quad> Deref for Factor<Q> {
    type Target = Product<Q>;

    #[inline(always)]
    fn deref(&self) -> &Product<Q> {
        &self.0
    }
}

/// A combination in the making, for the macros.
#[doc(hidden)]
pub struct Mixer<Q: Quad>(Option<Q::Limbs>);

#[doc(hidden)]
impl<Q: Quad> Mixer<Q> {
    pub const EMPTY: Self = Self(None);

    #[inline(always)]
    pub fn with_sum(self, source: &Sum<Q>, term: Term) -> Self {
        Self(Some(Q::add_term(self.0.as_ref(), &source.0, term)))
    }

    #[inline(always)]
    pub fn with_product(self, source: &Product<Q>, term: Term) -> Self {
        self.with_sum(source, term)
    }

    #[inline(always)]
    pub fn into_sum(self) -> Sum<Q> {
        Sum(self.0.expect("the macros give at least one term"))
    }

    #[inline(always)]
    pub fn into_factor(self) -> Factor<Q> {
        Factor::new(Q::settle(&self.into_sum().0))
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! quad_mix {
    ($limit:ident, $with:ident, $($sign:tt $source:ident [$($times:literal * $lane:expr),*])+) => {{
        use $crate::field::quad::{self, Mixer, Term};
        const _: () = assert!(quad::weight(&[$([$($times),*]),+]) <= quad::$limit);
        Mixer::EMPTY
            $(.$with(&$source, Term { lanes: [$($lane),*], times: [$($times),*], negative: 0 $sign 1 < 0 }))+
    }};
}

/// A [`Sum`] from terms such as `+ products [1*X, 2*Y, 0*0, 0*0]`: each lane's coefficient and source lane.
#[macro_export]
macro_rules! quad_sum {
    ($($terms:tt)+) => { $crate::quad_mix!(SUM_WEIGHT, with_product, $($terms)+).into_sum() };
}

/// A [`Factor`] from terms as in `quad_sum!`, whose sources may be sums.
#[macro_export]
macro_rules! quad_factor {
    ($($terms:tt)+) => { $crate::quad_mix!(FACTOR_WEIGHT, with_sum, $($terms)+).into_factor() };
}

impl<Q: Quad> Product<Q> {
    /// The same values, ready to multiply.
    #[inline(always)]
    pub fn carry(&self) -> Factor<Q> {
        Factor::new(Q::carry(&self.0.0))
    }
}

impl<Q: Quad> Factor<Q> {
    #[inline(always)]
    fn new(limbs: Q::Limbs) -> Self {
        Self(Product(Sum(limbs)))
    }

    #[inline(always)]
    fn limbs(&self) -> &Q::Limbs {
        &self.0.0.0
    }

    /// The elements with these stored forms.
    #[inline(always)]
    pub fn load(stored: [&Words; 4]) -> Self {
        Self::new(Q::load(stored))
    }

    /// The stored forms.
    #[inline(always)]
    pub fn store(&self) -> [Words; 4] {
        Q::store(self.limbs())
    }

    /// Lane by lane products.
    #[inline(always)]
    pub fn mul(&self, other: &Self) -> Product<Q> {
        Product(Sum(Q::product(self.limbs(), other.limbs())))
    }

    /// Lane i is lane `lanes[i]`.
    #[inline(always)]
    pub fn permute(&self, lanes: [u64; 4]) -> Self {
        Self::new(Q::add_term(None, self.limbs(), Term { lanes, times: [1; 4], negative: false }))
    }

    /// With one lane taken from the same lane of `other`.
    #[inline(always)]
    pub fn with_lane(&self, lane: u64, other: &Self) -> Self {
        Self::new(Q::blend(1 << lane, other.limbs(), self.limbs()))
    }
}
