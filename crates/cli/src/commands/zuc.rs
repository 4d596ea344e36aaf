//! `zuc`: the stream cipher and its MAC.

use super::sm4::hex_option;
use super::sm4::text::{self, Writer};
use crate::failure::{Failure, Result};
use crate::input::{CHUNK, Input};
use crate::output::{Content, Encoding, OutputArgs};
use clap::{Args, Subcommand, ValueEnum};
use jadeseal_api::Kind;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::zuc::{self, Cipher, Frame, MacStream};
use std::path::PathBuf;
use zeroize::Zeroizing;

/// Encrypt or authenticate with ZUC-128 (128-EEA3, 128-EIA3) or ZUC-256
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal zuc encrypt --key-file ck.hex --count 7 --bearer 3 --direction uplink packet -o packet.enc
  jadeseal zuc mac --key-file ik.hex --count 7 --bearer 3 --direction uplink packet")]
pub struct Zuc {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Encrypt; nothing detects a change
    Encrypt(CipherOptions),
    /// Decrypt; a wrong key or IV gives wrong data, not an error
    Decrypt(CipherOptions),
    /// Print a message's tag in hex
    Mac {
        #[command(flatten)]
        options: MacOptions,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Check a message's tag
    Verify {
        /// The tag
        #[arg(long, value_name = "HEX")]
        tag: String,
        #[command(flatten)]
        options: MacOptions,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Link {
    #[value(alias = "0")]
    Uplink,
    #[value(alias = "1")]
    Downlink,
}

#[derive(Args)]
struct Message {
    /// The key's file: 16 bytes, or 32 for ZUC-256, raw or in hex
    #[arg(long, value_name = "FILE")]
    key_file: PathBuf,
    /// 16 bytes, or 23 or 25 for ZUC-256. Never use a key and IV for two messages
    #[arg(long, value_name = "HEX", required_unless_present = "count")]
    #[arg(conflicts_with_all = ["count", "bearer", "direction"])]
    iv: Option<String>,
    /// In place of --iv, 3GPP's COUNT, in decimal or after 0x
    #[arg(long, value_name = "N", value_parser = number, requires_all = ["bearer", "direction"])]
    count: Option<u32>,
    /// 3GPP's BEARER, from 0 to 31
    #[arg(long, value_name = "N", value_parser = number)]
    bearer: Option<u32>,
    /// 3GPP's DIRECTION
    #[arg(long, ignore_case = true)]
    direction: Option<Link>,
    /// The message's length, if it ends inside its last byte
    #[arg(long, value_name = "N")]
    bits: Option<u64>,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

#[derive(Args)]
struct CipherOptions {
    #[command(flatten)]
    message: Message,
    /// The ciphertext's form [default: binary, but base64 when written to a terminal]
    #[arg(long, ignore_case = true)]
    encoding: Option<Encoding>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Args)]
struct MacOptions {
    #[command(flatten)]
    message: Message,
    /// The tag's bytes: 4, or with ZUC-256 also 8 or 16
    #[arg(long, value_name = "N", default_value = "4")]
    tag_length: usize,
}

fn number(text: &str) -> std::result::Result<u32, std::num::ParseIntError> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))
}

impl Zuc {
    pub fn run(self) -> Result {
        match self.action {
            Action::Encrypt(options) => options.run(true),
            Action::Decrypt(options) => options.run(false),
            Action::Mac { options, output } => {
                let output = output.open(Content::Public, options.message.files())?;
                output.write_hex(&options.run(MacStream::finish)?)
            }
            Action::Verify { tag, options } => {
                let tag = hex_option("--tag", Some(&tag))?;
                options.run(|mac, last, bits| mac.verify(last, bits, &tag))
            }
        }
    }
}

/// The input's last piece, and its length if `--bits` gives one.
type Last = (Zeroizing<Vec<u8>>, Option<u64>);

fn wrong_bits(cause: impl std::fmt::Display) -> Failure {
    Failure::at("--bits", cause).hint("leave it out for a message of whole bytes")
}

