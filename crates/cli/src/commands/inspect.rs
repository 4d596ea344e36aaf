use crate::certificates::failure;
use crate::failure::Result;
use crate::input::Input;
use crate::keys::{EITHER, KeyArgs};
use crate::output::Output;
use clap::Args;
use jadeseal_api::inspect::{self, inspect};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::seal::MAX_HEADER_LENGTH;
use std::path::PathBuf;

/// Say what a key, certificate, signature, ciphertext or container is
#[derive(Args)]
#[command(after_help = "\
Nothing is verified, and no password is asked for: give --pass-file to see inside.

Examples:
  jadeseal inspect bank.cer
  jadeseal inspect store.pfx --pass-file password.txt --json")]
pub struct Inspect {
    /// The file, in binary, PEM, base64 or hex; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print an array with an object for each thing in the file
    #[arg(long)]
    json: bool,
    /// Also print private numbers
    #[arg(long)]
    show_secrets: bool,
    #[command(flatten)]
    keys: KeyArgs,
}

impl Inspect {
    pub fn run(self) -> Result {
        let mut input = Input::open(&self.file)?;
        let mut saved = input.read_start(MAX_HEADER_LENGTH)?;
        if saved.len() == MAX_HEADER_LENGTH && inspect::by_start(&saved).is_none() {
            saved = input.read_rest(saved, SizeLimit::Message)?;
        }
        let reports =
            inspect(&saved, self.keys.options(EITHER)?, self.show_secrets).map_err(|error| {
                failure(&self.file, error)
                    .hint("check the file, and any --pass-file; SM4 output cannot be recognised")
            })?;
        match self.json {
            true => Output::stdout()?.write(&inspect::to_json(&reports)[..]),
            false => Output::stdout()?.write(inspect::to_text(&reports).as_bytes()),
        }
    }
}
