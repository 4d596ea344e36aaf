//! `sm4`: the bare modes, for working with other programs.

pub mod doctor;
mod flows;
mod key;
mod text;

use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::output::{Content, Encoding, OutputArgs};
use clap::{Args, Subcommand, ValueEnum};
use flows::Source;
use jadeseal::sm4::{Direction, Mode, Padding, Sm4, Stream, XtsStandard};
use std::path::PathBuf;
use text::Writer;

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

fn hex_option(name: &str, value: Option<&str>) -> Result<Vec<u8>> {
    let Some(digits) = value.filter(|digits| !digits.is_empty()) else { return Ok(Vec::new()) };
    let bytes = jadeseal_pki::text::read_hex(digits.as_bytes());
    Ok(bytes.map_err(|error| Failure::at(name, error).hint("give two hex digits a byte"))?.to_vec())
}

fn aad_without_tag() -> Failure {
    Failure::at("--aad", "this mode authenticates nothing").hint("use --mode gcm, or leave it out")
}

impl Options {
    /// `None` for the modes with a tag.
    fn unauthenticated_mode(&self) -> Option<Mode> {
        let padding = if self.no_pad { Padding::None } else { Padding::Pkcs7 };
        Some(match self.mode {
            ModeName::Ecb => Mode::Ecb(padding),
            ModeName::Cbc => Mode::Cbc(padding),
            ModeName::Cfb => Mode::Cfb,
            ModeName::Ofb => Mode::Ofb,
            ModeName::Ctr => Mode::Ctr,
            ModeName::Xts => Mode::Xts(XtsStandard::Ieee),
            ModeName::XtsGb => Mode::Xts(XtsStandard::Gb),
            ModeName::Gcm | ModeName::Ccm => return None,
        })
    }

    fn iv(&self) -> Result<Vec<u8>> {
        let iv = hex_option("--iv", self.iv.as_deref())?;
        let (lengths, wanted) = match self.mode {
            ModeName::Ecb => (0..=0, "no IV"),
            ModeName::Gcm => (1..=usize::MAX, "an IV, usually of 12 bytes"),
            ModeName::Ccm => (7..=13, "an IV of 7 to 13 bytes"),
            _ => (16..=16, "an IV of 16 bytes"),
        };
        if lengths.contains(&iv.len()) {
            return Ok(iv);
        }
        let message = format!("this mode takes {wanted}, but {} bytes were given", iv.len());
        let hint = if *lengths.end() == 0 { "leave it out" } else { "give two hex digits a byte" };
        Err(Failure::at("--iv", message).hint(hint))
    }

    fn run(self, direction: Direction) -> Result {
        let (mode, iv) = (self.unauthenticated_mode(), self.iv()?);
        let aad = hex_option("--aad", self.aad.as_deref())?;
        if mode.is_some() && self.aad.is_some() {
            return Err(aad_without_tag());
        }
        let encrypts = direction == Direction::Encrypt;
        let content = if encrypts { Content::Public } else { Content::Secret };
        let output = self.output.open(content, [self.key_file.as_path()])?;
        let input = Input::open(&self.file)?;
        let key =
            key::read(&self.key_file, if matches!(mode, Some(Mode::Xts(_))) { 32 } else { 16 })?;
        let shown = encrypts && output.is_terminal();
        let form = self.encoding.unwrap_or(if shown { Encoding::Base64 } else { Encoding::Binary });
        let (read_as, write_as) =
            if encrypts { (Encoding::Binary, form) } else { (form, Encoding::Binary) };
        let (source, atomic) = (&mut Source { input, encoding: read_as }, output.is_atomic());

        output.write_with(|sink| {
            let mut writer = Writer::new(sink, write_as);
            if let Some(mode) = mode {
                flows::unauthenticated(
                    Stream::new(mode, direction, &key, &iv)?,
                    source,
                    &mut writer,
                )?;
            } else if self.mode == ModeName::Ccm {
                flows::ccm(
                    &Sm4::from_bytes(&key)?.ccm(),
                    direction,
                    &iv,
                    &aad,
                    source,
                    &mut writer,
                )?;
            } else if encrypts {
                flows::gcm_encrypt(&Sm4::from_bytes(&key)?.gcm(), &iv, &aad, source, &mut writer)?;
            } else {
                let mut decryptor = Sm4::from_bytes(&key)?.gcm().decryptor(&iv)?;
                decryptor.add_aad(&aad)?;
                let flow = if atomic {
                    flows::gcm_decrypt_to_draft
                } else {
                    flows::gcm_decrypt_in_two_passes
                };
                flow(decryptor, source, &mut writer)?;
            }
            writer.finish()
        })
    }
}
