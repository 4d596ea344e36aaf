//! Elements of the three groups as bytes. Whatever is read here is checked to lie in its group.
//! The bytes may be a user's key, so only that verdict is made public.

use alloc::boxed::Box;

use jadeseal_arch::ct::{Mask, declassify};
use jadeseal_arch::field::{Modulus, Portable, Sm9P, Tight};
use jadeseal_arch::words::{self, Words, ZERO};
use once_cell::race::OnceBox;
use zeroize::Zeroizing;

use crate::math::parameters::{self, ONE};
use crate::math::{Base, G1, G2, Groups, Gt, Lines};
use crate::{Error, Place, Result};

type Coordinate = Tight<Portable<Sm9P>>;

/// Where each 32 bytes go. The standard writes the highest term first at each floor of its tower.
const G1_ORDER: [usize; 2] = [0, 1];
const G2_ORDER: [usize; 4] = [1, 0, 3, 2];
const GT_ORDER: [usize; 12] = [11, 10, 3, 2, 5, 4, 7, 6, 9, 8, 1, 0];

pub static P1: Base<3> = Base::new(projective(&parameters::P1));
pub static P2: Base<6> = {
    let [x0, x1, y0, y1] = parameters::P2;
    Base::new([x0, x1, y0, y1, ONE, ZERO])
};

pub fn p2_lines(groups: &dyn Groups) -> &'static Lines {
    static LINES: OnceBox<Lines> = OnceBox::new();
    LINES.get_or_init(|| Box::new(groups.lines(&parameters::P2).0))
}

pub const fn projective(&[x, y]: &[Words; 2]) -> G1 {
    [x, y, ONE]
}

/// Takes the coordinates with or without a 04 before them. Tells whether all are below the prime.
fn read<const N: usize>(
    bytes: &[u8],
    order: [usize; N],
    place: Place,
) -> Result<([Words; N], Mask)> {
    let coordinates = match bytes {
        _ if bytes.len() == 32 * N => bytes,
        [4, rest @ ..] if rest.len() == 32 * N => rest,
        _ => return Err(Error::PointEncoding(place)),
    };
    let (mut stored, mut in_range) = ([ZERO; N], Mask::from_zero(0));
    for (bytes, at) in coordinates.as_chunks().0.iter().zip(order) {
        let number = words::from_bytes(bytes);
        in_range = in_range & words::is_below(&number, &Sm9P::VALUE);
        stored[at] = Coordinate::from_words(&words::reduce_once(&number, 0, &Sm9P::VALUE)).store();
    }
    Ok((stored, in_range))
}

fn write(stored: &[Words], order: &[usize], bytes: &mut [u8]) {
    for (bytes, &at) in bytes.as_chunks_mut().0.iter_mut().zip(order) {
        *bytes = words::to_bytes(&Coordinate::load(&stored[at]).to_words());
    }
}

/// G1 is the whole curve, so it needs no other check.
pub fn read_g1(groups: &dyn Groups, bytes: &[u8], place: Place) -> Result<G1> {
    let (point, in_range) = read(bytes, G1_ORDER, place)?;
    // Every valid key gives the same answer.
    let is_valid = (in_range & groups.g1_contains(&point)).declassify();
    is_valid.then(|| projective(&point)).ok_or(Error::PointNotOnCurve(place))
}

/// 04, x and y, from a point with z = 1 or from its x and y alone.
pub fn g1_bytes(point: &[Words]) -> [u8; 65] {
    let mut bytes = [4; 65];
    write(point, &G1_ORDER, &mut bytes[1..]);
    bytes
}

/// x and y of a result that the scheme publishes.
pub fn publish(groups: &dyn Groups, point: &G1) -> [Words; 2] {
    declassify(groups.g1_affine(point))
}

pub fn gt_bytes(element: &Gt) -> Zeroizing<[u8; 384]> {
    let mut bytes = Zeroizing::new([0; 384]);
    write(element, &GT_ORDER, &mut *bytes);
    bytes
}

/// A point of G2, which keeps its lines once they are known.
pub struct PairingPoint {
    point: Zeroizing<G2>,
    lines: OnceBox<Lines>,
}

impl PairingPoint {
    pub fn new(point: G2) -> Self {
        Self { point: Zeroizing::new(point), lines: OnceBox::new() }
    }

    pub fn read(groups: &dyn Groups, bytes: &[u8], place: Place) -> Result<Self> {
        let (point, in_range) = read(bytes, G2_ORDER, place)?;
        // Every valid key gives the same answers.
        if !(in_range & groups.twist_contains(&point)).declassify() {
            return Err(Error::PointNotOnCurve(place));
        }
        let (lines, is_in_g2) = groups.lines(&point);
        if !is_in_g2.declassify() {
            return Err(Error::PointNotInSubgroup(place));
        }
        Ok(Self { point: Zeroizing::new(point), lines: OnceBox::with_value(Box::new(lines)) })
    }

    pub fn lines(&self, groups: &dyn Groups) -> &Lines {
        self.lines.get_or_init(|| Box::new(groups.lines(&self.point).0))
    }

    pub fn to_bytes(&self) -> [u8; 129] {
        let mut bytes = [4; 129];
        write(&*self.point, &G2_ORDER, &mut bytes[1..]);
        bytes
    }
}

pub fn equal(a: &[u8], b: &[u8]) -> Mask {
    let differences = a.iter().zip(b).fold(0, |any, (a, b)| any | (a ^ b));
    Mask::from_zero(u64::from(differences) | (a.len() ^ b.len()) as u64)
}
