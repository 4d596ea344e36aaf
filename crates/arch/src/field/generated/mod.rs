// Written by tools/fieldgen; change that and run `make generate`.
pub mod moduli;
#[cfg(arm64)]
mod sm2p_aarch64;
#[cfg(target_arch = "x86_64")]
mod sm2p_adx;
mod sm2p_9x29;
#[cfg(target_arch = "x86_64")]
mod sm2p_9x29v;
#[cfg(target_arch = "x86_64")]
mod sm2p_5x52;
#[cfg(arm64)]
mod sm2n_aarch64;
#[cfg(target_arch = "x86_64")]
mod sm2n_adx;
mod sm2n_9x29;
#[cfg(arm64)]
mod p256p_aarch64;
#[cfg(target_arch = "x86_64")]
mod p256p_adx;
mod p256p_9x29;
#[cfg(target_arch = "x86_64")]
mod p256p_9x29v;
#[cfg(target_arch = "x86_64")]
mod p256p_5x52;
#[cfg(arm64)]
mod p256n_aarch64;
#[cfg(target_arch = "x86_64")]
mod p256n_adx;
mod p256n_9x29;
#[cfg(arm64)]
mod secp256k1p_aarch64;
#[cfg(target_arch = "x86_64")]
mod secp256k1p_adx;
mod secp256k1p_9x29;
#[cfg(target_arch = "x86_64")]
mod secp256k1p_9x29v;
#[cfg(target_arch = "x86_64")]
mod secp256k1p_5x52;
#[cfg(arm64)]
mod secp256k1n_aarch64;
#[cfg(target_arch = "x86_64")]
mod secp256k1n_adx;
mod secp256k1n_9x29;
#[cfg(feature = "sm9")]
#[cfg(arm64)]
mod sm9p_aarch64;
#[cfg(feature = "sm9")]
#[cfg(target_arch = "x86_64")]
mod sm9p_adx;
