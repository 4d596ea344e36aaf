//! Runs the optimised library on secrets that a checker tracks. See `run.sh`.

mod checker;
mod public_key;

use std::process::ExitCode;

/// The CPU lacks the back end that JADESEAL_BACKEND names.
const UNSUPPORTED: u8 = 3;

fn main() -> ExitCode {
    match jadeseal::backend() {
        Err(jadeseal::BackendError::Unsupported(_)) => return ExitCode::from(UNSUPPORTED),
        other => other.unwrap(),
    };
    if std::env::args().any(|argument| argument == "leak") {
        public_key::planted_leak();
    } else {
        public_key::check();
    }
    ExitCode::SUCCESS
}
