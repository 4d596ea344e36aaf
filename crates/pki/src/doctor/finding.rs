//! What a diagnosis says.

use alloc::{string::String, vec::Vec};

/// One mismatch, and what to do about it in each library so that this sample works.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What the other side did.
    pub cause: String,
    /// The fix on Jadeseal's command line.
    pub jadeseal: String,
    /// The fix in sm-crypto.
    pub sm_crypto: String,
    /// The fix in Bouncy Castle.
    pub bouncy_castle: String,
    /// The fix in OpenSSL.
    pub openssl: String,
}

impl Finding {
    pub(super) fn new(cause: &str, fixes: [&str; 4]) -> Self {
        let [jadeseal, sm_crypto, bouncy_castle, openssl] = fixes.map(String::from);
        Self { cause: cause.into(), jadeseal, sm_crypto, bouncy_castle, openssl }
    }

    /// A mismatch that has the same fix everywhere.
    pub(super) fn anywhere(cause: &str, fix: &str) -> Self {
        Self::new(cause, [fix; 4])
    }
}

/// The outcome of trying the known mismatches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Whether the operation succeeds exactly as it was given. No finding makes this true.
    pub holds: bool,
    /// The outcome in a sentence.
    pub summary: String,
    /// If it fails, the mismatches that together explain that; none if nothing fits. If it holds,
    /// the settings that other libraries need for the same sample.
    pub findings: Vec<Finding>,
}

impl Diagnosis {
    pub(super) fn holds(summary: &str, findings: Vec<Finding>) -> Self {
        Self { holds: true, summary: summary.into(), findings }
    }

    pub(super) fn fails(summary: &str, findings: Vec<Finding>) -> Self {
        Self { holds: false, summary: summary.into(), findings }
    }
}

/// A way to read an input, with the mismatches that it assumes.
pub(super) type Guess<T> = (T, Vec<Finding>);
