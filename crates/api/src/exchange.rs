//! The SM2 key exchange, with the order of its steps checked at run time.

use jadeseal::curve::Sm2;
use jadeseal::sm2::exchange::{self, AwaitingConfirmation, Party};

use crate::keys::Variant;
use crate::slot::Slot;
use crate::{Error, Kind, PrivateKey, PublicKey, Result, signer_id};

/// Both sides' long-term keys and IDs.
#[derive(Clone, Copy, Debug)]
pub struct Parties<'a> {
    key: &'a PrivateKey,
    peer: &'a PublicKey,
    id: Option<&'a [u8]>,
    peer_id: Option<&'a [u8]>,
    ephemeral: Option<&'a PrivateKey>,
}

impl<'a> Parties<'a> {
    /// This side's key and the other side's, both with the default ID.
    pub fn new(key: &'a PrivateKey, peer: &'a PublicKey) -> Self {
        Self { key, peer, id: None, peer_id: None, ephemeral: None }
    }

    /// This side's ID and the other side's. `None` is the default one.
    #[must_use]
    pub fn ids(self, id: Option<&'a [u8]>, peer_id: Option<&'a [u8]>) -> Self {
        Self { id, peer_id, ..self }
    }

    /// This side's ephemeral key, in place of a fresh one. It must never be used again.
    #[must_use]
    pub fn ephemeral(self, ephemeral: &'a PrivateKey) -> Self {
        Self { ephemeral: Some(ephemeral), ..self }
    }

    fn start<T>(
        &self,
        role: fn(&Key, jadeseal::sm2::SignerId, &Party, Key) -> T,
    ) -> Result<(Slot<T>, [u8; 65])> {
        let (key, id) = (self.key.sm2()?, signer_id(self.id)?);
        let peer = Party::new(Sm2::public(self.peer.any())?, signer_id(self.peer_id)?);
        let ephemeral = match self.ephemeral {
            Some(given) => given.sm2()?.clone(),
            None => Key::generate()?,
        };
        let point = ephemeral.public_key().to_uncompressed();
        Ok((Slot::holding(role(key, id, &peer, ephemeral)), point))
    }
}

type Key = jadeseal::PrivateKey<Sm2>;

/// The side that speaks first.
pub struct Initiator(Slot<exchange::Initiator>);

/// The side that answers.
pub struct Responder {
    fresh: Slot<exchange::Responder>,
    waiting: Slot<AwaitingConfirmation>,
}

pub(crate) fn next<T>(step: &mut Slot<T>) -> Result<T> {
    step.take().ok_or_else(|| Error::argument("each step of an exchange runs once, and in order"))
}

fn peer_point(bytes: &[u8]) -> Result<jadeseal::PublicKey<Sm2>> {
    let fault = |error| Error::new(Kind::Exchange, format!("the peer's ephemeral key: {error}"));
    jadeseal::PublicKey::from_bytes(bytes).map_err(fault)
}

pub(crate) fn peer_hash(bytes: &[u8]) -> Result<&[u8; 32]> {
    bytes.try_into().map_err(|_| Error::new(Kind::Exchange, "a confirmation has 32 bytes"))
}

impl Initiator {
    /// The role and its ephemeral point.
    pub fn start(parties: &Parties) -> Result<(Self, [u8; 65])> {
        let (role, point) = parties.start(exchange::Initiator::with_ephemeral)?;
        Ok((Self(role), point))
    }

    /// Checks the responder's confirmation, fills `key` and returns the confirmation to send.
    pub fn finish(
        &mut self,
        point: &[u8],
        confirmation: &[u8],
        key: &mut [u8],
    ) -> Result<[u8; 32]> {
        Ok(next(&mut self.0)?.finish(&peer_point(point)?, peer_hash(confirmation)?, key)?)
    }

    /// Fills `key`, for protocols without confirmations.
    pub fn finish_unconfirmed(&mut self, point: &[u8], key: &mut [u8]) -> Result<()> {
        Ok(next(&mut self.0)?.finish_unconfirmed(&peer_point(point)?, key)?)
    }
}

impl Responder {
    /// The role and its ephemeral point.
    pub fn start(parties: &Parties) -> Result<(Self, [u8; 65])> {
        let (fresh, point) = parties.start(exchange::Responder::with_ephemeral)?;
        Ok((Self { fresh, waiting: Slot::empty() }, point))
    }

    /// Fills `key` and returns the confirmation to send.
    pub fn respond(&mut self, point: &[u8], key: &mut [u8]) -> Result<[u8; 32]> {
        let waiting = next(&mut self.fresh)?.respond(&peer_point(point)?, key)?;
        let confirmation = waiting.confirmation();
        self.waiting = Slot::holding(waiting);
        Ok(confirmation)
    }

    /// Checks the initiator's confirmation.
    pub fn confirm(&mut self, confirmation: &[u8]) -> Result<()> {
        Ok(next(&mut self.waiting)?.confirm(peer_hash(confirmation)?)?)
    }
}
