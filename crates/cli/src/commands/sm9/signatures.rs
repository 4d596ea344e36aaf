//! Signing and verifying, in constant memory.

use super::options::{IdentityArgs, PublicKeyArgs, UserKeyArgs, judged};
use crate::failure::Result;
use crate::input::Input;
use crate::keys::named;
use crate::output::{Content, EncodingArgs, Output, OutputArgs};
use clap::Args;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm9::Message;
use jadeseal_api::{KeyRole, SignatureFormat, formats};
use std::path::PathBuf;

const RAW_LENGTH: usize = 97;

fn hashed(input: &mut Input) -> Result<Message> {
    let mut message = Message::new();
    input.stream(|part| message.update(part)).map(|()| message)
}

/// Sign a file with a user's key
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 sign --key alice.pem report.pdf -o report.sig")]
pub struct Sign {
    #[command(flatten)]
    key: UserKeyArgs,
    /// The message; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// How h and S are written: raw is 97 bytes
    #[arg(long, default_value = "der", value_parser = named::<SignatureFormat>(), ignore_case = true)]
    format: SignatureFormat,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Sign {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, self.key.files().chain([&*self.file]))?;
        let (mut input, key) = (Input::open(&self.file)?, self.key.load(Some(KeyRole::Sign))?);
        output.write_encoded(&key.sign(hashed(&mut input)?, self.format)?, &self.encoding)
    }
}

/// Check that the user with an identity signed a file
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 verify --key public.pem --id alice@example.com --sig report.sig report.pdf")]
pub struct Verify {
    #[command(flatten)]
    key: PublicKeyArgs,
    #[command(flatten)]
    identity: IdentityArgs,
    /// The signature's file: strict DER or 97 bytes, in binary, hex or base64
    #[arg(short, long)]
    sig: PathBuf,
    /// The message; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

impl Verify {
    pub fn run(self) -> Result {
        let (identity, key) = (self.identity.get()?, self.key.load(KeyRole::Sign)?);
        let (mut input, mut sig) = (Input::open(&self.file)?, Input::open(&self.sig)?);
        let saved = sig.read_all(SizeLimit::File)?;
        let signature = formats::sm9::binary(&saved).map_err(|error| sig.failure(error))?;
        let format =
            if signature.len() == RAW_LENGTH { SignatureFormat::Raw } else { SignatureFormat::Der };
        let verdict = key.verify(identity, hashed(&mut input)?, &signature, format);
        verdict.map_err(|error| judged(sig.name(), &error))?;
        Output::stdout()?.write("OK\n")
    }
}
