//! `cert`: certificates, CRLs and requests.

pub mod check;
mod crl;
mod delivery;
mod issue;
mod signer;

use crate::failure::Result;
use clap::{Args, Subcommand};

/// Check and make certificates, CRLs and requests, and open delivered keys
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal cert verify bank.cer --ca root.pem --chain sub.pem --crl sub.crl
  jadeseal cert issue --key ca.key --subject 'C=CN,CN=Test CA' --profile ca -o ca.pem
  jadeseal cert request --key sign.key --subject 'C=CN,CN=Pay' -o pay.csr
  jadeseal cert issue --key ca.key --issuer ca.pem --request pay.csr -o sign.pem
  jadeseal cert unwrap-key --key sign.key --cert enc.pem delivery.txt -o enc.key")]
pub struct Cert {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one in a run")]
enum Action {
    Verify(check::Verify),
    CheckSignature(check::CheckSignature),
    Request(issue::MakeRequest),
    Issue(issue::Issue),
    Crl(crl::MakeCrl),
    UnwrapKey(delivery::UnwrapKey),
    WrapKey(delivery::WrapKey),
}

impl Cert {
    pub fn run(self) -> Result {
        match self.action {
            Action::Verify(command) => command.run(),
            Action::CheckSignature(command) => command.run(),
            Action::Request(command) => command.run(),
            Action::Issue(command) => command.run(),
            Action::Crl(command) => command.run(),
            Action::UnwrapKey(command) => command.run(),
            Action::WrapKey(command) => command.run(),
        }
    }
}
