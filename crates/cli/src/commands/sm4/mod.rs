//! `sm4`: the bare modes, for working with other programs.

pub mod doctor;
mod flows;
pub mod text;

use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::output::{Content, Encoding, OutputArgs};
use clap::{Args, Subcommand, ValueEnum};
use flows::Source;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm4::{self, Aead, Direction, Mode, Stream};
use std::path::PathBuf;
use text::Writer;
use zeroize::Zeroizing;

/// Encrypt or decrypt with SM4 in a named mode; for files of your own, prefer `seal`
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm4 encrypt --mode gcm --key-file key.hex --iv 00001234567800000000abcd data -o data.enc
  jadeseal sm4 decrypt --mode ecb --key-file key.hex --encoding base64 from-java.txt")]
pub struct Sm4Command {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Encrypt; with GCM and CCM, a tag of 16 bytes follows the ciphertext
    Encrypt(Options),
    /// Decrypt; with GCM and CCM, nothing is released unless the tag holds
    Decrypt(Options),
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ModeName {
    Ecb,
    Cbc,
    Cfb,
    Ofb,
    Ctr,
    Gcm,
    Ccm,
    /// XTS of IEEE 1619
    Xts,
    /// XTS of GB/T 17964
    XtsGb,
}

#[derive(Args)]
pub struct Options {
    /// The mode; only gcm and ccm detect changes
    #[arg(long, ignore_case = true)]
    mode: ModeName,
    /// The key's file: 16 bytes (32 for XTS), raw or in hex
    #[arg(long, value_name = "FILE")]
    key_file: PathBuf,
    /// The IV, nonce or XTS tweak. Never encrypt twice with the same key and IV
    #[arg(long, value_name = "HEX")]
    iv: Option<String>,
    /// Data that GCM or CCM authenticates without encrypting
    #[arg(long, value_name = "HEX")]
    aad: Option<String>,
    /// Leave out the PKCS#7 padding of ECB and CBC
    #[arg(long)]
    no_pad: bool,
    /// The ciphertext's form [default: binary, but base64 when written to a terminal]
    #[arg(long, ignore_case = true)]
    encoding: Option<Encoding>,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    output: OutputArgs,
}

impl Sm4Command {
    pub fn run(self) -> Result {
        match self.action {
            Action::Encrypt(options) => options.run(Direction::Encrypt),
            Action::Decrypt(options) => options.run(Direction::Decrypt),
        }
    }
}

pub fn hex_option(name: &str, value: Option<&str>) -> Result<Vec<u8>> {
    let Some(digits) = value.filter(|digits| !digits.is_empty()) else { return Ok(Vec::new()) };
    let bytes = jadeseal_api::text::read_hex(digits.as_bytes());
    Ok(bytes.map_err(|error| Failure::at(name, error).hint("give two hex digits a byte"))?.to_vec())
}

fn aad_without_tag() -> Failure {
    Failure::at("--aad", "this mode authenticates nothing").hint("use --mode gcm, or leave it out")
}

impl Options {
    fn mode(&self) -> Mode {
        match (self.mode, self.no_pad) {
            (ModeName::Ecb, true) => Mode::Ecb,
            (ModeName::Ecb, false) => Mode::EcbPkcs7,
            (ModeName::Cbc, true) => Mode::Cbc,
            (ModeName::Cbc, false) => Mode::CbcPkcs7,
            (ModeName::Cfb, _) => Mode::Cfb,
            (ModeName::Ofb, _) => Mode::Ofb,
            (ModeName::Ctr, _) => Mode::Ctr,
            (ModeName::Xts, _) => Mode::XtsIeee,
            (ModeName::XtsGb, _) => Mode::XtsGb,
            (ModeName::Gcm, _) => Mode::Gcm,
            (ModeName::Ccm, _) => Mode::Ccm,
        }
    }

    fn iv(&self) -> Result<Vec<u8>> {
        let iv = hex_option("--iv", self.iv.as_deref())?;
        let hint =
            if self.mode == ModeName::Ecb { "leave it out" } else { "give two hex digits a byte" };
        self.mode().check_iv(iv.len()).map_err(|error| Failure::at("--iv", error).hint(hint))?;
        Ok(iv)
    }

    fn key(&self) -> Result<Zeroizing<Vec<u8>>> {
        let mut input = Input::open(&self.key_file)?;
        let hint = format!("`openssl rand -hex {}` makes a key", self.mode().key_length());
        sm4::read_key(&input.read_all(SizeLimit::File)?, self.mode())
            .map_err(|error| input.failure(error).hint(hint))
    }

    fn run(self, direction: Direction) -> Result {
        let (mode, iv) = (self.mode(), self.iv()?);
        let aad = hex_option("--aad", self.aad.as_deref())?;
        if !mode.has_tag() && self.aad.is_some() {
            return Err(aad_without_tag());
        }
        let encrypts = direction == Direction::Encrypt;
        let content = if encrypts { Content::Ciphertext } else { Content::Secret };
        let output = self.output.open(content, [self.key_file.as_path()])?;
        let input = Input::open(&self.file)?;
        output.check_apart_from(&input)?;
        let key = self.key()?;
        let shown = encrypts && output.is_terminal();
        let form = self.encoding.unwrap_or(if shown { Encoding::Base64 } else { Encoding::Binary });
        let (read_as, write_as) =
            if encrypts { (Encoding::Binary, form) } else { (form, Encoding::Binary) };
        let (source, atomic) = (&mut Source { input, encoding: read_as }, output.is_atomic());

        output.write_with(|sink| {
            let mut writer = Writer::new(sink, write_as);
            if !mode.has_tag() {
                flows::unauthenticated(
                    Stream::new(mode, direction, &key, &iv)?,
                    source,
                    &mut writer,
                )?;
                return writer.finish();
            }
            let message =
                flows::Message { aead: Aead::new(mode, &key, flows::TAG)?, iv: &iv, aad: &aad };
            match (mode, encrypts, atomic) {
                (Mode::Ccm, ..) => message.ccm(direction, source, &mut writer),
                (_, true, _) => message.gcm_encrypt(source, &mut writer),
                (_, false, true) => message.gcm_decrypt_to_draft(source, &mut writer),
                (_, false, false) => message.gcm_decrypt_in_two_passes(source, &mut writer),
            }?;
            writer.finish()
        })
    }
}
