//! Times contenders in turns, so that a machine whose speed drifts treats them alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Enough scalars for a typical count of additions, and too many branches to be learnt.
pub const INPUTS: usize = 64;
const DURATION: Duration = Duration::from_secs(4);

pub struct Contender<T> {
    pub name: String,
    /// Does the work on the input with this index.
    pub run: Box<dyn Fn(usize) -> T>,
}

impl<T> Contender<T> {
    pub fn new(name: &str, run: impl Fn(usize) -> T + 'static) -> Self {
        Self { name: name.to_owned(), run: Box::new(run) }
    }
}

/// For each contender, the mean over the inputs of each one's best time, in microseconds.
pub fn race<T>(contenders: &[Contender<T>]) -> Vec<f64> {
    let mut best = vec![[Duration::MAX; INPUTS]; contenders.len()];
    let deadline = Instant::now() + DURATION;
    while Instant::now() < deadline {
        for (contender, times) in contenders.iter().zip(&mut best) {
            for (input, time) in times.iter_mut().enumerate() {
                let start = Instant::now();
                black_box((contender.run)(input));
                *time = start.elapsed().min(*time);
            }
        }
    }
    let mean = |times: &[Duration; INPUTS]| times.iter().sum::<Duration>() / INPUTS as u32;
    best.iter().map(|times| mean(times).as_secs_f64() * 1e6).collect()
}
