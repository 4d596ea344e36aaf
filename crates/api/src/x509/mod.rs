//! Certificates, CRLs and requests: reading, validating and making them. Times are seconds since 1970.

mod issue;
mod read;
mod time;
mod trust;

pub use issue::{Authority, CrlOrder, Order, request};
pub use jadeseal_pki::x509::{
    AltName, Certificate, Crl, Name, Object, Policy, Profile, Purpose, Reason, Request, Revocation,
};
pub use read::{Credential, read_certificates, read_crls, read_leaf, read_object, read_request};
pub use time::{now, parse_time};
pub use trust::{Trust, check_signature};

use crate::named::named;

named!(Purpose, "purpose": "any" => Any, "sign" => Sign, "encrypt" => Encrypt, "server" => Server, "client" => Client, "time-stamp" => TimeStamp);
named!(Profile, "profile": "ca" => Ca, "sign" => Sign, "encrypt" => Encrypt);
