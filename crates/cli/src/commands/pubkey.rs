use crate::failure::Result;
use crate::keys::{EITHER, KeyArgs, PublicArgs};
use crate::output::{Content, OutputArgs};
use clap::{Args, ValueEnum};
use jadeseal_api::KeyFormat;
use jadeseal_api::convert::{self, Key};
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
hex; a token's SKF or SDF structure; a bare private number or point in hex or base64.

A URI names a key in a token. Its PIN comes from a prompt, --pass-file or pin-source=FILE.
  pkcs11:token=LABEL;object=LABEL?module-path=LIBRARY[&sm2-sign=N][&sm2-decrypt=N]
  sdf:index=N?module-path=LIBRARY[&decrypt-arguments=5|6]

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
        // It takes either half, so a private number in base64 serves here too.
        let key = self.keys.load(&self.key, EITHER, |saved, options| {
            convert::key(saved, options.public_only(self.public.public_only))
        })?;
        let key = match key {
            Key::Private(key) => key.public_key(),
            Key::Public(key) => key,
        };
        output.write_key(&key.export(format)?, format)
    }
}
