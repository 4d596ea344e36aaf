//! ZUC and its MAC.

use jadeseal_api::zuc::{self, Cipher, Frame, MacStream, Packet};
use jni_sys::{jboolean, jint, jlong};

use crate::arrays::Copied;
use crate::failure::Result;
use crate::jvm::{Bytes, Env, Handle, Rows};

/// A packet up to this long is copied to the stack.
const SHORT: usize = 2048;

fn packets<'a, D: AsRef<[u8]>>(
    keys: &'a [Copied],
    ivs: &'a [Copied],
    data: impl ExactSizeIterator<Item = D>,
) -> Result<Vec<Packet<'a, D>>> {
    Ok(zuc::packets(keys.iter().zip(ivs).zip(data).map(|((key, iv), data)| (&**key, &**iv, data)))?)
}

/// Hands `work` copies of a key, an IV and a whole message.
fn with_message<T>(
    env: Env,
    [key, iv, data]: [Bytes; 3],
    work: impl FnOnce(&[u8], &[u8], &mut [u8]) -> Result<T>,
) -> Result<T> {
    let (key, iv) = (env.read(key)?, env.read(iv)?);
    env.with_range::<SHORT, _>((data, 0, env.length(data)?), |data| work(&key, &iv, data))
}

natives!(
    mod NativeZuc {
        #[throws(Argument)]
        fn iv(
            env: Env,
            for_mac: jboolean,
            count: jint,
            bearer: jint,
            direction: jint,
        ) -> Result<Bytes> {
            let frame = Frame::new(count as u32, bearer as u32, direction as u32)?;
            env.new_bytes(&if for_mac { frame.eia3_iv() } else { frame.eea3_iv() })
        }

        #[throws(Argument)]
        fn apply(env: Env, key: Bytes, iv: Bytes, data: Bytes, bits: jlong) -> Result<Bytes> {
            with_message(env, [key, iv, data], |key, iv, data| {
                zuc::apply(key, iv, data, Some(bits as u64))?;
                env.new_bytes(data)
            })
        }

        #[throws(Argument)]
        fn mac(
            env: Env,
            key: Bytes,
            iv: Bytes,
            tag_length: jint,
            data: Bytes,
            bits: jlong,
        ) -> Result<Bytes> {
            with_message(env, [key, iv, data], |key, iv, data| {
                env.new_bytes(&zuc::mac(key, iv, tag_length as usize, data, Some(bits as u64))?)
            })
        }

        #[throws(Argument)]
        fn cipherStart(env: Env, state: Handle, key: Bytes, iv: Bytes) -> Result<()> {
            env.put(state, Cipher::new(&env.read(key)?, &env.read(iv)?)?)
        }

        #[throws(State)]
        fn cipherApply(
            env: Env,
            state: Handle,
            input: Bytes,
            offset: jint,
            length: jint,
            output: Bytes,
            output_offset: jint,
        ) -> Result<()> {
            env.with(state, |cipher: &mut Cipher| {
                env.transform((input, offset, length), (output, output_offset), |piece| {
                    cipher.apply(piece);
                    Ok(())
                })
            })
        }

        #[throws(Argument)]
        fn macStart(
            env: Env,
            state: Handle,
            key: Bytes,
            iv: Bytes,
            tag_length: jint,
        ) -> Result<()> {
            env.put(state, MacStream::new(&env.read(key)?, &env.read(iv)?, tag_length as usize)?)
        }

        #[throws(State)]
        fn macUpdate(
            env: Env,
            state: Handle,
            data: Bytes,
            offset: jint,
            length: jint,
        ) -> Result<()> {
            env.with(state, |mac: &mut MacStream| {
                env.each_piece((data, offset, length), |_, piece| Ok(mac.update(piece)?))
            })
        }

        #[throws(State)]
        fn macFinish(env: Env, state: Handle) -> Result<Bytes> {
            env.with(state, |mac: &mut MacStream| env.new_bytes(&mac.finish(&[], None)?))
        }

        #[throws(Argument)]
        fn applyEach(env: Env, keys: Rows, ivs: Rows, data: Rows) -> Result<Rows> {
            let (keys, ivs, mut data) =
                (env.read_rows(keys)?, env.read_rows(ivs)?, env.read_rows(data)?);
            zuc::apply_each(&mut packets(&keys, &ivs, data.iter_mut().map(|data| &mut **data))?);
            env.new_rows(data.iter().map(|data| &**data))
        }

        #[throws(Argument)]
        fn macEach(env: Env, keys: Rows, ivs: Rows, data: Rows, tag_length: jint) -> Result<Rows> {
            let (keys, ivs, data) =
                (env.read_rows(keys)?, env.read_rows(ivs)?, env.read_rows(data)?);
            let packets = packets(&keys, &ivs, data.iter().map(|data| &**data))?;
            env.new_rows(zuc::mac_each(&packets, tag_length as usize)?.iter())
        }
    }
);
