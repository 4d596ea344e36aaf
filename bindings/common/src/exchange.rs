//! The SM2 key exchange, with the order of its steps checked at run time.

use jadeseal::PublicKey;
use jadeseal::curve::Sm2;
use jadeseal::sm2::SignerId;
use jadeseal::sm2::exchange::{self, AwaitingConfirmation, Party};
use jadeseal_pki::AnyPublicKey;

use crate::slot::Slot;
use crate::{Fault, Key, Kind, Result, sm2_public};

/// Both sides' long-term keys and IDs.
pub struct Parties<'a> {
    /// This side's key.
    pub key: &'a Key,
    /// This side's ID.
    pub id: &'a [u8],
    /// The other side's key.
    pub peer: &'a AnyPublicKey,
    /// The other side's ID.
    pub peer_id: &'a [u8],
}

impl Parties<'_> {
    fn peer(&self) -> Result<Party> {
        Ok(Party::new(sm2_public(self.peer)?, SignerId::new(self.peer_id)?))
    }
}

/// The side that speaks first.
pub struct Initiator(Slot<exchange::Initiator>);

/// The side that answers.
pub struct Responder {
    fresh: Slot<exchange::Responder>,
    waiting: Slot<AwaitingConfirmation>,
}

fn next<T>(step: &mut Slot<T>) -> Result<T> {
    step.take().ok_or_else(|| Fault::argument("each step of an exchange runs once, and in order"))
}

fn peer_point(bytes: &[u8]) -> Result<PublicKey<Sm2>> {
    let fault = |error| Fault::new(Kind::Exchange, format!("the peer's ephemeral key: {error}"));
    PublicKey::from_bytes(bytes).map_err(fault)
}

fn peer_hash(bytes: &[u8]) -> Result<&[u8; 32]> {
    bytes.try_into().map_err(|_| Fault::new(Kind::Exchange, "a confirmation has 32 bytes"))
}

impl Initiator {
    /// The role and its ephemeral point.
    pub fn start(parties: &Parties) -> Result<(Self, [u8; 65])> {
        let role = exchange::Initiator::new(
            parties.key.sm2()?,
            SignerId::new(parties.id)?,
            &parties.peer()?,
        )?;
        let point = role.ephemeral().to_uncompressed();
        Ok((Self(Slot::holding(role)), point))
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
        let role = exchange::Responder::new(
            parties.key.sm2()?,
            SignerId::new(parties.id)?,
            &parties.peer()?,
        )?;
        let point = role.ephemeral().to_uncompressed();
        Ok((Self { fresh: Slot::holding(role), waiting: Slot::empty() }, point))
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
