//! `convert`: the same thing in another form.

mod key;
mod values;

pub use key::PrivateKeyOutput;

use crate::failure::Result;
use clap::{Args, Subcommand};

/// Change a key, certificate, signature or SM2 ciphertext to another form
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal convert key bank.sm2 --pass-file password.txt --to pem -o key.pem
  jadeseal convert cert store.pfx --pass-file password.txt -o chain.pem
  jadeseal convert signature from-js.hex --to der -o report.sig
  jadeseal convert signature malformed.sig --repair --to der -o report.sig
  jadeseal convert ciphertext from-java.bin --from c1c2c3 --to c1c3c2 --bare --encoding hex")]
pub struct Convert {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(Subcommand)]
enum Kind {
    Key(key::ConvertKey),
    Cert(values::ConvertCert),
    Signature(values::ConvertSignature),
    Ciphertext(values::ConvertCiphertext),
}

impl Convert {
    pub fn run(self) -> Result {
        match self.kind {
            Kind::Key(command) => command.run(),
            Kind::Cert(command) => command.run(),
            Kind::Signature(command) => command.run(),
            Kind::Ciphertext(command) => command.run(),
        }
    }
}
