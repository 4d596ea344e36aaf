//! Times, as seconds since 1970.

use crate::Error;
use crate::asn1::{self, Fields};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;
use der::{DateTime, Decode};
use x509_cert::time::Time;

/// Takes a UTCTime or GeneralizedTime, if one is next.
pub(crate) fn take(fields: &mut Fields<'_>) -> Option<u64> {
    let (time, rest) = Time::from_der_partial(fields.0).ok()?;
    fields.0 = rest;
    Some(time.to_unix_duration().as_secs())
}

/// UTCTime through 2049, and GeneralizedTime after it.
pub(crate) fn encode(seconds: u64) -> Result<Vec<u8>, Error> {
    let time = DateTime::from_unix_duration(Duration::from_secs(seconds));
    let time = time.map_err(|_| Error::Invalid("a time must lie in the years 1970 to 9999"))?;
    Ok(match der::asn1::UtcTime::from_date_time(time) {
        Ok(short) => asn1::encode(&short),
        Err(_) => asn1::encode(&der::asn1::GeneralizedTime::from_date_time(time)),
    })
}

/// Seconds since 1970 in RFC 3339, such as `2030-01-31T00:00:00Z`.
pub fn show(seconds: u64) -> String {
    let time = DateTime::from_unix_duration(Duration::from_secs(seconds));
    time.unwrap_or(DateTime::INFINITY).to_string()
}
