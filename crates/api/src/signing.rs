//! Single signatures.

use jadeseal::Signature;
use jadeseal::curve::{CurveId, Sm2};
use jadeseal::digest::Digest;
use jadeseal::ecdsa::{self, EcdsaCurve};
use jadeseal::sm2::{self, SignerId};
use jadeseal_pki::{MessageHasher, SignatureFormat};

use crate::keys::{Variant, by_curve};
use crate::{Error, PrivateKey, PublicKey, Result, Signer};

/// How signatures are made and checked. The key's curve picks SM2 with SM3, or ECDSA with SHA-256.
///
/// The default is a message, DER, the default signer ID and a hedged nonce.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scheme<'a> {
    pub(crate) id: Option<&'a [u8]>,
    pub(crate) raw: bool,
    pub(crate) digest: bool,
    pub(crate) deterministic: bool,
    pub(crate) low_s: bool,
}

impl<'a> Scheme<'a> {
    /// The SM2 signer ID. `None` is `1234567812345678`, and ECDSA takes no other.
    #[must_use]
    pub fn id(self, id: Option<&'a [u8]>) -> Self {
        Self { id, ..self }
    }

    /// Strict DER, or r and s in 64 bytes.
    #[must_use]
    pub fn format(self, format: SignatureFormat) -> Self {
        Self { raw: format == SignatureFormat::Raw, ..self }
    }

    /// Whether the data is a digest: 32 bytes, or any number but zero in single ECDSA calls.
    #[must_use]
    pub fn prehashed(self, digest: bool) -> Self {
        Self { digest, ..self }
    }

    /// Whether the nonce is that of RFC 6979.
    #[must_use]
    pub fn deterministic(self, deterministic: bool) -> Self {
        Self { deterministic, ..self }
    }

    /// Whether ECDSA's s is at most n / 2, as Bitcoin and Ethereum require.
    #[must_use]
    pub fn low_s(self, low_s: bool) -> Self {
        Self { low_s, ..self }
    }

    /// Refuses options that do not suit a key on this curve, as every call would.
    pub fn check(&self, curve: CurveId) -> Result<()> {
        by_curve!(curve, self.sm2_id().map(drop), C => self.check_ecdsa::<C>())
    }

    /// Signs and encodes.
    pub fn sign(&self, key: &PrivateKey, data: &[u8]) -> Result<Vec<u8>> {
        let signature = by_curve!(key.curve(), self.sign_sm2(key, data), C => {
            let signer = self.ecdsa_signer::<C>(key)?;
            Ok(match (self.digest, self.deterministic) {
                (true, _) if data.is_empty() => Err(jadeseal::Error::EmptyDigest)?,
                (false, false) => signer.sign(data)?,
                (false, true) => signer.sign_deterministic(data),
                (true, false) => signer.sign_digest(data)?,
                (true, true) => signer.sign_digest_deterministic(data),
            })
        })?;
        Ok(self.encode(&signature))
    }

    /// Signs with a key that may be held elsewhere, and checks what comes back.
    pub fn sign_with(&self, signer: &dyn Signer, data: &[u8]) -> Result<Vec<u8>> {
        if self.deterministic || self.low_s {
            return Err(Error::argument("a signer chooses its own nonce and s"));
        }
        self.check(signer.public_key().curve())?;
        Ok(self.encode(&match self.digest {
            true => signer.sign_checked(whole_digest(data)?)?,
            false => signer.sign_message_checked(data, signer_id(self.id)?)?,
        }))
    }

    /// Decodes and verifies.
    pub fn verify(&self, key: &PublicKey, signature: &[u8], data: &[u8]) -> Result<()> {
        by_curve!(key.curve(), self.verify_sm2(key, signature, data), C => {
            self.check_ecdsa::<C>()?;
            let verifier = ecdsa::VerifyingKey::new(key.on::<C>()?);
            let verifier = if self.low_s { verifier.low_s() } else { verifier };
            let signature = self.decode(signature)?;
            match self.digest {
                true => Ok(verifier.verify_digest(data, &signature)?),
                false => Ok(verifier.verify(data, &signature)?),
            }
        })
    }

