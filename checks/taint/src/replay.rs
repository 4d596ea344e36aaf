//! Runs that differ in their secrets alone, for `compare.sh`.
//!
//! A first run records every value that is made public. Later runs change the secrets, but are given
//! the recorded values in place of their own. If a branch or an address still differs between them,
//! it depends on something that was never made public.

use std::cell::RefCell;
use std::{env, fs, slice};

#[derive(Default)]
struct Run {
    recording: bool,
    public: Vec<u8>,
    position: usize,
    /// A secret byte becomes `byte & keep ^ flip`, with the same instructions in every run.
    keep: u8,
    flip: u8,
}

thread_local!(static RUN: RefCell<Run> = RefCell::default());

pub fn poison(start: *mut u8, length: usize) {
    // SAFETY: the callers pass bytes that they own.
    let bytes = unsafe { slice::from_raw_parts_mut(start, length) };
    RUN.with_borrow(|run| bytes.iter_mut().for_each(|byte| *byte = *byte & run.keep ^ run.flip));
}

pub fn clear(start: *mut u8, length: usize) {
    // SAFETY: the callers pass bytes that they own, and each recorded value was one of this type.
    let bytes = unsafe { slice::from_raw_parts_mut(start, length) };
    RUN.with_borrow_mut(|run| {
        if run.recording {
            return run.public.extend_from_slice(bytes);
        }
        bytes.copy_from_slice(&run.public[run.position..][..length]);
        run.position += length;
    });
}

/// The stretch that the tracer watches.
pub struct Traced(String);

impl Traced {
    /// `PUBLIC` names the record. `SECRETS` is four hex digits, `keep` and `flip`, or unset to record.
    pub fn begin() -> Self {
        let path = env::var("PUBLIC").unwrap();
        RUN.set(match env::var("SECRETS") {
            Ok(digits) => {
                let [keep, flip] = u16::from_str_radix(&digits, 16).unwrap().to_be_bytes();
                Run { public: fs::read(&path).unwrap(), keep, flip, ..Run::default() }
            }
            Err(_) => Run { recording: true, keep: 0xff, ..Run::default() },
        });
        mark();
        Self(path)
    }
}

impl Drop for Traced {
    fn drop(&mut self) {
        mark();
        let run = RUN.take();
        if run.recording {
            fs::write(&self.0, run.public).unwrap();
        }
    }
}

fn mark() {
    // SAFETY: it writes the declared register.
    unsafe { std::arch::asm!("movz x9, #0x5a5a", out("x9") _) };
}
