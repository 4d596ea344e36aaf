//! The machine-dependent layer of Jadeseal, and its only `unsafe` code.
//!
//! This crate is an implementation detail with no stable interface: use `jadeseal`.
#![no_std]
// Intrinsics are inlined once their wrappers have been, into a kernel that enables their features.
#![cfg_attr(arm64, allow(unknown_lints, inline_always_mismatching_target_features))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod cpu;
pub mod ct;
pub mod dit;
pub mod field;
pub mod ghash;
pub mod scrub;
pub mod sm3;
#[macro_use]
pub mod sm4;
pub mod wiped;
pub mod words;
#[cfg(feature = "zuc")]
pub mod zuc;

/// Whether code size comes before speed.
pub const COMPACT: bool = cfg!(all(feature = "compact", target_family = "wasm"));
