//! Jadeseal's C interface. The comments on its items become those of `include/jadeseal.h`.
//!
//! # Safety
//!
//! Every function has one contract, stated at the top of that header: a pointer is null, or valid
//! for its stated length or type until the call returns. Each `unsafe` operation rests on it.
#![allow(missing_docs, non_camel_case_types, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

pub mod aead;
pub mod batch;
pub mod decrypter;
pub mod diagnosis;
pub mod encryption;
pub mod exchange;
pub mod ff1;
pub mod gcm;
pub mod guard;
pub mod keys;
pub mod memory;
mod options;
pub mod owned;
pub mod pkcs7;
pub mod records;
pub mod seal;
pub mod share;
pub mod signer;
pub mod signing;
pub mod sm3;
pub mod sm4;
pub mod sm4_rare;
pub mod sm9;
pub mod sm9_exchange;
pub mod sm9_keys;
pub mod split;
pub mod status;
pub mod token;
pub mod warning;
pub mod x509;
pub mod zuc;
