//! What a reader accepted, but its user should hear of.

use core::fmt;

/// A doubt about a file that was read or made. `Display` states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A bare number stood where a public key is wanted, and was read as a private key.
    BareNumber,
    /// A PKCS#12 store has no MAC.
    NoMac,
    /// A new certificate lasts longer than that of its CA.
    OutlivesIssuer,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BareNumber => {
                "a bare number was read as a private key, but it may be half a public key: if it \
                 is x alone, anyone who knows x holds the key that was used; give x and y together"
            }
            Self::OutlivesIssuer => {
                "the certificate outlives its CA's, and will be refused from the day that one expires"
            }
            Self::NoMac => {
                "the PKCS#12 store has no MAC, so anyone could have changed what it holds"
            }
        })
    }
}
