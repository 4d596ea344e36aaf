//! Single signatures.

use jadeseal::Signature;
use jadeseal::curve::Sm2;
use jadeseal::digest::Digest;
use jadeseal::ecdsa::{self, EcdsaCurve};
use jadeseal::sm2::{self, SignerId};
use jadeseal_pki::{AnyPublicKey, Error};

use crate::key::{Variant, by_curve};
use crate::{Fault, Key, Result};

/// How signatures are made and checked. The key's curve picks SM2 or ECDSA.
#[derive(Clone, Copy, Default)]
pub struct Scheme<'a> {
    /// The SM2 signer ID, if not the default.
    pub id: Option<&'a [u8]>,
    /// 64 bytes instead of DER.
    pub raw: bool,
    /// The data is a digest, not a message.
    pub digest: bool,
    /// The nonce of RFC 6979.
    pub deterministic: bool,
    /// ECDSA's s is at most n / 2.
    pub low_s: bool,
}

impl<'a> Scheme<'a> {
    /// Signs and encodes.
    pub fn sign(&self, key: &Key, data: &[u8]) -> Result<Vec<u8>> {
        let signature = by_curve!(key.any().curve(), self.sign_sm2(key, data), C => {
            let signer = self.ecdsa_signer::<C>(key)?;
            Ok(match (self.digest, self.deterministic) {
                (false, false) => signer.sign(data)?,
                (false, true) => signer.sign_deterministic(data),
                (true, false) => signer.sign_digest(data)?,
                (true, true) => signer.sign_digest_deterministic(data),
            })
        })?;
        Ok(self.encode(&signature))
    }

    /// Decodes and verifies.
    pub fn verify(&self, key: &AnyPublicKey, signature: &[u8], data: &[u8]) -> Result<()> {
        by_curve!(key.curve(), self.verify_sm2(key, signature, data), C => {
            self.check_ecdsa::<C>()?;
            let verifier = ecdsa::VerifyingKey::new(C::public(key)?);
            let verifier = if self.low_s { verifier.low_s() } else { verifier };
            let signature = self.decode(signature)?;
            match self.digest {
                true => Ok(verifier.verify_digest(data, &signature)?),
                false => Ok(verifier.verify(data, &signature)?),
            }
        })
    }

    fn sign_sm2(&self, key: &Key, data: &[u8]) -> Result<Signature> {
        let signer = key.sm2_signer()?;
        let digest = match self.sm2_id()? {
            _ if self.digest => *whole_digest(data)?,
            None => signer.hasher().chain_update(data).finalize().into(),
            Some(id) => {
                let named = sm2::VerifyingKey::with_id(key.sm2()?.public_key(), id);
                named.hasher().chain_update(data).finalize().into()
            }
        };
        match self.deterministic {
            true => Ok(signer.sign_digest_deterministic(&digest)),
            false => Ok(signer.sign_digest(&digest)?),
        }
    }

    fn verify_sm2(&self, key: &AnyPublicKey, signature: &[u8], data: &[u8]) -> Result<()> {
        let id = self.sm2_id()?.unwrap_or_default();
        let verifier = sm2::VerifyingKey::with_id(Sm2::public(key)?, id);
        match self.digest {
            true => Ok(verifier.verify_digest(whole_digest(data)?, &self.decode(signature)?)?),
            false => Ok(verifier.verify(data, &self.decode(signature)?)?),
        }
    }

    /// The ID, unless it is the default one, whose Z a signer keeps.
    pub(crate) fn sm2_id(&self) -> Result<Option<SignerId<'a>>> {
        if self.low_s {
            return Err(Fault::argument("low s applies to ECDSA, not to SM2"));
        }
        if self.digest && self.id.is_some() {
            return Err(Fault::argument("a signer ID plays no part when the digest is given"));
        }
        Ok(self.id.map(SignerId::new).transpose()?.filter(|&id| id != SignerId::DEFAULT))
    }

    pub(crate) fn check_ecdsa<C: EcdsaCurve>(&self) -> Result<()> {
        self.id.map_or(Ok(()), |_| Err(Error::IdWithEcdsa(C::ID).into()))
    }

    pub(crate) fn ecdsa_signer<C: EcdsaCurve + Variant>(
        &self,
        key: &Key,
    ) -> Result<ecdsa::SigningKey<C>> {
        self.check_ecdsa::<C>()?;
        let signer = ecdsa::SigningKey::new(C::private(key)?);
        Ok(if self.low_s { signer.low_s() } else { signer })
    }

    /// The signature's bytes.
    pub fn encode(&self, signature: &Signature) -> Vec<u8> {
        if self.raw { signature.to_bytes().to_vec() } else { signature.to_der() }
    }

    pub(crate) fn decode(&self, bytes: &[u8]) -> Result<Signature> {
        match self.raw {
            true => Ok(bytes.try_into().map_err(|_| Error::SignatureLength(bytes.len()))?),
            false => Ok(Signature::from_der(bytes)?),
        }
    }
}

pub(crate) fn whole_digest(data: &[u8]) -> Result<&[u8; 32]> {
    Ok(data.try_into().map_err(|_| Error::DigestLength(data.len()))?)
}
