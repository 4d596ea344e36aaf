//! SM2's own calls.

use jadeseal::curve::Sm2;
use jadeseal::sm2::exchange::{AwaitingConfirmation, Initiator, Party, Responder};
use jadeseal::sm2::{self, EmptyMessage, Layout, SignerId};
use jadeseal::{LentKey, Signature};

use crate::call::{array, bytes, state, states};
use crate::host::{Host, or_fail, output, output_state, sure};
use crate::keys::{public, secret};

/// The key from the first two arguments: a point, and its table or nothing.
#[inline(never)]
fn key() -> LentKey<Sm2> {
    // SAFETY: JavaScript passes what `prepare` gave it.
    LentKey::new(public(0), unsafe { states(1) })
}

fn id(index: usize) -> SignerId<'static> {
    sure(SignerId::new(bytes(index)))
}

/// (point) -> its table.
#[unsafe(no_mangle)]
extern "C" fn prepare() {
    output_state(&*LentKey::table(&public(0)));
}

/// (point, ID) -> Z.
#[unsafe(no_mangle)]
extern "C" fn z() {
    output(&id(1).z(&public(0)));
}

/// (point, table, digest, r and s) -> 1 or 0.
#[unsafe(no_mangle)]
extern "C" fn verify() {
    let verdict = key().verify_digest(array(2), &Signature::from_bytes(array(3)));
    output(&[verdict.is_ok().into()]);
}

/// (point, table, message) -> C1C3C2.
#[unsafe(no_mangle)]
extern "C" fn encrypt() {
    let empty = EmptyMessage::Allow;
    output(&or_fail(sm2::encrypt_with(&mut Host, &key(), bytes(2), Layout::C1C3C2, empty)));
}

/// (private state, C1C3C2) -> message.
#[unsafe(no_mangle)]
extern "C" fn decrypt() {
    output(&or_fail(sm2::decrypt_as(&secret(0).key, bytes(1), &[Layout::C1C3C2])));
}

/// (private state, ephemeral state, ID, peer's point, peer's ID, peer's ephemeral point, room for the
/// key, responder's confirmation or nothing) -> key, then any confirmation, then the responder's state.
#[unsafe(no_mangle)]
extern "C" fn exchange(responding: u32) {
    let (own, ephemeral, own_id) = (&secret(0).key, secret(1).key.clone(), id(2));
    let (peer, peer_ephemeral, key) = (Party::new(&public(3), id(4)), public(5), bytes(6));
    if responding == 1 {
        let responder = Responder::with_ephemeral(own, own_id, &peer, ephemeral);
        let waiting = or_fail(responder.respond(&peer_ephemeral, key));
        output(key);
        output(&waiting.confirmation());
        return output_state(&waiting);
    }
    let initiator = Initiator::with_ephemeral(own, own_id, &peer, ephemeral);
    if bytes(7).is_empty() {
        or_fail(initiator.finish_unconfirmed(&peer_ephemeral, key));
        return output(key);
    }
    let confirmation = or_fail(initiator.finish(&peer_ephemeral, array(7), key));
    output(key);
    output(&confirmation);
}

/// (responder's state, initiator's confirmation).
#[unsafe(no_mangle)]
extern "C" fn confirm() {
    // SAFETY: JavaScript passes what `exchange` gave it.
    let waiting = unsafe { core::ptr::read(state::<AwaitingConfirmation>(0)) };
    or_fail(waiting.confirm(array(1)));
}
