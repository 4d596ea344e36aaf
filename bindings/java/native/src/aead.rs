//! GCM and CCM.

use jadeseal_api::sm4::{Aead, AeadStream};
use jni_sys::jint;

use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle};
use crate::sm4::direction;

/// A message up to this long is copied to the stack.
const SHORT: usize = 2048;

/// What `org.jadeseal.AeadKey` passes: a handle, or if that is null the rest.
type Key = (Handle, jint, Bytes, jint);

fn expand(env: Env, mode: jint, key: Bytes, tag_length: jint) -> Result<Aead> {
    Ok(Aead::new(numbered(mode)?, &env.read(key)?, tag_length as usize)?)
}

fn with_key(env: Env, key: Key, work: impl FnOnce(&mut Aead) -> Result<()>) -> Result<()> {
    let (expanded, mode, key, tag_length) = key;
    match expanded.optional() {
        Some(expanded) => env.with(expanded, work),
        None => work(&mut expand(env, mode, key, tag_length)?),
    }
}

natives!(
    mod Native {
        #[throws(Provider)]
        fn aeadExpand(
            env: Env,
            expanded: Handle,
            mode: jint,
            key: Bytes,
            tag_length: jint,
        ) -> Result<()> {
            env.put(expanded, expand(env, mode, key, tag_length)?)
        }

        #[throws(BlockSize)]
        fn aeadSeal(
            env: Env,
            expanded: Handle,
            mode: jint,
            key: Bytes,
            tag_length: jint,
            iv: Bytes,
            iv_length: jint,
            aad: Bytes,
            input: Bytes,
            offset: jint,
            length: jint,
            output: Bytes,
            output_offset: jint,
        ) -> Result<()> {
            let aad = env.read_optional(aad)?.unwrap_or_default();
            with_key(env, (expanded, mode, key, tag_length), |aead| {
                env.with_range::<16, _>((iv, 0, iv_length), |iv| {
                    env.with_range::<SHORT, _>((input, offset, length), |data| {
                        let tag = aead.seal(iv, &aad, data)?;
                        env.write(output, output_offset, data)?;
                        env.write(output, output_offset.saturating_add(length), &tag)
                    })
                })
            })
        }

        #[throws(BadTag)]
        fn aeadOpen(
            env: Env,
            expanded: Handle,
            mode: jint,
            key: Bytes,
            tag_length: jint,
            iv: Bytes,
            iv_length: jint,
            aad: Bytes,
            input: Bytes,
            offset: jint,
            length: jint,
            output: Bytes,
            output_offset: jint,
        ) -> Result<()> {
            let aad = env.read_optional(aad)?.unwrap_or_default();
            with_key(env, (expanded, mode, key, tag_length), |aead| {
                env.with_range::<16, _>((iv, 0, iv_length), |iv| {
                    env.with_range::<SHORT, _>((input, offset, length), |sealed| {
                        let (data, tag) = sealed.split_at_mut(aead.plaintext_length(sealed.len())?);
                        aead.open(iv, &aad, data, tag)?;
                        env.write(output, output_offset, data)
                    })
                })
            })
        }

        #[throws(Argument)]
        fn streamStart(
            env: Env,
            state: Handle,
            mode: jint,
            encrypts: bool,
            key: Bytes,
            tag_length: jint,
            iv: Bytes,
        ) -> Result<()> {
            env.put(
                state,
                expand(env, mode, key, tag_length)?.stream(direction(encrypts), &env.read(iv)?)?,
            )
        }

        #[throws(State)]
        fn streamAad(
            env: Env,
            state: Handle,
            aad: Bytes,
            offset: jint,
            length: jint,
        ) -> Result<()> {
            env.with(state, |stream: &mut AeadStream| {
                env.each_piece((aad, offset, length), |_, piece| Ok(stream.add_aad(piece)?))
            })
        }

        #[throws(State)]
        fn streamApply(
            env: Env,
            state: Handle,
            input: Bytes,
            offset: jint,
            length: jint,
            output: Bytes,
            output_offset: jint,
        ) -> Result<()> {
            env.with(state, |stream: &mut AeadStream| {
                env.transform((input, offset, length), (output, output_offset), |piece| {
                    stream.apply(piece)
                })
            })
        }

        #[throws(State)]
        fn streamTag(env: Env, state: Handle, output: Bytes, offset: jint) -> Result<()> {
            env.with(state, |stream: &mut AeadStream| env.write(output, offset, &stream.tag()?))
        }

        #[throws(BadTag)]
        fn streamVerify(env: Env, state: Handle, tag: Bytes) -> Result<()> {
            env.with(state, |stream: &mut AeadStream| Ok(stream.verify(&env.read(tag)?)?))
        }
    }
);
