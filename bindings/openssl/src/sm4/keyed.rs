//! The key and IVs of the five classic modes, kept in the form that programs can read back.

use jadeseal::sm4::{Direction, Sm4};
use jadeseal::zeroize::Zeroizing;
use jadeseal::{Error, Sm4Fault};

use super::cipher::{Shape, no_key};
use crate::abi::Param;
use crate::failure::Result;

pub type Block = [u8; 16];

pub fn block_iv(iv: &[u8]) -> Result<Block> {
    Ok(iv.try_into().map_err(|_| Error::Sm4(Sm4Fault::IvLength))?)
}

#[derive(Clone)]
pub struct Keyed {
    pub key: Option<Sm4>,
    pub direction: Direction,
    pub first_iv: Option<Block>,
    /// The IV that would continue the message. In CFB and OFB it holds key stream.
    pub iv: Zeroizing<Block>,
    pub padding: bool,
}

impl Default for Keyed {
    fn default() -> Self {
        let iv = Zeroizing::default();
        Self { key: None, direction: Direction::Encrypt, first_iv: None, iv, padding: true }
    }
}

impl Keyed {
    pub fn init(&mut self, direction: Direction, key: Option<&[u8]>, iv: Option<&[u8]>) -> Result {
        self.direction = direction;
        if let Some(iv) = iv {
            *self.iv = *self.first_iv.insert(block_iv(iv)?);
        }
        if let Some(key) = key {
            self.key = Some(Sm4::from_bytes(key)?);
        }
        Ok(())
    }

    pub fn rewind(&mut self) {
        *self.iv = self.first_iv.unwrap_or(*self.iv);
    }

    pub fn key(&self) -> Result<&Sm4> {
        self.key.as_ref().ok_or_else(no_key)
    }

    pub fn get(&self, shape: &Shape, request: &mut Param) -> Result {
        let iv_length = shape.iv_length as usize;
        match request.name() {
            b"keylen" => request.set_number(shape.key_length),
            b"ivlen" => request.set_number(shape.iv_length),
            b"padding" => request.set_number(self.padding.into()),
            b"num" => request.set_number(0),
            b"iv" => request.lend(&self.first_iv.as_ref().unwrap_or(&[0; 16])[..iv_length]),
            b"updated-iv" => request.lend(&self.iv[..iv_length]),
            _ => Ok(()),
        }
    }
}
