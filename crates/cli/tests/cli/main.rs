//! The program run as users run it, in one binary to save link time.
#![cfg(unix)]

mod bad_input;
mod batch;
mod files;
mod hash;
mod openssl;
mod seal;
mod sm4;
mod support;
mod usage;
