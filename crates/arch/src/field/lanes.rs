//! Layouts that hold eight elements side by side.

use super::{Field, Modulus, StoredPoint, Tight};
use crate::words::{self, Words};

/// How many elements a [`Lanes`] value holds.
pub const LANES: usize = 8;
/// The length of a row that [`Lanes::spread`] takes.
pub const SPREAD_ROW: usize = 32;

/// One secret index for each lane, lane i in byte i.
#[derive(Clone, Copy)]
pub struct Indices(pub u64);

/// The two coordinates of a point in each lane.
pub type Coordinates<L> = [Tight<L>; 2];

/// A layout of eight elements. Bit i of a mask is lane i's.
///
/// Its arithmetic is fast only inside [`Field::outlined`].
pub trait Lanes: Field<Mask = u8> {
    /// A row of points arranged for [`pick`](Self::pick).
    type Row;

    /// One point in each lane.
    fn gather(points: [&StoredPoint; LANES]) -> Coordinates<Self>;
    /// The stored form of each lane.
    fn scatter(element: &Tight<Self>) -> [Words; LANES];
    /// The stored form of lane 0.
    fn scatter_first(element: &Tight<Self>) -> Words;
    /// Swaps each lane i with lane `i ^ distance`.
    fn swap(element: &Tight<Self>, distance: u64) -> Tight<Self>;
    /// The lanes whose index is `value`.
    fn index_is(indices: Indices, value: u64) -> u8;

    /// `row[index]` for a secret index, reading every entry.
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint;
    /// Arranges a row, which many calls of [`pick`](Self::pick) can then share.
    fn spread(row: &[StoredPoint; SPREAD_ROW]) -> Self::Row;
    /// Each lane's entry of the row, by permuting registers.
    fn pick(row: &Self::Row, indices: Indices) -> Coordinates<Self>;

    /// The points with these plain coordinates.
    #[inline(always)]
    fn gather_plain(points: [&StoredPoint; LANES]) -> Coordinates<Self> {
        let ([x, y], r_squared) = (Self::gather(points), Tight::load(&Self::Modulus::R_SQUARED));
        [x.mul(&r_squared), y.mul(&r_squared)]
    }

    /// The plain number in each lane.
    #[inline(always)]
    fn scatter_plain(element: &Tight<Self>) -> [Words; LANES] {
        Self::scatter(&element.mul(&Tight::load(&words::ONE)))
    }
}
