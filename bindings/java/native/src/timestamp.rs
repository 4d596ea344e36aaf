//! Time stamps.

use jadeseal_api::pkcs7::Sink;
use jadeseal_api::timestamp;
use jadeseal_api::x509::Trust;
use jni_sys::jint;

use crate::failure::numbered;
use crate::jvm::{Bytes, Handle, InputStream, Rows};

natives!(
    mod NativePki {
        #[throws(ByKind)]
        fn requestStamp(
            env: Env,
            content: InputStream,
            hash: jint,
            policy: Bytes,
        ) -> Result<Bytes> {
            let policy = policy.optional().map(|oid| env.read_text(oid)).transpose()?;
            let policy = policy.map(|oid| oid.parse()).transpose()?;
            let feed = |sink: Sink| env.drain(content, sink);
            env.new_bytes(&timestamp::request_parts(feed, numbered(hash)?, policy)?)
        }

        #[throws(ByKind)]
        fn verifyStamp(
            env: Env,
            saved: Bytes,
            content: InputStream,
            request: Bytes,
            trust: Handle,
        ) -> Result<Rows> {
            let (stamp, request) =
                (timestamp::read(&env.read_file(saved)?)?, env.read_optional(request)?);
            let feed = Some(|sink: Sink| env.drain(content, sink));
            let authority = env.with(trust, |trust: &mut Trust| {
                timestamp::verify_parts(&stamp, feed, request.as_deref(), trust)
            })?;
            let time = stamp.time().to_be_bytes();
            env.new_rows(
                [&time, stamp.serial(), stamp.policy().as_bytes(), authority.as_der()].into_iter(),
            )
        }
    }
);
