//! SM4's modes without a tag, and key wrapping. Java gathers whole blocks where a mode needs them.

use jadeseal_api::sm4::{self, Direction, InPlace, KeyWrap, pkcs7};
use jni_sys::jint;

use crate::arrays::Copied;
use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle};

pub fn direction(encrypts: bool) -> Direction {
    if encrypts { Direction::Encrypt } else { Direction::Decrypt }
}

fn start(env: Env, mode: jint, flags: [bool; 2], key: Bytes, iv: Bytes) -> Result<InPlace> {
    let [bytewise, encrypts] = flags;
    let new = if bytewise { InPlace::bytewise } else { InPlace::new };
    Ok(new(numbered(mode)?, direction(encrypts), &env.read(key)?, &env.read(iv)?)?)
}

fn wrapper(env: Env, key: Bytes, iv: Bytes) -> Result<KeyWrap> {
    Ok(KeyWrap::new(&env.read(key)?, env.read_optional(iv)?.as_deref())?)
}

natives!(
    mod Native {
        #[throws(Provider)]
        fn sm4Once(
            env: Env,
            mode: jint,
            bytewise: bool,
            encrypts: bool,
            key: Bytes,
            iv: Bytes,
            input: Bytes,
            offset: jint,
            length: jint,
            output: Bytes,
            output_offset: jint,
        ) -> Result<()> {
            let mut message = start(env, mode, [bytewise, encrypts], key, iv)?;
            env.transform((input, offset, length), (output, output_offset), |piece| {
                message.apply(piece)
            })
        }

        #[throws(Provider)]
        fn sm4Start(
            env: Env,
            state: Handle,
            mode: jint,
            bytewise: bool,
            encrypts: bool,
            key: Bytes,
            iv: Bytes,
        ) -> Result<()> {
            env.put(state, start(env, mode, [bytewise, encrypts], key, iv)?)
        }

        #[throws(Provider)]
        fn sm4Apply(
            env: Env,
            state: Handle,
            advance: bool,
            input: Bytes,
            offset: jint,
            length: jint,
            output: Bytes,
            output_offset: jint,
        ) -> Result<()> {
            let (input, output) = ((input, offset, length), (output, output_offset));
            let run =
                |message: &mut InPlace| env.transform(input, output, |piece| message.apply(piece));
            if advance { env.with(state, run) } else { run(&mut env.get(state)?) }
        }

        #[throws(ByKind)]
        fn sm4Whole(
            env: Env,
            mode: jint,
            encrypts: bool,
            key: Bytes,
            iv: Bytes,
            data: Bytes,
        ) -> Result<Bytes> {
            let (key, iv, data) = (env.read(key)?, env.read(iv)?, env.read(data)?);
            env.new_bytes(&Copied(sm4::apply(
                numbered(mode)?,
                direction(encrypts),
                &key,
                &iv,
                &[],
                &data,
            )?))
        }

        #[throws(BadPadding)]
        fn unpaddedLength(env: Env, data: Bytes) -> Result<jint> {
            let start = (env.length(data)? - 16).max(0);
            env.with_range::<16, _>((data, start, 16), |last| {
                Ok(start + pkcs7::unpad(last)?.len() as jint)
            })
        }

        #[throws(BlockSize)]
        fn wrap(
            env: Env,
            key: Bytes,
            iv: Bytes,
            data: Bytes,
            offset: jint,
            length: jint,
        ) -> Result<Bytes> {
            env.new_bytes(&wrapper(env, key, iv)?.wrap(&env.read_range(data, offset, length)?)?)
        }

        #[throws(BadPadding)]
        fn unwrap(
            env: Env,
            key: Bytes,
            iv: Bytes,
            data: Bytes,
            offset: jint,
            length: jint,
        ) -> Result<Bytes> {
            env.new_bytes(&wrapper(env, key, iv)?.unwrap(&env.read_range(data, offset, length)?)?)
        }
    }
);
