//! Diagnoses what `sm4 decrypt` was given, reading it as that command does.

use super::Options;
use crate::failure::Result;
use crate::input::Input;
use crate::output::Encoding;
use jadeseal_api::doctor::{Diagnosis, files};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{sm4, text};

pub fn diagnose(options: &Options) -> Result<Diagnosis> {
    let mode = options.mode();
    let (mut key_input, mut input) = (Input::open(&options.key_file)?, Input::open(&options.file)?);
    let (key_file, file) = (key_input.read_all(SizeLimit::File)?, input.read_all(SizeLimit::File)?);
    let key = sm4::read_key(&key_file, mode).ok();
    let ciphertext = match options.encoding.unwrap_or(Encoding::Binary) {
        Encoding::Binary => Some(file.clone()),
        Encoding::Hex => text::read_hex(&file).ok(),
        Encoding::Base64 => text::read_base64(&file).ok(),
    };
    if options.aad.is_some() && !mode.has_tag() {
        return Err(super::aad_without_tag());
    }
    let mut attempt = files::Sm4Attempt::new(files::sm4_mode(mode), &key_file, &file);
    attempt.key = key.as_ref().map(|key| &key[..]);
    attempt.ciphertext = ciphertext.as_ref().map(|bytes| &bytes[..]);
    attempt.iv = options.iv.as_deref().unwrap_or_default().as_bytes();
    attempt.aad = options.aad.as_deref().unwrap_or_default().as_bytes();
    files::sm4(&attempt).map_err(|error| input.failure(error))
}
