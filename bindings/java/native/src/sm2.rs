//! SM2 encryption and the key exchange.

use jadeseal_api::exchange::{Initiator, Parties, Responder};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{Layout, decrypt_with};
use jni_sys::{jint, jlong};

use crate::arrays::Copied;
use crate::failure::numbered;
use crate::jvm::{Bytes, Handle};

/// In the order of `org.jadeseal.Limit`.
const LIMITS: [SizeLimit; 4] =
    [SizeLimit::Plaintext, SizeLimit::Ciphertext, SizeLimit::File, SizeLimit::Message];

natives!(
    mod Native {
        #[throws(Argument)]
        fn checkSize(env: Env, limit: jint, size: jlong) -> Result<()> {
            Ok(LIMITS[limit as usize].check(size as u64)?)
        }

        #[throws(BlockSize)]
        fn encrypt(
            env: Env,
            point: Bytes,
            table: Handle,
            message: Bytes,
            offset: jint,
            length: jint,
            layout: jint,
        ) -> Result<Bytes> {
            SizeLimit::Plaintext.check(length as u64)?;
            let key = env.prepared_key(point, table)?;
            let ciphertext =
                key.encrypt(&env.read_range(message, offset, length)?, numbered(layout)?)?;
            env.new_bytes(&ciphertext)
        }

        #[throws(BadPadding)]
        fn decrypt(
            env: Env,
            key: Handle,
            ciphertext: Bytes,
            offset: jint,
            length: jint,
            likely: jint,
        ) -> Result<Bytes> {
            SizeLimit::Ciphertext.check(length as u64)?;
            let (likely, mut layouts) = (numbered(likely)?, Layout::ALL.to_vec());
            layouts.sort_by_key(|&layout| layout != likely);
            let ciphertext = env.read_range(ciphertext, offset, length)?;
            let mut message = match env.private_key(key) {
                Ok(key) => key.decrypt(&ciphertext, &layouts)?,
                Err(_) => decrypt_with(&*env.outside_decrypter(key)?, &ciphertext, &layouts)?,
            };
            env.new_bytes(&Copied(std::mem::take(&mut message)))
        }

        #[throws(Key)]
        fn exchange(
            env: Env,
            initiator: bool,
            key: Handle,
            ephemeral: Handle,
            id: Bytes,
            peer: Bytes,
            peer_ephemeral: Bytes,
            peer_id: Bytes,
            secret: Bytes,
        ) -> Result<()> {
            let (key, ephemeral) = (env.private_key(key)?, env.private_key(ephemeral)?);
            let (peer, id, peer_id) = (env.public_key(peer)?, env.read(id)?, env.read(peer_id)?);
            let parties =
                Parties::new(&key, &peer).ids(Some(&id), Some(&peer_id)).ephemeral(&ephemeral);
            let point = env.public_key(peer_ephemeral)?.to_uncompressed();
            let mut derived = env.read(secret)?;
            if initiator {
                Initiator::start(&parties)?.0.finish_unconfirmed(&point, &mut derived)?;
            } else {
                Responder::start(&parties)?.0.respond(&point, &mut derived)?;
            }
            env.write(secret, 0, &derived)
        }
    }
);
