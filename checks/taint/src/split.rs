//! Both sides of every exchange with a split key, and its stored shares.

use jadeseal::sm2::{self, Layout, SignerId, VerifyingKey};
use jadeseal::split::{Error, Exchange, Purpose, Request, Seed, Share};

use crate::checker::{look_up, public, secret};
use crate::public_key::SecretRng;

fn seed(rng: &mut SecretRng) -> Seed {
    Seed::generate_with_rng(rng).unwrap()
}

/// The client's share, and then the server's.
#[derive(Default)]
struct Shares([Option<Share>; 2]);

impl Shares {
    fn client(&self) -> &Share {
        self.0[0].as_ref().unwrap()
    }

    fn store(&mut self, side: usize, exchange: &mut Exchange) {
        if let Some(share) = exchange.take_share() {
            let mut bytes = share.to_bytes();
            secret(bytes.last_chunk_mut::<32>().unwrap());
            self.0[side] = Some(Share::from_bytes(&bytes).unwrap());
        }
    }

    /// Messages go across as they are, so any secret left in one is reported when it is read.
    fn run(&mut self, rng: &mut SecretRng, mut client: Exchange) -> Result<Exchange, Error> {
        let request = Request::read(client.outgoing()?)?;
        let mut server = Exchange::answer(seed(rng), &request, self.0[1].as_ref())?;
        loop {
            self.store(1, &mut server);
            client.receive(server.outgoing()?)?;
            self.store(0, &mut client);
            if client.is_finished() {
                return Ok(client);
            }
            server.receive(client.outgoing()?)?;
        }
    }

    fn refreshed(rng: &mut SecretRng, purpose: Purpose) -> Self {
        let (mut shares, making) = (Self::default(), Exchange::generate(seed(rng), purpose));
        shares.run(rng, making.unwrap()).unwrap();
        let refreshing = Exchange::refresh(seed(rng), shares.client());
        shares.run(rng, refreshing.unwrap()).unwrap();
        shares
    }
}

/// Encrypts a public text, so that the plaintext is secret only through the shares.
fn decrypted(rng: &mut SecretRng) -> [u8; 200] {
    let mut shares = Shares::refreshed(rng, Purpose::Decrypt);
    let key = shares.client().facts().public_key;
    let mut ciphertext = public(sm2::encrypt_with_rng(rng, &key, &[7; 200], Layout::Der).unwrap());
    let mut decrypt = |ciphertext: &[u8]| {
        let client = Exchange::decrypt(seed(rng), shares.client(), ciphertext, Layout::ALL);
        shares.run(rng, client.unwrap())
    };
    let plaintext = decrypt(&ciphertext).unwrap().plaintext().unwrap().try_into().unwrap();
    *ciphertext.last_mut().unwrap() ^= 1;
    assert!(decrypt(&ciphertext).is_err());
    plaintext
}

pub fn check() {
    let rng = &mut SecretRng(0);
    let mut shares = Shares::refreshed(rng, Purpose::Sign);
    let signing = Exchange::sign(seed(rng), shares.client(), SignerId::DEFAULT, b"text");
    let signed = shares.run(rng, signing.unwrap()).unwrap();
    let verifier = VerifyingKey::new(shares.client().facts().public_key);
    verifier.verify(b"text", signed.signature().unwrap()).unwrap();
    assert!(public(decrypted(rng)) == [7; 200]);
}

/// Indexes by a plaintext, so it is caught only if taint survives from the shares to the end.
pub fn planted_leak() {
    look_up(decrypted(&mut SecretRng(0))[0]);
}
