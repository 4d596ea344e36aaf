//! Sealed files, in pieces.

use jadeseal_api::seal::{DEFAULT_ITERATIONS, Sealer, Unsealer};
use jni_sys::jint;

use crate::arrays::Copied;
use crate::failure::Result;
use crate::jvm::{Bytes, Env, Handle, Rows};

type Update<T> = fn(&mut T, &[u8], &mut Vec<u8>) -> jadeseal_api::Result<()>;
type Finish<T> = fn(&mut T, &mut Vec<u8>) -> jadeseal_api::Result<()>;

/// A null input is the end.
fn advance<T: 'static>(
    env: Env,
    state: Handle,
    (input, offset, length): (Bytes, jint, jint),
    (update, finish): (Update<T>, Finish<T>),
) -> Result<Bytes> {
    let mut output = Copied::default();
    env.with(state, |file| match input.optional() {
        Some(input) => Ok(update(file, &env.read_range(input, offset, length)?, &mut output.0)?),
        None => Ok(finish(file, &mut output.0)?),
    })?;
    env.new_bytes(&output)
}

natives!(
    mod NativePki {
        #[throws(ByKind)]
        fn sealToKeys(env: Env, state: Handle, points: Rows) -> Result<()> {
            let keys = env.map(points, |point| env.public_key(point))?;
            env.put(state, Sealer::to_keys(&keys.iter().collect::<Vec<_>>())?)
        }

        #[throws(ByKind)]
        fn sealWithPassword(
            env: Env,
            state: Handle,
            password: Bytes,
            iterations: jint,
        ) -> Result<()> {
            let iterations = if iterations == 0 { DEFAULT_ITERATIONS } else { iterations as u32 };
            env.put(state, Sealer::with_password(&env.read(password)?, iterations)?)
        }

        #[throws(Io)]
        fn seal(
            env: Env,
            state: Handle,
            input: Bytes,
            offset: jint,
            length: jint,
        ) -> Result<Bytes> {
            advance(env, state, (input, offset, length), (Sealer::update, Sealer::finish))
        }

        #[throws(Key)]
        fn unsealWithKey(env: Env, state: Handle, key: Handle) -> Result<()> {
            match env.private_key(key) {
                Ok(key) => env.put(state, Unsealer::with_key(&key)?),
                Err(_) => env.put(state, Unsealer::with_decrypter(env.outside_decrypter(key)?)),
            }
        }

        #[throws(Provider)]
        fn unsealWithPassword(env: Env, state: Handle, password: Bytes) -> Result<()> {
            env.put(state, Unsealer::with_password(&env.read(password)?))
        }

        #[throws(Io)]
        fn unseal(env: Env, state: Handle, input: Bytes, length: jint) -> Result<Bytes> {
            advance(env, state, (input, 0, length), (Unsealer::update, Unsealer::finish))
        }
    }
);
