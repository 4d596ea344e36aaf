//! Keys and their files. A public key crosses as a point: its curve's number, 04, x and y.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{CurveId, KeyOptions, Named, PrivateKey, Protection, PublicKey};
use jni_sys::jint;

use crate::arrays::Copied;
use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle};

const POINT_LENGTH: usize = 66;

pub fn point_of(key: &PublicKey) -> [u8; POINT_LENGTH] {
    let mut point = [key.curve().number() as u8; POINT_LENGTH];
    point[1..].copy_from_slice(&key.to_uncompressed());
    point
}

pub fn key_options(password: &Option<Copied>) -> KeyOptions<'_> {
    password.iter().fold(KeyOptions::new(), |options, password| options.password(password))
}

pub fn protection(password: &[u8], cipher: jint, iterations: jint) -> Result<Protection<'_>> {
    let protection = Protection::new(password).cipher(numbered(cipher)?);
    Ok(if iterations == 0 { protection } else { protection.iterations(iterations as u32) })
}

impl Env {
    pub fn public_key(self, point: Bytes) -> Result<PublicKey> {
        self.with_range::<POINT_LENGTH, _>((point, 0, POINT_LENGTH as jint), |point| {
            Ok(PublicKey::from_bytes(numbered(point[0].into())?, &point[1..])?)
        })
    }

    /// The key with its table, if it has one.
    pub fn prepared_key(self, point: Bytes, table: Handle) -> Result<PublicKey> {
        table.optional().map_or_else(|| self.public_key(point), |table| self.get(table))
    }

    /// Gives the key to a handle, and writes its point.
    pub fn keep_key(self, key: PrivateKey, handle: Handle, point: Bytes) -> Result<()> {
        self.write(point, 0, &point_of(&key.public_key()))?;
        self.put_key(handle, key)
    }

    pub fn read_file(self, saved: Bytes) -> Result<Copied> {
        self.read_within(saved, SizeLimit::File)
    }
}

natives!(
    mod Native {
        #[throws(Provider)]
        fn curveNumbers(env: Env, curve: jint) -> Result<Bytes> {
            let curve = numbered::<CurveId>(curve)?.parameters();
            env.new_bytes([curve.p, curve.a, curve.b, curve.gx, curve.gy, curve.n].as_flattened())
        }

        #[throws(Key)]
        fn decodePoint(env: Env, curve: jint, encoded: Bytes) -> Result<Bytes> {
            env.new_bytes(&point_of(&PublicKey::from_bytes(
                numbered(curve)?,
                &env.read_file(encoded)?,
            )?))
        }

        #[throws(Key)]
        fn readPublic(env: Env, saved: Bytes, curve: jint) -> Result<Bytes> {
            env.new_bytes(&point_of(&PublicKey::read(&env.read_file(saved)?, numbered(curve)?)?))
        }

        #[throws(Key)]
        fn readAnyAsPublic(env: Env, saved: Bytes, curve: jint) -> Result<Bytes> {
            let options = KeyOptions::new().curve(numbered(curve)?);
            env.new_bytes(&point_of(
                &env.warned(PublicKey::read_any(&env.read_file(saved)?, options)?)?,
            ))
        }

        #[throws(Key)]
        fn readSpki(env: Env, der: Bytes) -> Result<Bytes> {
            env.new_bytes(&point_of(&PublicKey::from_der(&env.read_file(der)?)?))
        }

        #[throws(Provider)]
        fn writePublic(env: Env, point: Bytes, format: jint) -> Result<Bytes> {
            env.new_bytes(&env.public_key(point)?.export(numbered(format)?)?)
        }

        #[throws(Provider)]
        fn prepare(env: Env, point: Bytes, table: Handle) -> Result<()> {
            env.put(table, env.public_key(point)?.prepare()?)
        }

        #[throws(Key)]
        fn privateFromNumber(
            env: Env,
            curve: jint,
            number: Bytes,
            key: Handle,
            point: Bytes,
        ) -> Result<()> {
            let made = env.with_range::<32, _>((number, 0, env.length(number)?), |number| {
                Ok(PrivateKey::from_bytes(numbered(curve)?, number)?)
            })?;
            env.keep_key(made, key, point)
        }

        #[throws(Key)]
        fn readPrivate(
            env: Env,
            saved: Bytes,
            curve: jint,
            password: Bytes,
            key: Handle,
            point: Bytes,
        ) -> Result<()> {
            let password = env.read_optional(password)?;
            let options = key_options(&password).curve(numbered(curve)?);
            env.keep_key(
                env.warned(PrivateKey::read(&env.read_file(saved)?, options)?)?,
                key,
                point,
            )
        }

        #[throws(Key)]
        fn readPkcs8(env: Env, der: Bytes, key: Handle, point: Bytes) -> Result<()> {
            env.keep_key(PrivateKey::from_der(&env.read_file(der)?)?, key, point)
        }

        #[throws(Provider)]
        fn writePrivate(env: Env, key: Handle, format: jint) -> Result<Bytes> {
            env.new_bytes(&env.private_key(key)?.export(numbered(format)?, None)?)
        }

        #[throws(Argument)]
        fn writeEncrypted(
            env: Env,
            key: Handle,
            format: jint,
            password: Bytes,
            cipher: jint,
            iterations: jint,
        ) -> Result<Bytes> {
            let password = env.read(password)?;
            let protection = protection(&password, cipher, iterations)?;
            env.new_bytes(&env.private_key(key)?.export(numbered(format)?, Some(protection))?)
        }

        #[throws(Key)]
        fn diffieHellman(env: Env, key: Handle, peer: Bytes, table: Handle) -> Result<Bytes> {
            env.new_bytes(&*env.private_key(key)?.ecdh(&env.prepared_key(peer, table)?)?)
        }
    }
);
