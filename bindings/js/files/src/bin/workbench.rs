//! The workbench's one module, which also stands in for those of the entries that it imports.
#![no_main]

jadeseal_wasm_files::export! {
    certificates: read_certificates, read_leaf, read_credential, write_pkcs12;
    doctor: inspect, diagnose_signature, diagnose_ciphertext, diagnose_sm4;
    convert: convert_private_key, convert_public_key, convert_signature, convert_ciphertext;
    workbench: decode, generate, read_private_key, read_public_key, digest,
        read_digest, sign_digest, encrypt, decrypt, sm3, sm4;
}
