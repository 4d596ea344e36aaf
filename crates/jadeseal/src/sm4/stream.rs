//! The unauthenticated modes behind one interface that takes a message in any pieces.

use alloc::vec::Vec;

use jadeseal_arch::sm4;
use zeroize::Zeroizing;

use super::key::{Direction, Keys, Sm4, whole_blocks};
use super::xts::DataUnit;
use super::{Cbc, Cfb, Ctr, Ofb, Xts, XtsStandard, pkcs7};
use crate::{Error, Result, Sm4Fault};

/// How ECB and CBC fill their last block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Padding {
    /// The message must fill whole blocks.
    None,
    /// PKCS#7, which Java calls PKCS5Padding.
    Pkcs7,
}

/// A mode without authentication.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Its IV is empty.
    Ecb(Padding),
    /// See [`Sm4::cbc`].
    Cbc(Padding),
    /// See [`Sm4::cfb`].
    Cfb,
    /// See [`Sm4::ofb`].
    Ofb,
    /// See [`Sm4::ctr`].
    Ctr,
    /// Its key is 32 bytes, its IV is the tweak, and the message is one data unit.
    Xts(XtsStandard),
}

#[derive(Clone)]
enum Engine {
    Ecb(Keys),
    Cbc(Cbc),
    Cfb(Cfb),
    Ofb(Ofb),
    Ctr(Ctr),
    Xts(DataUnit),
}

/// One message in a mode chosen at run time. It holds back up to 31 bytes, as padding and
/// ciphertext stealing require.
///
/// ```
/// use jadeseal::sm4::{Direction, Mode, Padding, Stream};
///
/// let (key, iv, mut ciphertext) = ([1; 16], [2; 16], Vec::new());
/// let mut stream = Stream::new(Mode::Cbc(Padding::Pkcs7), Direction::Encrypt, &key, &iv)?;
/// stream.update(b"in any ", &mut ciphertext);
/// stream.update(b"number of pieces", &mut ciphertext);
/// stream.finish(&mut ciphertext)?;
/// assert_eq!(ciphertext.len(), 32);
/// # Ok::<(), jadeseal::Error>(())
/// ```
#[derive(Clone)]
pub struct Stream {
    engine: Engine,
    /// The direction, if the mode pads.
    padded: Option<Direction>,
    held: Zeroizing<[u8; 32]>,
    held_length: usize,
}
holds_secrets!(Stream);

impl Stream {
    /// Starts a message.
    pub fn new(mode: Mode, direction: Direction, key: &[u8], iv: &[u8]) -> Result<Self> {
        let cipher = || Sm4::from_bytes(key);
        let engine = match mode {
            Mode::Ecb(_) if !iv.is_empty() => return Err(Error::Sm4(Sm4Fault::IvLength)),
            Mode::Ecb(_) => Engine::Ecb(cipher()?.keys_for(direction)),
            Mode::Cbc(_) => Engine::Cbc(cipher()?.cbc(direction, iv)?),
            Mode::Cfb => Engine::Cfb(cipher()?.cfb(direction, iv)?),
            Mode::Ofb => Engine::Ofb(cipher()?.ofb(iv)?),
            Mode::Ctr => Engine::Ctr(cipher()?.ctr(iv)?),
            Mode::Xts(standard) => Engine::Xts(Xts::new(standard, key)?.start(direction, iv)?),
        };
        let pads = matches!(mode, Mode::Ecb(Padding::Pkcs7) | Mode::Cbc(Padding::Pkcs7));
        let padded = pads.then_some(direction);
        Ok(Self { engine, padded, held: Zeroizing::default(), held_length: 0 })
    }

    /// How many bytes [`update`](Self::update) would append for an input of this length.
    pub fn update_length(&self, input_length: usize) -> usize {
        let reserve = match self.engine {
            Engine::Cfb(_) | Engine::Ofb(_) | Engine::Ctr(_) => return input_length,
            Engine::Xts(_) => 16,
            _ => usize::from(self.padded == Some(Direction::Decrypt)),
        };
        input_length.saturating_add(self.held_length).saturating_sub(reserve) / 16 * 16
    }

    /// Takes the next bytes, and appends to `output` as much of the result as is settled.
    pub fn update(&mut self, input: &[u8], output: &mut Vec<u8>) {
        self.advance(input, |held, fresh| {
            let start = output.len();
            output.reserve(held.len() + fresh.len());
            output.extend_from_slice(held);
            output.extend_from_slice(fresh);
            &mut output[start..]
        });
    }

    /// Like [`update`](Self::update), but writes to the front of `output` and says how much. If that
    /// is shorter than [`update_length`](Self::update_length), it takes nothing and gives `None`.
    #[must_use]
    pub fn update_into(&mut self, input: &[u8], output: &mut [u8]) -> Option<usize> {
        let length = self.update_length(input.len());
        let output = output.get_mut(..length)?;
        self.advance(input, |held, fresh| {
            output[..held.len()].copy_from_slice(held);
            output[held.len()..].copy_from_slice(fresh);
            output
        });
        Some(length)
    }

    /// `join` puts the settled bytes, those held and those new, where the result belongs.
    fn advance<'a>(&mut self, input: &[u8], join: impl FnOnce(&[u8], &[u8]) -> &'a mut [u8]) {
        let ready = self.update_length(input.len());
        let from_held = ready.min(self.held_length);
        let (now, later) = input.split_at(ready - from_held);
        self.engine.apply(join(&self.held[..from_held], now));

        let kept = self.held_length - from_held;
        self.held.copy_within(from_held..self.held_length, 0);
        self.held_length = kept + later.len();
        self.held[kept..self.held_length].copy_from_slice(later);
    }

    /// Ends the message, and appends the last bytes: at most 31, and none on an error.
    pub fn finish(mut self, output: &mut Vec<u8>) -> Result<()> {
        if self.padded == Some(Direction::Encrypt) {
            self.held[self.held_length..16].fill(16 - self.held_length as u8);
            self.held_length = 16;
        }
        let last = &mut self.held[..self.held_length];
        match &mut self.engine {
            Engine::Xts(unit) => unit.finish(last)?,
            engine => engine.apply(whole_blocks(last)?.as_flattened_mut()),
        }
        let unpads = self.padded == Some(Direction::Decrypt);
        output.extend_from_slice(if unpads { pkcs7::unpad(last)? } else { last });
        Ok(())
    }
}

impl Engine {
    /// `data` is whole blocks, if the mode needs that.
    fn apply(&mut self, data: &mut [u8]) {
        match self {
            Self::Ecb(keys) => sm4::crypt(keys, data.as_chunks_mut().0),
            Self::Cbc(cbc) => cbc.apply_blocks(data.as_chunks_mut().0),
            Self::Cfb(cfb) => cfb.apply(data),
            Self::Ofb(ofb) => ofb.apply(data),
            Self::Ctr(ctr) => ctr.apply(data),
            Self::Xts(unit) => unit.apply_blocks(data.as_chunks_mut().0),
        }
    }
}
