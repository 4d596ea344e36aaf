//! Many GCM messages under one key.

use jadeseal_api::memory;
use jadeseal_api::sm4::{Aead, Mode, Record};
use jni_sys::jboolean;

use crate::jvm::{Bytes, Rows};

natives!(
    mod Native {
        #[throws(Argument)]
        fn gcmEach(
            env: Env,
            encrypts: jboolean,
            key: Bytes,
            ivs: Rows,
            aads: Rows,
            data: Rows,
        ) -> Result<Rows> {
            let aead = Aead::new(Mode::Gcm, &env.read(key)?, 16)?;
            let (ivs, data) = (env.read_rows(ivs)?, env.read_rows(data)?);
            let aads = env.map(aads, |aad| Ok(env.read_optional(aad)?.unwrap_or_default()))?;
            let rows = ivs.iter().zip(&aads).zip(&data);
            let records =
                memory::collect(rows.map(|((iv, aad), data)| Ok(Record::new(iv, aad, data))))?;
            match encrypts {
                true => env.new_rows(aead.encrypt_each(&records)?.iter()),
                false => env.new_sparse_rows(
                    aead.decrypt_each(&records)?.iter().map(|one| one.as_ref().ok()),
                ),
            }
        }
    }
);
