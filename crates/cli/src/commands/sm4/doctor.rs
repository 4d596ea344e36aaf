//! Diagnoses what `sm4 decrypt` was given, reading it as that command does.

use super::{ModeName, Options, key};
use crate::failure::Result;
use crate::input::Input;
use crate::output::Encoding;
use jadeseal::sm4::Mode;
use jadeseal_pki::doctor::{self, Diagnosis, Sm4Attempt, Sm4Mode};
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::text;

pub fn diagnose(options: &Options) -> Result<Diagnosis> {
    let tagged = if options.mode == ModeName::Gcm { Sm4Mode::Gcm } else { Sm4Mode::Ccm };
    let mode = options.unauthenticated_mode().map_or(tagged, Sm4Mode::Plain);
    let (mut key_input, mut input) = (Input::open(&options.key_file)?, Input::open(&options.file)?);
    let (key_file, file) = (key_input.read_all(SizeLimit::File)?, input.read_all(SizeLimit::File)?);
    let length = if matches!(mode, Sm4Mode::Plain(Mode::Xts(_))) { 32 } else { 16 };
    let key = key::parse(&key_input, key_file.clone(), length).ok();
    let ciphertext = match options.encoding.unwrap_or(Encoding::Binary) {
        Encoding::Binary => Some(file.clone()),
        Encoding::Hex => text::read_hex(&file).ok(),
        Encoding::Base64 => text::read_base64(&file).ok(),
    };
    if options.aad.is_some() && matches!(mode, Sm4Mode::Plain(_)) {
        return Err(super::aad_without_tag());
    }
    let mut attempt = Sm4Attempt::new(mode, &key_file, &file);
    attempt.key = key.as_ref().map(|key| &key[..]);
    attempt.ciphertext = ciphertext.as_ref().map(|bytes| &bytes[..]);
    attempt.iv = options.iv.as_deref().unwrap_or_default().as_bytes();
    attempt.aad = options.aad.as_deref().unwrap_or_default().as_bytes();
    doctor::sm4(&attempt).map_err(|error| input.failure(error))
}
