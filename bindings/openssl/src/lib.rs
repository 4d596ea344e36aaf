//! Jadeseal as an OpenSSL provider. It links no libcrypto, so one module serves every host.
//!
//! # Safety
//!
//! Only the host calls in, under the contracts of provider-base(7) and each operation's manual
//! page: a pointer is null, or valid for its stated length or type until the call returns, and a
//! context is used by one thread at a time. Each `unsafe` operation rests on that.
#![cfg(unix)]
#![allow(unsafe_op_in_unsafe_fn)]

mod abi;
mod context;
mod failure;
mod host;
mod provider;
mod sm2;
mod sm3;
mod sm4;
mod tls;
mod trace;
