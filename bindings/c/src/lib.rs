//! Jadeseal's C interface. The comments on its items become those of `include/jadeseal.h`.
//!
//! # Safety
//!
//! Every function has one contract, stated at the top of that header: a pointer is null, or valid
//! for its stated length or type until the call returns. Each `unsafe` operation rests on it.
#![allow(missing_docs, non_camel_case_types, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

mod aead;
mod batch;
mod encryption;
mod exchange;
mod keys;
mod memory;
mod signing;
mod sm3;
mod sm4;
mod status;
