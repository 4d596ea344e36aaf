use crate::failure::Result;
use crate::keys::{KeyArgs, PublicArgs};
use crate::output::{Content, OutputArgs};
use clap::{Args, ValueEnum};
use jadeseal_api::KeyFormat;
use std::path::PathBuf;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// SubjectPublicKeyInfo as text
    Pem,
    /// SubjectPublicKeyInfo in binary
    Der,
    /// The point in 130 hex digits
    Hex,
    /// The compressed point in 66 hex digits
    Compressed,
}

/// Print the public key of a key or certificate
#[derive(Args)]
#[command(after_help = "\
Every command reads a key in any of these forms: PKCS#8 (plain or encrypted), SEC1,
PKCS#12, CFCA .sm2, SubjectPublicKeyInfo or a certificate, each as PEM, DER, base64 or
hex; a bare private number in hex; a bare point in hex or base64.

Examples:
  jadeseal pubkey key.pem -o public.pem
  jadeseal pubkey bank.cer --format hex
  jadeseal pubkey point.txt --curve p256")]
pub struct Pubkey {
    /// A private key, public key or certificate; - is standard input
    #[arg(default_value = "-")]
    key: PathBuf,
    /// The form to write
    #[arg(long, default_value = "pem", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    public: PublicArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Pubkey {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, self.keys.files(&self.key))?;
        let format = match self.format {
            Format::Pem => KeyFormat::Pem,
            Format::Der => KeyFormat::Der,
            Format::Hex => KeyFormat::Raw,
            Format::Compressed => KeyFormat::Compressed,
        };
        output.write_key(&self.keys.public(&self.key, &self.public)?.export(format)?, format)
    }
}
