//! The SM9 key exchange.

use jadeseal_api::sm9::{Initiator, Responder};

use crate::guard::{create, guard};
use crate::memory::{destroy, input, object, object_mut, store_bytes};
use crate::sm9_keys::{identity, jadeseal_sm9_identity, jadeseal_sm9_user_key};
use crate::status::jadeseal_status;

/// The side that opens one SM9 key exchange.
pub struct jadeseal_sm9_initiator(Initiator);
/// The side that answers one.
pub struct jadeseal_sm9_responder(Responder);

/// Starts an exchange, and writes the 65 bytes of the point to send.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_initiator_new(
    key: *const jadeseal_sm9_user_key,
    own: *const jadeseal_sm9_identity,
    peer: *const jadeseal_sm9_identity,
    point: *mut u8,
    initiator: *mut *mut jadeseal_sm9_initiator,
) -> jadeseal_status {
    create(initiator, || {
        let (role, sent) = Initiator::start(&object(key)?.0, identity(own)?, identity(peer)?)?;
        store_bytes(point, &sent).map(|()| jadeseal_sm9_initiator(role))
    })
}

/// Checks the responder's confirmation of 32 bytes, fills `shared`, and writes the 32 bytes to send
/// back to `reply`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_initiator_finish(
    initiator: *mut jadeseal_sm9_initiator,
    point: *const u8,
    point_len: usize,
    confirmation: *const u8,
    shared: *mut u8,
    shared_len: usize,
    reply: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let (point, confirmation) = (input(point, point_len)?, input(confirmation, 32)?);
        let (key, own) = object_mut(initiator)?.0.finish(point, confirmation, shared_len)?;
        store_bytes(reply, &own).and_then(|()| store_bytes(shared, &key))
    })
}

/// Fills `shared`, for protocols that leave out the confirmations.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_initiator_finish_unconfirmed(
    initiator: *mut jadeseal_sm9_initiator,
    point: *const u8,
    point_len: usize,
    shared: *mut u8,
    shared_len: usize,
) -> jadeseal_status {
    guard(|| {
        let role = &mut object_mut(initiator)?.0;
        store_bytes(shared, &role.finish_unconfirmed(input(point, point_len)?, shared_len)?)
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm9_initiator_free(initiator: *mut jadeseal_sm9_initiator) {
    destroy(initiator);
}

/// Starts an exchange, and writes the 65 bytes of the point to send.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_responder_new(
    key: *const jadeseal_sm9_user_key,
    own: *const jadeseal_sm9_identity,
    peer: *const jadeseal_sm9_identity,
    point: *mut u8,
    responder: *mut *mut jadeseal_sm9_responder,
) -> jadeseal_status {
    create(responder, || {
        let (role, sent) = Responder::start(&object(key)?.0, identity(own)?, identity(peer)?)?;
        store_bytes(point, &sent).map(|()| jadeseal_sm9_responder(role))
    })
}

/// Fills `shared`, and writes the 32 bytes to send with this side's point to `confirmation`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_responder_respond(
    responder: *mut jadeseal_sm9_responder,
    point: *const u8,
    point_len: usize,
    shared: *mut u8,
    shared_len: usize,
    confirmation: *mut u8,
) -> jadeseal_status {
    guard(|| {
        let (key, own) = object_mut(responder)?.0.respond(input(point, point_len)?, shared_len)?;
        store_bytes(confirmation, &own).and_then(|()| store_bytes(shared, &key))
    })
}

/// Checks the initiator's reply of 32 bytes, which shows that it has the same key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sm9_responder_confirm(
    responder: *mut jadeseal_sm9_responder,
    reply: *const u8,
) -> jadeseal_status {
    guard(|| Ok(object_mut(responder)?.0.confirm(input(reply, 32)?)?))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sm9_responder_free(responder: *mut jadeseal_sm9_responder) {
    destroy(responder);
}
