use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::{ENCRYPTION, KeyArgs, PublicArgs, require_sm2};
use crate::output::{Content, OutputArgs};
use crate::password;
use clap::{ArgGroup, Args};
use jadeseal_api::seal::{DEFAULT_ITERATIONS, MAX_ITERATIONS, Sealer};
use std::path::PathBuf;

/// Encrypt a file of any size to SM2 keys or a password
#[derive(Args)]
#[command(
    group = ArgGroup::new("protection").args(["key", "pass_file", "ask_pass"]).required(true).multiple(true),
    mut_arg("pass_file", |option| option.help("Seal with the password on this file's first line")),
    after_help = "\
Examples:
  jadeseal seal --key alice.pem --key bob.cer backup.tar -o backup.tar.sealed
  tar c photos | jadeseal seal --ask-pass -o photos.sealed"
)]
pub struct Seal {
    /// A recipient's public key or certificate; repeat it for up to 256
    #[arg(short, long, conflicts_with_all = ["pass_file", "ask_pass", "iterations"])]
    key: Vec<PathBuf>,
    #[command(flatten)]
    public: PublicArgs,
    /// Seal with a password typed at the terminal
    #[arg(long, conflicts_with = "pass_file")]
    ask_pass: bool,
    /// The password's PBKDF2 iteration count
    #[arg(
        long,
        value_name = "N",
        default_value_t = DEFAULT_ITERATIONS,
        value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_ITERATIONS))
    )]
    iterations: u32,
    /// The plaintext; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Seal {
    pub fn run(self) -> Result {
        let kept = self.key.iter().map(PathBuf::as_path).chain(self.keys.pass_file());
        let output = self.output.open(Content::Public, kept)?;
        if output.is_terminal() {
            let failure = Failure::new("a sealed file is binary and cannot be shown");
            return Err(failure.hint("use -o or a pipe"));
        }
        let mut input = Input::open(&self.file)?;
        output.check_apart_from(&input)?;
        let (mut sealer, mut sealed) = (self.sealer()?, Vec::new());
        output.write_with(|sink| {
            input.try_stream(|piece| {
                sealer.update(piece, &mut sealed)?;
                sink.write(sealed.drain(..))
            })?;
            sealer.finish(&mut sealed)?;
            sink.write(sealed)
        })
    }

    fn sealer(&self) -> Result<Sealer> {
        if self.key.is_empty() {
            let word =
                self.keys.pass_file().map_or_else(password::prompt_new, password::from_file)?;
            return Sealer::with_password(&word, self.iterations).map_err(Failure::new);
        }
        let keys = self.key.iter().map(|path| {
            let key = self.keys.public(path, &self.public, ENCRYPTION)?;
            require_sm2(path, key.curve()).map(|()| key)
        });
        Ok(Sealer::to_keys(&Vec::from_iter(&keys.collect::<Result<Vec<_>>>()?))?)
    }
}
