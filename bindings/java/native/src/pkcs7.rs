//! Signed data, enveloped data and delivered keys.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::pkcs7::{self, Check, SignOptions, Sink};
use jadeseal_api::signer_id;
use jadeseal_api::x509::Trust;
use jni_sys::{jint, jlong};

use crate::arrays::Copied;
use crate::failure::numbered;
use crate::jvm::{Bytes, Handle, InputStream, Rows};
use crate::x509::time;

natives!(
    mod NativePki {
        #[throws(ByKind)]
        fn signData(
            env: Env,
            key: Handle,
            certificates: Rows,
            oids: jint,
            id: Bytes,
            detached: bool,
            signing_time: jlong,
            content: InputStream,
        ) -> Result<Bytes> {
            let (key, certificates) = (env.signer(key)?, env.certificates(certificates)?);
            let id = env.read_optional(id)?;
            let options =
                SignOptions::default().oids(numbered(oids)?).id(signer_id(id.as_deref())?);
            let options = time(signing_time)
                .into_iter()
                .fold(options.detached(detached), SignOptions::attributes);
            env.new_bytes(&pkcs7::sign_parts(&*key, &certificates, options, |sink| {
                env.drain(content, sink)
            })?)
        }

        #[throws(ByKind)]
        fn verifyData(
            env: Env,
            saved: Bytes,
            content: InputStream,
            trust: Handle,
            paths: bool,
        ) -> Result<Rows> {
            let message = pkcs7::read_signed(&env.read_within(saved, SizeLimit::Message)?)?;
            let feed = content.optional().map(|content| move |sink: Sink| env.drain(content, sink));
            let check = if paths { Check::Full } else { Check::SignaturesOnly };
            let signers = env.with(trust, |trust: &mut Trust| {
                pkcs7::verify_parts(&message, feed, trust, check)
            })?;
            let mut rows = vec![Some(message.content_type().as_bytes()), message.content()];
            rows.extend(signers.iter().map(|signer| Some(signer.as_der())));
            env.new_sparse_rows(rows.into_iter())
        }

        #[throws(ByKind)]
        fn envelop(env: Env, content: Bytes, recipients: Rows, oids: jint) -> Result<Bytes> {
            let (recipients, oids) = (env.certificates(recipients)?, numbered(oids)?);
            let envelope =
                pkcs7::encrypt(&env.read_within(content, SizeLimit::Message)?, &recipients, oids)?;
            env.new_bytes(&envelope)
        }

        #[throws(ByKind)]
        fn openEnvelope(env: Env, saved: Bytes, key: Handle) -> Result<Bytes> {
            let saved = env.read_within(saved, SizeLimit::Message)?;
            let mut content = match env.private_key(key) {
                Ok(key) => pkcs7::decrypt(&saved, &key)?,
                Err(_) => pkcs7::decrypt_with(&saved, &*env.outside_decrypter(key)?)?,
            };
            env.new_bytes(&Copied(std::mem::take(&mut content)))
        }

        #[throws(Argument)]
        fn messageToPem(env: Env, der: Bytes) -> Result<Bytes> {
            env.new_bytes(pkcs7::try_to_pem(&env.read_within(der, SizeLimit::Message)?)?.as_bytes())
        }

        #[throws(ByKind)]
        fn unwrapKey(
            env: Env,
            saved: Bytes,
            holder: Handle,
            trust: Handle,
            certificates: Rows,
            key: Handle,
            point: Bytes,
        ) -> Result<()> {
            let (saved, certificates) = (env.read_file(saved)?, env.certificates(certificates)?);
            let delivered = env.with(trust, |trust: &mut Trust| {
                Ok(match env.private_key(holder) {
                    Ok(holder) => pkcs7::unwrap_key(&saved, &holder, trust, &certificates)?,
                    Err(_) => {
                        let holder = env.outside_decrypter(holder)?;
                        pkcs7::unwrap_key_with(&saved, &*holder, trust, &certificates)?
                    }
                })
            })?;
            env.keep_key(delivered, key, point)
        }

        #[throws(ByKind)]
        fn wrapKey(env: Env, key: Handle, to: Bytes) -> Result<Bytes> {
            env.new_bytes(&pkcs7::wrap_key(&*env.private_key(key)?, &env.public_key(to)?)?)
        }
    }
);
