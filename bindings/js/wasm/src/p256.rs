//! P-256's own calls.

use jadeseal::Signature;
use jadeseal::ecdsa::VerifyingKey;

use crate::call::{array, bytes, output, status};
use crate::keys::{public, secret};

/// (point, digest, r and s) -> 1 or 0.
#[unsafe(no_mangle)]
extern "C" fn verify() -> u32 {
    status(|| {
        let signature = Signature::from_bytes(array(2));
        output(&[VerifyingKey::new(public(0)?).verify_digest(bytes(1), &signature).is_ok().into()]);
        Ok(())
    })
}

/// (private state, point) -> the shared x.
#[unsafe(no_mangle)]
extern "C" fn ecdh() -> u32 {
    status(|| public(1).map(|peer| output(&*secret(0).key.diffie_hellman(&peer))))
}
