//! The module of `jadeseal/seal`.
#![no_main]

jadeseal_wasm_files::export! {
    seal: start_sealing, start_unsealing, update, finish, abandon, needs_password;
}
