//! What only the SM2 curve does: signer IDs, encryption and the key exchange.

use jadeseal::curve::Sm2;
use jadeseal::sm2::exchange::{Initiator, Party, Responder};
use jadeseal::sm2::{self, Layout, SignerId};
use jadeseal::{PrivateKey, PublicKey};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey};
use jni_sys::jint;

use crate::failure::{Failure, Result};
use crate::jvm::{Bytes, Copied, Env};
use crate::state::State;

/// In the order of `org.jadeseal.Sm2.Layout`.
const LAYOUTS: [Layout; 5] =
    [Layout::C1C3C2, Layout::C1C2C3, Layout::Der, Layout::BareC1C3C2, Layout::BareC1C2C3];

fn public(env: Env, point: Bytes) -> Result<PublicKey<Sm2>> {
    match env.public_key(point)? {
        AnyPublicKey::Sm2(key) => Ok(key),
        _ => Err(Failure::refused("the key is not on the SM2 curve")),
    }
}

fn private(env: Env, key: State<AnyPrivateKey>) -> Result<PrivateKey<Sm2>> {
    match &env.load(key)? {
        AnyPrivateKey::Sm2(key) => Ok(key.clone()),
        _ => Err(Failure::refused("the key is not on the SM2 curve")),
    }
}

natives! {
    fn identityHash(env, point: Bytes, id: Bytes) -> Bytes where throws: ARGUMENT {
        env.new_bytes(&SignerId::new(&env.read(id)?)?.z(&public(env, point)?))
    }

    fn encrypt(env, point: Bytes, message: Bytes, layout: jint) -> Bytes where throws: BLOCK_SIZE {
        let (key, layout) = (public(env, point)?, LAYOUTS[layout as usize]);
        env.new_bytes(&sm2::encrypt(&key, &env.read(message)?, layout)?)
    }

    fn decrypt(env, key: State<AnyPrivateKey>, ciphertext: Bytes, likely: jint) -> Bytes
    where throws: BAD_PADDING {
        // A wrong guess costs a pass over the message, so the caller's own layout goes first.
        let mut layouts = Layout::ALL.to_vec();
        layouts.sort_by_key(|&layout| layout != LAYOUTS[likely as usize]);
        let message = sm2::decrypt_as(&private(env, key)?, &env.read(ciphertext)?, &layouts)?;
        env.new_bytes(&Copied::from(message))
    }

    fn exchange(
        env,
        initiator: bool,
        key: State<AnyPrivateKey>,
        ephemeral: State<AnyPrivateKey>,
        id: Bytes,
        peer: Bytes,
        peer_ephemeral: Bytes,
        peer_id: Bytes,
        secret: Bytes,
    ) -> () where throws: KEY {
        let (key, ephemeral, id) = (private(env, key)?, private(env, ephemeral)?, env.read(id)?);
        let id = SignerId::new(&id)?;
        let peer = Party::new(&public(env, peer)?, SignerId::new(&env.read(peer_id)?)?);
        let (peer_ephemeral, mut derived) = (public(env, peer_ephemeral)?, env.read(secret)?);
        if initiator {
            Initiator::with_ephemeral(&key, id, &peer, ephemeral)
                .finish_unconfirmed(&peer_ephemeral, &mut derived)?;
        } else {
            Responder::with_ephemeral(&key, id, &peer, ephemeral)
                .respond(&peer_ephemeral, &mut derived)
                .map(drop)?;
        }
        env.write(secret, 0, &derived)
    }
}
