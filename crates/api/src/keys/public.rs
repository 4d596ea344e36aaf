//! Public keys.

use std::fmt;
use std::hash::{Hash, Hasher};

use jadeseal::AsPublicKey;
use jadeseal::curve::CurveId;
use jadeseal_pki::{AnyPublicKey, KeyOptions, Warning};
use once_cell::race::OnceBox;
use pkcs8::SubjectPublicKeyInfoRef;
use pkcs8::der::Decode;

use super::KeyFormat;
use super::curves::{Prepared, Variant, by_curve};
use crate::{Error, Kind, Result};

/// A public key on any curve. Two are equal if their points are, whether prepared or not.
#[derive(Clone)]
pub struct PublicKey {
    any: AnyPublicKey,
    prepared: Option<Box<Prepared>>,
}

impl From<AnyPublicKey> for PublicKey {
    fn from(any: AnyPublicKey) -> Self {
        Self { any, prepared: None }
    }
}

impl PublicKey {
    /// Takes a point of 65, 64 or 33 bytes.
    #[inline]
    pub fn from_bytes(curve: CurveId, point: &[u8]) -> Result<Self> {
        Ok(AnyPublicKey::from_bytes(curve, point).map_err(Error::about_key)?.into())
    }

    /// Reads a public key or a certificate, in any form that people save. A bare point is taken to
    /// be on `curve`. It refuses private keys and derives nothing from a password, so it is the
    /// call for whatever another party sends. A certificate is not validated.
    pub fn read(saved: &[u8], curve: CurveId) -> Result<Self> {
        Ok(AnyPublicKey::read_public(saved, curve).map_err(Error::about_key)?.into())
    }

    /// Like [`read`](Self::read), but also takes the public half of a private key. Pass the warnings
    /// on to the user: a bare number may be half a public key.
    pub fn read_any(saved: &[u8], options: KeyOptions<'_>) -> Result<(Self, Vec<Warning>)> {
        let (key, warnings) =
            AnyPublicKey::read_with_warnings(saved, options).map_err(Error::about_key)?;
        Ok((key.into(), warnings))
    }

    /// Reads a SubjectPublicKeyInfo in DER, and nothing else.
    pub fn from_der(der: &[u8]) -> Result<Self> {
        // A server may parse a key for each signature, and nearly all are in the form that we write.
        let (head, point) = der.split_at(der.len().saturating_sub(65));
        if let Some(&(curve, _)) = usual_heads().iter().find(|(_, usual)| usual == head) {
            return Self::from_bytes(curve, point);
        }
        SubjectPublicKeyInfoRef::from_der(der).map_err(|_| {
            Error::new(Kind::Key, "the bytes are not a SubjectPublicKeyInfo in DER")
        })?;
        Self::read(der, CurveId::Sm2)
    }

    /// The same key with a table of its multiples, which speeds up verification and encryption. The
    /// table repays its making after about a dozen uses, and clones share it.
    pub fn prepare(&self) -> Result<Self> {
        if self.is_prepared() {
            return Ok(self.clone());
        }
        let prepared: Result<_> =
            by_curve!(self.curve(), C => Ok(C::prepare(C::public(&self.any)?)));
        Ok(Self { any: self.any, prepared: Some(Box::new(prepared?)) })
    }

    /// Whether it has the table.
    pub fn is_prepared(&self) -> bool {
        self.prepared.is_some()
    }

    /// The key's curve.
    pub fn curve(&self) -> CurveId {
        self.any.curve()
    }

    /// The key as certificates and the crates underneath take it.
    pub fn any(&self) -> &AnyPublicKey {
        &self.any
    }

    /// The byte 04, x and y.
    pub fn to_uncompressed(&self) -> [u8; 65] {
        self.any.to_uncompressed()
    }

    /// A SubjectPublicKeyInfo.
    pub fn to_der(&self) -> Vec<u8> {
        self.any.to_der()
    }

    /// The key in this format.
    pub fn export(&self, format: KeyFormat) -> Result<Vec<u8>> {
        self.export_to(format, <[u8]>::to_vec)
    }

    /// Lends [`export`](Self::export)'s bytes to `take`. A point needs no allocation.
    #[inline]
    pub fn export_to<T>(&self, format: KeyFormat, take: impl FnOnce(&[u8]) -> T) -> Result<T> {
        Ok(match format {
            KeyFormat::Pem => take(self.any.to_pem().as_bytes()),
            KeyFormat::Der => take(&self.to_der()),
            KeyFormat::Raw => take(&self.any.to_uncompressed()),
            KeyFormat::Compressed => take(&self.any.to_compressed()),
            KeyFormat::Sec1 => return Err(Error::argument("SEC1 is a format for private keys")),
        })
    }

    /// The key for the core's calls on its curve, with its table if it has one.
    pub(crate) fn on<C: Variant>(&self) -> Result<&dyn AsPublicKey<Curve = C>> {
        match self.prepared.as_deref().and_then(C::prepared) {
            Some(prepared) => Ok(prepared),
            None => Ok(C::public(&self.any)?),
        }
    }
}

/// What stands before the point in each curve's SubjectPublicKeyInfo.
fn usual_heads() -> &'static [(CurveId, Vec<u8>)] {
    static HEADS: OnceBox<Vec<(CurveId, Vec<u8>)>> = OnceBox::new();
    let head = |&curve: &CurveId| {
        let generator = [curve.parameters().gx, curve.parameters().gy];
        let der = AnyPublicKey::from_bytes(curve, generator.as_flattened()).ok()?.to_der();
        Some((curve, der[..der.len() - 65].to_vec()))
    };
    HEADS.get_or_init(|| Box::new(CurveId::ALL.iter().filter_map(head).collect()))
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.any == other.any
    }
}

impl Eq for PublicKey {}

impl Hash for PublicKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_uncompressed().hash(state);
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.any.fmt(f)
    }
}
