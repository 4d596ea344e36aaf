//! The commands, a file for each.

mod assemble;
mod cert;
mod completions;
mod convert;
mod decrypt;
mod derive;
mod digest;
mod doctor;
mod encrypt;
mod ff1;
mod hash;
mod inspect;
mod keygen;
mod pkcs7;
mod pubkey;
mod seal;
mod sign;
mod sign_batch;
mod sm4;
mod sm9;
mod speed;
mod timestamp;
mod unseal;
mod verify;
mod verify_batch;
mod zuc;

use crate::failure::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// SM2 signatures and encryption, SM3, SM4, and ECDSA on P-256 and secp256k1
#[derive(Parser)]
#[command(
    name = "jadeseal",
    version,
    after_help = "\
Examples:
  jadeseal keygen -o key.pem
  jadeseal pubkey key.pem -o public.pem
  jadeseal sign --key key.pem report.pdf -o report.sig
  jadeseal verify --key public.pem --sig report.sig report.pdf

Exit status: 0 if done, 1 if a signature, ciphertext or checksum does not hold,
2 for bad usage or input that cannot be read."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Keygen(keygen::Keygen),
    Pubkey(pubkey::Pubkey),
    Sign(sign::Sign),
    Verify(verify::Verify),
    Digest(digest::Digest),
    Assemble(assemble::Assemble),
    SignBatch(sign_batch::SignBatch),
    VerifyBatch(verify_batch::VerifyBatch),
    Encrypt(encrypt::Encrypt),
    Decrypt(decrypt::Decrypt),
    Derive(derive::Derive),
    Hash(hash::Hash),
    Seal(seal::Seal),
    Unseal(unseal::Unseal),
    Sm4(sm4::Sm4Command),
    Sm9(sm9::Sm9),
    Zuc(zuc::Zuc),
    Ff1(ff1::Ff1),
    Cert(cert::Cert),
    Pkcs7(pkcs7::Pkcs7),
    Timestamp(timestamp::Timestamp),
    Inspect(inspect::Inspect),
    Convert(convert::Convert),
    Doctor(doctor::Doctor),
    Speed(speed::Speed),
    Completions(completions::Completions),
}

impl Cli {
    pub fn run(self) -> Result {
        match self.command {
            Command::Keygen(command) => command.run(),
            Command::Pubkey(command) => command.run(),
            Command::Sign(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Digest(command) => command.run(),
            Command::Assemble(command) => command.run(),
            Command::SignBatch(command) => command.run(),
            Command::VerifyBatch(command) => command.run(),
            Command::Encrypt(command) => command.run(),
            Command::Decrypt(command) => command.run(),
            Command::Derive(command) => command.run(),
            Command::Hash(command) => command.run(),
            Command::Seal(command) => command.run(),
            Command::Unseal(command) => command.run(),
            Command::Sm4(command) => command.run(),
            Command::Sm9(command) => command.run(),
            Command::Zuc(command) => command.run(),
            Command::Ff1(command) => command.run(),
            Command::Cert(command) => command.run(),
            Command::Pkcs7(command) => command.run(),
            Command::Timestamp(command) => command.run(),
            Command::Inspect(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Doctor(command) => command.run(),
            Command::Speed(command) => command.run(),
            Command::Completions(command) => command.run(Self::command()),
        }
    }
}
