use crate::certificates::IdArgs;
use crate::failure::{Failure, Result};
use crate::keys::KeyArgs;
use crate::output::{Content, Output, OutputArgs};
use crate::prepare::{PrepareArgs, SigningKey};
use clap::Args;
use jadeseal_api::two_step::Product;
use jadeseal_api::x509::{Authority, Certificate};
use std::path::PathBuf;

/// What every command that signs something takes.
#[derive(Args)]
pub struct SignerArgs {
    /// The private key that signs: its file, or its URI in a token
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    pub id: IdArgs,
    /// Write DER instead of PEM
    #[arg(long, conflicts_with = "prepare")]
    der: bool,
    #[command(flatten)]
    prepare: PrepareArgs,
    #[command(flatten)]
    pub keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl SignerArgs {
    pub fn open<'a>(
        &'a self,
        keep: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<(Output, SigningKey)> {
        let keep = self.keys.files(&self.key).chain(keep.into_iter().map(PathBuf::as_path));
        Ok((
            self.output.open(Content::Public, keep)?,
            self.prepare.key(&self.key, &self.keys, &self.output)?,
        ))
    }

    pub fn authority<'a>(
        &'a self,
        key: &'a SigningKey,
        certificates: &'a [Certificate],
    ) -> Result<Authority<'a>> {
        let hint = "--issuer must be a CA's certificate for --key";
        Authority::new(key.signer(), certificates, self.id.get()?)
            .map_err(|error| Failure::new(error).hint(hint))
    }

    pub fn write(
        &self,
        output: Output,
        key: &SigningKey,
        made: (Product, &[u8]),
        pem: String,
    ) -> Result {
        key.deliver(output, made, self.id.get()?, |output| {
            if self.der { output.write_der(made.1) } else { output.write(pem) }
        })
    }
}
