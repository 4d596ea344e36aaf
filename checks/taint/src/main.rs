//! Runs the optimised library on secrets that a checker tracks. See `run.sh`.

mod batch;
mod checker;
mod public_key;
#[cfg(feature = "trace")]
mod replay;
mod sm4;
mod sm9;
mod split;
mod zuc;

use std::process::ExitCode;

/// The CPU lacks the back end that JADESEAL_BACKEND names.
const UNSUPPORTED: u8 = 3;

fn main() -> ExitCode {
    match jadeseal::backend() {
        Err(jadeseal::BackendError::Unsupported(_)) => return ExitCode::from(UNSUPPORTED),
        other => other.unwrap(),
    };
    #[cfg(feature = "trace")]
    let _traced = replay::Traced::begin();
    match std::env::args().nth(1).as_deref() {
        Some("leak") => public_key::planted_leak(),
        Some("batch-leak") => batch::planted_leak(),
        Some("generator-leak") => batch::planted_generator_leak(),
        Some("hash-leak") => batch::planted_hash_leak(),
        Some("split-leak") => split::planted_leak(),
        Some("sm9-leak") => sm9::planted_leak(),
        _ => {
            public_key::check();
            batch::check();
            sm4::check();
            sm9::check();
            split::check();
            zuc::check();
        }
    }
    ExitCode::SUCCESS
}
