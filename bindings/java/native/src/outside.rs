//! Handles to keys that are held elsewhere: in a token, or behind a Java object.

use std::sync::Arc;

use jadeseal_api::token::{self, Options, TokenKey};
use jadeseal_api::{Decrypter, Error, Signer};

use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle, KeyHolder, Rows};
use crate::key_holder::{HeldDecrypter, HeldSigner, Holder};
use crate::keys::point_of;

#[derive(Clone)]
struct Outside {
    /// None if its public key is unknown, so that no signature could be verified.
    signer: Option<Arc<dyn Signer>>,
    decrypter: Arc<dyn Decrypter>,
}

impl Env {
    /// For a handle to any kind of key.
    pub fn signer(self, key: Handle) -> Result<Arc<dyn Signer>> {
        if let Ok(own) = self.private_key(key) {
            return Ok(own);
        }
        Ok(self
            .get::<Outside>(key)?
            .signer
            .ok_or_else(|| Error::argument("this key only decrypts"))?)
    }

    /// For a handle that holds no private key.
    pub fn outside_decrypter(self, key: Handle) -> Result<Arc<dyn Decrypter>> {
        Ok(self.get::<Outside>(key)?.decrypter)
    }
}

natives!(
    mod NativeKeys {
        #[throws(Argument)]
        fn hold(
            env: Env,
            key: Handle,
            holder: KeyHolder,
            point: Bytes,
            needs_message: bool,
            layouts: Bytes,
        ) -> Result<()> {
            let holder = Arc::new(Holder::new(env, holder)?);
            let public = point.optional().map(|point| env.public_key(point)).transpose()?;
            let signer = public.map(|public| -> Arc<dyn Signer> {
                Arc::new(HeldSigner { holder: holder.clone(), key: *public.any(), needs_message })
            });
            let layouts =
                env.read(layouts)?.iter().map(|&it| numbered(it.into())).collect::<Result<_>>()?;
            env.put(key, Outside { signer, decrypter: Arc::new(HeldDecrypter { holder, layouts }) })
        }

        #[throws(ByKind)]
        fn openToken(env: Env, uri: Bytes, pin: Bytes, key: Handle, point: Bytes) -> Result<Rows> {
            let (uri, pin) = (env.read_text(uri)?, env.read_optional(pin)?);
            let opened = Arc::new(TokenKey::open(&uri, Options::default().pin(pin.as_deref()))?);
            env.write(point, 0, &point_of(&TokenKey::public_key(&opened)))?;
            env.put(key, Outside { signer: Some(opened.clone()), decrypter: opened.clone() })?;
            env.new_rows(opened.certificates().iter().map(|certificate| certificate.as_der()))
        }

        #[throws(ByKind)]
        fn readTokenPublic(env: Env, uri: Bytes, pin: Bytes) -> Result<Bytes> {
            let (uri, pin) = (env.read_text(uri)?, env.read_optional(pin)?);
            env.new_bytes(&point_of(
                &token::read_public(&uri, Options::default().pin(pin.as_deref()))?.0,
            ))
        }
    }
);
