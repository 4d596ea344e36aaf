//! SM2's own calls.

use core::mem::MaybeUninit;

use jadeseal::curve::Sm2;
use jadeseal::sm2::exchange::{AwaitingConfirmation, Initiator, Party, Responder};
use jadeseal::sm2::{self, EmptyMessage, Layout, SignerId, VerifyingKey};
use jadeseal::{AsPublicKey, PreparedKey, PublicKey, Signature};

use crate::call::{array, bytes, state};
use crate::heap::HEAP;
use crate::host::{Host, or_fail, output, output_state, sure};
use crate::keys::{public, secret};

/// A prepared key and its allocations. They point into each other, so JavaScript keeps a copy of
/// the whole slot for each key and puts it back at this address.
#[repr(C, align(64))]
struct Slot {
    key: PreparedKey<Sm2>,
    allocations: [u8; 87 << 10],
}

static mut SLOT: MaybeUninit<Slot> = MaybeUninit::uninit();

#[unsafe(no_mangle)]
extern "C" fn slot() -> *mut Slot {
    (&raw mut SLOT).cast()
}

/// The key in the slot, or else `plain`. One type for both halves the code that takes them.
fn key(plain: &PublicKey<Sm2>, in_slot: u32) -> &dyn AsPublicKey<Curve = Sm2> {
    // SAFETY: JavaScript fills the slot before it sets `in_slot`.
    if in_slot == 0 { plain } else { unsafe { &(*slot()).key } }
}

fn id(index: usize) -> SignerId<'static> {
    sure(SignerId::new(bytes(index)))
}

/// (point) -> the slot.
#[unsafe(no_mangle)]
extern "C" fn prepare() {
    let key = public(0);
    // SAFETY: the table takes 86 KiB, and nothing else refers to the slot.
    unsafe {
        let area = (&raw mut (*slot()).allocations).cast();
        (&raw mut (*slot()).key).write(HEAP.within(area, || PreparedKey::new(&key)));
        output_state(&*slot().cast::<MaybeUninit<Slot>>());
    }
}

/// (point, ID) -> Z.
#[unsafe(no_mangle)]
extern "C" fn z() {
    output(&id(1).z(&public(0)));
}

/// (point, digest, r and s) -> 1 or 0.
#[unsafe(no_mangle)]
extern "C" fn verify(in_slot: u32) {
    let (digest, signature) = (array(1), Signature::from_bytes(array(2)));
    let verdict = VerifyingKey::new(key(&public(0), in_slot)).verify_digest(digest, &signature);
    output(&[verdict.is_ok().into()]);
}

/// (point, message) -> C1C3C2.
#[unsafe(no_mangle)]
extern "C" fn encrypt(in_slot: u32) {
    let plain = public(0);
    let (key, empty) = (key(&plain, in_slot), EmptyMessage::Allow);
    output(&or_fail(sm2::encrypt_with(&mut Host, &key, bytes(1), Layout::C1C3C2, empty)));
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
