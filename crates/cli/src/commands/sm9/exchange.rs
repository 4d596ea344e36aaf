//! The key exchange as a conversation, so that its nonce is never stored.

use super::encryption::LengthArgs;
use super::options::{IdentityArgs, UserKeyArgs, judged};
use crate::failure::{Failure, Result};
use crate::output::{Content, Output, OutputArgs};
use clap::Args;
use jadeseal_api::sm9::{Initiator, Responder};
use jadeseal_api::{KeyRole, text};
use std::ffi::OsString;
use std::io::{self, BufRead, Read};

const PEER: &str = "the peer's line";
const POINT_LENGTH: usize = 65;
/// Room for a point and a confirmation, with separators between their bytes.
const LONGEST_LINE: u64 = 1024;

/// Agree a key with another user, over standard input and output
#[derive(Args)]
#[command(mut_arg("output", |it| it.required(true).help("Write the key to this file, in hex")))]
#[command(after_help = "\
Each message is a line of hex. The initiator sends its point; the other side answers with its point
and confirmation; the initiator sends its confirmation. The key is written only once confirmed.

Examples:
  jadeseal sm9 exchange --key alice.pem --id alice --peer bob --initiator -o shared.hex
  jadeseal sm9 exchange --key bob.pem --id bob --peer alice -o shared.hex")]
pub struct Exchange {
    #[command(flatten)]
    key: UserKeyArgs,
    #[command(flatten)]
    identity: IdentityArgs,
    /// The other user's identity
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    peer: OsString,
    /// Speak first
    #[arg(long)]
    initiator: bool,
    #[command(flatten)]
    shared: LengthArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn send(message: &[u8]) -> Result {
    Output::stdout()?.write_hex(message)
}

fn receive() -> Result<Vec<u8>> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
    if read.map_err(|error| Failure::at(PEER, error))? == 0 {
        return Err(Failure::new("the peer stopped before the exchange was confirmed").rejected());
    }
    Ok(text::read_hex(&line).map_err(|error| Failure::at(PEER, error))?.to_vec())
}

impl Exchange {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Secret, self.key.files())?;
        let (identity, peer) = (self.identity.get()?, self.identity.another("--peer", &self.peer)?);
        let (key, length) = (self.key.load(Some(KeyRole::Encrypt))?, self.shared.length);
        let refused = |error| judged(PEER, &error);
        let shared = if self.initiator {
            let (mut role, point) = Initiator::start(&key, identity, peer)?;
            send(&point)?;
            let answer = receive()?;
            let (point, confirmation) = answer.split_at(POINT_LENGTH.min(answer.len()));
            let (shared, reply) = role.finish(point, confirmation, length).map_err(refused)?;
            send(&reply)?;
            shared
        } else {
            let (mut role, point) = Responder::start(&key, identity, peer)?;
            let (shared, confirmation) = role.respond(&receive()?, length).map_err(refused)?;
            send(&[&point[..], &confirmation].concat())?;
            role.confirm(&receive()?).map_err(refused)?;
            shared
        };
        output.write_hex(&shared)
    }
}
