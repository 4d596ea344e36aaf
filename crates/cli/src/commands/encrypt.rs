use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::{ENCRYPTION, KeyArgs, PublicArgs, require_sm2};
use crate::layout::Order;
use crate::output::{Content, EncodingArgs, OutputArgs};
use clap::Args;
use jadeseal_api::Kind;
use jadeseal_api::limits::SizeLimit;
use std::path::PathBuf;

/// Encrypt a file of up to 256 MiB to an SM2 key
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal encrypt --key public.pem secret.txt -o secret.bin
  jadeseal encrypt --key bank.cer --layout der secret.txt -o for-openssl.bin
  printf 1234 | jadeseal encrypt --key public.pem --bare --encoding hex    # for sm-crypto")]
pub struct Encrypt {
    /// The file of the recipient's public key, certificate or private key
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    public: PublicArgs,
    /// The plaintext; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The order of the ciphertext's parts
    #[arg(long, default_value = "c1c3c2", ignore_case = true)]
    layout: Order,
    /// Leave out the 04 byte before C1
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Encrypt {
    pub fn run(self) -> Result {
        let layout = self.layout.written(self.bare).ok_or_else(|| {
            Failure::new("--layout der has no 04 byte to leave out").hint("leave out --bare")
        })?;
        let output = self.output.open(Content::Public, self.keys.files(&self.key))?;
        let mut input = Input::open(&self.file)?;
        let key = self.keys.public(&self.key, &self.public, ENCRYPTION)?;
        require_sm2(&self.key, key.curve())?;
        let plaintext = input.read_all(SizeLimit::Plaintext)?;
        let ciphertext = key.encrypt(&plaintext, layout).map_err(|error| match error.kind() {
            Kind::Argument => input.failure(error).hint("give it at least one byte"),
            _ => error.into(),
        })?;
        output.write_encoded(&ciphertext, &self.encoding)
    }
}
