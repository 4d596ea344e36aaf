//! `ff1`: format-preserving encryption of a value on each line.

use super::sm4::hex_option;
use crate::failure::{Failure, Result};
use crate::input::{Input, without_mark};
use crate::output::{Content, OutputArgs};
use clap::{Args, Subcommand};
use jadeseal_api::ff1::{Cipher, DIGITS};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm4::{self, Direction, Mode};
use std::path::PathBuf;

/// Encrypt card, phone or identity numbers so that they keep their shape (FF1 over SM4)
#[derive(Args)]
#[command(after_help = "\
Equal values under one key and tweak stay equal, and nothing detects a change.

Examples:
  jadeseal ff1 encrypt --key-file key.hex --tweak cards --separators ' -' cards.txt -o masked.txt
  jadeseal ff1 decrypt --key-file key.hex --tweak cards --separators ' -' masked.txt")]
pub struct Ff1 {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Encrypt the value on each line
    Encrypt(Options),
    /// Decrypt the value on each line; a wrong key or tweak gives wrong values, not an error
    Decrypt(Options),
}

#[derive(Args)]
struct Options {
    /// The key's file: 16 bytes, raw or in hex
    #[arg(long, value_name = "FILE")]
    key_file: PathBuf,
    /// The characters of a value, in the order of their numerals
    #[arg(long, value_name = "TEXT", default_value = DIGITS, allow_hyphen_values = true, value_parser = printable)]
    alphabet: String,
    /// ASCII characters that keep their places, unencrypted
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separators: Option<String>,
    /// Public text, such as the column's name, that sets these values apart from others
    #[arg(long, value_name = "TEXT")]
    tweak: Option<String>,
    /// The tweak as bytes
    #[arg(long, value_name = "HEX", conflicts_with = "tweak")]
    tweak_hex: Option<String>,
    /// The input, of at most 256 MiB; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    output: OutputArgs,
}

/// A line end in a ciphertext would split it.
fn printable(text: &str) -> std::result::Result<String, &'static str> {
    if text.contains(char::is_control) {
        Err("it has a control character")
    } else {
        Ok(text.into())
    }
}

impl Ff1 {
    pub fn run(self) -> Result {
        match self.action {
            Action::Encrypt(options) => options.run(Direction::Encrypt, Content::Ciphertext),
            Action::Decrypt(options) => options.run(Direction::Decrypt, Content::Secret),
        }
    }
}

impl Options {
    fn cipher(&self) -> Result<Cipher> {
        let mut input = Input::open(&self.key_file)?;
        let key = sm4::read_key(&input.read_all(SizeLimit::File)?, Mode::Ecb)
            .map_err(|error| input.failure(error).hint("`openssl rand -hex 16` makes a key"))?;
        Cipher::new(&key, &self.alphabet, self.separators.as_deref().unwrap_or_default())
            .map_err(|error| Failure::new(error).hint("check --alphabet and --separators"))
    }

    /// Values keep their lengths, so the text is changed in place and written only if all are sound.
    fn run(self, direction: Direction, content: Content) -> Result {
        let tweak = match &self.tweak {
            Some(text) => text.clone().into_bytes(),
            None => hex_option("--tweak-hex", self.tweak_hex.as_deref())?,
        };
        let output = self.output.open(content, [self.key_file.as_path()])?;
        let mut input = Input::open(&self.file)?;
        output.check_apart_from(&input)?;
        let cipher = self.cipher()?;
        let mut text = without_mark(input.read_all(SizeLimit::Message)?);
        let (mut start, mut number) = (0, 0);
        while start < text.len() {
            let length =
                memchr::memchr2(b'\r', b'\n', &text[start..]).unwrap_or(text.len() - start);
            number += 1;
            if length > 0 {
                cipher.apply(direction, &tweak, &mut text[start..start + length]).map_err(|error| {
                    let failure = input.failure(format_args!("line {number}: {error}"));
                    failure.hint("give one value a line; --separators names characters to keep, such as spaces")
                })?;
            }
            start += length + if text[start + length..].starts_with(b"\r\n") { 2 } else { 1 };
        }
        output.write(&*text)
    }
}
