//! SM9. An identity crosses as its bytes and its hid, which is negative for the usual one.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm9::{
    self, Identity, Initiator, MasterKey, MasterPublicKey, Responder, UserKey,
};
use jadeseal_api::{Kind, Named, Protection};
use jni_sys::jint;

use crate::arrays::Copied;
use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle, Rows};
use crate::keys::{key_options, protection};

struct Name(Copied, jint);

impl Name {
    fn read(env: Env, name: Bytes, hid: jint) -> Result<Self> {
        Ok(Self(env.read(name)?, hid))
    }

    fn identity(&self) -> Result<Identity<'_>> {
        Ok(sm9::identity(&self.0, u8::try_from(self.1).ok())?)
    }
}

/// Zero stands for none.
fn optional<T: Named>(number: jint) -> Result<Option<T>> {
    (number != 0).then(|| numbered(number)).transpose()
}

fn locking(
    password: &Option<Copied>,
    cipher: jint,
    iterations: jint,
) -> Result<Option<Protection<'_>>> {
    password.as_ref().map(|word| protection(word, cipher, iterations)).transpose()
}

natives!(
    mod NativeSm9 {
        #[throws(Argument)]
        fn checkName(env: Env, name: Bytes) -> Result<()> {
            Name::read(env, name, -1)?.identity().map(drop)
        }

        #[throws(Provider)]
        fn generate(env: Env, master: Handle, role: jint) -> Result<()> {
            env.put(master, MasterKey::generate(numbered(role)?)?)
        }

        #[throws(ByKind)]
        fn readMaster(
            env: Env,
            master: Handle,
            saved: Bytes,
            password: Bytes,
            role: jint,
        ) -> Result<()> {
            let password = env.read_optional(password)?;
            let options = key_options(&password).role(optional(role)?);
            env.put(master, MasterKey::read(&env.read_file(saved)?, options)?)
        }

        #[throws(Argument)]
        fn writeMaster(
            env: Env,
            master: Handle,
            format: jint,
            password: Bytes,
            cipher: jint,
            iterations: jint,
        ) -> Result<Bytes> {
            let (key, password) = (env.get::<MasterKey>(master)?, env.read_optional(password)?);
            env.new_bytes(&key.export(numbered(format)?, locking(&password, cipher, iterations)?)?)
        }

        #[throws(Provider)]
        fn publicOfMaster(env: Env, master: Handle, public: Handle) -> Result<()> {
            env.put(public, env.get::<MasterKey>(master)?.public_key())
        }

        #[throws(Key)]
        fn issue(env: Env, master: Handle, name: Bytes, hid: jint, user: Handle) -> Result<()> {
            env.put(
                user,
                env.get::<MasterKey>(master)?.issue(Name::read(env, name, hid)?.identity()?)?,
            )
        }

        #[throws(Key)]
        fn readPublic(env: Env, public: Handle, saved: Bytes) -> Result<()> {
            env.put(public, MasterPublicKey::read(&env.read_file(saved)?)?)
        }

        #[throws(Provider)]
        fn writePublic(env: Env, public: Handle, format: jint) -> Result<Bytes> {
            env.new_bytes(&env.get::<MasterPublicKey>(public)?.export(numbered(format)?))
        }

        #[throws(Provider)]
        fn role(env: Env, public: Handle) -> Result<jint> {
            Ok(env.get::<MasterPublicKey>(public)?.role().number() as jint)
        }

        #[throws(ByKind)]
        fn verify(
            env: Env,
            public: Handle,
            name: Bytes,
            hid: jint,
            message: Bytes,
            signature: Bytes,
            format: jint,
        ) -> Result<bool> {
            use sm9::algorithms::Error::SignatureEncoding;
            let (key, name) = (env.get::<MasterPublicKey>(public)?, Name::read(env, name, hid)?);
            let (message, signature) = (env.read(message)?, env.read_file(signature)?);
            match key.verify(name.identity()?, &*message, &signature, numbered(format)?) {
                Err(error)
                    if error.kind() == Kind::Signature && error != SignatureEncoding.into() =>
                {
                    Ok(false)
                }
                verdict => Ok(verdict.map(|()| true)?),
            }
        }

        #[throws(ByKind)]
        fn encrypt(
            env: Env,
            public: Handle,
            name: Bytes,
            hid: jint,
            message: Bytes,
            cipher: jint,
            layout: jint,
        ) -> Result<Bytes> {
            let (key, name) = (env.get::<MasterPublicKey>(public)?, Name::read(env, name, hid)?);
            let message = env.read_within(message, SizeLimit::Sm9Plaintext)?;
            env.new_bytes(&key.encrypt(
                name.identity()?,
                &message,
                numbered(cipher)?,
                numbered(layout)?,
            )?)
        }

        #[throws(ByKind)]
        fn encapsulate(
            env: Env,
            public: Handle,
            name: Bytes,
            hid: jint,
            length: jint,
        ) -> Result<Rows> {
            let (key, name) = (env.get::<MasterPublicKey>(public)?, Name::read(env, name, hid)?);
            let (shared, point) = key.encapsulate(name.identity()?, length as usize)?;
            env.new_rows([&shared[..], &point].into_iter())
        }

        #[throws(ByKind)]
        fn readUser(
            env: Env,
            user: Handle,
            saved: Bytes,
            password: Bytes,
            public: Handle,
        ) -> Result<()> {
            let (saved, password) = (env.read_file(saved)?, env.read_optional(password)?);
            let master = public.optional().map(|it| env.get::<MasterPublicKey>(it)).transpose()?;
            env.put(user, UserKey::read(&saved, key_options(&password), master.as_ref())?)
        }

        #[throws(Argument)]
        fn writeUser(
            env: Env,
            user: Handle,
            format: jint,
            password: Bytes,
            cipher: jint,
            iterations: jint,
        ) -> Result<Bytes> {
            let (key, password) = (env.get::<UserKey>(user)?, env.read_optional(password)?);
            env.new_bytes(&key.export(numbered(format)?, locking(&password, cipher, iterations)?)?)
        }

        #[throws(Provider)]
        fn publicOfUser(env: Env, user: Handle, public: Handle) -> Result<()> {
            env.put(public, env.get::<UserKey>(user)?.master_public_key())
        }

        #[throws(Key)]
        fn checkIdentity(env: Env, user: Handle, name: Bytes, hid: jint) -> Result<()> {
            Ok(env.get::<UserKey>(user)?.check_identity(Name::read(env, name, hid)?.identity()?)?)
        }

        #[throws(Key)]
        fn sign(env: Env, user: Handle, message: Bytes, format: jint) -> Result<Bytes> {
            env.new_bytes(&env.get::<UserKey>(user)?.sign(&*env.read(message)?, numbered(format)?)?)
        }

        #[throws(ByKind)]
        fn decrypt(
            env: Env,
            user: Handle,
            name: Bytes,
            ciphertext: Bytes,
            cipher: jint,
        ) -> Result<Bytes> {
            let (key, name) = (env.get::<UserKey>(user)?, Name::read(env, name, -1)?);
            let ciphertext = env.read_within(ciphertext, SizeLimit::Sm9Ciphertext)?;
            env.new_bytes(&key.decrypt(name.identity()?, &ciphertext, optional(cipher)?)?)
        }

        #[throws(ByKind)]
        fn decapsulate(
            env: Env,
            user: Handle,
            name: Bytes,
            point: Bytes,
            length: jint,
        ) -> Result<Bytes> {
            let (key, name) = (env.get::<UserKey>(user)?, Name::read(env, name, -1)?);
            env.new_bytes(&key.decapsulate(
                name.identity()?,
                &env.read_file(point)?,
                length as usize,
            )?)
        }

        #[throws(Key)]
        fn start(
            env: Env,
            side: Handle,
            initiator: bool,
            user: Handle,
            own: Bytes,
            peer: Bytes,
            peer_hid: jint,
        ) -> Result<Bytes> {
            let (own, peer) = (Name::read(env, own, -1)?, Name::read(env, peer, peer_hid)?);
            let (key, own, peer) = (env.get::<UserKey>(user)?, own.identity()?, peer.identity()?);
            let point = if initiator {
                let (role, point) = Initiator::start(&key, own, peer)?;
                env.put(side, role).map(|()| point)
            } else {
                let (role, point) = Responder::start(&key, own, peer)?;
                env.put(side, role).map(|()| point)
            };
            env.new_bytes(&point?)
        }

        #[throws(ByKind)]
        fn finish(
            env: Env,
            side: Handle,
            point: Bytes,
            confirmation: Bytes,
            length: jint,
        ) -> Result<Rows> {
            let (point, confirmation) = (env.read_file(point)?, env.read_file(confirmation)?);
            let step =
                |role: &mut Initiator| Ok(role.finish(&point, &confirmation, length as usize)?);
            let (shared, reply) = env.with(side, step)?;
            env.new_rows([&shared[..], &reply].into_iter())
        }

        #[throws(ByKind)]
        fn finishUnconfirmed(env: Env, side: Handle, point: Bytes, length: jint) -> Result<Bytes> {
            let point = env.read_file(point)?;
            let step = |role: &mut Initiator| Ok(role.finish_unconfirmed(&point, length as usize)?);
            env.new_bytes(&env.with(side, step)?)
        }

        #[throws(ByKind)]
        fn respond(env: Env, side: Handle, point: Bytes, length: jint) -> Result<Rows> {
            let point = env.read_file(point)?;
            let step = |role: &mut Responder| Ok(role.respond(&point, length as usize)?);
            let (shared, confirmation) = env.with(side, step)?;
            env.new_rows([&shared[..], &confirmation].into_iter())
        }

        #[throws(ByKind)]
        fn confirm(env: Env, side: Handle, confirmation: Bytes) -> Result<()> {
            let confirmation = env.read_file(confirmation)?;
            env.with(side, |role: &mut Responder| Ok(role.confirm(&confirmation)?))
        }
    }
);
