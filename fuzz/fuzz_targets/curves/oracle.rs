//! Multiples of the generator by RustCrypto's complete additions: one for each byte of the scalar.

use std::sync::LazyLock;

use elliptic_curve::consts::U32;
use elliptic_curve::group::{Curve as _, Group};
use elliptic_curve::ops::Reduce;
use elliptic_curve::point::AffineCoordinates;
use elliptic_curve::{CurveArithmetic, FieldBytes, PrimeField, ProjectivePoint};
use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};

pub type Scalar<C> = elliptic_curve::Scalar<<C as Checked>::Peer>;
type Point<C> = ProjectivePoint<<C as Checked>::Peer>;

/// One of our curves, and RustCrypto's type for it.
pub trait Checked: Curve {
    type Peer: CurveArithmetic<FieldBytesSize = U32>;

    /// Row i holds 0 to 255 times 256^i G.
    fn table() -> &'static [Vec<Point<Self>>];
}

macro_rules! checked {
    ($($ours:ty: $peer:ty),*) => { $(
        impl Checked for $ours {
            type Peer = $peer;

            fn table() -> &'static [Vec<Point<Self>>] {
                static TABLE: LazyLock<Vec<Vec<Point<$ours>>>> = LazyLock::new(rows);
                &TABLE
            }
        }
    )* };
}
checked!(Sm2: sm2::Sm2, P256: p256::NistP256, Secp256k1: k256::Secp256k1);

fn rows<P: Group>() -> Vec<Vec<P>> {
    let mut unit = P::generator();
    let mut row = || {
        let multiples = std::iter::successors(Some(P::identity()), |&last| Some(last + unit));
        let row = Vec::from_iter(multiples.take(256));
        unit += row[255];
        row
    };
    (0..32).map(|_| row()).collect()
}

pub fn reduce<C: Checked>(bytes: &[u8]) -> Scalar<C> {
    Reduce::<FieldBytes<C::Peer>>::reduce(&bytes.try_into().unwrap())
}

pub fn bytes<C: Checked>(scalar: Scalar<C>) -> [u8; 32] {
    scalar.to_repr().into()
}

/// The coordinates of kG, unless it is infinity.
pub fn multiple<C: Checked>(k: Scalar<C>) -> Option<[[u8; 32]; 2]> {
    let terms = bytes::<C>(k).into_iter().rev().zip(C::table());
    let sum: Point<C> = terms.map(|(byte, row)| row[usize::from(byte)]).sum();
    let point = (!bool::from(sum.is_identity())).then(|| sum.to_affine())?;
    Some([point.x().into(), point.y().into()])
}

/// The x of kG, modulo the order.
pub fn x_of_multiple<C: Checked>(k: Scalar<C>) -> Option<Scalar<C>> {
    multiple::<C>(k).map(|[x, _]| reduce::<C>(&x))
}
