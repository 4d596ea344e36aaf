//! `speed`. A file of cases joins it by adding its table to [`TABLES`].

mod batch;
mod public_key;
mod sm3;
mod sm4;
mod sm9;
mod split;
mod timer;
mod zuc;

use crate::failure::{Failure, Result};
use crate::output::Output;
use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::{Map, json};
use std::time::Duration;
use timer::Timer;

const TABLES: &[&[Case]] = &[
    public_key::CASES,
    batch::CASES,
    sm3::CASES,
    sm4::CASES,
    sm9::CASES,
    split::CASES,
    zuc::CASES,
];

/// The size of the messages whose rate is given in bytes.
const BULK: usize = 16 << 10;

struct Case {
    name: &'static str,
    unit: Unit,
    /// Sets up, then returns calls a second from [`Timer::best_rate`].
    measure: fn(Timer) -> Result<f64>,
}

/// What one timed call does.
#[derive(Clone, Copy)]
enum Unit {
    Operations(usize),
    Bytes(usize),
}

fn cases() -> impl Iterator<Item = &'static Case> {
    TABLES.iter().copied().flatten()
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a positive number, such as 0.5")
}

/// Measure this machine's speed on one thread
#[derive(Args)]
#[command(after_help = "\
Each figure is the best of many slices of about a millisecond. JADESEAL_BACKEND forces a back end.

Examples:
  jadeseal speed
  jadeseal speed --json --seconds 2 sm2-sign sm2-verify")]
pub struct Speed {
    /// What to measure [default: everything]
    #[arg(value_name = "NAME", value_parser = PossibleValuesParser::new(cases().map(|case| case.name)))]
    names: Vec<String>,
    /// The time to spend on each name
    #[arg(long, value_name = "S", default_value = "0.5", value_parser = parse_seconds)]
    seconds: Duration,
    /// Print JSON: operations a second, or bytes a second at 16 KiB
    #[arg(long)]
    json: bool,
}

impl Speed {
    pub fn run(self) -> Result {
        let backend = jadeseal_api::backend().map_err(Failure::new)?.to_string();
        let chosen = cases().filter(|case| {
            self.names.is_empty() || self.names.iter().any(|name| name == case.name)
        });
        Output::stdout()?.write_with(|sink| {
            if self.json {
                let rates =
                    chosen.map(|case| Ok((case.name.into(), json!(self.rate(case)?.round()))));
                let results: Map<_, _> = rates.collect::<Result<_>>()?;
                return sink
                    .write(format!("{}\n", json!({"backend": backend, "results": results})));
            }
            sink.write(format!("back end: {backend}\n"))?;
            for case in chosen {
                let (name, rate) = (case.name, self.rate(case)?);
                sink.write(match case.unit {
                    Unit::Operations(_) => format!("{name:<24}{rate:>10.0} a second\n"),
                    Unit::Bytes(_) => format!("{name:<24}{:>10.0} MB/s\n", rate / 1e6),
                })?;
            }
            Ok(())
        })
    }

    fn rate(&self, case: &Case) -> Result<f64> {
        let (Unit::Operations(per_call) | Unit::Bytes(per_call)) = case.unit;
        Ok((case.measure)(Timer::start(case.name, self.seconds))? * per_call as f64)
    }
}
