//! Looks for running times that depend on a secret, where taint checks cannot follow.
//!
//! Usage: `jadeseal-timing SECONDS [PREFIX...]`, on an otherwise idle machine.

mod measure;
mod subjects;
mod welch;

use std::process::ExitCode;
use std::time::Duration;

use subjects::{PLANTED, SUBJECTS};

/// Chance takes one of a run's hundred statistics past this about once in 17,000 runs.
const THRESHOLD: f64 = 5.0;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (seconds, prefixes) = arguments.split_first().expect("SECONDS for each operation");
    let duration = Duration::from_secs_f64(seconds.parse().expect("SECONDS is a number"));
    println!("Back end: {}\n", jadeseal::backend().unwrap());
    println!("| Operation | Samples | Largest t | Fixed less random, ns | Verdict |");
    println!("|---|--:|--:|--:|---|");
    let mut status = ExitCode::SUCCESS;
    for (subjects, planted) in [(SUBJECTS, false), (PLANTED, true)] {
        for (name, run) in subjects {
            if !prefixes.is_empty() && !prefixes.iter().any(|prefix| name.starts_with(prefix)) {
                continue;
            }
            let welch = run(duration);
            let (t, gap) = welch.worst();
            let verdict = match (t > THRESHOLD, planted) {
                (false, false) => "no leak seen",
                (true, true) => "caught",
                (true, false) => "LEAKS",
                (false, true) => "MISSED",
            };
            if (t > THRESHOLD) != planted {
                status = ExitCode::FAILURE;
            }
            println!("| {name} | {} | {t:.1} | {gap:.2} | {verdict} |", welch.samples);
        }
    }
    status
}