impl Message {
    fn files(&self) -> [&std::path::Path; 2] {
        [&self.key_file, &self.file]
    }

    fn key_and_iv(&self, iv_of: fn(Frame) -> [u8; 16]) -> Result<(Zeroizing<Vec<u8>>, Vec<u8>)> {
        let iv = match (self.count, self.bearer, self.direction) {
            (Some(count), Some(bearer), Some(link)) => iv_of(
                Frame::new(count, bearer, link as u32).map_err(|e| Failure::at("--bearer", e))?,
            )
            .into(),
            _ => hex_option("--iv", self.iv.as_deref())?,
        };
        let mut input = Input::open(&self.key_file)?;
        let key =
            zuc::read_key(&input.read_all(SizeLimit::File)?, &iv).map_err(|error| {
                match error.kind() {
                    Kind::Key => {
                        input.failure(error).hint("an IV of 23 or 25 bytes chooses ZUC-256")
                    }
                    _ => Failure::at("--iv", error).hint("give two hex digits a byte"),
                }
            })?;
        Ok((key, iv))
    }

    /// Passes on every piece but the last.
    fn stream(
        &self,
        input: &mut Input,
        encoding: Encoding,
        mut consume: impl FnMut(&mut [u8]) -> Result,
    ) -> Result<Last> {
        let (mut held, mut bits) = (Zeroizing::new(Vec::with_capacity(2 * CHUNK)), self.bits);
        text::read(input, encoding, |piece| {
            if !piece.is_empty() {
                let rest = |bits: u64| bits.checked_sub(8 * held.len() as u64);
                bits = bits
                    .map(|bits| rest(bits).ok_or_else(|| wrong_bits("the input is longer")))
                    .transpose()?;
                consume(&mut held)?;
                held.clear();
                held.extend_from_slice(piece);
            }
            Ok(())
        })?;
        Ok((held, bits))
    }
}

impl CipherOptions {
    fn run(self, encrypts: bool) -> Result {
        let content = if encrypts { Content::Ciphertext } else { Content::Secret };
        let output = self.output.open(content, [self.message.key_file.as_path()])?;
        let mut input = Input::open(&self.message.file)?;
        output.check_apart_from(&input)?;
        let (key, iv) = self.message.key_and_iv(Frame::eea3_iv)?;
        let mut cipher = Cipher::new(&key, &iv).map_err(|error| Failure::at("--iv", error))?;
        let (read_as, write_as) = match self.encoding {
            Some(form) if !encrypts => (form, Encoding::Binary),
            None if encrypts && output.is_terminal() => (Encoding::Binary, Encoding::Base64),
            form => (Encoding::Binary, form.unwrap_or(Encoding::Binary)),
        };
        output.write_with(|sink| {
            let mut writer = Writer::new(sink, write_as);
            let (mut last, bits) = self.message.stream(&mut input, read_as, |piece| {
                cipher.apply(piece);
                writer.write(piece)
            })?;
            let bits = bits.unwrap_or(8 * last.len() as u64);
            cipher.finish_bits(&mut last, bits).map_err(wrong_bits)?;
            writer.write(&last)?;
            writer.finish()
        })
    }
}

impl MacOptions {
    fn run<T>(
        &self,
        end: impl FnOnce(&mut MacStream, &[u8], Option<u64>) -> jadeseal_api::Result<T>,
    ) -> Result<T> {
        let mut input = Input::open(&self.message.file)?;
        let (key, iv) = self.message.key_and_iv(Frame::eia3_iv)?;
        let mut mac = MacStream::new(&key, &iv, self.tag_length)?;
        let (last, bits) =
            self.message.stream(&mut input, Encoding::Binary, |piece| Ok(mac.update(piece)?))?;
        end(&mut mac, &last, bits).map_err(|error| match error.kind() {
            Kind::Tag => {
                input.failure(error).hint("check the key, --tag-length and each option").rejected()
            }
            _ => wrong_bits(error),
        })
    }
}
