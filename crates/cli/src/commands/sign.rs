use crate::failure::Result;
use crate::input::Input;
use crate::keys::{KeyArgs, SIGNING};
use crate::message::{Format, MessageArgs};
use crate::output::{Content, EncodingArgs, OutputArgs};
use clap::Args;
use jadeseal_api::Scheme;
use std::path::PathBuf;

/// Sign a file: SM2 with SM3, or ECDSA with SHA-256, by the key's curve
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sign --key key.pem report.pdf -o report.sig
  jadeseal sign --key key.pem --id alice@example.com --format raw --encoding hex order.json
  tar c photos | jadeseal sign --key key.pem -o photos.sig")]
pub struct Sign {
    /// The private key's file
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    message: MessageArgs,
    /// How r and s are written
    #[arg(long, default_value = "der", ignore_case = true)]
    format: Format,
    /// Use no randomness: the same key and message give the same signature
    #[arg(long)]
    deterministic: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Sign {
    pub fn run(self) -> Result {
        let inputs = self.keys.files(&self.key).chain([self.message.file.as_path()]);
        let output = self.output.open(Content::Public, inputs)?;
        let mut input = Input::open(&self.message.file)?;
        let key = self.keys.private(&self.key, SIGNING)?;
        let digest = self.message.read_digest(&mut input, &key.public_key(), |_| ())?;
        let scheme = Scheme::default().prehashed(true).format(self.format.into());
        let signature = scheme.deterministic(self.deterministic).sign(&key, &digest)?;
        output.write_encoded(&signature, &self.encoding)
    }
}
