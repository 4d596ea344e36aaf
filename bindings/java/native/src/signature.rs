//! Single signatures.

use jadeseal_api::algorithms::Error::{SignatureMismatch, SignatureRange};
use jadeseal_api::{Cause, Scheme, SignatureFormat};
use jni_sys::jint;

use crate::arrays::Copied;
use crate::jvm::{Bytes, Handle};

/// `flags` are those of `org.jadeseal.SignatureOptions`.
pub fn scheme(id: &Option<Copied>, flags: jint) -> Scheme<'_> {
    let [raw, prehashed, deterministic, low_s] = [1, 2, 4, 8].map(|flag| flags & flag != 0);
    let format = if raw { SignatureFormat::Raw } else { SignatureFormat::Der };
    let scheme = Scheme::default().id(id.as_deref()).format(format).prehashed(prehashed);
    scheme.deterministic(deterministic).low_s(low_s)
}

natives!(
    mod Native {
        #[throws(Argument)]
        fn identityHash(env: Env, point: Bytes, id: Bytes) -> Result<Bytes> {
            env.new_bytes(&scheme(&env.read_optional(id)?, 0).z(&env.public_key(point)?)?)
        }

        #[throws(Argument)]
        fn digest(env: Env, point: Bytes, id: Bytes, message: Bytes) -> Result<Bytes> {
            let mut hasher = scheme(&env.read_optional(id)?, 0).hasher(&env.public_key(point)?)?;
            env.each_piece((message, 0, env.length(message)?), |_, piece| {
                hasher.update(piece);
                Ok(())
            })?;
            env.new_bytes(&hasher.finalize())
        }

        #[throws(Argument)]
        fn sign(
            env: Env,
            key: Handle,
            id: Bytes,
            flags: jint,
            data: Bytes,
            length: jint,
        ) -> Result<Bytes> {
            let id = env.read_optional(id)?;
            env.with_range::<64, _>((data, 0, length), |data| {
                env.new_bytes(&match env.private_key(key) {
                    Ok(key) => scheme(&id, flags).sign(&key, data)?,
                    Err(_) => scheme(&id, flags).sign_with(&*env.signer(key)?, data)?,
                })
            })
        }

        #[throws(Signature)]
        fn verify(
            env: Env,
            point: Bytes,
            table: Handle,
            id: Bytes,
            flags: jint,
            data: Bytes,
            signature: Bytes,
        ) -> Result<bool> {
            let (key, id) = (env.prepared_key(point, table)?, env.read_optional(id)?);
            let Err(error) =
                scheme(&id, flags).verify(&key, &env.read_file(signature)?, &env.read(data)?)
            else {
                return Ok(true);
            };
            match error.cause() {
                Some(Cause::Core(SignatureMismatch | SignatureRange)) => Ok(false),
                _ => Err(error.into()),
            }
        }

        #[throws(Signature)]
        fn recode(env: Env, signature: Bytes, from: jint, to: jint) -> Result<Bytes> {
            let signature = scheme(&None, from).decode(&env.read_file(signature)?)?;
            env.new_bytes(&scheme(&None, to).encode(&signature))
        }
    }
);
