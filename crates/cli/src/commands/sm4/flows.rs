//! How data moves through each kind of mode.

use super::text::{self, Writer};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::output::Encoding;
use jadeseal::sm4::{Ccm, Direction, Gcm, GcmDecryptor, Stream};
use jadeseal::{Error, Sm4Fault};
use std::io::{Read, Seek, Write};
use zeroize::Zeroizing;

const TAG: usize = 16;
/// CCM needs the length first, so its message is held in memory.
const CCM_LIMIT: u64 = 256 << 20;
/// Ciphertext awaiting its tag moves to a temporary file beyond this size.
const SPOOL_IN_MEMORY: usize = 4 << 20;

/// The data to encrypt or decrypt.
pub struct Source {
    pub input: Input,
    pub encoding: Encoding,
}

impl Source {
    fn each(&mut self, consume: impl FnMut(&mut [u8]) -> Result) -> Result {
        text::read(&mut self.input, self.encoding, consume)
    }

    fn size(&self) -> Option<u64> {
        self.input.size().filter(|_| matches!(self.encoding, Encoding::Binary))
    }

    /// Turns the library's errors into failures about this input.
    fn blame(&self) -> impl Fn(Error) -> Failure + use<> {
        let name = self.input.name().to_owned();
        move |error| {
            let failure = Failure::at(&name, error);
            let check = "check the key and each option; text input needs --encoding";
            match error {
                Error::TagMismatch | Error::Sm4(Sm4Fault::Padding) => {
                    failure.hint(check).rejected()
                }
                Error::Sm4(Sm4Fault::PartialBlock) => {
                    failure.hint("check --no-pad and --encoding, and that the input is complete")
                }
                Error::TooLong => failure.hint("GCM's limit is 64 GiB; `jadeseal seal` has none"),
                _ => failure.hint("check that the input is complete"),
            }
        }
    }

    fn no_tag(&self) -> Failure {
        let failure = self.input.failure("the ciphertext is shorter than its tag of 16 bytes");
        failure.hint("the tag must follow the ciphertext")
    }

    fn check_gcm_size(&self, overhead: usize) -> Result {
        match self.size() {
            Some(size) if size > Gcm::MAX_LENGTH + overhead as u64 => {
                Err(self.blame()(Error::TooLong))
            }
            _ => Ok(()),
        }
    }
}

pub fn unauthenticated(mut stream: Stream, source: &mut Source, writer: &mut Writer) -> Result {
    let mut result = Zeroizing::new(Vec::with_capacity(128 << 10));
    // Each piece is written only when the next comes, so a short input that fails writes nothing.
    source.each(|piece| {
        writer.write(&result)?;
        result.clear();
        stream.update(piece, &mut result);
        Ok(())
    })?;
    stream.finish(&mut result).map_err(source.blame())?;
    writer.write(&result)
}

pub fn gcm_encrypt(
    gcm: &Gcm,
    iv: &[u8],
    aad: &[u8],
    source: &mut Source,
    writer: &mut Writer,
) -> Result {
    source.check_gcm_size(0)?;
    let (mut encryptor, blame) = (gcm.encryptor(iv)?, source.blame());
    encryptor.add_aad(aad)?;
    source.each(|piece| {
        encryptor.apply(piece).map_err(&blame)?;
        writer.write(piece)
    })?;
    writer.write(&encryptor.finish())
}

/// Hands `consume` the ciphertext, and returns the tag that follows it.
fn split_tag(source: &mut Source, mut consume: impl FnMut(&mut [u8]) -> Result) -> Result<Vec<u8>> {
    source.check_gcm_size(TAG)?;
    let mut held = Zeroizing::new(Vec::with_capacity(128 << 10));
    source.each(|piece| {
        held.extend_from_slice(piece);
        let body = held.len().saturating_sub(TAG);
        consume(&mut held[..body])?;
        held.drain(..body);
        Ok(())
    })?;
    if held.len() == TAG { Ok(held.to_vec()) } else { Err(source.no_tag()) }
}

/// For a writer whose output is discarded on failure.
pub fn gcm_decrypt_to_draft(
    mut decryptor: GcmDecryptor,
    source: &mut Source,
    writer: &mut Writer,
) -> Result {
    let blame = source.blame();
    let tag = split_tag(source, |piece| {
        decryptor.apply_unverified(piece).map_err(&blame)?;
        writer.write(piece)
    })?;
    decryptor.finish(&tag).map_err(blame)
}

/// Checks the tag first, then decrypts a private copy, since the input could change meanwhile.
pub fn gcm_decrypt_in_two_passes(
    mut decryptor: GcmDecryptor,
    source: &mut Source,
    writer: &mut Writer,
) -> Result {
    let spool_failed = |error| {
        Failure::at("the temporary copy of the ciphertext", error).hint("use -o, or set TMPDIR")
    };
    let (mut spool, blame) = (tempfile::spooled_tempfile(SPOOL_IN_MEMORY), source.blame());
    let mut checker = decryptor.clone();
    let tag = split_tag(source, |piece| {
        spool.write_all(piece).map_err(spool_failed)?;
        checker.apply_unverified(piece).map_err(&blame)
    })?;
    checker.finish(&tag).map_err(blame)?;

    spool.rewind().map_err(spool_failed)?;
    let mut buffer = Zeroizing::new(vec![0; 64 << 10]);
    loop {
        let count = spool.read(&mut buffer).map_err(spool_failed)?;
        if count == 0 {
            return Ok(());
        }
        decryptor.apply_unverified(&mut buffer[..count])?;
        writer.write(&buffer[..count])?;
    }
}

pub fn ccm(
    ccm: &Ccm,
    direction: Direction,
    nonce: &[u8],
    aad: &[u8],
    source: &mut Source,
    writer: &mut Writer,
) -> Result {
    let limit = Ccm::max_length(nonce.len())?.min(CCM_LIMIT);
    let allowed = limit + if direction == Direction::Decrypt { TAG as u64 } else { 0 };
    let name = source.input.name().to_owned();
    let admit = |size: u64| {
        if size <= allowed {
            return Ok(size as usize);
        }
        let message = format!("the limit for CCM with this length of --iv is {limit} bytes");
        Err(Failure::at(&name, message).hint("use gcm, or `jadeseal seal`"))
    };
    // Room for all of it, since growing would leave unwiped copies.
    let mut data = Vec::with_capacity(admit(source.size().unwrap_or(allowed))?);
    let read = source.each(|piece| {
        admit((data.len() + piece.len()) as u64)?;
        data.extend_from_slice(piece);
        Ok(())
    });
    // Without the spare room, which wiping would touch.
    let mut data = Zeroizing::new(data.into_boxed_slice());
    read?;
    if direction == Direction::Encrypt {
        let tag = ccm.encrypt(nonce, aad, &mut data)?;
        return data.chunks(64 << 10).chain([&tag[..]]).try_for_each(|piece| writer.write(piece));
    }
    let (body, tag) = data.split_last_chunk_mut::<TAG>().ok_or_else(|| source.no_tag())?;
    ccm.decrypt(nonce, aad, body, tag).map_err(source.blame())?;
    writer.write(body)
}
