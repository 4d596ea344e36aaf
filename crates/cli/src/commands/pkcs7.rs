//! `pkcs7`: signed and enveloped data.

use crate::certificates::{IdArgs, TrustArgs, failure, load_all, load_leaf, now};
use crate::failure::{Failure, Result, note};
use crate::input::Input;
use crate::keys::KeyArgs;
use crate::output::{Content, EncodingArgs, Output, OutputArgs};
use clap::{ArgGroup, Args, Subcommand, ValueEnum};
use jadeseal_pki::Error;
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::pkcs7::{self, SignOptions, SignedData, Signer};
use jadeseal_pki::x509::Purpose;
use std::path::PathBuf;

/// Sign, verify, encrypt and decrypt GB/T 35275 and PKCS#7 messages
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal pkcs7 sign --key bank.sm2 --detached order.xml -o order.p7
  jadeseal pkcs7 verify order.p7 --content order.xml --ca root.pem
  jadeseal pkcs7 encrypt --to enc.cer order.xml -o order.p7m
  jadeseal pkcs7 decrypt --key enc.key order.p7m")]
pub struct Pkcs7 {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    Sign(Sign),
    Verify(Verify),
    Encrypt(Encrypt),
    Decrypt(Decrypt),
}

impl Pkcs7 {
    pub fn run(self) -> Result {
        match self.action {
            Action::Sign(command) => command.run(),
            Action::Verify(command) => command.run(),
            Action::Encrypt(command) => command.run(),
            Action::Decrypt(command) => command.run(),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Oids {
    /// Those of GB/T 35275
    Gb,
    /// Those of PKCS#7, for OpenSSL and Bouncy Castle
    Pkcs,
}

#[derive(Args)]
struct FormArgs {
    /// The OIDs that name the content types
    #[arg(long, default_value = "gb", ignore_case = true)]
    oids: Oids,
    /// Write PEM
    #[arg(long, conflicts_with = "encoding")]
    pem: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl FormArgs {
    fn oids(&self) -> pkcs7::Oids {
        match self.oids {
            Oids::Gb => pkcs7::Oids::Gb,
            Oids::Pkcs => pkcs7::Oids::Pkcs,
        }
    }

    fn write(&self, output: Output, der: &[u8]) -> Result {
        // As text it must still be small enough to be read back.
        if self.pem || self.encoding.is_text() {
            let too_large = |error| Failure::new(error).hint("write it in binary");
            SizeLimit::Message.check(2 * der.len() as u64 + 1).map_err(too_large)?;
        }
        if self.pem {
            output.write(pkcs7::to_pem(der))
        } else {
            output.write_encoded(der, &self.encoding)
        }
    }
}

/// Make signed data
#[derive(Args)]
struct Sign {
    /// The content; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The private key
    #[arg(short, long)]
    key: PathBuf,
    /// The signer's certificate and any others to send; may be repeated [default: those in KEY]
    #[arg(long)]
    cert: Vec<PathBuf>,
    /// Leave the content out of the message
    #[arg(long)]
    detached: bool,
    /// Sign attributes: the content's type and digest, and the time
    #[arg(long)]
    attributes: bool,
    #[command(flatten)]
    id: IdArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    form: FormArgs,
}

impl Sign {
    fn run(self) -> Result {
        let inputs = self.cert.iter().chain([&self.file]).map(PathBuf::as_path);
        let output =
            self.form.output.open(Content::Public, self.keys.files(&self.key).chain(inputs))?;
        let mut input = Input::open(&self.file)?;
        let too_large = |error| failure(&self.file, error).hint("--detached has no limit");
        if !self.detached {
            SizeLimit::Message.check(input.size().unwrap_or(0)).map_err(too_large)?;
        }
        let key = self.keys.private(&self.key)?;
        let sources =
            if self.cert.is_empty() { std::slice::from_ref(&self.key) } else { &self.cert };
        let hint = "--cert must give the signing certificate of --key";
        let certificates = load_all(sources, &self.keys).map_err(|failure| failure.hint(hint))?;
        let options = SignOptions::default()
            .oids(self.form.oids())
            .id(self.id.get()?)
            .detached(self.detached);
        let options = if self.attributes { options.attributes(now()) } else { options };
        let mut signer = Signer::new(&key, &certificates, options)
            .map_err(|error| Failure::new(error).hint(hint))?;
        input.try_stream(|part| signer.update(part).map_err(too_large))?;
        let message = signer.finish().map_err(|error| match error {
            Error::TooLarge(_) => too_large(error),
            Error::Invalid(_) => failure(&self.file, error).hint("--attributes signs it safely"),
            _ => Failure::new(error),
        })?;
        self.form.write(output, &message)
    }
}

/// Check signed data, and print its content if it is attached
#[derive(Args)]
#[command(group = ArgGroup::new("basis").required(true).args(["ca", "signature_only"]))]
struct Verify {
    /// The message: binary, PEM, base64 or hex; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The content of a detached signature
    #[arg(long, value_name = "FILE")]
    content: Option<PathBuf>,
    /// Do not ask who the signers are: anyone can make a message that passes
    #[arg(long, conflicts_with_all = ["crl", "at"])]
    signature_only: bool,
    #[command(flatten)]
    trust: TrustArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Verify {
    fn run(self) -> Result {
        let inputs = self.content.iter().chain([&self.file]).map(PathBuf::as_path);
        let output = self.output.open(Content::Public, inputs.chain(self.trust.files()))?;
        let failed = |error| failure(&self.file, error);
        let saved = Input::open(&self.file)?.read_all(SizeLimit::Message)?;
        let message = SignedData::read(&saved).map_err(failed)?;
        let trust = self.trust.load(&self.keys)?;
        let known = trust.known();
        let mut verifier = message.verifier(&known, trust.id).map_err(failed)?;
        match (message.content(), &self.content) {
            (Some(attached), None) => verifier.update(attached),
            (None, Some(path)) => Input::open(path)?.stream(|part| verifier.update(part))?,
            (None, None) => {
                return Err(
                    failed(Error::Invalid("the signature is detached")).hint("give --content")
                );
            }
            (Some(_), Some(_)) => {
                return Err(
                    failed(Error::Invalid("the content is attached")).hint("leave out --content")
                );
            }
        }
        let signers = verifier.finish().map_err(failed)?;
        for signer in signers.iter().filter(|_| !self.signature_only) {
            trust.verify(signer, message.certificates(), Purpose::Sign).map_err(failed)?;
        }
        let caveat = if self.signature_only { " (certificate not checked)" } else { "" };
        signers
            .iter()
            .for_each(|signer| note(format_args!("signed by \"{}\"{caveat}", signer.subject())));
        match message.content() {
            Some(attached) => output.write(attached),
            None => Output::stdout()?.write("OK\n"),
        }
    }
}

/// Make enveloped data, with SM2 and SM4-CBC
#[derive(Args)]
struct Encrypt {
    /// The content; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// A recipient's encryption certificate, which is not validated; may be repeated
    #[arg(long, value_name = "CERT", required = true)]
    to: Vec<PathBuf>,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    form: FormArgs,
}

impl Encrypt {
    fn run(self) -> Result {
        let output =
            self.form.output.open(Content::Public, self.to.iter().map(PathBuf::as_path))?;
        let recipients: Vec<_> =
            self.to.iter().map(|path| load_leaf(path, &self.keys)).collect::<Result<_>>()?;
        let content = Input::open(&self.file)?.read_all(SizeLimit::Message)?;
        let message = pkcs7::encrypt(&content, &recipients, self.form.oids());
        let hint = "--to takes the encryption certificate of an SM2 pair";
        self.form.write(output, &message.map_err(|error| Failure::new(error).hint(hint))?)
    }
}

/// Open enveloped data, whose content the format does not authenticate
#[derive(Args)]
struct Decrypt {
    /// The message: binary, PEM, base64 or hex; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// A recipient's private key
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Decrypt {
    fn run(self) -> Result {
        let output = self.output.open(Content::Secret, self.keys.files(&self.key))?;
        let saved = Input::open(&self.file)?.read_all(SizeLimit::Message)?;
        let content = pkcs7::decrypt(&saved, &self.keys.private(&self.key)?);
        output.write(&content.map_err(|error| failure(&self.file, error))?[..])
    }
}
