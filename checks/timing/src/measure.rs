//! Times one operation on a fixed secret and on random ones, in a random order.

use std::convert::Infallible;
use std::hint::black_box;
use std::time::{Duration, Instant};

use jadeseal::rand_core::{TryCryptoRng, TryRng, utils};
use jadeseal::sm4::{Ctr, Sm4};

use crate::welch::{Sample, Welch};

const BATCH: usize = 500;
/// Batches that only warm the caches and build the tables.
const WARM_UP: usize = 2;

/// Where an input's secrets come from.
pub struct Secrets {
    stream: Ctr,
    fixed: bool,
}

impl Secrets {
    /// Fixed secrets are the number 1 or its like: the fewest set bits that still make a key.
    pub fn bytes<const LENGTH: usize>(&mut self) -> [u8; LENGTH] {
        let mut bytes = [0; LENGTH];
        self.stream.apply(&mut bytes);
        // Both classes do the same work, so that they leave the CPU in the same state.
        let keep = black_box(u8::from(self.fixed).wrapping_sub(1));
        bytes.iter_mut().for_each(|byte| *byte &= keep);
        bytes[LENGTH - 1] |= 1 & !keep;
        bytes
    }
}

/// A random source that repeats 32 bytes.
pub struct Repeat(pub [u8; 32]);

impl TryRng for Repeat {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        out.chunks_mut(32).for_each(|chunk| chunk.copy_from_slice(&self.0[..chunk.len()]));
        Ok(())
    }
}

impl TryCryptoRng for Repeat {}

/// Only `work` is timed. A batch's inputs are all made first, so the class is unknown while it runs.
pub fn measure<Input, Output>(
    duration: Duration,
    prepare: impl Fn(&mut Secrets) -> Input,
    work: impl Fn(&mut Input) -> Output,
) -> Welch {
    let stream = Sm4::from_bytes(b"seed of secrets.").unwrap().ctr(&[0; 16]).unwrap();
    let (mut secrets, mut welch) = (Secrets { stream, fixed: false }, Welch::default());
    let began = Instant::now();
    for round in 0.. {
        let mut coins = [0; BATCH];
        secrets.stream.apply(&mut coins);
        let classes = coins.map(|coin| coin & 1 == 1);
        let mut inputs = Vec::from_iter(classes.iter().map(|&fixed| {
            secrets.fixed = fixed;
            prepare(&mut secrets)
        }));
        let times = Vec::from_iter(inputs.iter_mut().map(|input| {
            let start = Instant::now();
            black_box(work(black_box(input)));
            start.elapsed().as_nanos() as f64
        }));
        if round >= WARM_UP {
            let sample = |(fixed, nanoseconds)| Sample { fixed, nanoseconds };
            welch.add_batch(&mut Vec::from_iter(classes.into_iter().zip(times).map(sample)));
            if began.elapsed() > duration {
                break;
            }
        }
    }
    welch
}
