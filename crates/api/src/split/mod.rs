//! An SM2 key split between a client and a server, neither of which ever holds it whole.
//!
//! **The protocol is unaudited**, and needs a confidential channel on which both sides are
//! authenticated. `docs/split-keys.md` says what it assumes, and what a server must do.

mod exchange;
mod linked;
mod request;
mod share;

pub use exchange::Exchange;
pub use jadeseal::split::{Facts, MAX_MESSAGE_LENGTH, MAX_SHOWN_LENGTH, Operation, Purpose, Role};
pub use linked::LinkedShare;
pub use request::Request;
pub use share::Share;

use crate::named::named;

named!(Role, "role": "client" => Client, "server" => Server);
named!(Purpose, "purpose": "sign" => Sign, "decrypt" => Decrypt);
named!(Operation, "operation":
    "generate" => Generate,
    "sign" => Sign,
    "sign-digest" => SignDigest,
    "decrypt" => Decrypt,
    "refresh" => Refresh,
    "continue" => Continue,
);

fn public_key(key: &jadeseal::PublicKey<jadeseal::curve::Sm2>) -> crate::PublicKey {
    jadeseal_pki::AnyPublicKey::Sm2(*key).into()
}
