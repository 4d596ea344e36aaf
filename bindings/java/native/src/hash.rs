//! SM3, HMAC and PBKDF2.

use hmac::{Hmac, KeyInit};
use jadeseal::digest::{FixedOutput, Update};
use jadeseal::sm3::Sm3;
use jni_sys::jint;

use crate::failure::Result;
use crate::jvm::{Bytes, Copied, Env};
use crate::state::{Flat, State};

pub enum Hasher {
    Plain(Sm3),
    Keyed(Hmac<Sm3>),
}

// SAFETY: these are arrays and counters, and a block buffer's position is one byte.
unsafe impl Flat for Hasher {}

impl Hasher {
    pub fn new(key: Option<&[u8]>) -> Self {
        key.map_or_else(
            || Self::Plain(Sm3::default()),
            |key| Self::Keyed(Hmac::new_from_slice(key).expect("HMAC takes a key of any length")),
        )
    }

    fn absorb(&mut self, env: Env, data: Bytes, offset: jint, length: jint) -> Result<()> {
        env.each_piece(data, offset, length, |_, piece| {
            match self {
                Self::Plain(hasher) => hasher.update(piece),
                Self::Keyed(hasher) => hasher.update(piece),
            }
            Ok(())
        })
    }
}

natives! {
    fn hashStart(env, key: Bytes) -> Bytes where throws: PROVIDER {
        let key = if key.is_null() { None } else { Some(env.read(key)?) };
        env.keep(&Hasher::new(key.as_deref()))
    }

    fn hashUpdate(env, state: State<Hasher>, data: Bytes, offset: jint, length: jint) -> ()
    where throws: PROVIDER {
        let mut hasher = env.load(state)?;
        hasher.absorb(env, data, offset, length)?;
        env.store(state.array, &hasher)
    }

    fn hashFinish(env, state: State<Hasher>, data: Bytes, length: jint) -> Bytes
    where throws: PROVIDER {
        let mut hasher = env.load(state)?;
        hasher.absorb(env, data, 0, length)?;
        env.new_bytes(&match hasher {
            Hasher::Plain(hasher) => hasher.finalize_fixed(),
            Hasher::Keyed(hasher) => hasher.finalize_fixed(),
        })
    }

    fn pbkdf2(env, password: Bytes, salt: Bytes, iterations: jint, key: Bytes) -> ()
    where throws: PROVIDER {
        let mut derived: Copied = env.read(key)?;
        let (password, salt) = (env.read(password)?, env.read(salt)?);
        pbkdf2::pbkdf2_hmac::<Sm3>(&password, &salt, iterations as u32, &mut derived);
        env.write(key, 0, &derived)
    }
}
