//! `trace = 1`: a line on standard error the first time that a process runs each kind of work.

use std::io::{Write, stderr};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[derive(Clone, Copy, Debug)]
pub enum Work {
    Sm3,
    Sm4Ecb,
    Sm4Cbc,
    Sm4Cfb,
    Sm4Ofb,
    Sm4Ctr,
    Sm4Gcm,
    Sm4Ccm,
    Sm4Xts,
    Sm2Generate,
    Sm2Sign,
    Sm2Verify,
    Sm2Encrypt,
    Sm2Decrypt,
    Sm2Ecdh,
    Sm2Exchange,
}

/// A bit for each kind of work that is still to be reported.
static PENDING: AtomicU32 = AtomicU32::new(0);

pub fn start() {
    PENDING.store(u32::MAX, Relaxed);
}

impl Work {
    #[inline]
    pub fn note(self) {
        let bit = 1 << self as u32;
        if PENDING.load(Relaxed) & bit != 0 && PENDING.fetch_and(!bit, Relaxed) & bit != 0 {
            // A closed standard error is no reason to fail the work.
            let _ = stderr().write_all(format!("jadeseal ran {self:?}\n").as_bytes());
        }
    }
}
