//! How data moves through each kind of mode.

use super::text::{self, Writer};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::output::Encoding;
use jadeseal_api::algorithms::{Error, Sm4Fault};
use jadeseal_api::sm4::{Aead, AeadStream, Direction, Stream};
use jadeseal_api::{Cause, memory};
use std::io::{Read, Seek, Write};
use zeroize::Zeroizing;

pub const TAG: usize = 16;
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
    fn blame(&self) -> impl Fn(jadeseal_api::Error) -> Failure + use<> {
        let name = self.input.name().to_owned();
        move |error| {
            let failure = Failure::at(&name, &error);
            let Some(Cause::Core(cause)) = error.cause() else { return failure };
            let check = "check the key and each option; text input needs --encoding";
            match cause {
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
}

pub fn unauthenticated(mut stream: Stream, source: &mut Source, writer: &mut Writer) -> Result {
    let mut result = Zeroizing::new(Vec::with_capacity(128 << 10));
    // Each piece is written only when the next comes, so a short input that fails writes nothing.
    source.each(|piece| {
        writer.write(&result)?;
        result.clear();
        Ok(stream.update(piece, &mut result)?)
    })?;
    stream.finish(&mut result).map_err(source.blame())?;
    writer.write(&result)
}

/// One message in a mode with a tag.
pub struct Message<'a> {
    pub aead: Aead,
    pub iv: &'a [u8],
    pub aad: &'a [u8],
}

/// Hands `consume` the ciphertext, and returns the tag that follows it.
fn split_tag(source: &mut Source, mut consume: impl FnMut(&mut [u8]) -> Result) -> Result<Vec<u8>> {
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

fn overhead(direction: Direction) -> u64 {
    if direction == Direction::Decrypt { TAG as u64 } else { 0 }
}

impl Message<'_> {
    fn start_gcm(&self, direction: Direction, source: &Source) -> Result<AeadStream> {
        if source.size() > Some(self.aead.max_length(self.iv.len())? + overhead(direction)) {
            return Err(source.blame()(Error::TooLong.into()));
        }
        let mut stream = self.aead.stream(direction, self.iv)?;
        stream.add_aad(self.aad)?;
        Ok(stream)
    }

    pub fn gcm_encrypt(&self, source: &mut Source, writer: &mut Writer) -> Result {
        let (mut stream, blame) = (self.start_gcm(Direction::Encrypt, source)?, source.blame());
        source.each(|piece| {
            stream.apply(piece).map_err(&blame)?;
            writer.write(piece)
        })?;
        writer.write(&stream.tag()?)
    }

    /// For a writer whose output is discarded on failure.
    pub fn gcm_decrypt_to_draft(&self, source: &mut Source, writer: &mut Writer) -> Result {
        let (mut stream, blame) = (self.start_gcm(Direction::Decrypt, source)?, source.blame());
        let tag = split_tag(source, |piece| {
            stream.apply(piece).map_err(&blame)?;
            writer.write(piece)
        })?;
        stream.verify(&tag).map_err(blame)
    }

    /// Checks the tag first, then decrypts a private copy, since the input could change meanwhile.
    pub fn gcm_decrypt_in_two_passes(&self, source: &mut Source, writer: &mut Writer) -> Result {
        let spool_failed = |error| {
            Failure::at("the temporary copy of the ciphertext", error).hint("use -o, or set TMPDIR")
        };
        let (mut spool, blame) = (tempfile::spooled_tempfile(SPOOL_IN_MEMORY), source.blame());
        let mut checker = self.start_gcm(Direction::Decrypt, source)?;
        let tag = split_tag(source, |piece| {
            spool.write_all(piece).map_err(spool_failed)?;
            checker.apply(piece).map_err(&blame)
        })?;
        checker.verify(&tag).map_err(blame)?;

        spool.rewind().map_err(spool_failed)?;
        let mut stream = self.start_gcm(Direction::Decrypt, source)?;
        let mut buffer = Zeroizing::new(vec![0; 64 << 10]);
        loop {
            let count = spool.read(&mut buffer).map_err(spool_failed)?;
            if count == 0 {
                return Ok(());
            }
            stream.apply(&mut buffer[..count])?;
            writer.write(&buffer[..count])?;
        }
    }

    pub fn ccm(&self, direction: Direction, source: &mut Source, writer: &mut Writer) -> Result {
        let limit = self.aead.max_length(self.iv.len())?.min(CCM_LIMIT);
        let allowed = limit + overhead(direction);
        let name = source.input.name().to_owned();
        let admit = |size: u64| {
            if size <= allowed {
                return Ok(size as usize);
            }
            let message = format!("the limit for CCM with this length of --iv is {limit} bytes");
            Err(Failure::at(&name, message).hint("use gcm, or `jadeseal seal`"))
        };
        // Room for all of it, since growing would leave unwiped copies.
        let mut data = memory::with_room(admit(source.size().unwrap_or(allowed))?)?;
        let read = source.each(|piece| {
            admit((data.len() + piece.len()) as u64)?;
            data.extend_from_slice(piece);
            Ok(())
        });
        // Without the spare room, which wiping would touch.
        let mut data = Zeroizing::new(data.into_boxed_slice());
        read?;
        if direction == Direction::Encrypt {
            let tag = self.aead.seal(self.iv, self.aad, &mut data)?;
            return data
                .chunks(64 << 10)
                .chain([&tag[..]])
                .try_for_each(|piece| writer.write(piece));
        }
        let (body, tag) = data.split_last_chunk_mut::<TAG>().ok_or_else(|| source.no_tag())?;
        self.aead.open(self.iv, self.aad, body, tag).map_err(source.blame())?;
        writer.write(body)
    }
}
