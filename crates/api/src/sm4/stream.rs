//! One message in a mode without a tag.

use jadeseal::sm4::{self, Cbc, Cfb, Ctr, Direction, Ofb, Sm4};

use super::Mode;
use super::bytewise::Bytewise;
use crate::memory::reserve_wiping;
use crate::slot::finished;
use crate::{Error, Result};

/// One message that comes in any pieces.
#[derive(Clone, Debug)]
pub struct Stream(Option<sm4::Stream>);

impl Stream {
    /// The most bytes that wait for [`finish`](Self::finish), as padding and XTS require.
    pub const MOST_HELD: usize = 31;

    /// Starts a message.
    pub fn new(mode: Mode, direction: Direction, key: &[u8], iv: &[u8]) -> Result<Self> {
        Ok(Self(Some(sm4::Stream::new(mode.plain()?, direction, key, iv)?)))
    }

    /// How many bytes [`update`](Self::update) would append for an input of this length.
    pub fn update_length(&self, input_length: usize) -> Result<usize> {
        Ok(self.0.as_ref().ok_or_else(finished)?.update_length(input_length))
    }

    /// Takes the next bytes, and appends as much of the result as is settled.
    pub fn update(&mut self, input: &[u8], output: &mut Vec<u8>) -> Result<()> {
        let stream = self.0.as_mut().ok_or_else(finished)?;
        reserve_wiping(output, stream.update_length(input.len()))?;
        stream.update(input, output);
        Ok(())
    }

    /// Like [`update`](Self::update), but writes to the front of `output` and says how much.
    pub fn update_into(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        let written = self.0.as_mut().ok_or_else(finished)?.update_into(input, output);
        written.ok_or_else(|| Error::argument("the output is too short"))
    }

    /// Ends the message and appends the last bytes, or none on an error.
    pub fn finish(&mut self, output: &mut Vec<u8>) -> Result<()> {
        let outcome = self.ending(output);
        self.close();
        outcome
    }

    /// Appends what [`finish`](Self::finish) would, and leaves the message open.
    pub fn ending(&self, output: &mut Vec<u8>) -> Result<()> {
        reserve_wiping(output, Self::MOST_HELD)?;
        Ok(self.0.clone().ok_or_else(finished)?.finish(output)?)
    }

    /// Ends the message with no more output, and wipes its key.
    pub fn close(&mut self) {
        // Dropped where it lies, since `take` would leave the round keys behind.
        self.0 = None;
    }
}

/// One message that is transformed where it lies, for callers that gather blocks and pad by themselves.
#[derive(Clone, Debug)]
pub struct InPlace(Engine);

#[derive(Clone, Debug)]
enum Engine {
    Ecb(Sm4, Direction),
    Cbc(Cbc),
    Cfb(Cfb),
    Ofb(Ofb),
    Ctr(Ctr),
    Bytewise(Bytewise),
}

impl InPlace {
    /// Starts a message in ECB, CBC, CFB, OFB or CTR.
    pub fn new(mode: Mode, direction: Direction, key: &[u8], iv: &[u8]) -> Result<Self> {
        mode.check_iv(iv.len())?;
        let cipher = Sm4::from_bytes(key)?;
        Ok(Self(match mode {
            Mode::Ecb => Engine::Ecb(cipher, direction),
            Mode::Cbc => Engine::Cbc(cipher.cbc(direction, iv)?),
            Mode::Cfb => Engine::Cfb(cipher.cfb(direction, iv)?),
            Mode::Ofb => Engine::Ofb(cipher.ofb(iv)?),
            Mode::Ctr => Engine::Ctr(cipher.ctr(iv)?),
            _ => return Err(Error::argument("this mode cannot run in place")),
        }))
    }

    /// Starts a message in CFB or OFB with 8 bits of feedback, which is 16 times as slow.
    pub fn bytewise(mode: Mode, direction: Direction, key: &[u8], iv: &[u8]) -> Result<Self> {
        Ok(Self(Engine::Bytewise(Bytewise::new(mode, direction, key, iv)?)))
    }

    /// Encrypts or decrypts the next bytes, which for ECB and CBC are whole blocks.
    pub fn apply(&mut self, data: &mut [u8]) -> Result<()> {
        match &mut self.0 {
            Engine::Ecb(cipher, direction) => cipher.ecb(*direction, data)?,
            Engine::Cbc(message) => message.apply(data)?,
            Engine::Cfb(message) => message.apply(data),
            Engine::Ofb(message) => message.apply(data),
            Engine::Ctr(message) => message.apply(data),
            Engine::Bytewise(message) => message.apply(data)?,
        }
        Ok(())
    }
}
