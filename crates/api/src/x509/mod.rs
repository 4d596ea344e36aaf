//! Certificates, CRLs and requests: reading, validating and making them. Times are seconds since 1970.

mod issue;
mod read;
mod time;
mod trust;

pub use issue::{Authority, CrlOrder, Order, parse_serial, request, request_with_challenge};
pub use jadeseal_pki::x509::{
    AltName, Certificate, Crl, ExtendedUsage, Locations, Name, Object, Policy, Profile, Purpose,
    Reason, Request, Revocation, format_time,
};
pub use read::{
    Credential, read_certificates, read_crls, read_leaf, read_object, read_request, store_keys,
};
pub use time::{now, parse_time};
pub use trust::{Trust, check_signature};
#[cfg(feature = "diagnosis")]
pub(crate) use trust::{leaf_for, present};

use crate::named::named;

named!(Purpose, "purpose": "any" => Any, "sign" => Sign, "encrypt" => Encrypt, "server" => Server, "client" => Client, "time-stamp" => TimeStamp);
named!(Profile, "profile":
    "ca" => Ca,
    "sign" => Sign,
    "encrypt" => Encrypt,
    "tls-server" => TlsServer,
    "tls-client" => TlsClient,
    "tlcp-server-sign" => TlcpServerSign,
    "tlcp-server-encrypt" => TlcpServerEncrypt,
    "tlcp-client-sign" => TlcpClientSign,
    "tlcp-client-encrypt" => TlcpClientEncrypt,
    "time-stamp" => TimeStamp,
);
