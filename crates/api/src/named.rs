//! The names and numbers by which other languages give an option.

use jadeseal::curve::CurveId;
use jadeseal::sm2::Layout;
use jadeseal_pki::{KeyCipher, KeyRole, Rule, SignatureFormat, Warning};

use crate::{Error, Kind, Result};

/// An option with a fixed set of values. A binding passes names or numbers through, so a new value
/// reaches every language from here.
pub trait Named: Copy + PartialEq + 'static {
    /// What the option is called in a message.
    const WHAT: &'static str;
    /// Each value with its name. Values are only ever added, at the end.
    const NAMES: &'static [(&'static str, Self)];

    /// The value with this name.
    fn from_name(name: &str) -> Result<Self> {
        let found = Self::NAMES.iter().find(|(known, _)| *known == name);
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = Self::NAMES.iter().map(|&(known, _)| known).collect();
            let names = names.join(", ");
            Error::argument(format!("unknown {} {name:?}: choose from {names}", Self::WHAT))
        })
    }

    /// The value with this number, which is its place in [`NAMES`](Self::NAMES) counted from 1.
    fn from_number(number: u32) -> Result<Self> {
        let found = Self::NAMES.get((number as usize).wrapping_sub(1));
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| Error::argument(format!("unknown {} {number}", Self::WHAT)))
    }

    /// The value's name, or `other` for one that this release has none for.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|&&(_, value)| value == self).map_or("other", |&(name, _)| name)
    }

    /// The value's number, or 0 for one that this release has none for.
    fn number(self) -> u32 {
        Self::NAMES.iter().position(|&(_, value)| value == self).map_or(0, |i| i as u32 + 1)
    }
}

macro_rules! named {
    ($type:ty, $what:literal: $($name:literal => $value:ident),* $(,)?) => {
        impl $crate::Named for $type {
            const WHAT: &'static str = $what;
            const NAMES: &'static [(&'static str, Self)] = &[$(($name, Self::$value)),*];
        }
    };
}
pub(crate) use named;

named!(CurveId, "curve": "sm2" => Sm2, "p256" => P256, "secp256k1" => Secp256k1);
named!(SignatureFormat, "encoding": "der" => Der, "raw" => Raw);
named!(KeyCipher, "cipher": "aes" => Aes, "sm4" => Sm4);
named!(Warning, "warning": "bare-number" => BareNumber, "no-mac" => NoMac, "outlives-issuer" => OutlivesIssuer);
named!(KeyRole, "role": "sign" => Sign, "encrypt" => Encrypt);
named!(Layout, "layout":
    "c1c3c2" => C1C3C2,
    "c1c2c3" => C1C2C3,
    "der" => Der,
    "bare-c1c3c2" => BareC1C3C2,
    "bare-c1c2c3" => BareC1C2C3,
    "compressed-c1c3c2" => CompressedC1C3C2,
    "compressed-c1c2c3" => CompressedC1C2C3,
);
named!(Kind, "kind":
    "argument" => Argument,
    "key" => Key,
    "password" => Password,
    "signature" => Signature,
    "ciphertext" => Ciphertext,
    "tag" => Tag,
    "exchange" => Exchange,
    "entropy" => Entropy,
    "backend" => Backend,
    "format" => Format,
    "rejected" => Rejected,
    "limit" => Limit,
    "memory" => Memory,
    "signer" => Signer,
    "token" => Token,
);
named!(Rule, "rule":
    "signature" => Signature,
    "signer-id" => SignerId,
    "unknown-issuer" => UnknownIssuer,
    "not-yet-valid" => NotYetValid,
    "expired" => Expired,
    "not-ca" => NotCa,
    "path-length" => PathLength,
    "key-usage" => KeyUsage,
    "name-constraint" => NameConstraint,
    "extension" => Extension,
    "revoked" => Revoked,
    "revocation-unknown" => RevocationUnknown,
    "search-limit" => SearchLimit,
    "content" => Content,
    "recipient" => Recipient,
    "policy" => Policy,
    "name" => Name,
    "signer" => Signer,
);
