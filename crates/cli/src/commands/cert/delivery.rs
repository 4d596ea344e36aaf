use crate::certificates::{TrustArgs, failure, load};
use crate::commands::convert::PrivateKeyOutput;
use crate::failure::{Failure, Result};
use crate::keys::KeyArgs;
use crate::output::{Content, EncodingArgs, OutputArgs};
use clap::Args;
use jadeseal_pki::Error;
use jadeseal_pki::pkcs7::{self, DeliveredKey};
use jadeseal_pki::x509::{Certificate, Purpose};
use std::path::PathBuf;

/// Open the encryption key that a CA delivered
#[derive(Args)]
pub struct UnwrapKey {
    /// A GB/T 35276 envelope or signed-and-enveloped data; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The private key that it was sent to, usually the signing key of the request
    #[arg(short, long)]
    key: PathBuf,
    /// Require that the delivered key is this certificate's
    #[arg(long)]
    cert: Option<PathBuf>,
    #[command(flatten)]
    trust: TrustArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: PrivateKeyOutput,
}

impl UnwrapKey {
    pub fn run(self) -> Result {
        let inputs = self.cert.iter().chain([&self.file]).map(PathBuf::as_path);
        let output =
            self.output.open(self.keys.files(&self.key).chain(inputs).chain(self.trust.files()))?;
        let (key, trust) = (self.keys.private(&self.key)?, self.trust.load(&self.keys)?);
        let delivered = load(&self.file, &self.keys, |saved, _| {
            let delivered = DeliveredKey::open(saved, &key, &trust.known(), trust.id)?;
            if !trust.anchors.is_empty() {
                let unsigned = "a GB/T 35276 envelope is not signed: use --cert in place of --ca";
                delivered.signers.first().ok_or(Error::Invalid(unsigned))?;
                for signer in &delivered.signers {
                    trust.verify(signer, &delivered.certificates, Purpose::Any)?;
                }
            }
            Ok(delivered.key)
        })?;
        if let Some(path) = &self.cert {
            let all = load(path, &self.keys, Certificate::read_all)?;
            Certificate::of_key(&all, &delivered.public_key())
                .map_err(|error| failure(path, error).rejected())?;
        }
        self.output.write_pkcs8(output, &delivered, false)
    }
}

/// Put an encryption key into a GB/T 35276 envelope, as a test CA
#[derive(Args)]
pub struct WrapKey {
    /// The private key to deliver
    #[arg(short, long)]
    key: PathBuf,
    /// The holder's signing certificate or public key
    #[arg(long, value_name = "KEY")]
    to: PathBuf,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl WrapKey {
    pub fn run(self) -> Result {
        let output =
            self.output.open(Content::Public, self.keys.files(&self.key).chain([&*self.to]))?;
        let envelope =
            pkcs7::wrap_key(&self.keys.private(&self.key)?, &self.keys.public(&self.to)?);
        output.write_encoded(&envelope.map_err(Failure::new)?, &self.encoding)
    }
}
