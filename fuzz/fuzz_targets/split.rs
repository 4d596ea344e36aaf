//! A split key's messages and shares. The input is read as a share's file and bytes and as a request,
//! and then as changes to one message of a true exchange, none of which may let it finish.
#![no_main]

use std::convert::Infallible;
use std::sync::LazyLock;

use jadeseal::rand_core::{TryCryptoRng, TryRng, utils};
use jadeseal::sm2::{self, Layout, SignerId};
use jadeseal::split::{Error, Exchange, Purpose, Request, Seed, Share};
use jadeseal_fuzz::{MESSAGE, assert_harmless, check_inspect, shown};
use libfuzzer_sys::fuzz_target;

/// That of the sample share, with which the corpus starts.
const PASSWORD: &[u8] = "口令 one".as_bytes();

/// Gives one byte for ever, so that a finding can be replayed.
struct Fixed(u8);

impl TryRng for Fixed {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        out.fill(self.0);
        Ok(())
    }
}

impl TryCryptoRng for Fixed {}

fn seed(byte: u8) -> Seed {
    Seed::generate_with_rng(&mut Fixed(byte)).unwrap()
}

/// Runs an exchange through `network`, and gives the new shares in the order that they came.
fn run(
    mut client: Exchange,
    of_server: Option<&Share>,
    mut network: impl FnMut(&[u8]) -> Vec<u8>,
) -> Result<Vec<Share>, Error> {
    let (request, mut shares) = (Request::read(&network(client.outgoing()?))?, Vec::new());
    let mut server = Exchange::answer(seed(2), &request, of_server)?;
    loop {
        shares.extend(server.take_share());
        client.receive(&network(server.outgoing()?))?;
        shares.extend(client.take_share());
        if client.is_finished() {
            return Ok(shares);
        }
        server.receive(&network(client.outgoing()?))?;
    }
}

/// The server's share and the client's, of a key for each purpose.
static SHARES: LazyLock<[Vec<Share>; 2]> = LazyLock::new(|| {
    [Purpose::Sign, Purpose::Decrypt].map(|purpose| {
        run(Exchange::generate(seed(1), purpose).unwrap(), None, <[u8]>::to_vec).unwrap()
    })
});

fn start(protocol: u8) -> (Exchange, &'static Share) {
    let shares = &SHARES[usize::from(protocol % 5 == 3)];
    let started = match protocol % 5 {
        0 => Exchange::generate(seed(3), Purpose::Sign),
        1 => Exchange::sign(seed(3), &shares[1], SignerId::DEFAULT, MESSAGE),
        2 => Exchange::sign_digest(seed(3), &shares[1], &[9; 32]),
        3 => {
            let key = shares[1].facts().public_key;
            let ciphertext = sm2::encrypt_with_rng(&mut Fixed(4), &key, MESSAGE, Layout::Der);
            Exchange::decrypt(seed(3), &shares[1], &ciphertext.unwrap(), Layout::ALL)
        }
        _ => Exchange::refresh(seed(3), &shares[1]),
    };
    (started.unwrap(), &shares[0])
}

/// Replaces `removed` bytes at some place in one message by `inserted`.
fn meddle(&[protocol, target, high, low, removed]: &[u8; 5], inserted: &[u8]) {
    let ((client, of_server), mut count, mut is_changed) = (start(protocol), 0, false);
    let outcome = run(client, Some(of_server), |sent| {
        let mut arrived = sent.to_vec();
        if count == target % 6 {
            let place = usize::from(u16::from_be_bytes([high, low])) % (sent.len() + 1);
            let end = sent.len().min(place + usize::from(removed));
            arrived.splice(place..end, inserted.iter().copied());
            is_changed = arrived != sent;
        }
        count += 1;
        arrived
    });
    assert_eq!(outcome.map_err(|error| assert_harmless(&error.to_string())).is_err(), is_changed);
}

fuzz_target!(|input: &[u8]| {
    check_inspect(input);
    shown(jadeseal_pki::share::read(input, Some(PASSWORD)));
    if let Ok(share) = Share::from_bytes(input) {
        assert_eq!(*share.to_bytes(), input);
    }
    if let Ok(request) = Request::read(input) {
        for shares in SHARES.iter() {
            // A first message never changes what the server stores.
            let answered = Exchange::answer(seed(2), &request, shares.first());
            assert!(answered.ok().and_then(|mut server| server.take_share()).is_none());
        }
    } else if let Some((change, inserted)) = input.split_first_chunk() {
        meddle(change, inserted);
    }
});
