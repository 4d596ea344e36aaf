//! Format-preserving encryption.

use std::sync::Arc;

use jadeseal_api::ff1::Cipher;
use jni_sys::jboolean;

use crate::jvm::{Bytes, Handle};
use crate::sm4::direction;

natives!(
    mod Ff1 {
        #[throws(Argument)]
        fn prepare(
            env: Env,
            state: Handle,
            key: Bytes,
            alphabet: Bytes,
            separators: Bytes,
        ) -> Result<()> {
            let (alphabet, separators) = (env.read_text(alphabet)?, env.read_text(separators)?);
            env.put(state, Arc::new(Cipher::new(&env.read(key)?, &alphabet, &separators)?))
        }

        #[throws(Argument)]
        fn apply(
            env: Env,
            state: Handle,
            encrypts: jboolean,
            tweak: Bytes,
            value: Bytes,
        ) -> Result<Bytes> {
            let (cipher, mut value) = (env.get::<Arc<Cipher>>(state)?, env.read(value)?);
            cipher.apply(direction(encrypts), &env.read(tweak)?, &mut value)?;
            env.new_bytes(&value)
        }
    }
);
