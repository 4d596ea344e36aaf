//! Timing by the best of many short slices, which other work on the machine disturbs least.

use crate::failure::{Failure, Result};
use std::hint::black_box;
use std::time::{Duration, Instant};

const SLICE: Duration = Duration::from_millis(1);

pub struct Timer {
    name: &'static str,
    started: Instant,
    allowed: Duration,
}

impl Timer {
    /// Set-up counts towards `allowed`, but one slice always runs.
    pub fn start(name: &'static str, allowed: Duration) -> Self {
        Self { name, started: Instant::now(), allowed }
    }

    /// Calls of `operation` a second. It gets a number that is new on every call, to vary its
    /// input by. Off the clock, `check` gets the last number and result of each slice.
    pub fn best_rate<T>(
        self,
        mut operation: impl FnMut(usize) -> std::result::Result<T, jadeseal_api::algorithms::Error>,
        mut check: impl FnMut(usize, T) -> bool,
    ) -> Result<f64> {
        let mut call = |number| operation(black_box(number)).map_err(|e| Failure::at(self.name, e));
        let (mut first, mut calls, mut best) = (0, 1, 0.0);
        while best == 0.0 || self.started.elapsed() < self.allowed {
            let last = first + calls - 1;
            let slice = Instant::now();
            for number in first..last {
                black_box(call(number)?);
            }
            let result = black_box(call(last)?);
            let took = slice.elapsed();
            if !check(last, result) {
                return Err(Failure::at(self.name, "a result is wrong").rejected());
            }
            // A much shorter slice may hold only lucky inputs; it serves to size the next.
            if took < SLICE / 2 {
                calls *= 2;
            } else {
                best = f64::max(best, calls as f64 / took.as_secs_f64());
                calls = (best * SLICE.as_secs_f64()).ceil() as usize;
            }
            first = last + 1;
        }
        Ok(best)
    }
}
