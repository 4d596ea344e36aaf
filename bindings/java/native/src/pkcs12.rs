//! Key stores: whole, for one key, or bag by bag for the JCA's `KeyStore`.

use jadeseal_api::formats::pkcs12;
use jadeseal_api::x509::Credential;
use jni_sys::jint;

use crate::failure::numbered;
use crate::jvm::{Bytes, Handle, Rows};
use crate::keys::{key_options, protection};

natives!(
    mod NativePki {
        #[throws(ByKind)]
        fn readCredential(
            env: Env,
            saved: Bytes,
            password: Bytes,
            role: jint,
            key: Handle,
            point: Bytes,
        ) -> Result<Rows> {
            let (saved, password) = (env.read_file(saved)?, env.read_optional(password)?);
            let role = (role > 0).then(|| numbered(role)).transpose()?;
            let found = Credential::read(&saved, key_options(&password).role(role))?;
            env.keep_key(env.warned((found.key, found.warnings))?, key, point)?;
            env.new_certificates(&found.certificates)
        }

        #[throws(ByKind)]
        fn writePkcs12(
            env: Env,
            key: Handle,
            certificates: Rows,
            password: Bytes,
            cipher: jint,
            iterations: jint,
        ) -> Result<Bytes> {
            let (certificates, password) = (env.certificates(certificates)?, env.read(password)?);
            let protection = protection(&password, cipher, iterations)?;
            env.new_bytes(&env.private_key(key)?.to_pkcs12(&certificates, protection)?)
        }

        #[throws(ByKind)]
        fn readBags(env: Env, saved: Bytes, password: Bytes) -> Result<Rows> {
            let (saved, password) = (env.read_file(saved)?, env.read_optional(password)?);
            let bags = env.warned(pkcs12::read_bags(&saved, key_options(&password))?)?;
            env.new_rows(bags.iter().map(|bag| &bag[..]))
        }

        #[throws(ByKind)]
        fn writeBags(
            env: Env,
            bags: Rows,
            password: Bytes,
            cipher: jint,
            iterations: jint,
        ) -> Result<Bytes> {
            let (bags, password) = (env.read_rows(bags)?, env.read(password)?);
            let bags: Vec<_> = bags.iter().map(|bag| &**bag).collect();
            env.new_bytes(&pkcs12::write_bags(&bags, protection(&password, cipher, iterations)?)?)
        }

        #[throws(ByKind)]
        fn decryptKey(env: Env, encrypted: Bytes, password: Bytes) -> Result<Bytes> {
            let (encrypted, password) = (env.read_file(encrypted)?, env.read_optional(password)?);
            env.new_bytes(&pkcs12::decrypt_key(&encrypted, key_options(&password))?)
        }

        #[throws(ByKind)]
        fn encryptKey(
            env: Env,
            pkcs8: Bytes,
            password: Bytes,
            cipher: jint,
            iterations: jint,
        ) -> Result<Bytes> {
            let (pkcs8, password) = (env.read_file(pkcs8)?, env.read(password)?);
            env.new_bytes(&pkcs12::encrypt_key(&pkcs8, protection(&password, cipher, iterations)?)?)
        }
    }
);
