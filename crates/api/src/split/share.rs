//! Shares and their files.

use jadeseal::split::{self, Facts};
use jadeseal_pki::share as file;
use zeroize::Zeroizing;

use crate::{Error, KeyFormat, Protection, PublicKey, Result};

/// One side's part of a key. It never changes, is wiped when dropped, and threads may share it.
#[derive(Clone, Debug)]
pub struct Share(pub(super) split::Share);

impl Share {
    /// Reads a share's file, in any form that people save.
    pub fn read(saved: &[u8], password: Option<&[u8]>) -> Result<Self> {
        file::read(saved, password).map(Self).map_err(Error::about_key)
    }

    /// The share's file, in PEM or DER.
    pub fn export(
        &self,
        format: KeyFormat,
        protection: Option<Protection<'_>>,
    ) -> Result<Zeroizing<Vec<u8>>> {
        match format {
            KeyFormat::Der => Ok(file::to_der(&self.0, protection)?),
            KeyFormat::Pem => {
                Ok(std::mem::take(&mut *file::to_pem(&self.0, protection)?).into_bytes().into())
            }
            _ => Err(Error::argument("a share is written as PEM or DER")),
        }
    }

    /// The key, which no refresh changes.
    pub fn public_key(&self) -> PublicKey {
        super::public_key(&self.facts().public_key)
    }

    /// Its role, purpose, epoch and revision.
    pub fn facts(&self) -> &Facts {
        self.0.facts()
    }
}