    /// e, the value that is signed: SM3 of Z and the message, or SHA-256 of the message.
    pub fn digest(&self, key: &PublicKey, data: &[u8]) -> Result<[u8; 32]> {
        let mut hasher = self.hasher(key)?;
        if self.digest {
            return whole_digest(data).copied();
        }
        hasher.update(data);
        Ok(hasher.finalize())
    }

    /// Starts [`digest`](Self::digest) for a message that comes in parts.
    pub fn hasher(&self, key: &PublicKey) -> Result<MessageHasher> {
        let id = match key.curve() {
            CurveId::Sm2 => self.sm2_id()?,
            _ => self.id.map(SignerId::new).transpose()?,
        };
        Ok(key.any().hasher(id)?)
    }

    /// Z, the hash of the signer ID and an SM2 key.
    pub fn z(&self, key: &PublicKey) -> Result<[u8; 32]> {
        Ok(self.sm2_id()?.unwrap_or_default().z(Sm2::public(key.any())?))
    }

    /// The most bytes in a signature.
    pub fn max_length(&self) -> usize {
        if self.raw { 64 } else { 72 }
    }

    /// The signature's bytes.
    pub fn encode(&self, signature: &Signature) -> Vec<u8> {
        if self.raw { signature.to_bytes().to_vec() } else { signature.to_der() }
    }

    /// Reads the bytes in this scheme's format and no other.
    pub fn decode(&self, bytes: &[u8]) -> Result<Signature> {
        let wrong_length = |_| jadeseal_pki::Error::SignatureLength(bytes.len());
        match self.raw {
            true => Ok(bytes.try_into().map_err(wrong_length)?),
            false => Ok(Signature::from_der(bytes)?),
        }
    }

    fn sign_sm2(&self, key: &PrivateKey, data: &[u8]) -> Result<Signature> {
        let signer = key.sm2_signer()?;
        let digest = match self.sm2_id()? {
            _ if self.digest => *whole_digest(data)?,
            None => signer.hasher().chain_update(data).finalize().into(),
            Some(_) => self.digest(&key.public_key(), data)?,
        };
        match self.deterministic {
            true => Ok(signer.sign_digest_deterministic(&digest)),
            false => Ok(signer.sign_digest(&digest)?),
        }
    }

    fn verify_sm2(&self, key: &PublicKey, signature: &[u8], data: &[u8]) -> Result<()> {
        let id = self.sm2_id()?.unwrap_or_default();
        let verifier = sm2::VerifyingKey::with_id(key.on::<Sm2>()?, id);
        match self.digest {
            true => Ok(verifier.verify_digest(whole_digest(data)?, &self.decode(signature)?)?),
            false => Ok(verifier.verify(data, &self.decode(signature)?)?),
        }
    }

    /// The ID, unless it is the default one, whose Z a signer keeps.
    pub(crate) fn sm2_id(&self) -> Result<Option<SignerId<'a>>> {
        if self.low_s {
            return Err(Error::argument("low s applies to ECDSA, not to SM2"));
        }
        if self.digest && self.id.is_some() {
            return Err(Error::argument("a signer ID plays no part when the digest is given"));
        }
        Ok(self.id.map(SignerId::new).transpose()?.filter(|&id| id != SignerId::DEFAULT))
    }

    pub(crate) fn check_ecdsa<C: EcdsaCurve>(&self) -> Result<()> {
        self.id.map_or(Ok(()), |_| Err(jadeseal_pki::Error::IdWithEcdsa(C::ID).into()))
    }

    pub(crate) fn ecdsa_signer<C: EcdsaCurve + Variant>(
        &self,
        key: &PrivateKey,
    ) -> Result<ecdsa::SigningKey<C>> {
        self.check_ecdsa::<C>()?;
        let signer = ecdsa::SigningKey::new(C::private(key.any())?);
        Ok(if self.low_s { signer.low_s() } else { signer })
    }
}

/// A signer ID as other languages give it: nothing for the default, or else its bytes.
pub fn signer_id(id: Option<&[u8]>) -> Result<SignerId<'_>> {
    Ok(id.map(SignerId::new).transpose()?.unwrap_or_default())
}

pub(crate) fn whole_digest(data: &[u8]) -> Result<&[u8; 32]> {
    Ok(data.try_into().map_err(|_| jadeseal_pki::Error::DigestLength(data.len()))?)
}
