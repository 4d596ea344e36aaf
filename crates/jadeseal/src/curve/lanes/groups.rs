//! A batch as groups, each of which has an item in every lane.

use alloc::vec::Vec;
use core::array::from_fn;

use jadeseal_arch::field::{Coordinates, Indices, Lanes, MAX_LANES, Tight};
use jadeseal_arch::words;
use zeroize::Zeroizing;

use crate::curve::point::{Affine, Jacobian};
use crate::curve::shape::Point;

pub type Sums<L> = Zeroizing<Vec<Affine<L>>>;

/// The groups worth running. Lanes beyond a group's items get copies of them.
pub fn groups<L: Lanes, T>(items: &[T]) -> impl Iterator<Item = [&T; MAX_LANES]> {
    let worthwhile = items.chunks(L::COUNT).filter(|chunk| chunk.len() >= L::FEWEST);
    worthwhile.map(|chunk| from_fn(|lane| &chunk[lane % chunk.len()]))
}

/// Negates the lanes whose byte is 1.
#[inline(always)]
pub fn signed<L: Lanes>([x, y]: Coordinates<L>, negative: u64) -> Affine<L> {
    Affine { x, y }.negate_if(L::index_is(Indices(negative), 1))
}

/// Inverts elements that are not 0, with one inversion in all.
#[inline(never)]
pub fn invert_each<L: Lanes>(elements: &mut [Tight<L>]) {
    let Some((first, later)) = elements.split_first_mut() else { return };
    let mut products_before = Zeroizing::new(Vec::with_capacity(later.len()));
    vectorized!({
        for element in later.iter() {
            products_before.push(*first);
            *first = first.mul(element);
        }
        *first = first.invert();
        for (element, before) in later.iter_mut().zip(products_before.iter()).rev() {
            (*first, *element) = (first.mul(element), first.mul(before));
        }
    });
}

/// Finite points, made affine.
#[inline(never)]
pub fn normalized<L: Lanes>(points: &[Jacobian<L>]) -> Sums<L> {
    let mut inverses = Zeroizing::new(Vec::from_iter(points.iter().map(|point| point.z)));
    invert_each(&mut inverses);
    let each = points.iter().zip(inverses.iter());
    Zeroizing::new(each.map(|(point, inverse)| point.numerators().scaled(inverse)).collect())
}

/// Appends the points in the groups' lanes, up to `count` of them.
#[inline(never)]
pub fn append<L: Lanes>(points: &[Affine<L>], count: usize, out: &mut Vec<Point>) {
    let mut plain = Zeroizing::new([[words::ZERO; MAX_LANES]; 2]);
    for (point, first) in points.iter().zip((0..count).step_by(L::COUNT)) {
        let used = L::COUNT.min(count - first);
        for (coordinate, numbers) in [&point.x, &point.y].into_iter().zip(&mut *plain) {
            vectorized!(L::scatter_plain(coordinate, &mut numbers[..used]));
        }
        out.extend((0..used).map(|i| Point { x: plain[0][i], y: plain[1][i] }));
    }
}
