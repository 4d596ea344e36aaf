//! SM3, the MACs and PBKDF2.

use jadeseal_api::hash::{self, Hasher};
use jni_sys::jint;

use crate::failure::Result;
use crate::jvm::{Bytes, Env, Handle};

type Start = fn(&[u8]) -> jadeseal_api::Result<Hasher>;

/// In the order of `org.jadeseal.Hasher.Kind`.
const KINDS: [Start; 3] =
    [|_| Ok(Hasher::sm3()), |key| Ok(Hasher::hmac_sm3(key)), Hasher::cmac_sm4];

/// One message after another under the same key.
#[derive(Clone)]
struct Running {
    initial: Hasher,
    current: Hasher,
}

fn start(env: Env, kind: jint, key: Bytes) -> Result<Hasher> {
    Ok(KINDS[kind as usize](&env.read_optional(key)?.unwrap_or_default())?)
}

fn absorb(env: Env, hasher: &mut Hasher, range: (Bytes, jint, jint)) -> Result<()> {
    env.each_piece(range, |_, piece| {
        hasher.update(piece);
        Ok(())
    })
}

natives!(
    mod Native {
        #[throws(Key)]
        fn hashOnce(
            env: Env,
            kind: jint,
            key: Bytes,
            data: Bytes,
            length: jint,
            output: Bytes,
        ) -> Result<()> {
            let mut hasher = start(env, kind, key)?;
            absorb(env, &mut hasher, (data, 0, length))?;
            env.write(output, 0, &hasher.output())
        }

        #[throws(Key)]
        fn hashStart(env: Env, state: Handle, kind: jint, key: Bytes) -> Result<()> {
            let initial = start(env, kind, key)?;
            env.put(state, Running { current: initial.clone(), initial })
        }

        #[throws(Provider)]
        fn hashCopy(env: Env, from: Handle, to: Handle) -> Result<()> {
            env.put(to, env.get::<Running>(from)?)
        }

        #[throws(Provider)]
        fn hashUpdate(
            env: Env,
            state: Handle,
            data: Bytes,
            offset: jint,
            length: jint,
        ) -> Result<()> {
            env.with(state, |state: &mut Running| {
                absorb(env, &mut state.current, (data, offset, length))
            })
        }

        #[throws(Provider)]
        fn hashFinish(
            env: Env,
            state: Handle,
            data: Bytes,
            length: jint,
            output: Bytes,
        ) -> Result<()> {
            env.with(state, |Running { initial, current }| {
                absorb(env, current, (data, 0, length))?;
                let result = current.output();
                current.clone_from(initial);
                env.write(output, 0, &result)
            })
        }

        #[throws(Argument)]
        fn pbkdf2(
            env: Env,
            password: Bytes,
            salt: Bytes,
            iterations: jint,
            key: Bytes,
        ) -> Result<()> {
            let mut derived = env.read(key)?;
            hash::pbkdf2_sm3(
                &env.read(password)?,
                &env.read(salt)?,
                iterations as u32,
                &mut derived,
            )?;
            env.write(key, 0, &derived)
        }
    }
);
