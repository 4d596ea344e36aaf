//! The module of `jadeseal/doctor`.
#![no_main]

jadeseal_wasm_files::export! {
    doctor: inspect, diagnose_signature, diagnose_ciphertext, diagnose_sm4, diagnose_certificate,
        diagnose_signed_data, diagnose_envelope;
    convert: convert_private_key, convert_public_key, convert_signature, convert_ciphertext;
}
