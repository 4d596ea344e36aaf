// Written by tools/fieldgen; change that and run `make generate`.
pub mod moduli;
#[cfg(target_arch = "x86_64")]
mod sm2p_adx;
#[cfg(target_arch = "x86_64")]
mod sm2n_adx;
#[cfg(target_arch = "x86_64")]
mod p256p_adx;
#[cfg(target_arch = "x86_64")]
mod p256n_adx;
#[cfg(target_arch = "x86_64")]
mod secp256k1p_adx;
#[cfg(target_arch = "x86_64")]
mod secp256k1n_adx;
