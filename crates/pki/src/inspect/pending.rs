//! What waits for a signature from a key that is elsewhere.

use super::Report;
use crate::pending::{Pending, Product};
use crate::text;

pub(super) fn report(der: &[u8]) -> Option<Report> {
    let pending = Pending::from_der(der).ok()?;
    let product = match pending.product() {
        Product::Signature => "signature",
        Product::Request => "certificate request",
        Product::Certificate => "certificate",
        Product::Crl => "CRL",
        Product::SignedData => "signed data",
    };
    let report = Report::new("pending signature").text("product", product);
    Some(report.text("digest", text::hex(pending.digest())).public_key(Ok(pending.public_key())))
}
