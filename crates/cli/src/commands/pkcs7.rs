//! `pkcs7`: signed and enveloped data.

use crate::certificates::{IdArgs, TrustArgs, failure, load};
use crate::failure::{Failure, Result, note};
use crate::feed::feed;
use crate::held;
use crate::input::Input;
use crate::keys::{ENCRYPTION, KeyArgs, SIGNING};
use crate::output::{Content, EncodingArgs, Output, OutputArgs};
use crate::prepare::PrepareArgs;
use crate::verdict;
use clap::{ArgGroup, Args, Subcommand, ValueEnum};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::pkcs7::{self, Check, SignOptions, Sink};
use jadeseal_api::two_step::Product;
use jadeseal_api::x509::{self, Trust};
use jadeseal_api::{Kind, signer_id};
use serde_json::json;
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
#[allow(clippy::large_enum_variant, reason = "there is one in a run")]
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
    /// Those of PKCS#7, with an envelope's key as OpenSSL needs it
    Pkcs,
    /// The same, with an envelope's key as Bouncy Castle needs it
    BouncyCastle,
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
            Oids::BouncyCastle => pkcs7::Oids::BouncyCastle,
        }
    }

    fn write(&self, output: Output, der: &[u8]) -> Result {
        // As text it must still be small enough to be read back.
        if self.pem || self.encoding.is_text() {
            let too_large = |error| Failure::new(error).hint("write it in binary");
            SizeLimit::Message.check(2 * der.len() as u64 + 1).map_err(too_large)?;
        }
        if self.pem {
            output.write(pkcs7::try_to_pem(der)?)
        } else {
            output.write_encoded(der, &self.encoding)
        }
    }
}

/// Make signed data
#[derive(Args)]
#[command(mut_arg("prepare", |option| option.conflicts_with_all(["pem", "encoding"])))]
struct Sign {
    /// The content; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The private key's file, or its URI in a token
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
    prepare: PrepareArgs,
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
        if !self.detached {
            let size = SizeLimit::Message.check(input.size().unwrap_or(0));
            size.map_err(|error| input.failure(error).hint("--detached has no limit"))?;
        }
        let (key, certificates) = self.prepare.key_with_certificates(
            &self.key,
            &self.cert,
            &self.keys,
            &self.form.output,
        )?;
        let options = SignOptions::default()
            .oids(self.form.oids())
            .id(signer_id(self.id.get()?)?)
            .detached(self.detached);
        let options = if self.attributes { options.attributes(x509::now()) } else { options };
        let mut is_started = false;
        let message = pkcs7::sign_parts(key.signer(), &certificates, options, |sink| {
            is_started = true;
            feed(&mut input, sink)
        });
        let message = message.map_err(|stop| {
            stop.or(|error| match error.kind() {
                _ if !is_started => {
                    Failure::new(error).hint("--cert must give the signing certificate of --key")
                }
                Kind::Limit | Kind::Memory if self.detached => {
                    input.failure(error).hint("--attributes has no limit")
                }
                Kind::Limit | Kind::Memory => input.failure(error).hint("--detached has no limit"),
                Kind::Argument => input.failure(error).hint("--attributes signs it safely"),
                _ => error.into(),
            })
        })?;
        key.deliver(output, (Product::SignedData, &message), self.id.get()?, |output| {
            self.form.write(output, &message)
        })
    }
}

/// Check signed data, and print its content if it is attached
#[derive(Args)]
#[command(group = ArgGroup::new("basis").required(true).multiple(true).args(["ca", "signer", "signature_only"]))]
pub struct Verify {
    /// The message: binary, PEM, base64 or hex; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The content of a detached signature
    #[arg(long, value_name = "FILE")]
    pub content: Option<PathBuf>,
    /// Require that each signer is this certificate, which without --ca is not validated; may be repeated
    #[arg(long, value_name = "CERT")]
    signer: Vec<PathBuf>,
    /// Validate no path: without --signer, anyone can make a message that passes
    #[arg(long, conflicts_with_all = ["ca", "crl", "at", "policy", "host", "email", "subject"])]
    signature_only: bool,
    /// Print the verdict and the signers as JSON, with attached content unless -o takes it
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    trust: TrustArgs,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Verify {
    pub fn trust(&self) -> Result<(Trust, Check)> {
        let signers =
            self.signer.iter().map(|path| load(path, &self.keys, SIGNING, x509::read_leaf));
        let trust = self.trust.load(&self.keys)?.signers(signers.collect::<Result<_>>()?);
        Ok((trust, if self.trust.has_anchors() { Check::Full } else { Check::SignaturesOnly }))
    }

    fn run(self) -> Result {
        let inputs =
            self.content.iter().chain(&self.signer).chain([&self.file]).map(PathBuf::as_path);
        let output = self.output.open(Content::Public, inputs.chain(self.trust.files()))?;
        let message = pkcs7::read_signed(&Input::open(&self.file)?.read_all(SizeLimit::Message)?);
        let message = message.map_err(|error| failure(&self.file, error))?;
        let (trust, check) = self.trust()?;
        let mut detached = self.content.as_deref().map(Input::open).transpose()?;
        let parts = detached.as_mut().map(|input| |sink: Sink| feed(input, sink));
        let signers = pkcs7::verify_parts(&message, parts, &trust, check).map_err(|stop| {
            stop.or(|error| match (error.kind(), &self.content) {
                (Kind::Argument, None) => failure(&self.file, error).hint("give --content"),
                (Kind::Argument, Some(_)) => failure(&self.file, error).hint("leave out --content"),
                _ => verdict::refuse(&self.file, error, self.json),
            })
        })?;
        if self.json {
            let verdict = json!({"ok": true, "validated": check == Check::Full, "signers": verdict::describe(&signers)});
            let content = match message.content() {
                Some(attached) if self.output.is_given() => {
                    output.write(attached).map(|()| None)?
                }
                content => content,
            };
            return verdict::print_with(&verdict, content);
        }
        let caveat = if check == Check::Full { "" } else { " (certificate not checked)" };
        for signer in &signers {
            note(format_args!("signed by \"{}\"{caveat}", signer.subject()));
        }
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
        let recipients: Vec<_> = self
            .to
            .iter()
            .map(|path| load(path, &self.keys, ENCRYPTION, x509::read_leaf))
            .collect::<Result<_>>()?;
        let content = Input::open(&self.file)?.read_all(SizeLimit::Message)?;
        let message = pkcs7::encrypt(&content, &recipients, self.form.oids());
        let hint = "--to takes the encryption certificate of an SM2 pair";
        let message = message.map_err(|error| match error.kind() {
            Kind::Memory => error.into(),
            _ => Failure::new(error).hint(hint),
        })?;
        self.form.write(output, &message)
    }
}

/// Open enveloped data, whose content only SM4-GCM authenticates
#[derive(Args)]
pub struct Decrypt {
    /// The message: binary, PEM, base64 or hex; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// A recipient's private key: its file, or its URI in a token
    #[arg(short, long)]
    pub key: PathBuf,
    #[command(flatten)]
    pub keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Decrypt {
    fn run(self) -> Result {
        let output = self.output.open(Content::Secret, self.keys.files(&self.key))?;
        let saved = Input::open(&self.file)?.read_all(SizeLimit::Message)?;
        let content =
            pkcs7::decrypt_with(&saved, &*held::decrypter(&self.key, &self.keys, ENCRYPTION)?);
        output.write(&content.map_err(|error| failure(&self.file, error))?[..])
    }
}
