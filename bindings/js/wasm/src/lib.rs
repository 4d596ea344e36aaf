//! The core's calls as WebAssembly exports, for `src/engine.ts` alone.
//!
//! JavaScript passes byte strings through `input`, calls one export, receives its results through
//! `output`, and calls `release`. No secret stays here between calls: keys and running hashes go
//! back to JavaScript as opaque bytes. Lengths are checked there, so a wrong one traps.
#![no_std]

extern crate alloc;

#[cfg(feature = "nist")]
mod aes;
mod call;
mod hash;
mod heap;
mod host;
mod keys;
#[cfg(feature = "nist")]
mod p256;
#[cfg(feature = "sm")]
mod sm2;
#[cfg(feature = "sm")]
mod sm4;

#[cfg(feature = "sm")]
use jadeseal::{curve::Sm2 as Curve, sm2::SigningKey, sm3::Sm3 as Hash};
#[cfg(feature = "nist")]
use {jadeseal::curve::P256 as Curve, sha2::Sha256 as Hash};
#[cfg(feature = "nist")]
type SigningKey = jadeseal::ecdsa::SigningKey<Curve>;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
