use crate::certificates::parse_id;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::{KeyArgs, PublicArgs, SIGNING};
use crate::output::Output;
use base16ct::lower::encode_string as hex;
use clap::Args;
use jadeseal_api::{CurveId, Scheme};
use std::ffi::OsString;
use std::path::PathBuf;

/// Print the value e that is signed for a message, for a key that is held elsewhere
#[derive(Args)]
#[command(after_help = "\
For SM2, e is the SM3 digest of Z and the message, where Z covers the signer's ID and key.
For ECDSA it is the SHA-256 digest of the message.

Examples:
  jadeseal digest --key public.pem order.xml
  jadeseal digest --key public.pem --id alice@example.com --z")]
pub struct Digest {
    /// The file of the signer's public key, certificate or private key
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    public: PublicArgs,
    /// The SM2 signer ID; '' is the empty one of OpenSSL 3.0 [default: 1234567812345678]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    id: Option<OsString>,
    /// Print Z instead, which needs no message
    #[arg(long, conflicts_with_all = ["file", "json"])]
    z: bool,
    /// Print both, as {"e":HEX,"z":HEX}; ECDSA's z is null
    #[arg(long)]
    json: bool,
    /// The message; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    keys: KeyArgs,
}

impl Digest {
    pub fn run(self) -> Result {
        let key = self.keys.public(&self.key, &self.public, SIGNING)?;
        let scheme = Scheme::default().id(parse_id(self.id.as_ref())?);
        if self.z {
            let z = scheme.z(&key).map_err(|error| Failure::new(error).hint("only SM2 has a Z"))?;
            return Output::stdout()?.write_hex(&z);
        }
        let mut hasher =
            scheme.hasher(&key).map_err(|error| Failure::new(error).hint("leave out --id"))?;
        Input::open(&self.file)?.stream(|part| hasher.update(part))?;
        if !self.json {
            return Output::stdout()?.write_hex(&hasher.finalize());
        }
        let z = (key.curve() == CurveId::Sm2).then(|| scheme.z(&key)).transpose()?;
        let both = serde_json::json!({"e": hex(&hasher.finalize()), "z": z.map(|z| hex(&z))});
        Output::stdout()?.write(format!("{both}\n"))
    }
}
