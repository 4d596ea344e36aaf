//! The hashes by which a message names a certificate or a time stamp its data.

use crate::{Error, oid};
use alloc::{boxed::Box, format, vec::Vec};
use jadeseal::sm3::Sm3;
use sha1::Sha1;
use sha2::digest::DynDigest;
use sha2::{Sha224, Sha256, Sha384, Sha512};

/// SM3's own OID, and the siblings that writers put in its place.
pub(crate) fn is_sm3(dotted: &str) -> bool {
    matches!(dotted, oid::SM3 | oid::SM3_WITHOUT_KEY | oid::HMAC_SM3 | oid::SM2_WITH_SM3)
}

pub(crate) struct Hash(Box<dyn DynDigest + Send + Sync>, usize);

impl Hash {
    pub(crate) fn named(dotted: &str) -> Result<Self, Error> {
        let state: Box<dyn DynDigest + Send + Sync> = match dotted {
            _ if is_sm3(dotted) => Box::new(Sm3::default()),
            oid::SHA1 => Box::new(Sha1::default()),
            oid::SHA224 => Box::new(Sha224::default()),
            oid::SHA256 => Box::new(Sha256::default()),
            oid::SHA384 => Box::new(Sha384::default()),
            oid::SHA512 => Box::new(Sha512::default()),
            _ => return Err(Error::Unsupported(format!("the hash {dotted}"))),
        };
        let length = state.output_size();
        Ok(Self(state, length))
    }

    pub(crate) fn update(&mut self, part: &[u8]) {
        self.0.update(part);
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        let mut digest = alloc::vec![0; self.1];
        self.0.finalize_into_reset(&mut digest).expect("the length is the hash's own");
        digest
    }
}
