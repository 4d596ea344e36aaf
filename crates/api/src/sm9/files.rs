//! Reading and writing keys.

use jadeseal_pki::sm9::{KeyParts, KeyToWrite, role_of};
use jadeseal_sm9::{
    DecryptionKey, EncryptionMasterKey, EncryptionMasterPublicKey, SigningKey, SigningMasterKey,
    SigningMasterPublicKey,
};
use zeroize::Zeroizing;

use super::keys::{ByRole, either, unusable};
use super::{MasterKey, MasterPublicKey, UserKey};
use crate::{Error, KeyOptions, KeyRole, Protection, Result, formats};

/// How a key is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyFormat {
    /// PKCS#8, or GmSSL's form of a master public key, as text.
    Pem,
    /// The same in binary.
    Der,
    /// The number in 32 bytes, or the point in 65 or 129.
    Raw,
    /// The number or point alone, as the INTEGER or BIT STRING of GB/T 41389.
    Asn1,
}

fn parts(saved: &[u8], options: KeyOptions<'_>) -> Result<KeyParts> {
    KeyParts::read(saved, options).map_err(Error::about_key)
}

fn other_kind(found: &KeyParts, wanted: &str) -> Error {
    let found = match found {
        KeyParts::Master { .. } => "a master key",
        KeyParts::MasterPublic(_) => "a master public key",
        KeyParts::User { .. } => "a user's key",
        _ => "a bare point",
    };
    unusable(&format!("it holds {found}, but {wanted} is needed"))
}

fn export(
    key: KeyToWrite<'_>,
    raw: &[u8],
    format: KeyFormat,
    protection: Option<Protection<'_>>,
) -> Result<Zeroizing<Vec<u8>>> {
    let der = match (format, protection) {
        (KeyFormat::Raw, None) => return Ok(raw.to_vec().into()),
        (KeyFormat::Asn1, None) => return Ok(key.to_bare_der()),
        (KeyFormat::Raw | KeyFormat::Asn1, _) => {
            return Err(Error::argument("this format cannot have a password"));
        }
        (_, None) => key.to_der(),
        (_, Some(protection)) => key.to_encrypted_der(protection)?.into(),
    };
    if format == KeyFormat::Der {
        return Ok(der);
    }
    Ok(std::mem::take(&mut *key.to_pem(&der, protection.is_some())).into_bytes().into())
}

impl MasterKey {
    /// Reads a key in any [`KeyFormat`], in binary, PEM, hex or base64. A bare number needs the
    /// options' role.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self> {
        Self::from_parts(parts(saved, options)?)
    }

    fn from_parts(parts: KeyParts) -> Result<Self> {
        let KeyParts::Master { number, role, public } = parts else {
            return Err(other_kind(&parts, "a master key"));
        };
        let key = Self(match role {
            Some(KeyRole::Sign) => ByRole::Sign(SigningMasterKey::from_bytes(&number)?),
            Some(_) => ByRole::Encrypt(EncryptionMasterKey::from_bytes(&number)?),
            None => return Err(unusable("a bare number needs a role: sign or encrypt")),
        });
        if public.is_some_and(|stored| stored != key.public_key().point()) {
            return Err(formats::Error::KeyMismatch.into());
        }
        Ok(key)
    }

    /// Writes the key. GmSSL reads PEM that is protected by SM4.
    pub fn export(
        &self,
        format: KeyFormat,
        protection: Option<Protection<'_>>,
    ) -> Result<Zeroizing<Vec<u8>>> {
        let (number, public) = (either!(&self.0, key => key.to_bytes()), self.public_key().point());
        export(KeyToWrite::Master(&number, &public), &*number, format, protection)
    }
}

impl MasterPublicKey {
    /// Reads a key in any [`KeyFormat`], in binary, PEM, hex or base64. It derives nothing from a
    /// password, so it suits what another party sends.
    pub fn read(saved: &[u8]) -> Result<Self> {
        match KeyParts::read(saved, KeyOptions::new()) {
            Ok(KeyParts::MasterPublic(point)) => Self::from_point(&point),
            Ok(KeyParts::Point(point)) => Self::from_point(&point),
            Ok(other) => Err(other_kind(&other, "a master public key")),
            Err(formats::Error::PasswordNeeded) => {
                Err(unusable("it holds a private key, but a master public key is needed"))
            }
            Err(error) => Err(Error::about_key(error)),
        }
    }

    /// Like [`read`](Self::read), but also takes the public key out of a master key or a user's.
    pub fn read_any(saved: &[u8], options: KeyOptions<'_>) -> Result<Self> {
        match parts(saved, options)? {
            KeyParts::MasterPublic(point) | KeyParts::User { public: point, .. } => {
                Self::from_point(&point)
            }
            KeyParts::Point(point) => Self::from_point(&point),
            master => Ok(MasterKey::from_parts(master)?.public_key()),
        }
    }

    fn from_point(point: &[u8]) -> Result<Self> {
        Ok(Self(match role_of(point) {
            KeyRole::Sign => ByRole::Sign(SigningMasterPublicKey::from_bytes(point)?),
            _ => ByRole::Encrypt(EncryptionMasterPublicKey::from_bytes(point)?),
        }))
    }

    fn point(&self) -> Vec<u8> {
        either!(&self.0, key => key.to_bytes().to_vec())
    }

    /// Writes the key.
    pub fn export(&self, format: KeyFormat) -> Vec<u8> {
        let point = self.point();
        let written = export(KeyToWrite::MasterPublic(&point), &point, format, None);
        written.expect("only a password can fail").to_vec()
    }
}

impl UserKey {
    /// Reads a key in any [`KeyFormat`], in binary, PEM, hex or base64.
    ///
    /// A bare point needs `master`. If the file has its own, `master` must be that one, and the key
    /// then shares its tables.
    pub fn read(
        saved: &[u8],
        options: KeyOptions<'_>,
        master: Option<&MasterPublicKey>,
    ) -> Result<Self> {
        let (point, master) = match (parts(saved, options)?, master) {
            (KeyParts::User { point, public }, None) => {
                (point, MasterPublicKey::from_point(&public)?)
            }
            (KeyParts::User { public, .. }, Some(given)) if public != given.point() => {
                return Err(unusable("it was issued under another master key"));
            }
            (KeyParts::User { point, .. } | KeyParts::Point(point), Some(given)) => {
                (point, given.clone())
            }
            (KeyParts::Point(_), None) => {
                return Err(unusable("a bare point needs its master public key"));
            }
            (other, _) => return Err(other_kind(&other, "a user's key")),
        };
        Ok(Self(match &master.0 {
            ByRole::Sign(master) => ByRole::Sign(SigningKey::from_bytes(&point, master)?),
            ByRole::Encrypt(master) => ByRole::Encrypt(DecryptionKey::from_bytes(&point, master)?),
        }))
    }

    /// Writes the key. PEM and DER include the master public key, and GmSSL reads PEM that is
    /// protected by SM4.
    pub fn export(
        &self,
        format: KeyFormat,
        protection: Option<Protection<'_>>,
    ) -> Result<Zeroizing<Vec<u8>>> {
        let point = Zeroizing::new(either!(&self.0, key => key.to_bytes().to_vec()));
        export(
            KeyToWrite::User(&point, &self.master_public_key().point()),
            &point,
            format,
            protection,
        )
    }
}
