//! P-256's own calls.

use jadeseal::Signature;
use jadeseal::ecdsa::VerifyingKey;

use crate::call::{array, bytes};
use crate::host::output;
use crate::keys::{public, secret};

/// (point, digest, r and s) -> 1 or 0.
#[unsafe(no_mangle)]
extern "C" fn verify() {
    let signature = Signature::from_bytes(array(2));
    output(&[VerifyingKey::new(public(0)).verify_digest(bytes(1), &signature).is_ok().into()]);
}

/// (private state, point) -> the shared x.
#[unsafe(no_mangle)]
extern "C" fn ecdh() {
    output(&*secret(0).key.diffie_hellman(&public(1)));
}
