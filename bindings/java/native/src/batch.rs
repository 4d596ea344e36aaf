//! Many operations in one call.

use std::sync::Arc;

use jadeseal_api::batch::{self, Claim, Job};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{Error, Kind, Layout, PrivateKey, memory};
use jni_sys::jint;

use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handles, Rows};
use crate::keys::point_of;
use crate::signature::scheme;

fn private_keys(env: Env, keys: Handles) -> Result<Vec<Arc<PrivateKey>>> {
    env.map(keys, |key| env.private_key(key))
}

fn gather<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    Ok(memory::collect(items.map(Ok))?)
}

natives!(
    mod Native {
        #[throws(Provider)]
        fn generateEach(env: Env, curve: jint, count: jint, keys: Handles) -> Result<Rows> {
            let made = batch::generate(numbered(curve)?, count as usize)?;
            let points = env.new_rows(made.iter().map(|key| point_of(&key.public_key())))?;
            let mut made = made.into_iter();
            env.map(keys, |handle| made.next().map_or(Ok(()), |key| env.put_key(handle, key)))?;
            Ok(points)
        }

        #[throws(Argument)]
        fn signEach(env: Env, keys: Handles, id: Bytes, flags: jint, data: Rows) -> Result<Rows> {
            let (keys, id, data) =
                (private_keys(env, keys)?, env.read_optional(id)?, env.read_rows(data)?);
            let scheme = scheme(&id, flags);
            let jobs = gather(keys.iter().zip(&data).map(|(key, data)| Job::new(key, data)))?;
            env.new_rows(
                batch::sign(&scheme, &jobs)?.iter().map(|signature| scheme.encode(signature)),
            )
        }

        #[throws(Argument)]
        fn verifyEach(
            env: Env,
            points: Rows,
            tables: Handles,
            ids: Rows,
            flags: jint,
            data: Rows,
            signatures: Rows,
        ) -> Result<Bytes> {
            let scheme = scheme(&None, flags);
            let mut tables =
                env.map(tables, |table| table.optional().map(|it| env.get(it)).transpose())?;
            let mut tables = tables.iter_mut().map(Option::take);
            let keys = env.map(points, |point| {
                tables.next().flatten().map_or_else(|| env.public_key(point), Ok)
            })?;
            let (ids, data) = (env.map(ids, |id| env.read_optional(id))?, env.read_rows(data)?);
            let signatures =
                env.map(signatures, |bytes| Ok(scheme.decode(&env.read(bytes)?).ok()))?;
            let claims = keys.iter().zip(signatures).zip(data.iter().zip(&ids));
            let claims = claims.map(|((key, signature), (data, id))| {
                Claim::new(key, signature, data).id(id.as_deref())
            });
            env.new_bytes(&gather(
                batch::verify(&scheme, &gather(claims)?)?.into_iter().map(u8::from),
            )?)
        }

        #[throws(Argument)]
        fn decryptEach(env: Env, keys: Handles, ciphertexts: Rows) -> Result<Rows> {
            let keys = private_keys(env, keys)?;
            let ciphertexts =
                env.map(ciphertexts, |row| env.read_within(row, SizeLimit::Ciphertext))?;
            let items =
                gather(keys.iter().zip(&ciphertexts).map(|(key, bytes)| (&**key, &**bytes)))?;
            let results = batch::decrypt(&items, Layout::ALL)?;
            if results
                .iter()
                .any(|one| one.as_ref().is_err_and(|error| error.kind() == Kind::Memory))
            {
                Err(Error::out_of_memory())?;
            }
            env.new_sparse_rows(results.iter().map(|one| one.as_ref().ok()))
        }

        #[throws(Key)]
        fn diffieHellmanEach(env: Env, keys: Handles, peers: Rows) -> Result<Rows> {
            let (keys, peers) =
                (private_keys(env, keys)?, env.map(peers, |peer| env.public_key(peer))?);
            let secrets = batch::ecdh(&gather(keys.iter().map(|key| &**key).zip(&peers))?)?;
            env.new_rows(secrets.iter().map(|secret| &secret[..]))
        }

        #[throws(Provider)]
        fn hashEach(env: Env, messages: Rows) -> Result<Rows> {
            let messages = env.read_rows(messages)?;
            env.new_rows(batch::sm3(&gather(messages.iter().map(|message| &**message))?)?.iter())
        }
    }
);
