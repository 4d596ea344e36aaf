//! The module of `jadeseal/keystore`.
#![no_main]

jadeseal_wasm_files::export! {
    keystore: unlock;
}
