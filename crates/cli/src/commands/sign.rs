use crate::certificates::parse_id;
use crate::failure::{Failure, Result};
use crate::held::HeldKey;
use crate::input::Input;
use crate::keys::KeyArgs;
use crate::message::{Format, MessageArgs};
use crate::output::{Content, EncodingArgs, OutputArgs};
use crate::prepare::{PrepareArgs, SigningKey};
use clap::Args;
use jadeseal_api::Scheme;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::two_step::Product;
use std::path::PathBuf;

/// Sign a file: SM2 with SM3, or ECDSA with SHA-256, by the key's curve
#[derive(Args)]
#[command(mut_arg("encoding", |option| option.conflicts_with("prepare")), after_help = "\
Examples:
  jadeseal sign --key key.pem report.pdf -o report.sig
  jadeseal sign --key key.pem --id alice@example.com --format raw --encoding hex order.json
  tar c photos | jadeseal sign --key key.pem -o photos.sig")]
pub struct Sign {
    /// The private key's file, or its URI in a token
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    message: MessageArgs,
    /// How r and s are written
    #[arg(long, default_value = "der", ignore_case = true, conflicts_with = "prepare")]
    format: Format,
    /// Use no randomness: the same key and message give the same signature
    #[arg(long, conflicts_with = "prepare")]
    deterministic: bool,
    #[command(flatten)]
    prepare: PrepareArgs,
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
        let key = self.prepare.key(&self.key, &self.keys, &self.output)?;
        let (signer, id) = (key.signer(), parse_id(self.message.id.as_ref())?);
        let scheme = Scheme::default().format(self.format.into()).deterministic(self.deterministic);
        let signature = if !signer.needs_message() {
            let digest =
                self.message.read_digest(&mut input, &signer.public_key().into(), |_| ())?;
            match &key {
                SigningKey::Held(HeldKey::File(key)) => {
                    scheme.prehashed(true).sign(key, &digest)?
                }
                _ => scheme.prehashed(true).sign_with(signer, &digest)?,
            }
        } else if self.message.digest {
            return Err(Failure::new("this signer hashes by itself")
                .hint("give the message, without --digest"));
        } else {
            scheme.id(id).sign_with(signer, &input.read_all(SizeLimit::Message)?)?
        };
        key.deliver(output, (Product::Signature, &signature), id, |output| {
            output.write_encoded(&signature, &self.encoding)
        })
    }
}
