use super::{BULK, Case, Timer, Unit};
use crate::failure::Result;
use digest::Digest;
use jadeseal::sm3::{self, Sm3};

pub const CASES: &[Case] = &[Case { name: "sm3", unit: Unit::Bytes(BULK), measure: one_stream }];

fn one_stream(timer: Timer) -> Result<f64> {
    let mut message = vec![0; BULK];
    timer.best_rate(
        |number| {
            message[..size_of::<usize>()].copy_from_slice(&number.to_le_bytes());
            Ok(sm3::hash(&message))
        },
        |number, digest| {
            let in_parts = Sm3::new_with_prefix(number.to_le_bytes());
            in_parts.chain_update([0; BULK - size_of::<usize>()]).finalize() == digest
        },
    )
}
