//! What `sign` and `verify` share: the message, its signer ID and the signature's format.

use crate::certificates::parse_id;
use crate::failure::{Failure, Result};
use crate::input::Input;
use clap::{Args, ValueEnum};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{PublicKey, Scheme, SignatureFormat};
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// An ASN.1 sequence of r and s
    Der,
    /// 32 bytes of r, then 32 of s
    Raw,
}

impl From<Format> for SignatureFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::Der => Self::Der,
            Format::Raw => Self::Raw,
        }
    }
}

#[derive(Args)]
pub struct MessageArgs {
    /// The SM2 signer ID; '' is the empty one of OpenSSL 3.0 [default: 1234567812345678]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub id: Option<OsString>,
    /// FILE holds the digest e, as 32 bytes or in hex
    #[arg(long, conflicts_with = "id")]
    pub digest: bool,
    /// The message; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

impl MessageArgs {
    /// The value that is signed. `observe` sees the message as it passes.
    pub fn read_digest(
        &self,
        input: &mut Input,
        key: &PublicKey,
        mut observe: impl FnMut(&[u8]),
    ) -> Result<[u8; 32]> {
        if self.digest {
            return jadeseal_api::read_digest(&input.read_all(SizeLimit::File)?)
                .map_err(|error| input.failure(error).hint("for a message, leave out --digest"));
        }
        let hasher = Scheme::default().id(parse_id(self.id.as_ref())?).hasher(key);
        let mut hasher = hasher.map_err(|error| Failure::new(error).hint("leave out --id"))?;
        input.stream(|part| {
            hasher.update(part);
            observe(part);
        })?;
        Ok(hasher.finalize())
    }
}
