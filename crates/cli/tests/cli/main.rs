//! The program run as users run it, in one binary to save link time.
#![cfg(unix)]

mod bad_input;
mod batch;
mod containers;
mod convert;
mod doctor;
mod doubts;
mod faults;
mod files;
mod gateways;
mod hash;
mod issuing;
mod manual;
mod openssl;
mod paths;
mod revocation;
mod seal;
mod sm4;
mod sm9;
mod stamps;
mod support;
mod surface;
#[cfg(target_os = "linux")]
mod tokens;
mod two_step;
mod usage;
mod vendors;
mod zuc;
