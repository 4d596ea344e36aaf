//! SM3, and what is keyed: HMAC-SM3, SM4-CMAC and PBKDF2.

use ctutils::CtEq;
use hmac::{Hmac, KeyInit};
use jadeseal::digest::{FixedOutput, Update};
use jadeseal::sm3::Sm3;
use jadeseal::sm4::{Cmac, Sm4};

pub use jadeseal::sm3::hash as sm3;

use crate::{Error, Result};

/// A running hash or MAC. Clone one before use to keep its prepared key.
#[derive(Clone)]
pub struct Hasher(State);

#[derive(Clone)]
enum State {
    Sm3(Sm3),
    Hmac(Hmac<Sm3>),
    Cmac(Cmac),
}

/// The result of a [`Hasher`]. It dereferences to its 32 bytes, or 16 for CMAC.
#[derive(Clone, Copy)]
pub struct Output {
    bytes: [u8; 32],
    length: usize,
}

impl std::ops::Deref for Output {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

impl Hasher {
    /// SM3.
    pub fn sm3() -> Self {
        Self(State::Sm3(Sm3::default()))
    }

    /// HMAC-SM3, with a key of any length.
    pub fn hmac_sm3(key: &[u8]) -> Self {
        Self(State::Hmac(Hmac::new_from_slice(key).expect("HMAC takes a key of any length")))
    }

    /// SM4-CMAC, with a key of 16 bytes.
    pub fn cmac_sm4(key: &[u8]) -> Result<Self> {
        Ok(Self(State::Cmac(Sm4::from_bytes(key)?.cmac())))
    }

    /// Adds the next bytes.
    pub fn update(&mut self, data: &[u8]) {
        match &mut self.0 {
            State::Sm3(state) => state.update(data),
            State::Hmac(state) => state.update(data),
            State::Cmac(state) => state.update(data),
        }
    }

    /// The result so far. More data may follow.
    #[inline]
    pub fn output(&self) -> Output {
        // Finished on a copy, so that a state on the heap is wiped where it lies.
        let (mut bytes, mut length) = ([0; 32], 32);
        match &self.0 {
            State::Sm3(state) => bytes = state.clone().finalize_fixed().into(),
            State::Hmac(state) => bytes = state.clone().finalize_fixed().into(),
            State::Cmac(state) => {
                length = 16;
                bytes[..length].copy_from_slice(&state.clone().finish());
            }
        }
        Output { bytes, length }
    }

    /// Compares the whole result with a tag, in constant time.
    pub fn verify(&self, tag: &[u8]) -> Result<()> {
        if let State::Cmac(state) = &self.0 {
            return Ok(state.clone().verify_tag(tag)?);
        }
        let output = self.output();
        let matches = tag.len() == output.len() && output[..].ct_eq(tag).to_bool();
        if matches { Ok(()) } else { Err(jadeseal::Error::TagMismatch.into()) }
    }
}

/// The SM4-CMAC of a whole message. It spares the copy of the key that a [`Hasher`] makes.
#[inline]
pub fn cmac_sm4(key: &[u8], message: &[u8]) -> Result<[u8; 16]> {
    Ok(absorbed(key, message)?.finish())
}

/// Compares [`cmac_sm4`] with a tag, in constant time.
#[inline]
pub fn verify_cmac_sm4(key: &[u8], message: &[u8], tag: &[u8]) -> Result<()> {
    Ok(absorbed(key, message)?.verify_tag(tag)?)
}

#[inline]
fn absorbed(key: &[u8], message: &[u8]) -> Result<Cmac> {
    let mut cmac = Sm4::from_bytes(key)?.cmac();
    cmac.update(message);
    Ok(cmac)
}

/// Fills `key` by PBKDF2 with HMAC-SM3.
pub fn pbkdf2_sm3(password: &[u8], salt: &[u8], iterations: u32, key: &mut [u8]) -> Result<()> {
    if iterations == 0 {
        return Err(Error::argument("the iteration count must be at least 1"));
    }
    pbkdf2::pbkdf2_hmac::<Sm3>(password, salt, iterations, key);
    Ok(())
}
