//! Converting what is not secret.

use crate::certificates::load;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::{KeyArgs, not_sm2};
use crate::layout::Order;
use crate::message::Format;
use crate::output::{Content, EncodingArgs, OutputArgs};
use clap::{Args, ValueEnum};
use jadeseal::sm2::{self, Ciphertext, Layout};
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::x509::Certificate;
use jadeseal_pki::{AnyPrivateKey, read_ciphertext, read_signature, repair};
use std::path::PathBuf;
use zeroize::Zeroizing;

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
                let all = load(&self.file, &self.keys, Certificate::read_all)?;
                output.write(all.iter().map(Certificate::to_pem).collect::<String>())
            }
            CertForm::Der => {
                output.write_der(crate::certificates::load_leaf(&self.file, &self.keys)?.as_der())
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
        let (signature, hint) = match self.repair {
            true => (
                repair::signature(&saved),
                "`jadeseal doctor verify` has the key and message to go by",
            ),
            false => (read_signature(&saved, None), "--repair reads malformed signatures"),
        };
        let signature = signature.map_err(|error| input.failure(error).hint(hint))?;
        match self.to {
            Format::Der => output.write_encoded(&signature.to_der(), &self.encoding),
            Format::Raw => output.write_encoded(&signature.to_bytes(), &self.encoding),
        }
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
        let mut bytes = read_ciphertext(&saved).map_err(|error| input.failure(error))?;
        let mut layouts = self.from.map_or(Layout::ALL, Order::layouts);
        if self.repair
            && let Ok(der) = repair::ciphertext(&bytes)
        {
            // With C2 as long as C3, only the key can tell which came first.
            let joined = Ciphertext::parse(&der, Layout::Der)?.to_bytes(Layout::C1C3C2)?;
            (bytes, layouts) = (
                joined.into(),
                &[Layout::C1C3C2, Layout::C1C2C3][..1 + usize::from(self.key.is_some())],
            );
        }
        let parts = Ciphertext::parse(&bytes, self.layout(&input, &bytes, layouts)?)?;
        output.write_encoded(&parts.to_bytes(wanted)?, &self.encoding)
    }

    fn layout(&self, input: &Input, bytes: &[u8], layouts: &[Layout]) -> Result<Layout> {
        let mut fitting =
            layouts.iter().copied().filter(|&layout| Ciphertext::parse(bytes, layout).is_ok());
        if let Some(path) = &self.key {
            let key = match self.keys.private(path)? {
                AnyPrivateKey::Sm2(key) => key,
                other => return Err(not_sm2(path, other.curve())),
            };
            let opens = |&layout: &Layout| {
                sm2::decrypt_as(&key, bytes, &[layout]).map(Zeroizing::new).is_ok()
            };
            return fitting.find(opens).ok_or_else(|| {
                let failure = input.failure("this key decrypts it in no layout").rejected();
                failure.hint("`jadeseal doctor decrypt` tries the known mismatches")
            });
        }
        match fitting.next() {
            None => Err(input
                .failure(jadeseal::Error::CiphertextEncoding)
                .hint("check --from; --repair reads malformed DER")),
            Some(layout) if layout == Layout::Der || layouts != Layout::ALL => Ok(layout),
            Some(_) => Err(input
                .failure("C1C3C2 and C1C2C3 look the same without the key")
                .hint("give --from or --key")),
        }
    }
}
