//! The SM2 key exchange.

use jadeseal_api::exchange::{Initiator, Parties, Responder};

use crate::guard::{create, guard};
use crate::keys::{jadeseal_private_key, jadeseal_public_key};
use crate::memory::{cleared, destroy, input, object, object_mut, optional, store_bytes};
use crate::status::{Result, jadeseal_status, misuse};

/// The side that opens one SM2 key exchange, A in the standard.
pub struct jadeseal_sm2_initiator(Initiator);
/// The side that answers one, B in the standard.
pub struct jadeseal_sm2_responder(Responder);

/// Both sides' long-term keys and IDs. A NULL ID is "1234567812345678".
#[repr(C)]
pub struct jadeseal_sm2_parties {
    pub key: *const jadeseal_private_key,
    pub id: *const u8,
    pub id_len: usize,
    pub peer: *const jadeseal_public_key,
    pub peer_id: *const u8,
    pub peer_id_len: usize,
}

unsafe fn read<'a>(parties: *const jadeseal_sm2_parties) -> Result<Parties<'a>> {
    let parties = object(parties)?;
    let id = optional(parties.id, parties.id_len)?;
    let peer_id = optional(parties.peer_id, parties.peer_id_len)?;
    Ok(Parties::new(&object(parties.key)?.0, &object(parties.peer)?.0).ids(id, peer_id))
}

unsafe fn shared_key<'a>(key: *mut u8, key_len: usize) -> Result<&'a mut [u8]> {
    if key_len == 0 { Err(misuse("the shared key cannot be empty")) } else { cleared(key, key_len) }
}

/// Starts an exchange, and writes the 65 bytes of the ephemeral point to send.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_initiator_new(
    parties: *const jadeseal_sm2_parties,
    ephemeral: *mut u8,
    initiator: *mut *mut jadeseal_sm2_initiator,
) -> jadeseal_status {
    create(initiator, || {
        let (role, point) = Initiator::start(&read(parties)?)?;
        store_bytes(ephemeral, &point).map(|()| jadeseal_sm2_initiator(role))
    })
}

/// Checks the responder's confirmation of 32 bytes, fills `key`, and writes the 32 bytes to send
/// back to `reply`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_initiator_finish(
    initiator: *mut jadeseal_sm2_initiator,
    peer_ephemeral: *const u8,
    peer_ephemeral_len: usize,
    confirmation: *const u8,
    key: *mut u8,
    key_len: usize,
    reply: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let (role, reply) = (&mut object_mut(initiator)?.0, cleared(reply, 32)?);
        let (point, confirmation) =
            (input(peer_ephemeral, peer_ephemeral_len)?, input(confirmation, 32)?);
        reply.copy_from_slice(&role.finish(point, confirmation, shared_key(key, key_len)?)?);
        Ok(())
    })
}

/// Fills `key`, for protocols that leave out the confirmations.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_initiator_finish_unconfirmed(
    initiator: *mut jadeseal_sm2_initiator,
    peer_ephemeral: *const u8,
    peer_ephemeral_len: usize,
    key: *mut u8,
    key_len: usize,
) -> jadeseal_status {
    guard(|| {
        let point = input(peer_ephemeral, peer_ephemeral_len)?;
        Ok(object_mut(initiator)?.0.finish_unconfirmed(point, shared_key(key, key_len)?)?)
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm2_initiator_free(initiator: *mut jadeseal_sm2_initiator) {
    destroy(initiator);
}

/// Starts an exchange, and writes the 65 bytes of the ephemeral point to send.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_responder_new(
    parties: *const jadeseal_sm2_parties,
    ephemeral: *mut u8,
    responder: *mut *mut jadeseal_sm2_responder,
) -> jadeseal_status {
    create(responder, || {
        let (role, point) = Responder::start(&read(parties)?)?;
        store_bytes(ephemeral, &point).map(|()| jadeseal_sm2_responder(role))
    })
}

/// Fills `key`, and writes the 32 bytes to send with the ephemeral point to `confirmation`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_responder_respond(
    responder: *mut jadeseal_sm2_responder,
    peer_ephemeral: *const u8,
    peer_ephemeral_len: usize,
    key: *mut u8,
    key_len: usize,
    confirmation: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let (role, confirmation) = (&mut object_mut(responder)?.0, cleared(confirmation, 32)?);
        let point = input(peer_ephemeral, peer_ephemeral_len)?;
        confirmation.copy_from_slice(&role.respond(point, shared_key(key, key_len)?)?);
        Ok(())
    })
}

/// Checks the initiator's reply of 32 bytes, which shows that it has the same key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm2_responder_confirm(
    responder: *mut jadeseal_sm2_responder,
    reply: *const u8,
) -> jadeseal_status {
    guard(|| Ok(object_mut(responder)?.0.confirm(input(reply, 32)?)?))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm2_responder_free(responder: *mut jadeseal_sm2_responder) {
    destroy(responder);
}
