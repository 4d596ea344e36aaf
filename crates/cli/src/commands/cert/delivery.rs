use crate::certificates::{TrustArgs, load_all, load_plain};
use crate::commands::convert::PrivateKeyOutput;
use crate::failure::Result;
use crate::held;
use crate::keys::{ENCRYPTION, KeyArgs, PublicArgs, SIGNING};
use crate::output::{Content, EncodingArgs, OutputArgs};
use clap::Args;
use jadeseal_api::{KeyFormat, pkcs7};
use std::path::PathBuf;

/// Open the encryption key that a CA delivered
#[derive(Args)]
pub struct UnwrapKey {
    /// A GB/T 35276 envelope, an SKF blob, CFCA's text or signed-and-enveloped data; - is standard input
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
        let (key, trust) =
            (held::decrypter(&self.key, &self.keys, SIGNING)?, self.trust.load(&self.keys)?);
        let certificates = load_all(self.cert.as_slice(), &self.keys)?;
        let open = |saved: &[u8]| pkcs7::unwrap_key_with(saved, &*key, &trust, &certificates);
        self.output.write(output, &load_plain(&self.file, open)?, KeyFormat::Pem)
    }
}

/// Put an encryption key into a GB/T 35276 envelope, as a CA
#[derive(Args)]
pub struct WrapKey {
    /// The private key to deliver
    #[arg(short, long)]
    key: PathBuf,
    /// The holder's signing certificate or public key
    #[arg(long, value_name = "KEY")]
    to: PathBuf,
    #[command(flatten)]
    public: PublicArgs,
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
        let envelope = pkcs7::wrap_key(
            &self.keys.private(&self.key, ENCRYPTION)?,
            &self.keys.public(&self.to, &self.public, SIGNING)?,
        );
        output.write_encoded(&envelope?, &self.encoding)
    }
}
