//! What lists of certificates and of CRLs have in common.

use crate::keys::{JADESEAL_FORMAT_DER, JADESEAL_FORMAT_PEM, jadeseal_format};
use crate::owned::Contents;
use crate::status::{Result, misuse, unknown};

pub(super) fn at<T>(items: &[T], index: usize) -> Result<&T> {
    items
        .get(index)
        .ok_or_else(|| misuse(format!("there is no index {index} in a list of {}", items.len())))
}

pub(super) fn export<T>(
    items: &[T],
    format: jadeseal_format,
    der: fn(&T) -> &[u8],
    pem: fn(&T) -> String,
) -> Result<Contents> {
    match (format, items) {
        (JADESEAL_FORMAT_PEM, _) => {
            Contents::text(String::from_iter(items.iter().map(pem)).as_bytes())
        }
        (JADESEAL_FORMAT_DER, [only]) => {
            Ok(Contents::binary(jadeseal_api::memory::copy(der(only))?))
        }
        (JADESEAL_FORMAT_DER, _) => {
            Err(misuse(format!("DER holds one item, and the list has {}", items.len())))
        }
        _ => Err(unknown("format", format)),
    }
}
