//! Times, as seconds since 1970.

use std::time::SystemTime;

use crate::{Error, Result};

/// The system's time. A target without a clock, such as bare WebAssembly, must give every call its
/// time instead.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Reads RFC 3339, or a day that starts at midnight UTC.
pub fn parse_time(text: &str) -> Result<u64> {
    let full = if text.len() == 10 { format!("{text}T00:00:00Z") } else { text.into() };
    let time = chrono::DateTime::parse_from_rfc3339(&full).ok();
    time.and_then(|time| time.timestamp().try_into().ok()).ok_or_else(|| {
        Error::argument(
            "expected a time since 1970, such as 2030-01-31T08:00:00+08:00 or 2030-01-31",
        )
    })
}
