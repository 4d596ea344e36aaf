//! A client's message as the server sees it, before deciding whether to answer.

use alloc::vec::Vec;
use core::fmt;

use super::share::Reference;
use super::signing::Subject;
use super::wire::{MAX_SHOWN_LENGTH, Operation, Wire};
use super::{Error, Purpose, Result};
use crate::curve::Sm2;
use crate::sm2::SignerId;
use crate::{PublicKey, buffer};

#[derive(Clone)]
pub(super) enum Wish {
    Generate(Purpose),
    /// The digest, and the signer ID and message from which the server computed it.
    Sign(Reference, [u8; 32], Option<[Vec<u8>; 2]>),
    Decrypt(Reference),
    Refresh(Reference),
    Continue,
}

/// What a client's message asks for. Nothing in it is proved yet, but an exchange that succeeds has
/// done just this, for the holder of the client's share.
#[derive(Clone)]
pub struct Request {
    /// It has read as far as `wish` tells.
    pub(super) wire: Wire,
    pub(super) wish: Wish,
}

fn take_field(wire: &mut Wire, most: usize) -> Result<Vec<u8>> {
    let length = u32::from_be_bytes(wire.take()?) as usize;
    if length > most {
        return Err(Error::Malformed);
    }
    Ok(buffer::copy(wire.take_slice(length)?)?)
}

impl Request {
    /// Reads any message of a client.
    pub fn read(message: &[u8]) -> Result<Self> {
        let mut wire = Wire::join(message)?;
        let wish = match (wire.step, wire.operation) {
            (step, _) if step % 2 == 0 => return Err(Error::OutOfOrder),
            (1, Operation::Generate) => {
                Wish::Generate(Purpose::from_byte(wire.take::<1>()?[0]).ok_or(Error::Malformed)?)
            }
            (1, Operation::Sign) => {
                let named = Reference::take(&mut wire)?;
                let id = take_field(&mut wire, SignerId::MAX_LENGTH)?;
                let shown = take_field(&mut wire, MAX_SHOWN_LENGTH)?;
                let digest = Subject::Message(SignerId::new(&id)?, &shown).digest(&named.key);
                Wish::Sign(named, digest, Some([id, shown]))
            }
            (1, Operation::SignDigest) => {
                Wish::Sign(Reference::take(&mut wire)?, wire.take()?, None)
            }
            (1, Operation::Decrypt) => Wish::Decrypt(Reference::take(&mut wire)?),
            (1, Operation::Refresh) => Wish::Refresh(Reference::take(&mut wire)?),
            _ => Wish::Continue,
        };
        Ok(Self { wire, wish })
    }

    /// What is asked. [`Operation::Continue`] goes to the open exchange with this request's ID, and
    /// any other starts one.
    pub fn operation(&self) -> Operation {
        if let Wish::Continue = self.wish { Operation::Continue } else { self.wire.operation }
    }

    /// The name that the client gave the exchange, which each of its messages carries.
    pub fn exchange_id(&self) -> &[u8; 16] {
        &self.wire.id
    }

    /// What the key is to be for, when one is to be made.
    pub fn purpose(&self) -> Option<Purpose> {
        if let Wish::Generate(purpose) = self.wish { Some(purpose) } else { None }
    }

    /// The key whose share is needed, to sign, decrypt or refresh.
    pub fn public_key(&self) -> Option<&PublicKey<Sm2>> {
        match &self.wish {
            Wish::Sign(named, ..) | Wish::Decrypt(named) | Wish::Refresh(named) => Some(&named.key),
            Wish::Generate(_) | Wish::Continue => None,
        }
    }

    /// e, the value to be signed.
    pub fn digest(&self) -> Option<&[u8; 32]> {
        if let Wish::Sign(_, digest, _) = &self.wish { Some(digest) } else { None }
    }

    /// The signer ID, for [`Operation::Sign`].
    pub fn signer_id(&self) -> Option<&[u8]> {
        if let Wish::Sign(.., Some([id, _])) = &self.wish { Some(id) } else { None }
    }

    /// The message to be signed, for [`Operation::Sign`].
    pub fn message(&self) -> Option<&[u8]> {
        if let Wish::Sign(.., Some([_, message])) = &self.wish { Some(message) } else { None }
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request").field("operation", &self.operation()).finish_non_exhaustive()
    }
}
