//! What wiping costs beside each operation, or would cost where it is not done.

use std::hint::black_box;
use std::time::{Duration, Instant};

use jadeseal::Backend;
use jadeseal_arch::scrub::{Depth, scrubbed};

use crate::Result;
use crate::residue::{Wipe, residues};
use crate::watch::Case;

const SPAN: Duration = Duration::from_millis(40);
const WIPES: u32 = 100;

/// The best of as many tries as fit in [`SPAN`], and of five at least.
fn best(mut attempt: impl FnMut() -> Duration) -> f64 {
    let start = Instant::now();
    let tries = (0..).take_while(|&count| count < 5 || start.elapsed() < SPAN);
    tries.map(|_| attempt()).min().unwrap_or_default().as_secs_f64() * 1e9
}

pub fn report(backend: Backend, cases: &[&Case]) -> Result<()> {
    for case in cases {
        let reached = residues(case, Wipe::AsBuilt)?[0].stack.len();
        // A wipe starts a little beneath the caller.
        let kib = if case.scrubbed { reached / 1024 } else { reached.div_ceil(1024) };
        let wipe = best(|| {
            let start = Instant::now();
            (0..WIPES).for_each(|_| scrubbed(Depth::kib(black_box(kib)), || ()));
            start.elapsed()
        }) / f64::from(WIPES);
        let call = best(|| case.run_here(0).time);
        println!(
            "{:10} {:24} {call:9.0} ns; wiping {kib:3} KiB {} {wipe:4.0} ns, {:5.2}%",
            backend.name(),
            case.name,
            if case.scrubbed { "takes     " } else { "would take" },
            100.0 * wipe / call,
        );
    }
    Ok(())
}
