//! Keys and their files. A public key crosses as a point: its curve's number, 04, x and y.

use jadeseal::curve::CurveId;
use jadeseal::zeroize::Zeroizing;
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, KeyOptions, Protection};
use jni_sys::jint;
use pkcs8::der::Decode;
use pkcs8::{PrivateKeyInfoRef, SubjectPublicKeyInfoRef};

use crate::failure::{Failure, Result};
use crate::jvm::{Bytes, Env};
use crate::state::{Flat, State};

/// In the order of `org.jadeseal.Curve`.
const CURVES: [CurveId; 3] = [CurveId::Sm2, CurveId::P256, CurveId::Secp256k1];

// SAFETY: a key is three numbers, and never changes.
unsafe impl Flat for AnyPrivateKey {}

pub fn from_point(point: &[u8]) -> Result<AnyPublicKey> {
    Ok(AnyPublicKey::from_bytes(CURVES[usize::from(point[0])], &point[1..])?)
}

impl Env {
    pub fn public_key(self, point: Bytes) -> Result<AnyPublicKey> {
        from_point(&self.read(point)?)
    }

    fn new_point(self, key: &AnyPublicKey) -> Result<Bytes> {
        let curve = CURVES.iter().position(|&curve| curve == key.curve());
        let mut point = [curve.ok_or_else(|| Failure::refused("an unsupported curve"))? as u8; 66];
        point[1..].copy_from_slice(&key.to_uncompressed());
        self.new_bytes(&point)
    }
}

natives! {
    fn curveNumbers(env, curve: jint) -> Bytes where throws: PROVIDER {
        let curve = CURVES[curve as usize].parameters();
        env.new_bytes([curve.p, curve.a, curve.b, curve.gx, curve.gy, curve.n].as_flattened())
    }

    fn checkPoint(env, point: Bytes) -> () where throws: KEY {
        env.public_key(point).map(drop)
    }

    fn readPublic(env, saved: Bytes, curve: jint) -> Bytes where throws: KEY {
        let options = KeyOptions::new().curve(CURVES[curve as usize]);
        env.new_point(&AnyPublicKey::read(&env.read(saved)?, options)?)
    }

    fn readSpki(env, der: Bytes) -> Bytes where throws: KEY {
        let der = env.read(der)?;
        SubjectPublicKeyInfoRef::from_der(&der)
            .map_err(|_| Failure::refused("the bytes are not a SubjectPublicKeyInfo in DER"))?;
        env.new_point(&AnyPublicKey::read(&der, KeyOptions::new())?)
    }

    fn writePublic(env, point: Bytes, pem: bool) -> Bytes where throws: PROVIDER {
        let key = env.public_key(point)?;
        env.new_bytes(&if pem { key.to_pem().into_bytes() } else { key.to_der() })
    }

    fn privateFromNumber(env, curve: jint, number: Bytes) -> Bytes where throws: KEY {
        let mut bytes = Zeroizing::new([0; 32]);
        bytes.copy_from_slice(&env.read(number)?);
        env.keep(&AnyPrivateKey::from_bytes(CURVES[curve as usize], &bytes)?)
    }

    fn readPrivate(env, saved: Bytes, curve: jint, password: Bytes) -> Bytes where throws: KEY {
        let password = if password.is_null() { None } else { Some(env.read(password)?) };
        let options = KeyOptions::new().curve(CURVES[curve as usize]);
        let options = password.as_deref().map_or(options, |password| options.password(password));
        env.keep(&AnyPrivateKey::read(&env.read(saved)?, options)?)
    }

    fn readPkcs8(env, der: Bytes) -> Bytes where throws: KEY {
        let der = env.read(der)?;
        PrivateKeyInfoRef::from_der(&der)
            .map_err(|_| Failure::refused("the bytes are not unencrypted PKCS#8 in DER"))?;
        env.keep(&AnyPrivateKey::read(&der, KeyOptions::new())?)
    }

    fn writePrivate(env, key: State<AnyPrivateKey>, pem: bool) -> Bytes where throws: PROVIDER {
        let key = env.load(key)?;
        if pem { env.new_bytes(key.to_pem().as_bytes()) } else { env.new_bytes(&key.to_der()) }
    }

    fn writeEncrypted(env, key: State<AnyPrivateKey>, password: Bytes) -> Bytes
    where throws: ARGUMENT {
        let pem = env.load(key)?.to_encrypted_pem(Protection::new(&env.read(password)?))?;
        env.new_bytes(pem.as_bytes())
    }

    fn privateNumber(env, key: State<AnyPrivateKey>) -> Bytes where throws: PROVIDER {
        env.new_bytes(&*env.load(key)?.to_bytes())
    }

    fn publicPoint(env, key: State<AnyPrivateKey>) -> Bytes where throws: PROVIDER {
        env.new_point(&env.load(key)?.public_key())
    }

    fn diffieHellman(env, key: State<AnyPrivateKey>, peer: Bytes) -> Bytes where throws: KEY {
        env.new_bytes(&*env.load(key)?.diffie_hellman(&env.public_key(peer)?)?)
    }
}
