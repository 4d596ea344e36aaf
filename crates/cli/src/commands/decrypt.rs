use crate::failure::Result;
use crate::held;
use crate::input::Input;
use crate::keys::{ENCRYPTION, KeyArgs};
use crate::layout::Order;
use crate::output::{Content, OutputArgs};
use clap::Args;
use jadeseal_api::algorithms::Error::CiphertextMismatch;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{Cause, Kind, Layout, decrypt_with};
use std::path::PathBuf;

/// Decrypt an SM2 ciphertext in any layout
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal decrypt --key key.pem secret.bin -o secret.txt
  jadeseal decrypt --key key.pem --layout c1c2c3 from-java.hex")]
pub struct Decrypt {
    /// The private key's file, or its URI in a token
    #[arg(short, long)]
    pub key: PathBuf,
    /// The ciphertext: binary, hex or base64; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Accept only this order of the parts [default: find it]
    #[arg(long, ignore_case = true)]
    pub layout: Option<Order>,
    #[command(flatten)]
    pub keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Decrypt {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Secret, self.keys.files(&self.key))?;
        let mut input = Input::open(&self.file)?;
        let key = held::decrypter(&self.key, &self.keys, ENCRYPTION)?;
        let saved = input.read_all_by_head(SizeLimit::for_ciphertext)?;
        let ciphertext = jadeseal_api::read_ciphertext(&saved).map_err(|error| {
            input.failure(error).hint("give the whole ciphertext alone, in binary, hex or base64")
        })?;
        let plaintext =
            decrypt_with(&*key, &ciphertext, self.layout.map_or(Layout::ALL, Order::layouts));
        let plaintext = plaintext.map_err(|error| {
            if matches!(error.kind(), Kind::Token | Kind::Signer) {
                return error.into();
            }
            let failure = input.failure(&error).hint(match self.layout {
                Some(_) => "without --layout, every layout is tried",
                None => "check that it is complete and for this key; `jadeseal doctor decrypt` tries more",
            });
            if error.cause() == Some(&Cause::Core(CiphertextMismatch)) { failure.rejected() } else { failure }
        })?;
        output.write(&plaintext[..])
    }
}
