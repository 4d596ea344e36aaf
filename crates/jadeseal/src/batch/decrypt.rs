//! SM2 decryption.

use alloc::vec::Vec;

use jadeseal_arch::scrub::scrubbed;

use super::spread::Spread;
use crate::curve::Sm2;
use crate::curve::group::HasGroup;
use crate::sm2::{self, Ciphertext, Layout, SharedPoint, open_first};
use crate::{Error, PrivateKey, Result, depths};

type Item<'a> = (&'a PrivateKey<Sm2>, &'a [u8]);

pub fn decrypt(spread: impl Spread, items: &[Item], layouts: &[Layout]) -> Vec<Result<Vec<u8>>> {
    let work =
        |_, piece: &[Item]| scrubbed(depths::ANY_POINT_BATCH, || decrypt_piece(piece, layouts));
    spread.map(items, work).into_iter().flatten().collect()
}

/// The ciphertext in the first layout that fits it, and the layouts after that one.
fn first_reading<'a>(
    bytes: &'a [u8],
    layouts: &'a [Layout],
) -> Option<(Ciphertext<'a>, &'a [Layout])> {
    let read = |i: usize| Some((Ciphertext::parse(bytes, layouts[i]).ok()?, &layouts[i + 1..]));
    (0..layouts.len()).find_map(read)
}

fn decrypt_piece(items: &[Item], layouts: &[Layout]) -> Vec<Result<Vec<u8>>> {
    let readings: Vec<_> = items.iter().map(|(_, bytes)| first_reading(bytes, layouts)).collect();
    let jobs: Vec<_> = (items.iter().zip(&readings))
        .filter_map(|((key, _), reading)| Some((&*key.d, &reading.as_ref()?.0.c1.point)))
        .collect();
    let points = Sm2::group().multiply_each(&jobs);
    let mut points = points.iter();
    let open = |(&(key, bytes), reading): (&Item, Option<(Ciphertext, _)>)| {
        // With no reading, the single call names the fault, and multiplies nothing.
        let Some((parts, later)) = reading else { return sm2::decrypt_as(key, bytes, layouts) };
        let shared = SharedPoint::new(points.next().expect("each reading has a point"));
        match shared.open(&parts) {
            Err(Error::CiphertextMismatch) => {
                open_first(key, bytes, later, Some((parts.c1, shared))).map_err(|error| {
                    if error == Error::OutOfMemory { error } else { Error::CiphertextMismatch }
                })
            }
            outcome => outcome,
        }
    };
    items.iter().zip(readings).map(open).collect()
}
