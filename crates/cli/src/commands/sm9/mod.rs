//! `sm9`, whose commands share the options of [`options`].

mod encryption;
mod exchange;
mod keys;
mod options;
mod signatures;

use crate::failure::Result;
use clap::{Args, Subcommand};

/// SM9, in which a name is the public key: keys, signatures, encryption and key exchange
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 keygen --role encrypt -o master.pem
  jadeseal sm9 pubkey master.pem -o public.pem
  jadeseal sm9 issue --key master.pem --id bob@example.com -o bob.pem
  jadeseal sm9 encrypt --key public.pem --id bob@example.com note.txt -o note.bin
  jadeseal sm9 decrypt --key bob.pem --id bob@example.com note.bin")]
pub struct Sm9 {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Keygen(keys::Keygen),
    Pubkey(keys::Pubkey),
    Issue(keys::Issue),
    CheckKey(keys::CheckKey),
    Sign(signatures::Sign),
    Verify(signatures::Verify),
    Encrypt(encryption::Encrypt),
    Decrypt(encryption::Decrypt),
    Encapsulate(encryption::Encapsulate),
    Decapsulate(encryption::Decapsulate),
    Exchange(exchange::Exchange),
}

impl Sm9 {
    pub fn run(self) -> Result {
        match self.command {
            Command::Keygen(command) => command.run(),
            Command::Pubkey(command) => command.run(),
            Command::Issue(command) => command.run(),
            Command::CheckKey(command) => command.run(),
            Command::Sign(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Encrypt(command) => command.run(),
            Command::Decrypt(command) => command.run(),
            Command::Encapsulate(command) => command.run(),
            Command::Decapsulate(command) => command.run(),
            Command::Exchange(command) => command.run(),
        }
    }
}
