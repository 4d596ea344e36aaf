//! Secret multiples in G1, G2 and GT, written once. GT too is written as a sum.

use alloc::{boxed::Box, vec, vec::Vec};
use core::sync::atomic::{AtomicU8, Ordering};

use jadeseal_arch::ct::Mask;
use jadeseal_arch::field::StoredPoint;
use jadeseal_arch::words::{self, Words};
use once_cell::race::OnceBox;
use zeroize::{Zeroize, Zeroizing};

use super::field::Arithmetic;
use super::split::Lattice;

/// The formulas hold for all elements, equal, opposite or neutral.
pub trait Group: Copy + Zeroize {
    type Arithmetic: Arithmetic;
    const NEUTRAL: Self;
    const LATTICE: &'static Lattice;
    /// The length of an element in a table: an even number, up to 6.
    const ENTRY: usize;

    fn read(stored: &[Words]) -> Self;
    fn double(&self) -> Self;
    fn add(&self, other: &Self) -> Self;
    fn negate_if(self, mask: Mask) -> Self;
    fn replace_if(&mut self, mask: Mask, other: &Self);
    /// The multiple λ of [`Self::LATTICE`].
    fn endomorphism(&self) -> Self;

    /// Writes the short form of each element. None is neutral.
    fn write_entries(elements: &[Self], entries: &mut [Words]);
    fn add_entry(&self, entry: &[Words], negated: Mask) -> Self;
}

/// Building a table takes about as long as it would have saved on this many multiples.
const USES_WITHOUT_TABLE: u8 = 6;

/// An element to take multiples of, in stored form. It gains a table once it has been used enough.
pub struct Base<const N: usize> {
    pub stored: [Words; N],
    uses: AtomicU8,
    table: OnceBox<Table>,
}

impl<const N: usize> Base<N> {
    pub const fn new(stored: [Words; N]) -> Self {
        Self { stored, uses: AtomicU8::new(0), table: OnceBox::new() }
    }

    /// For a number below the order.
    pub(super) fn multiple<G: Group>(&self, k: &Words) -> G {
        if self.table.get().is_none()
            && self.uses.fetch_add(1, Ordering::Relaxed) < USES_WITHOUT_TABLE
        {
            return by_doubling(&G::read(&self.stored), k);
        }
        self.table.get_or_init(|| Box::new(Table::new(G::read(&self.stored)))).multiple(k)
    }
}

impl<const N: usize> Drop for Base<N> {
    fn drop(&mut self) {
        self.stored.zeroize();
    }
}

/// Appends `count` odd multiples.
fn push_odd_multiples<G: Group>(list: &mut Vec<G>, element: &G, count: usize) {
    let twice = element.double();
    list.push(*element);
    for _ in 1..count {
        list.push(list[list.len() - 1].add(&twice));
    }
}

fn by_doubling<G: Group>(element: &G, k: &Words) -> G {
    const WIDTH: usize = 5;
    const COUNT: usize = 1 << (WIDTH - 1);
    let length = COUNT * G::LATTICE.dimension();
    let mut multiples = Zeroizing::new(Vec::with_capacity(length));
    push_odd_multiples(&mut multiples, element, COUNT);
    for i in COUNT..length {
        let next = multiples[i - COUNT].endomorphism();
        multiples.push(next);
    }
    let (digits, mut total) = (G::LATTICE.digits(k, WIDTH), G::NEUTRAL);
    for window in (0..G::LATTICE.bits.div_ceil(WIDTH)).rev() {
        for (part, row) in multiples.chunks(COUNT).enumerate() {
            let ((index, is_negative), mut found) = (digits.at(part, window), row[0]);
            for (place, candidate) in (0..).zip(row).skip(1) {
                found.replace_if(Mask::from_zero(place ^ index), candidate);
            }
            total = total.add(&found.negate_if(is_negative));
        }
        for _ in 0..if window > 0 { WIDTH } else { 0 } {
            total = total.double();
        }
    }
    total
}

/// The odd multiples for each window of one part. The endomorphism lets every part share them.
///
/// A window has a row for each 64 bytes of an entry, since a scan fetches that much.
struct Table(Vec<StoredPoint>);

impl Table {
    const WIDTH: usize = 6;
    const COUNT: usize = 1 << (Self::WIDTH - 1);

    fn new<G: Group>(mut element: G) -> Self {
        let count = Self::COUNT * G::LATTICE.bits.div_ceil(Self::WIDTH);
        let mut multiples = Zeroizing::new(Vec::with_capacity(count));
        while multiples.len() < count {
            push_odd_multiples(&mut multiples, &element, Self::COUNT);
            element = element.add(&multiples[multiples.len() - 1]);
        }
        let mut entries = Zeroizing::new(vec![words::ZERO; count * G::ENTRY]);
        G::write_entries(&multiples, &mut entries);
        let mut rows = Vec::with_capacity(entries.len() / 2);
        for window in entries.chunks(Self::COUNT * G::ENTRY) {
            for at in (0..G::ENTRY).step_by(2) {
                rows.extend(window.chunks(G::ENTRY).map(|it| StoredPoint([it[at], it[at + 1]])));
            }
        }
        Self(rows)
    }

    fn multiple<G: Group>(&self, k: &Words) -> G {
        let (digits, mut total) = (G::LATTICE.digits(k, Self::WIDTH), G::NEUTRAL);
        let mut entry = Zeroizing::new([[words::ZERO; 2]; 3]);
        for part in (0..G::LATTICE.dimension()).rev() {
            for (window, rows) in self.0.chunks(Self::COUNT * G::ENTRY / 2).enumerate() {
                let (index, is_negative) = digits.at(part, window);
                for (piece, row) in entry.iter_mut().zip(rows.chunks(Self::COUNT)) {
                    *piece = G::Arithmetic::scan(row, index).0;
                }
                total = total.add_entry(entry.as_flattened(), is_negative);
            }
            if part > 0 {
                total = total.endomorphism();
            }
        }
        total
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|entry| entry.0.zeroize());
    }
}
