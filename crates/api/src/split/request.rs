//! A client's message as the server sees it, before deciding whether to answer.

use jadeseal::split::{self, Operation, Purpose};

use crate::{PublicKey, Result};

/// What a client's message asks for. Nothing in it is proved yet, but an exchange that succeeds has
/// done just this, for the holder of the client's share.
#[derive(Clone, Debug)]
pub struct Request(pub(super) split::Request);

impl Request {
    /// Reads any message of a client.
    pub fn read(message: &[u8]) -> Result<Self> {
        Ok(Self(split::Request::read(message)?))
    }

    /// What is asked. [`Operation::Continue`] goes to the open exchange with this request's ID, and
    /// any other starts one.
    pub fn operation(&self) -> Operation {
        self.0.operation()
    }

    /// The name that the client gave the exchange, which each of its messages carries.
    pub fn exchange_id(&self) -> &[u8; 16] {
        self.0.exchange_id()
    }

    /// What the key is to be for, when one is to be made.
    pub fn purpose(&self) -> Option<Purpose> {
        self.0.purpose()
    }

    /// The key whose share is needed, to sign, decrypt or refresh.
    pub fn public_key(&self) -> Option<PublicKey> {
        self.0.public_key().map(super::public_key)
    }

    /// e, the value to be signed.
    pub fn digest(&self) -> Option<&[u8; 32]> {
        self.0.digest()
    }

    /// The signer ID, for [`Operation::Sign`].
    pub fn signer_id(&self) -> Option<&[u8]> {
        self.0.signer_id()
    }

    /// The message to be signed, for [`Operation::Sign`].
    pub fn message(&self) -> Option<&[u8]> {
        self.0.message()
    }
}
