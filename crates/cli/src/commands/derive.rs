use crate::failure::{Failure, Result, shown};
use crate::keys::{ENCRYPTION, KeyArgs, PublicArgs, Wanted};
use crate::output::{Content, OutputArgs};
use clap::Args;
use std::path::PathBuf;

/// Print a shared secret by plain ECDH, in hex
#[derive(Args)]
#[command(after_help = "\
The result is the x coordinate of the shared point; pass it through a key derivation
function before use. This is not the SM2 key exchange protocol.

Examples:
  jadeseal derive --key alice.pem --peer bob-public.pem")]
pub struct Derive {
    /// Your private key's file
    #[arg(short, long)]
    key: PathBuf,
    /// The file of the other party's public key or certificate, on the same curve
    #[arg(long, value_name = "KEY")]
    peer: PathBuf,
    #[command(flatten)]
    public: PublicArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Derive {
    pub fn run(self) -> Result {
        let inputs = self.keys.files(&self.key).chain([self.peer.as_path()]);
        let output = self.output.open(Content::Secret, inputs)?;
        let key = self.keys.private(&self.key, ENCRYPTION)?;
        let peer = self.keys.public(
            &self.peer,
            &self.public,
            Wanted { curve: key.curve(), ..ENCRYPTION },
        )?;
        let secret = key.ecdh(&peer).map_err(|error| {
            Failure::at(&format!("{} and {}", shown(&self.key), shown(&self.peer)), error).hint(
                format_args!(
                    "`jadeseal keygen --curve {}` makes a key that fits",
                    peer.curve().name()
                ),
            )
        })?;
        output.write_hex(&secret[..])
    }
}
