//! `jadeseal._native`, which converts types and errors over `jadeseal-api`. The Python modules beside
//! it are the public interface.
#![deny(unsafe_code)]

mod batch;
#[allow(
    unsafe_code,
    reason = "PyO3's safe calls would abort without memory, or leave a copy unwiped"
)]
mod buffer;
mod content;
mod convert;
mod decrypter;
mod doctor;
mod errors;
mod exchange;
mod ff1;
mod hash;
mod issue;
mod keys;
mod pkcs7;
mod seal;
mod signer;
mod sm4;
mod sm9;
mod split;
mod text;
mod timestamp;
mod token;
mod trust;
mod x509;
mod zuc;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use super::*;

    #[pymodule_export]
    use crate::{
        batch::{decrypt_each, ecdh_each, generate_keys, sign_each, sm3_each, verify_each},
        decrypter::decrypt_with,
        doctor::{
            diagnose_certificate, diagnose_ciphertext, diagnose_envelope, diagnose_signature,
            diagnose_signed, diagnose_sm4, inspect,
        },
        exchange::{Initiator, Responder},
        ff1::Ff1,
        hash::{Hasher, MessageHasher, cmac, pbkdf2_sm3, verify_cmac},
        issue::{Order, check_authority, issue_crl, make_request},
        keys::{PrivateKey, PublicKey},
        pkcs7::{
            decrypt_message, encrypt_message, sign_message, unwrap_key, verify_message, wrap_key,
        },
        seal::{Sealer, Unsealer, needs_password},
        signer::sign_with,
        sm4::{Aead, AeadStream, Bytewise, KeyWrap, Stream},
        sm9::{Sm9Initiator, Sm9MasterKey, Sm9MasterPublicKey, Sm9Responder, Sm9UserKey},
        split::{Share, SplitExchange, SplitRequest},
        text::{convert_ciphertext, convert_signature, read_hex},
        timestamp::{request_stamp, verify_stamp},
        token::{TokenKey, read_token_public},
        trust::Trust,
        x509::{Certificate, Crl, Request, read_store, write_store},
        zuc::{
            ZucCipher, ZucMac, zuc_apply, zuc_apply_each, zuc_iv, zuc_mac_each, zuc_verify_each,
        },
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("BACKEND", jadeseal_api::backend().map_err(errors::raise)?.name())?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}
