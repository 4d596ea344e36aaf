//! Tests of what `jadeseal-pki` reads and writes, in one binary to save link time.

mod doubts;
mod encrypted;
mod issuing;
mod keys;
mod pasted;
mod real_files;
mod support;
