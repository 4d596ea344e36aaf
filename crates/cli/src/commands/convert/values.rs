//! Converting what is not secret.

use crate::certificates::load;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::{EITHER, ENCRYPTION, KeyArgs, require_sm2};
use crate::layout::Order;
use crate::message::Format;
use crate::output::{Content, EncodingArgs, OutputArgs};
use clap::{Args, ValueEnum};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::x509::{self, Certificate};
use jadeseal_api::{Kind, Layout, convert};
use std::path::PathBuf;

#[derive(Clone, Copy, ValueEnum)]
enum CertForm {
    /// Every certificate in the file
    Pem,
    /// The one certificate, or the end of the chain
    Der,
}

/// Take the certificates out of any file that holds some
#[derive(Args)]
pub struct ConvertCert {
    /// Certificates, a PKCS#7 bundle, a PKCS#12 store or a CFCA file; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The form to write
    #[arg(long, default_value = "pem", ignore_case = true)]
    to: CertForm,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl ConvertCert {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, self.keys.files(&self.file))?;
        match self.to {
            CertForm::Pem => {
                let all = load(&self.file, &self.keys, EITHER, x509::read_certificates)?;
                output.write(all.iter().map(Certificate::to_pem).collect::<String>())
            }
            CertForm::Der => {
                output.write_der(load(&self.file, &self.keys, EITHER, x509::read_leaf)?.as_der())
            }
        }
    }
}

/// Change a signature between DER and raw r and s
#[derive(Args)]
pub struct ConvertSignature {
    /// The signature: binary, hex or base64; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The form to write
    #[arg(long, ignore_case = true)]
    to: Format,
    /// Also read wrong sign bytes, long lengths and trailing bytes
    #[arg(long)]
    repair: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl ConvertSignature {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, [])?;
        let mut input = Input::open(&self.file)?;
        let saved = input.read_all(SizeLimit::File)?;
        let hint = match self.repair {
            true => "`jadeseal doctor verify` has the key and message to go by",
            false => "--repair reads malformed signatures",
        };
        let signature = convert::signature(&saved, self.to.into(), self.repair);
        output.write_encoded(
            &signature.map_err(|error| input.failure(error).hint(hint))?,
            &self.encoding,
        )
    }
}

/// Change an SM2 ciphertext's layout
#[derive(Args)]
pub struct ConvertCiphertext {
    /// The ciphertext: binary, hex or base64; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The layout to write
    #[arg(long, ignore_case = true)]
    to: Order,
    /// Leave out the 04 byte, as sm-crypto does
    #[arg(long)]
    bare: bool,
    /// The order that it is in; DER needs neither this nor --key
    #[arg(long, ignore_case = true)]
    from: Option<Order>,
    /// Find the order by decrypting with this private key
    #[arg(short, long)]
    key: Option<PathBuf>,
    /// Also read DER with wrong sign bytes, long lengths, trailing bytes, or C2 before C3
    #[arg(long)]
    repair: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl ConvertCiphertext {
    pub fn run(self) -> Result {
        let no_prefix = || Failure::new("DER has no 04 byte to leave out").hint("leave out --bare");
        let wanted = self.to.written(self.bare).ok_or_else(no_prefix)?;
        let output = self
            .output
            .open(Content::Public, self.key.iter().flat_map(|key| self.keys.files(key)))?;
        let mut input = Input::open(&self.file)?;
        let saved = input.read_all_by_head(SizeLimit::for_ciphertext)?;
        let key = self.key.as_ref().map(|path| {
            let key = self.keys.private(path, ENCRYPTION)?;
            require_sm2(path, key.curve()).map(|()| key)
        });
        let key = key.transpose()?;
        let source = convert::Source::new(self.from.map_or(Layout::ALL, Order::layouts));
        let converted =
            convert::ciphertext(&saved, source.key(key.as_ref()).repair(self.repair), wanted);
        let converted = converted.map_err(|error| {
            let failure = input.failure(&error);
            match error.kind() {
                Kind::Ciphertext if key.is_some() => {
                    failure.rejected().hint("`jadeseal doctor decrypt` tries the known mismatches")
                }
                Kind::Ciphertext => failure.hint("check --from; --repair reads malformed DER"),
                Kind::Argument => failure.hint("give --from or --key"),
                _ => failure,
            }
        })?;
        output.write_encoded(&converted, &self.encoding)
    }
}
