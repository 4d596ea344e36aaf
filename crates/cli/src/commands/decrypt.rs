use crate::failure::Result;
use crate::input::Input;
use crate::keys::{KeyArgs, not_sm2};
use crate::layout::Order;
use crate::output::{Content, OutputArgs};
use clap::Args;
use jadeseal::{Error, sm2};
use jadeseal_pki::AnyPrivateKey;
use jadeseal_pki::limits::SizeLimit;
use std::path::PathBuf;
use zeroize::Zeroizing;

/// Decrypt an SM2 ciphertext in any layout
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal decrypt --key key.pem secret.bin -o secret.txt
  jadeseal decrypt --key key.pem --layout c1c2c3 from-java.hex")]
pub struct Decrypt {
    /// The private key's file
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
        let key = match self.keys.private(&self.key)? {
            AnyPrivateKey::Sm2(key) => key,
            other => return Err(not_sm2(&self.key, other.curve())),
        };
        let saved = input.read_all_by_head(SizeLimit::for_ciphertext)?;
        let ciphertext = jadeseal_pki::read_ciphertext(&saved).map_err(|error| {
            input.failure(error).hint("give the whole ciphertext alone, in binary, hex or base64")
        })?;
        let plaintext = match self.layout {
            Some(order) => sm2::decrypt_as(&key, &ciphertext, order.layouts()),
            None => sm2::decrypt(&key, &ciphertext),
        };
        let plaintext = Zeroizing::new(plaintext.map_err(|error| {
            let failure = input.failure(error).hint(match self.layout {
                Some(_) => "without --layout, every layout is tried",
                None => "check that it is complete and for this key; `jadeseal doctor decrypt` tries more",
            });
            if error == Error::CiphertextMismatch { failure.rejected() } else { failure }
        })?);
        output.write(&plaintext[..])
    }
}
