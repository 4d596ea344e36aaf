//! Certificates, CRLs and requests: reading, validating and making them.

pub mod certificates;
pub mod crls;
pub mod issue;
mod lists;
pub(crate) mod names;
pub mod pkcs12;
pub mod requests;
pub mod trust;
