//! The module's hash, with HMAC and PBKDF2 over it.

use hmac::{Hmac, KeyInit, Mac};
use jadeseal::digest::Digest;

use crate::Hash;
use crate::call::{bytes, output, output_state, state};

/// (state or nothing, data) -> the digest if `finish` is set, else the next state.
#[unsafe(no_mangle)]
extern "C" fn hash(finish: u32) {
    let mut fresh = Hash::new();
    // SAFETY: a state comes from the last line.
    let hasher = if bytes(0).is_empty() { &mut fresh } else { unsafe { state::<Hash>(0) } };
    hasher.update(bytes(1));
    if finish == 1 { output(&hasher.clone().finalize()) } else { output_state(hasher) }
}

/// (key, data) -> tag.
#[unsafe(no_mangle)]
extern "C" fn hmac() {
    if let Ok(mac) = Hmac::<Hash>::new_from_slice(bytes(0)) {
        output(&mac.chain_update(bytes(1)).finalize().into_bytes());
    }
}

/// (password, salt, room for the key) -> key.
#[unsafe(no_mangle)]
extern "C" fn pbkdf2(iterations: u32) {
    let key = bytes(2);
    if pbkdf2::pbkdf2::<Hmac<Hash>>(bytes(0), bytes(1), iterations, key).is_ok() {
        output(key);
    }
}
