//! A client and a server with their storage, and seeded randomness.

use std::cell::Cell;

use jadeseal::sm2::{self, Layout, SignerId, VerifyingKey};
use jadeseal::split::{Error, Exchange, Purpose, Request, Seed, Share};

use crate::support::Scripted;

pub fn seed() -> Seed {
    thread_local!(static DRAWN: Cell<u32> = const { Cell::new(0) });
    let bytes = jadeseal::sm3::hash(&DRAWN.replace(DRAWN.get() + 1).to_be_bytes());
    Seed::generate_with_rng(&mut Scripted(bytes.to_vec())).unwrap()
}

#[derive(Clone, Default)]
pub struct Store(pub Option<Share>);

impl Store {
    pub fn share(&self) -> &Share {
        self.0.as_ref().unwrap()
    }

    /// Stores the exchange's new share as the manual says to, and tells whether it may go on.
    pub fn keep(&mut self, exchange: &mut Exchange) -> bool {
        let Some(new) = exchange.take_share() else { return true };
        let stored = self.0.as_ref().map_or(0, |share| share.facts().revision);
        let follows = new.facts().revision == stored + 1;
        if follows {
            self.0 = Some(Share::from_bytes(&new.to_bytes()).unwrap());
        }
        follows
    }
}

#[derive(Clone, Default)]
pub struct Pair {
    pub client: Store,
    pub server: Store,
}

/// An exchange under way, and the messages that it has delivered.
pub struct Run {
    pub client: Exchange,
    pub server: Option<Exchange>,
    pub delivered: Vec<Vec<u8>>,
}

impl Run {
    pub fn new(client: Result<Exchange, Error>) -> Self {
        Self { client: client.unwrap(), server: None, delivered: Vec::new() }
    }

    pub fn is_clients_turn(&self) -> bool {
        self.delivered.len().is_multiple_of(2)
    }

    /// The side that is to send.
    pub fn sender(&mut self) -> &mut Exchange {
        if self.is_clients_turn() { &mut self.client } else { self.server.as_mut().unwrap() }
    }

    pub fn due(&mut self) -> Vec<u8> {
        self.sender().outgoing().unwrap().to_vec()
    }

    /// Hands a message to the side whose turn it is to receive, which stores nothing yet.
    pub fn deliver(&mut self, pair: &Pair, message: &[u8]) -> Result<(), Error> {
        match (self.is_clients_turn(), &mut self.server) {
            (false, _) => self.client.receive(message)?,
            (true, Some(server)) => server.receive(message)?,
            (true, server) => {
                let request = Request::read(message)?;
                *server = Some(Exchange::answer(seed(), &request, pair.server.0.as_ref())?);
            }
        }
        self.delivered.push(message.to_vec());
        Ok(())
    }

    pub fn store(&mut self, pair: &mut Pair) -> bool {
        let store = if self.is_clients_turn() { &mut pair.client } else { &mut pair.server };
        store.keep(self.sender())
    }

    /// Goes on until this many messages have been delivered, or to the end.
    pub fn advance(&mut self, pair: &mut Pair, count: usize) -> Result<(), Error> {
        while self.delivered.len() < count && !self.client.is_finished() {
            let message = self.due();
            self.deliver(pair, &message)?;
            assert!(self.store(pair));
        }
        Ok(())
    }
}

impl Pair {
    pub fn new(purpose: Purpose) -> Self {
        let mut pair = Self::default();
        pair.run(Exchange::generate(seed(), purpose)).unwrap();
        pair
    }

    pub fn run(&mut self, client: Result<Exchange, Error>) -> Result<Run, Error> {
        let mut run = Run::new(client);
        run.advance(self, usize::MAX).map(|()| run)
    }

    pub fn signing(&self, message: &[u8]) -> Result<Exchange, Error> {
        Exchange::sign(seed(), self.client.share(), SignerId::DEFAULT, message)
    }

    pub fn refreshing(&self) -> Result<Exchange, Error> {
        Exchange::refresh(seed(), self.client.share())
    }

    pub fn encrypt(&self, message: &[u8], layout: Layout, seed: u8) -> Vec<u8> {
        let key = self.client.share().facts().public_key;
        sm2::encrypt_with_rng(&mut Scripted::seeded(seed, 64), &key, message, layout).unwrap()
    }

    pub fn decrypting(&self, ciphertext: &[u8]) -> Result<Exchange, Error> {
        Exchange::decrypt(seed(), self.client.share(), ciphertext, Layout::ALL)
    }

    pub fn check_signs(&mut self) -> Result<(), Error> {
        let run = self.run(self.signing(b"order"))?;
        let verifier = VerifyingKey::new(self.client.share().facts().public_key);
        Ok(verifier.verify(b"order", run.client.signature().unwrap())?)
    }
}
