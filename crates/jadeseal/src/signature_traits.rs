//! The `signature` crate's traits, over the inherent methods.

use digest::Digest;
use rand_core::TryCryptoRng;
use sha2::Sha256;
use signature::hazmat::{PrehashVerifier, RandomizedPrehashSigner};
use signature::{
    DigestVerifier, Error, Keypair, RandomizedDigestSigner, RandomizedSigner, Verifier,
};

use crate::curve::Sm2;
use crate::ecdsa::{self, EcdsaCurve};
use crate::sm3::Sm3;
use crate::{AsPublicKey, PublicKey, Signature, sm2};

/// `$hasher` starts a message's hash, and `$digest` turns a slice into what the scheme signs.
macro_rules! scheme {
    ([$($signer_bounds:tt)*] $signer:ty, [$($key_bounds:tt)*] $verifier:ty,
     $hash:ty, |$key:pat_param| $hasher:expr, |$bytes:ident| $digest:expr) => {
        impl<$($signer_bounds)*> RandomizedPrehashSigner<Signature> for $signer {
            fn sign_prehash_with_rng<R: TryCryptoRng + ?Sized>(
                &self,
                rng: &mut R,
                $bytes: &[u8],
            ) -> Result<Signature, Error> {
                Ok(self.sign_digest_with_rng(rng, $digest)?)
            }
        }

        impl<$($signer_bounds)*> RandomizedDigestSigner<$hash, Signature> for $signer {
            fn try_sign_digest_with_rng<R: TryCryptoRng + ?Sized, F: Fn(&mut $hash) -> Result<(), Error>>(
                &self,
                rng: &mut R,
                write: F,
            ) -> Result<Signature, Error> {
                let $key = self;
                let mut hasher = $hasher;
                write(&mut hasher)?;
                self.sign_prehash_with_rng(rng, &hasher.finalize())
            }
        }

        impl<$($signer_bounds)*> RandomizedSigner<Signature> for $signer {
            fn try_sign_with_rng<R: TryCryptoRng + ?Sized>(
                &self,
                rng: &mut R,
                message: &[u8],
            ) -> Result<Signature, Error> {
                Ok(self.sign_with_rng(rng, message)?)
            }
        }

        #[cfg(feature = "getrandom")]
        impl<$($signer_bounds)*> signature::Signer<Signature> for $signer {
            fn try_sign(&self, message: &[u8]) -> Result<Signature, Error> {
                Ok(self.sign(message)?)
            }
        }

        #[cfg(feature = "getrandom")]
        impl<$($signer_bounds)*> signature::DigestSigner<$hash, Signature> for $signer {
            fn try_sign_digest<F: Fn(&mut $hash) -> Result<(), Error>>(&self, write: F) -> Result<Signature, Error> {
                self.try_sign_digest_with_rng(&mut getrandom::SysRng, write)
            }
        }

        #[cfg(feature = "getrandom")]
        impl<$($signer_bounds)*> signature::hazmat::PrehashSigner<Signature> for $signer {
            fn sign_prehash(&self, digest: &[u8]) -> Result<Signature, Error> {
                self.sign_prehash_with_rng(&mut getrandom::SysRng, digest)
            }
        }

        impl<$($key_bounds)*> PrehashVerifier<Signature> for $verifier {
            fn verify_prehash(&self, $bytes: &[u8], signature: &Signature) -> Result<(), Error> {
                Ok(self.verify_digest($digest, signature)?)
            }
        }

        impl<$($key_bounds)*> DigestVerifier<$hash, Signature> for $verifier {
            fn verify_digest<F: Fn(&mut $hash) -> Result<(), Error>>(
                &self,
                write: F,
                signature: &Signature,
            ) -> Result<(), Error> {
                let $key = self;
                let mut hasher = $hasher;
                write(&mut hasher)?;
                self.verify_prehash(&hasher.finalize(), signature)
            }
        }

        impl<$($key_bounds)*> Verifier<Signature> for $verifier {
            fn verify(&self, message: &[u8], signature: &Signature) -> Result<(), Error> {
                Ok(self.verify(message, signature)?)
            }
        }
    };
}

scheme!(
    [] sm2::SigningKey, [K: AsPublicKey<Curve = Sm2>] sm2::VerifyingKey<K>,
    Sm3, |key| key.hasher(), |bytes| bytes.try_into().map_err(Error::from_source)?
);
scheme!(
    [C: EcdsaCurve] ecdsa::SigningKey<C>, [K: AsPublicKey<Curve: EcdsaCurve>] ecdsa::VerifyingKey<K>,
    Sha256, |_| Sha256::new(), |bytes| bytes
);

impl Keypair for sm2::SigningKey {
    type VerifyingKey = sm2::VerifyingKey;

    fn verifying_key(&self) -> Self::VerifyingKey {
        *self.verifying_key()
    }
}

impl<C: EcdsaCurve> Keypair for ecdsa::SigningKey<C> {
    type VerifyingKey = ecdsa::VerifyingKey<PublicKey<C>>;

    fn verifying_key(&self) -> Self::VerifyingKey {
        self.verifying_key()
    }
}
