//! A private key that signs or decrypts, from a file or in a token.

use crate::certificates::{load_all, load_credential};
use crate::failure::{Failure, Result};
use crate::keys::{KeyArgs, SIGNING, Wanted, require_sm2};
use crate::token;
use jadeseal_api::token::TokenKey;
use jadeseal_api::x509::Certificate;
use jadeseal_api::{Decrypter, PrivateKey, Signer};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub enum HeldKey {
    File(PrivateKey),
    Token(TokenKey),
}

impl HeldKey {
    pub fn open(path: &Path, keys: &KeyArgs, wanted: Wanted) -> Result<Self> {
        match token::uri(path) {
            Some(uri) => token::open(uri, keys.token_options(wanted)?).map(Self::Token),
            None => keys.private(path, wanted).map(Self::File),
        }
    }

    /// A signing key with the certificates in `files`, or if there are none, with those beside it.
    pub fn with_certificates(
        path: &Path,
        files: &[PathBuf],
        keys: &KeyArgs,
    ) -> Result<(Self, Vec<Certificate>)> {
        let Some(uri) = token::uri(path) else {
            return load_credential(path, files, keys, SIGNING)
                .map(|(key, all)| (Self::File(key), all));
        };
        let (given, key) =
            (load_all(files, keys)?, token::open(uri, keys.token_options(SIGNING)?)?);
        let certificates = if files.is_empty() { key.certificates().to_vec() } else { given };
        if certificates.is_empty() {
            return Err(Failure::new("the token holds no certificate for the key")
                .hint("give it with --cert"));
        }
        Ok((Self::Token(key), certificates))
    }

    pub fn signer(&self) -> &dyn Signer {
        match self {
            Self::File(key) => key,
            Self::Token(key) => key,
        }
    }
}

pub fn decrypter(path: &Path, keys: &KeyArgs, wanted: Wanted) -> Result<Arc<dyn Decrypter>> {
    let key = HeldKey::open(path, keys, wanted)?;
    require_sm2(path, key.signer().public_key().curve())?;
    Ok(match key {
        HeldKey::File(key) => Arc::new(key),
        HeldKey::Token(key) => Arc::new(key),
    })
}
