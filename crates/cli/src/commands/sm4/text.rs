//! Ciphertext of any size as hex or base64, a piece at a time.

use crate::failure::{Failure, Result};
use crate::input::{CHUNK, Input};
use crate::output::{Encoding, Sink};
use base64ct::{Base64, Encoding as _};
use jadeseal_api::{formats::Error, text};

pub struct Writer<'a, 'b> {
    sink: &'a mut Sink<'b>,
    encoding: Encoding,
    /// Base64 waits for groups of three bytes.
    pending: Vec<u8>,
}

impl<'a, 'b> Writer<'a, 'b> {
    pub fn new(sink: &'a mut Sink<'b>, encoding: Encoding) -> Self {
        Self { sink, encoding, pending: Vec::new() }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result {
        match self.encoding {
            Encoding::Binary => self.sink.write(bytes),
            Encoding::Hex => self.sink.write(base16ct::lower::encode_string(bytes)),
            Encoding::Base64 => {
                self.pending.extend_from_slice(bytes);
                let whole = self.pending.drain(..self.pending.len() / 3 * 3);
                self.sink.write(Base64::encode_string(whole.as_slice()))
            }
        }
    }

    pub fn finish(self) -> Result {
        match self.encoding {
            Encoding::Binary => Ok(()),
            _ => self.sink.write(Base64::encode_string(&self.pending) + "\n"),
        }
    }
}

/// Text is decoded once there is more of it than this.
const PIECE: usize = CHUNK / 2;
/// More than the characters that can spell three bytes, `0x` and commas included.
const CUTS_TRIED: usize = 32;

/// Passes the bytes that `input` spells to `consume`, in constant memory.
pub fn read(
    input: &mut Input,
    encoding: Encoding,
    mut consume: impl FnMut(&mut [u8]) -> Result,
) -> Result {
    let parse = match encoding {
        Encoding::Binary => return input.try_stream(consume),
        Encoding::Hex => text::read_hex,
        Encoding::Base64 => text::read_base64,
    };
    let name = input.name().to_owned();
    let decode = |text: &str| match parse(text.as_bytes()) {
        Err(Error::Empty) => Ok(Default::default()),
        other => other,
    };
    let failed = |error| Failure::at(&name, error).hint("--encoding must name the input's form");
    let (mut unicode, mut pending) = (encoding_rs::UTF_8.new_decoder(), String::new());
    let mut append = |pending: &mut String, bytes: &[u8], last| {
        // No encoding grows more than threefold.
        pending.reserve(3 * bytes.len() + 16);
        let _ = unicode.decode_to_string(bytes, pending, last);
        // A line end stays after a backslash, or the next line's `n` would become an escape.
        let mut previous = ' ';
        pending.retain(|c| std::mem::replace(&mut previous, c) == '\\' || !c.is_whitespace());
    };
    input.try_stream(|chunk| {
        if pending.len() > PIECE {
            // A piece may end wherever it spells whole groups of three bytes, outside an escape.
            let ends = pending.rmatch_indices(|c: char| c.is_ascii() && c != '\\' && c != '=');
            let mut pieces = ends.take(CUTS_TRIED).filter_map(|(at, _)| {
                decode(&pending[..=at]).ok().filter(|bytes| bytes.len() % 3 == 0).zip(Some(at))
            });
            let Some((mut bytes, at)) = pieces.next() else {
                return Err(failed(decode(&pending).err().unwrap_or(Error::NotHexOrBase64)));
            };
            consume(&mut bytes)?;
            pending.drain(..=at);
        }
        append(&mut pending, chunk, false);
        Ok(())
    })?;
    append(&mut pending, &[], true);
    consume(&mut decode(&pending).map_err(failed)?)
}
