//! Encryption and key encapsulation.

use super::options::{IdentityArgs, PublicKeyArgs, UserKeyArgs, judged};
use crate::failure::Result;
use crate::input::Input;
use crate::keys::named;
use crate::output::{Content, EncodingArgs, Output, OutputArgs};
use clap::Args;
use clap::builder::RangedU64ValueParser;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm9::{Cipher, Layout, MAX_KEY_LENGTH};
use jadeseal_api::{KeyRole, formats};
use std::path::PathBuf;

#[derive(Args)]
pub struct LengthArgs {
    /// The shared key's length
    #[arg(long, value_name = "BYTES", default_value = "16")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_KEY_LENGTH as u64))]
    pub length: usize,
}

/// Encrypt a file of up to 256 MiB to an identity
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 encrypt --key public.pem --id bob@example.com note.txt -o note.bin
  jadeseal sm9 encrypt --key public.pem --id bob --layout gmssl note.txt -o for-gmssl.bin")]
pub struct Encrypt {
    #[command(flatten)]
    key: PublicKeyArgs,
    #[command(flatten)]
    identity: IdentityArgs,
    /// The plaintext; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// How the message is hidden
    #[arg(long, default_value = "xor", value_parser = named::<Cipher>(), ignore_case = true)]
    cipher: Cipher,
    /// der is GB/T 41389, raw is C1, C3 and C2, and gmssl is der with GmSSL's HMAC for C3
    #[arg(long, default_value = "der", value_parser = named::<Layout>(), ignore_case = true)]
    layout: Layout,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Encrypt {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, [&*self.key.key])?;
        let (identity, key) = (self.identity.get()?, self.key.load(KeyRole::Encrypt)?);
        let mut input = Input::open(&self.file)?;
        let plaintext = input.read_all(SizeLimit::Sm9Plaintext)?;
        let ciphertext = key.encrypt(identity, &plaintext, self.cipher, self.layout);
        output.write_encoded(&ciphertext.map_err(|error| input.failure(error))?, &self.encoding)
    }
}

/// Decrypt a ciphertext in any layout with a user's key
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 decrypt --key bob.pem --id bob@example.com note.bin -o note.txt")]
pub struct Decrypt {
    #[command(flatten)]
    key: UserKeyArgs,
    #[command(flatten)]
    identity: IdentityArgs,
    /// The ciphertext: binary, hex or base64; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Accept only this cipher [default: the one that DER names, or else xor]
    #[arg(long, value_parser = named::<Cipher>(), ignore_case = true)]
    cipher: Option<Cipher>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Decrypt {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Secret, self.key.files())?;
        let (identity, mut input) = (self.identity.get()?, Input::open(&self.file)?);
        let key = self.key.load(Some(KeyRole::Encrypt))?;
        let saved = input.read_all_by_head(|head| match SizeLimit::for_ciphertext(head) {
            SizeLimit::Ciphertext => SizeLimit::Sm9Ciphertext,
            as_text => as_text,
        })?;
        let ciphertext = formats::sm9::binary(&saved).map_err(|error| input.failure(error))?;
        let plaintext = key.decrypt(identity, &ciphertext, self.cipher);
        output.write(&plaintext.map_err(|error| judged(input.name(), &error))?[..])
    }
}

/// Print a fresh key in hex, and write the point from which an identity recovers it
#[derive(Args)]
#[command(mut_arg("output", |it| it.required(true).help("Write the point to this file")))]
#[command(after_help = "\
Examples:
  jadeseal sm9 encapsulate --key public.pem --id bob@example.com -o point.bin >shared.hex")]
pub struct Encapsulate {
    #[command(flatten)]
    key: PublicKeyArgs,
    #[command(flatten)]
    identity: IdentityArgs,
    #[command(flatten)]
    shared: LengthArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Encapsulate {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, [&*self.key.key])?;
        let (identity, key) = (self.identity.get()?, self.key.load(KeyRole::Encrypt)?);
        let (shared, point) = key.encapsulate(identity, self.shared.length)?;
        output.write_encoded(&point, &self.encoding)?;
        Output::stdout()?.write_hex(&shared)
    }
}

/// Recover an encapsulated key, in hex; a wrong identity just gives another key
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 decapsulate --key bob.pem --id bob@example.com point.bin -o shared.hex")]
pub struct Decapsulate {
    #[command(flatten)]
    key: UserKeyArgs,
    #[command(flatten)]
    identity: IdentityArgs,
    /// The sender's point: binary, hex or base64; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    shared: LengthArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Decapsulate {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Secret, self.key.files())?;
        let (identity, mut input) = (self.identity.get()?, Input::open(&self.file)?);
        let (key, saved) =
            (self.key.load(Some(KeyRole::Encrypt))?, input.read_all(SizeLimit::File)?);
        let point = formats::sm9::binary(&saved).map_err(|error| input.failure(error))?;
        let shared = key.decapsulate(identity, &point, self.shared.length);
        output.write_hex(&shared.map_err(|error| judged(input.name(), &error))?)
    }
}
