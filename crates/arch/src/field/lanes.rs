//! Layouts that hold four or eight elements side by side.

use zeroize::Zeroizing;

use super::{Field, Modulus, StoredPoint, Tight};
use crate::words::{self, Words};

/// The most elements that a [`Lanes`] value holds.
pub const MAX_LANES: usize = 8;
/// The length of a row that [`Lanes::spread`] takes.
pub const SPREAD_ROW: usize = 32;

/// One secret index for each lane, lane i in byte i.
#[derive(Clone, Copy)]
pub struct Indices(pub u64);

/// The two coordinates of a point in each lane.
pub type Coordinates<L> = [Tight<L>; 2];

/// A layout of several elements. Its arithmetic is fast only inside [`Field::outlined`].
pub trait Lanes: Field {
    /// How many elements it holds: a power of two.
    const COUNT: usize;
    /// Fewer multiplications than this cost less singly than in lanes.
    const FEWEST: usize;

    /// A row of points arranged for [`pick`](Self::pick).
    type Row;

    /// The first [`COUNT`](Self::COUNT) points, one in each lane.
    fn gather(points: &[StoredPoint]) -> Coordinates<Self>;
    /// Writes the stored forms of the first lanes, as many as there is room for.
    fn scatter(element: &Tight<Self>, stored: &mut [Words]);
    /// Swaps each lane i with lane `i ^ distance`.
    fn swap(element: &Tight<Self>, distance: u64) -> Tight<Self>;
    /// The lanes whose bit is set.
    fn mask(bits: u8) -> Self::Mask;
    /// The lanes whose index is `value`.
    fn index_is(indices: Indices, value: u64) -> Self::Mask;

    /// `row[index]` for a secret index, reading every entry.
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint;
    /// Arranges a row, which many calls of [`pick`](Self::pick) can then share.
    fn spread(row: &[StoredPoint; SPREAD_ROW]) -> Self::Row;
    /// Each lane's entry of the row, by permuting registers.
    fn pick(row: &Self::Row, indices: Indices) -> Coordinates<Self>;

    /// The first [`COUNT`](Self::COUNT) stored forms, one in each lane.
    #[inline(always)]
    fn gather_elements(stored: &[Words]) -> Tight<Self> {
        let mut points = Zeroizing::new([StoredPoint::default(); MAX_LANES]);
        points.iter_mut().zip(stored).for_each(|(point, element)| point.0[0] = *element);
        Self::outlined(
            #[inline(always)]
            || Self::gather(&*points)[0],
        )
    }

    /// The points with these plain coordinates.
    #[inline(always)]
    fn gather_plain(points: &[StoredPoint]) -> Coordinates<Self> {
        let ([x, y], r_squared) = (Self::gather(points), Tight::load(&Self::Modulus::R_SQUARED));
        [x.mul(&r_squared), y.mul(&r_squared)]
    }

    /// Writes the plain numbers in the first lanes.
    #[inline(always)]
    fn scatter_plain(element: &Tight<Self>, numbers: &mut [Words]) {
        Self::scatter(&element.mul(&Tight::load(&words::ONE)), numbers);
    }
}
