//! Certificates, CRLs and requests: reading, making and validating them.
//!
//! Times are seconds since 1970 in UTC. A signer ID applies to SM2 signatures, and ECDSA ignores it.
//!
//! ```
//! use jadeseal::{curve::CurveId, sm2::SignerId};
//! use jadeseal_pki::AnyPrivateKey;
//! use jadeseal_pki::x509::{Issuer, PathRules, Profile, Template};
//!
//! let (now, id) = (1_800_000_000, SignerId::DEFAULT);
//! let ca_key = AnyPrivateKey::generate(CurveId::Sm2)?;
//! let root = Template::new("CN=Root".parse()?, ca_key.public_key(), Profile::Ca, now..=now + 60)
//!     .self_sign(&ca_key, id)?;
//! let key = AnyPrivateKey::generate(CurveId::Sm2)?.public_key();
//! let template = Template::new("CN=张三".parse()?, key, Profile::Sign, now..=now + 60);
//! let leaf = Issuer::new(&root, &ca_key, id)?.issue(&template)?;
//! assert_eq!(PathRules::new(&[root], now).verify(&leaf)?.len(), 2);
//! # Ok::<(), jadeseal_pki::Error>(())
//! ```

mod alt_name;
mod certificate;
mod constraints;
mod credential;
mod crl;
mod crl_entry;
mod extensions;
pub(crate) mod find;
mod identity;
#[cfg(feature = "getrandom")]
mod issue;
#[cfg(feature = "getrandom")]
mod locations;
mod name;
mod path;
mod policy;
#[cfg(feature = "getrandom")]
mod profile;
mod request;
mod revocation;
mod scope;
pub(crate) mod signed;
pub(crate) mod time;
mod usage;

pub use alt_name::AltName;
pub use certificate::Certificate;
pub use credential::{Credential, Presented};
pub use crl::Crl;
pub use crl_entry::{Reason, Revocation};
#[cfg(feature = "pkcs7")]
pub(crate) use extensions::has_critical;
pub use find::Object;
#[cfg(feature = "getrandom")]
pub use issue::{Issuer, Template};
#[cfg(feature = "getrandom")]
pub use locations::Locations;
pub use name::Name;
pub use path::{PathRules, Purpose};
pub use policy::Policy;
#[cfg(feature = "getrandom")]
pub use profile::Profile;
pub use request::Request;
pub use time::show as format_time;
pub use usage::ExtendedUsage;
