//! The file that holds one share of a split key, with or without a password.
//!
//! It is a SEQUENCE of the UTF8String `jadeseal key share` and an OCTET STRING with the share. Under
//! a password that string has only the public facts, and an EncryptedPrivateKeyInfo follows with the
//! whole share as its plaintext.

use crate::asn1::{self, Fields, Node, OCTETS, SEQUENCE, UTF8};
use crate::keyfile::{password::Password, pkcs12};
use crate::limits::SizeLimit;
use crate::{Error, pem, saved};
use alloc::{format, string::String, vec::Vec};
use jadeseal::split::{self, Facts, Share};
use zeroize::Zeroizing;

const NAME: &[u8] = b"jadeseal key share";
const MALFORMED: Error = Error::Malformed("key share");

/// The fields of a share's file.
pub(crate) struct ShareFile<'a> {
    clear: &'a [u8],
    encrypted: Option<Node<'a>>,
}

fn about_share(error: split::Error) -> Error {
    match error {
        split::Error::Version(n) => Error::Unsupported(format!("a key share of version {n}")),
        _ => MALFORMED,
    }
}

impl<'a> ShareFile<'a> {
    pub(crate) fn recognise(der: &'a [u8]) -> Option<Self> {
        let mut fields = Fields(der).take(SEQUENCE)?.fields();
        fields.take(UTF8).filter(|name| name.value == NAME)?;
        let file = Self { clear: fields.take(OCTETS)?.value, encrypted: fields.take(SEQUENCE) };
        fields.end().map(|()| file)
    }

    pub(crate) fn is_encrypted(&self) -> bool {
        self.encrypted.is_some()
    }

    /// Under a password, nothing vouches for them.
    pub(crate) fn facts(&self) -> Result<Facts, Error> {
        match self.encrypted {
            Some(_) => Facts::from_bytes(self.clear).map_err(about_share),
            None => Ok(*self.open(None)?.facts()),
        }
    }

    fn open(&self, password: Option<&[u8]>) -> Result<Share, Error> {
        let Some(encrypted) = self.encrypted else {
            return Share::from_bytes(self.clear).map_err(about_share);
        };
        let (facts, password) = (self.facts()?, Password::or_empty(password).required());
        // One wrong password in 256 leaves good padding.
        let share = Share::from_bytes(&pkcs12::decrypt_key(encrypted.raw, &password)?);
        let share = share.map_err(|_| password.refused())?;
        let is_whole = *share.facts() == facts && self.clear.len() == Facts::LENGTH;
        if is_whole { Ok(share) } else { Err(MALFORMED) }
    }
}

/// Reads a share as DER, PEM, base64 or hex.
pub fn read(saved: &[u8], password: Option<&[u8]>) -> Result<Share, Error> {
    const WHAT: &str = "a share of a split key";
    let der = saved::document(saved, SizeLimit::File, WHAT)?;
    ShareFile::recognise(&der).ok_or(Error::Expected(WHAT))?.open(password)
}

fn file(clear: &[u8], encrypted: &[u8]) -> Zeroizing<Vec<u8>> {
    let clear = Zeroizing::new(asn1::octets(clear));
    Zeroizing::new(asn1::sequence(&[&asn1::element(UTF8, &[NAME]), &clear, encrypted]))
}

/// The share's file in binary.
#[cfg(feature = "getrandom")]
pub fn to_der(
    share: &Share,
    protection: Option<crate::Protection<'_>>,
) -> Result<Zeroizing<Vec<u8>>, Error> {
    let bytes = share.to_bytes();
    Ok(match protection {
        Some(protection) => file(&bytes[..Facts::LENGTH], &protection.encrypt(&bytes)?),
        None => file(&bytes, &[]),
    })
}

/// [`to_der`] in a `JADESEAL KEY SHARE` or `ENCRYPTED JADESEAL KEY SHARE` block.
#[cfg(feature = "getrandom")]
pub fn to_pem(
    share: &Share,
    protection: Option<crate::Protection<'_>>,
) -> Result<Zeroizing<String>, Error> {
    let label = protection.map_or("JADESEAL KEY SHARE", |_| "ENCRYPTED JADESEAL KEY SHARE");
    Ok(Zeroizing::new(pem::encode(label, &to_der(share, protection)?)))
}
