//! What both curves' keys do alike.

use jadeseal::{PrivateKey, PublicKey};

use crate::call::{array, bytes, state};
use crate::host::{Host, or_fail, output, output_state};
use crate::{Curve, SigningKey};

/// What JavaScript keeps for a private key.
pub struct Secret {
    pub key: PrivateKey<Curve>,
    signer: SigningKey,
}

pub fn secret(index: usize) -> &'static Secret {
    // SAFETY: JavaScript passes what `private_key` gave it.
    unsafe { state(index) }
}

#[inline(never)]
pub fn public(index: usize) -> PublicKey<Curve> {
    or_fail(PublicKey::from_bytes(bytes(index)))
}

/// (number, or nothing for a new key) -> state, number, point.
#[unsafe(no_mangle)]
extern "C" fn private_key() {
    let key = or_fail(match bytes(0) {
        [] => PrivateKey::generate_with_rng(&mut Host),
        _ => PrivateKey::from_bytes(array(0)),
    });
    let secret = Secret { signer: SigningKey::new(&key), key };
    output_state(&secret);
    output(&*secret.key.to_bytes());
    output(&secret.key.public_key().to_uncompressed());
}

/// (point in any form) -> the uncompressed point.
#[unsafe(no_mangle)]
extern "C" fn public_key() {
    output(&public(0).to_uncompressed());
}

/// (private state, digest) -> r and s.
#[unsafe(no_mangle)]
extern "C" fn sign() {
    output(&or_fail(secret(0).signer.sign_digest_with_rng(&mut Host, array::<32>(1))).to_bytes());
}
