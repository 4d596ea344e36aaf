use crate::certificates::IdArgs;
use crate::failure::{Failure, Result};
use crate::keys::{KeyArgs, SIGNING};
use crate::output::{Content, Output, OutputArgs};
use clap::Args;
use jadeseal_api::PrivateKey;
use jadeseal_api::x509::{Authority, Certificate};
use std::path::PathBuf;

/// What every command that signs something takes.
#[derive(Args)]
pub struct SignerArgs {
    /// The private key that signs
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    pub id: IdArgs,
    /// Write DER instead of PEM
    #[arg(long)]
    der: bool,
    #[command(flatten)]
    pub keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl SignerArgs {
    pub fn open<'a>(
        &'a self,
        keep: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<(Output, PrivateKey)> {
        let keep = self.keys.files(&self.key).chain(keep.into_iter().map(PathBuf::as_path));
        Ok((self.output.open(Content::Public, keep)?, self.keys.private(&self.key, SIGNING)?))
    }

    pub fn authority<'a>(
        &'a self,
        key: &'a PrivateKey,
        certificates: &'a [Certificate],
    ) -> Result<Authority<'a>> {
        let hint = "--issuer must be a CA's certificate for --key";
        Authority::new(key, certificates, self.id.get()?)
            .map_err(|error| Failure::new(error).hint(hint))
    }

    pub fn write(&self, output: Output, der: &[u8], pem: String) -> Result {
        if self.der { output.write_der(der) } else { output.write(pem) }
    }
}
