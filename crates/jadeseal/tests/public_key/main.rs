//! The curves, SM2, ECDSA and SM3 against the model's vectors and published examples, on every back end.

mod batch;
mod curves;
mod ecdsa;
mod faults;
mod hashing;
mod sm2;
mod support;
