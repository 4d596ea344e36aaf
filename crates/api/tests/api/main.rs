//! The run-time API against the model's vectors, and the rules that it adds to the crates underneath.

mod bank;
mod batches;
mod ciphers;
mod keys;
mod limits;
mod outside;
mod sealing;
mod split;
mod support;
