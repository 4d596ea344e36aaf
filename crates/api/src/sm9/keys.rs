//! The three kinds of key, each in either role.

use jadeseal_sm9::{
    DecryptionKey, EncryptionMasterKey, EncryptionMasterPublicKey, Identity, SigningKey,
    SigningMasterKey, SigningMasterPublicKey,
};

use crate::{Error, KeyRole, Kind, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ByRole<S, E> {
    Sign(S),
    Encrypt(E),
}

/// Evaluates one expression for either role's key. With `wrap`, the result keeps the role.
macro_rules! either {
    ($key:expr, $name:ident => wrap $body:expr) => {
        match $key {
            ByRole::Sign($name) => ByRole::Sign($body),
            ByRole::Encrypt($name) => ByRole::Encrypt($body),
        }
    };
    ($key:expr, $name:ident => $body:expr) => {
        match $key {
            ByRole::Sign($name) => $body,
            ByRole::Encrypt($name) => $body,
        }
    };
}
pub(super) use either;

impl<S, E> ByRole<S, E> {
    fn role(&self) -> KeyRole {
        if matches!(self, Self::Sign(_)) { KeyRole::Sign } else { KeyRole::Encrypt }
    }

    pub(super) fn signing(&self) -> Result<&S> {
        let Self::Sign(key) = self else {
            return Err(unusable("it is for encryption, not signatures"));
        };
        Ok(key)
    }

    pub(super) fn encryption(&self) -> Result<&E> {
        let Self::Encrypt(key) = self else {
            return Err(unusable("it is for signatures, not encryption"));
        };
        Ok(key)
    }
}

pub(super) fn unusable(why: &str) -> Error {
    Error::new(Kind::Key, format!("cannot use the key: {why}"))
}

/// A key centre's secret, from which it issues users' keys.
#[derive(Clone, Debug)]
pub struct MasterKey(pub(super) ByRole<SigningMasterKey, EncryptionMasterKey>);

/// What verifies signatures from, or encrypts to, every user of one key centre. It builds tables as
/// it is used, and its clones share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MasterPublicKey(pub(super) ByRole<SigningMasterPublicKey, EncryptionMasterPublicKey>);

/// One user's private key. It does not record whose it is.
#[derive(Clone, Debug)]
pub struct UserKey(pub(super) ByRole<SigningKey, DecryptionKey>);

impl MasterKey {
    /// A new key from the system's random source.
    pub fn generate(role: KeyRole) -> Result<Self> {
        Ok(Self(match role {
            KeyRole::Sign => ByRole::Sign(SigningMasterKey::generate()?),
            _ => ByRole::Encrypt(EncryptionMasterKey::generate()?),
        }))
    }

    /// What it is for.
    pub fn role(&self) -> KeyRole {
        self.0.role()
    }

    /// The key to publish.
    pub fn public_key(&self) -> MasterPublicKey {
        MasterPublicKey(either!(&self.0, key => wrap key.public_key().clone()))
    }

    /// The key of the user with this identity. It is the same each time.
    pub fn issue(&self, identity: Identity) -> Result<UserKey> {
        Ok(UserKey(either!(&self.0, key => wrap key.issue(identity)?)))
    }
}

impl MasterPublicKey {
    /// What it is for.
    pub fn role(&self) -> KeyRole {
        self.0.role()
    }
}

impl UserKey {
    /// What it is for.
    pub fn role(&self) -> KeyRole {
        self.0.role()
    }

    /// The public key of the centre that issued it.
    pub fn master_public_key(&self) -> MasterPublicKey {
        MasterPublicKey(either!(&self.0, key => wrap key.master_public_key().clone()))
    }

    /// Checks that it was issued for this identity.
    pub fn check_identity(&self, identity: Identity) -> Result<()> {
        Ok(either!(&self.0, key => key.check_identity(identity))?)
    }
}
