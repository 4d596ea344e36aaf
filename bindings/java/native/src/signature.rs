//! SM2 and ECDSA signatures of digests, and batches of messages.

use jadeseal::batch::{self, ToVerify};
use jadeseal::curve::{P256, Secp256k1};
use jadeseal::sm2::{self, SignerId};
use jadeseal::{Error, Signature, ecdsa};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey};

use crate::failure::{Failure, Result};
use crate::jvm::{Bytes, Copied, Rows};
use crate::keys::from_point;
use crate::state::{Flat, State};

pub enum Signer {
    Sm2(sm2::SigningKey),
    P256(ecdsa::SigningKey<P256>),
    Secp256k1(ecdsa::SigningKey<Secp256k1>),
}

// SAFETY: a signer is numbers and a hash state, and never changes.
unsafe impl Flat for Signer {}

impl Signer {
    pub fn new(key: &AnyPrivateKey) -> Self {
        match key {
            AnyPrivateKey::Sm2(key) => Self::Sm2(sm2::SigningKey::new(key)),
            AnyPrivateKey::P256(key) => Self::P256(ecdsa::SigningKey::new(key)),
            AnyPrivateKey::Secp256k1(key) => Self::Secp256k1(ecdsa::SigningKey::new(key)),
            _ => unreachable!("Java holds keys of three curves"),
        }
    }
}

fn sm3_digest(digest: &[u8]) -> Result<&[u8; 32]> {
    digest.try_into().map_err(|_| Failure::refused("an SM2 digest is 32 bytes"))
}

/// `rows` holds a point, a message, a signature and an ID for each item.
fn verify_each(rows: &[Copied]) -> Result<Vec<u8>> {
    let items = rows.as_chunks::<4>().0;
    let keys = items.iter().map(|[point, ..]| from_point(point)).collect::<Result<Vec<_>>>()?;
    let (mut sm2, mut p256, mut secp256k1) = (Vec::new(), Vec::new(), Vec::new());
    for (index, ([_, message, signature, id], key)) in items.iter().zip(&keys).enumerate() {
        let Ok(signature) = &Signature::from_der(signature) else { continue };
        match key {
            AnyPublicKey::Sm2(key) => {
                let id = SignerId::new(id)?;
                sm2.push((index, ToVerify::message(key, message, signature).with_id(id)));
            }
            AnyPublicKey::P256(key) => {
                p256.push((index, ToVerify::message(key, message, signature)))
            }
            AnyPublicKey::Secp256k1(key) => {
                secp256k1.push((index, ToVerify::message(key, message, signature)));
            }
            _ => unreachable!("Java holds keys of three curves"),
        }
    }
    let mut verdicts = vec![0; items.len()];
    judge(sm2, &mut verdicts);
    judge(p256, &mut verdicts);
    judge(secp256k1, &mut verdicts);
    Ok(verdicts)
}

fn judge<C: jadeseal::curve::Curve>(items: Vec<(usize, ToVerify<C>)>, verdicts: &mut [u8]) {
    let (indices, items): (Vec<_>, Vec<_>) = items.into_iter().unzip();
    for (index, verdict) in indices.into_iter().zip(batch::verify(&items)) {
        verdicts[index] = verdict.is_ok().into();
    }
}

natives! {
    fn signer(env, key: State<AnyPrivateKey>) -> Bytes where throws: PROVIDER {
        env.keep(&Signer::new(&env.load(key)?))
    }

    fn sign(env, signer: State<Signer>, digest: Bytes) -> Bytes where throws: PROVIDER {
        let digest = env.read(digest)?;
        let signature = match &env.load(signer)? {
            Signer::Sm2(key) => key.sign_digest(sm3_digest(&digest)?),
            Signer::P256(key) => key.sign_digest(&digest),
            Signer::Secp256k1(key) => key.sign_digest(&digest),
        };
        env.new_bytes(&signature?.to_der())
    }

    fn verify(env, point: Bytes, digest: Bytes, signature: Bytes) -> bool where throws: SIGNATURE {
        let signature = match Signature::from_der(&env.read(signature)?) {
            Err(Error::SignatureRange) => return Ok(false),
            signature => signature?,
        };
        let digest = env.read(digest)?;
        let verdict = match env.public_key(point)? {
            AnyPublicKey::Sm2(key) => {
                sm2::VerifyingKey::new(key).verify_digest(sm3_digest(&digest)?, &signature)
            }
            AnyPublicKey::P256(key) => {
                ecdsa::VerifyingKey::new(key).verify_digest(&digest, &signature)
            }
            AnyPublicKey::Secp256k1(key) => {
                ecdsa::VerifyingKey::new(key).verify_digest(&digest, &signature)
            }
            _ => unreachable!("Java holds keys of three curves"),
        };
        Ok(verdict.is_ok())
    }

    fn verifyEach(env, rows: Rows) -> Bytes where throws: ARGUMENT {
        env.new_bytes(&verify_each(&env.read_rows(rows)?)?)
    }

    fn signatureToRaw(env, der: Bytes) -> Bytes where throws: SIGNATURE {
        env.new_bytes(&Signature::from_der(&env.read(der)?)?.to_bytes())
    }

    fn signatureFromRaw(env, raw: Bytes) -> Bytes where throws: SIGNATURE {
        let raw = env.read(raw)?;
        let wrong_length = |_| jadeseal_pki::Error::SignatureLength(raw.len());
        env.new_bytes(&Signature::try_from(&*raw).map_err(wrong_length)?.to_der())
    }
}
