//! The module of `jadeseal/split`.
#![no_main]

jadeseal_wasm_files::export! {
    split: read_share, write_share, read_request, generate, sign, decrypt, refresh, answer, receive,
        abandon;
}
