//! Checks of the ordinary release build, with nothing compiled in for their sake. Each forks copies
//! of this program that differ in their secrets alone, and watches them as a debugger would.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod cases;
mod child;
mod cost;
mod planted;
mod probe;
mod residue;
mod secrets;
mod steps;
mod stride;
mod survey;
mod watch;

use std::env;
use std::process::Command;

use jadeseal::Backend;

use crate::watch::Case;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: jadeseal-binary survey | (steps | residue | cost) [PREFIX...]";

/// Runs the check that the arguments name, on `JADESEAL_BACKEND` or else on each back end in turn.
pub fn run(arguments: &[String]) -> Result<()> {
    let (name, prefixes) = arguments.split_first().ok_or(USAGE)?;
    let check: fn(Backend, &[&Case]) -> Result<()> = match name.as_str() {
        "survey" => return survey::check(),
        "steps" => steps::check,
        "residue" => residue::check,
        "cost" => cost::report,
        _ => return Err(USAGE.into()),
    };
    let picked = |case: &&Case| {
        prefixes.is_empty() || prefixes.iter().any(|prefix| case.name.starts_with(prefix))
    };
    let cases = Vec::from_iter(cases::ALL.iter().copied().flatten().filter(picked));
    if cases.is_empty() {
        return Err(format!("no case begins with any of {prefixes:?}").into());
    }
    match env::var_os("JADESEAL_BACKEND").filter(|name| !name.is_empty()) {
        Some(_) => check(jadeseal::backend()?, &cases),
        None => on_each_backend(name, arguments),
    }
}

/// A release build chooses its back end once, so each needs a process.
fn on_each_backend(name: &str, arguments: &[String]) -> Result<()> {
    for backend in Backend::ALL.iter().filter(|backend| !backend.name().starts_with("neon")) {
        if !backend.is_supported() {
            println!("{name}: {backend} skipped: this CPU lacks it");
            continue;
        }
        let mut again = Command::new(env::current_exe()?);
        if !again.args(arguments).env("JADESEAL_BACKEND", backend.name()).status()?.success() {
            return Err(format!("{name} on {backend}").into());
        }
    }
    Ok(())
}
