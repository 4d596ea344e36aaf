//! The module of `jadeseal/pki`.
#![no_main]

jadeseal_wasm_files::export! {
    certificates: read_certificates, read_leaf, verify_certificate, read_credential, write_pkcs12,
        write_request;
    pkcs7: pkcs7_sign, pkcs7_verify, pkcs7_encrypt, pkcs7_decrypt, pkcs7_wrap_key,
        pkcs7_unwrap_key;
    authority: read_request, read_crls, issue_certificate, issue_crl;
    timestamp: timestamp_request, timestamp_verify;
}
