use super::{BULK, Case, Timer, Unit};
use crate::failure::Result;
use digest::Digest;
use jadeseal_api::algorithms::sm3::{self, Sm3};

const STREAMS: usize = 16;

pub const CASES: &[Case] = &[
    Case { name: "sm3", unit: Unit::Bytes(BULK), measure: one_stream },
    Case { name: "sm3-batch", unit: Unit::Bytes(STREAMS * BULK), measure: many_streams },
];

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

fn many_streams(timer: Timer) -> Result<f64> {
    let message = |stream: usize, number: usize| {
        let mut message = vec![stream as u8; BULK];
        message[..size_of::<usize>()].copy_from_slice(&number.to_le_bytes());
        message
    };
    let mut messages: Vec<_> = (0..STREAMS).map(|stream| message(stream, 0)).collect();
    timer.best_rate(
        |number| {
            for message in &mut messages {
                message[..size_of::<usize>()].copy_from_slice(&number.to_le_bytes());
            }
            Ok(sm3::hash_each(&messages))
        },
        |n, digests| digests[n % STREAMS] == sm3::hash(&message(n % STREAMS, n)),
    )
}
