//! Messages that are altered, cut, repeated, reordered or taken from another exchange.

use jadeseal::sm2::{SignerId, VerifyingKey};
use jadeseal::split::{Error, Exchange, Operation, Purpose, Request};
use jadeseal::split::{MAX_MESSAGE_LENGTH, MAX_SHOWN_LENGTH};

use crate::pair::{Pair, Run, seed};

const HEADER: usize = 22;
type Start = fn(&Pair) -> Result<Exchange, Error>;

/// Each protocol, with the shares that it starts from.
fn protocols() -> [(Pair, Start); 4] {
    [
        (Pair::default(), |_| Exchange::generate(seed(), Purpose::Sign)),
        (Pair::new(Purpose::Sign), |pair| pair.signing(b"pay 1")),
        (Pair::new(Purpose::Decrypt), |pair| {
            pair.decrypting(&pair.encrypt(b"secret", Default::default(), 1))
        }),
        (Pair::new(Purpose::Sign), Pair::refreshing),
    ]
}

/// Runs a protocol with something else in place of the message at `index`.
fn meddle(
    (pair, start): &(Pair, Start),
    index: usize,
    change: impl FnOnce(&Run, Vec<u8>) -> Vec<u8>,
) -> Result<(), Error> {
    let (mut run, mut pair) = (Run::new(start(pair)), pair.clone());
    run.advance(&mut pair, index).unwrap();
    let due = run.due();
    run.deliver(&pair, &change(&run, due))?;
    assert!(run.store(&mut pair));
    run.advance(&mut pair, usize::MAX)
}

fn recorded((pair, start): &(Pair, Start)) -> Vec<Vec<u8>> {
    pair.clone().run(start(pair)).unwrap().delivered
}

#[test]
fn no_byte_of_any_message_can_change() {
    for protocol in protocols() {
        for (index, message) in recorded(&protocol).iter().enumerate() {
            for place in 0..message.len() {
                let outcome = meddle(&protocol, index, |_, mut message| {
                    message[place] ^= 1 << (place % 8);
                    message
                });
                assert!(outcome.is_err(), "message {index}, byte {place}");
            }
        }
    }
}

#[test]
fn no_message_can_be_cut_or_lengthened() {
    for protocol in protocols() {
        for (index, message) in recorded(&protocol).iter().enumerate() {
            let whole = message.len();
            for length in
                [3, 4, 21, HEADER, whole / 2, whole - 1, whole + 1, MAX_MESSAGE_LENGTH + 1]
            {
                let outcome = meddle(&protocol, index, |_, mut message| {
                    message.resize(length, 0);
                    message
                });
                assert_eq!(outcome, Err(Error::Malformed), "message {index}, length {length}");
            }
            let outcome = meddle(&protocol, index, |_, _| b"<html>".to_vec());
            assert_eq!(outcome, Err(Error::NotAMessage));
            let outcome = meddle(&protocol, index, |_, _| b"JSK\x02".to_vec());
            assert_eq!(outcome, Err(Error::Version(2)));
        }
    }
}

#[test]
fn a_message_that_is_repeated_reflected_or_early_is_refused() {
    for protocol in protocols() {
        let count = recorded(&protocol).len();
        for index in 0..count {
            for earlier in 0..index {
                let outcome = meddle(&protocol, index, |run, _| run.delivered[earlier].clone());
                assert_eq!(outcome, Err(Error::OutOfOrder));
            }
            for later in index + 1..count {
                let outcome = meddle(&protocol, index, |_, mut message| {
                    message[5] = later as u8 + 1;
                    message
                });
                assert_eq!(outcome, Err(Error::OutOfOrder));
            }
        }
    }
}

#[test]
fn a_message_of_another_exchange_is_refused_even_under_this_ones_header() {
    for protocol in protocols() {
        for (index, other) in recorded(&protocol).into_iter().enumerate().skip(1) {
            assert_eq!(meddle(&protocol, index, |_, _| other.clone()), Err(Error::OtherExchange));
            let relabelled = |_: &Run, due: Vec<u8>| [&due[..HEADER], &other[HEADER..]].concat();
            let error = meddle(&protocol, index, relabelled).unwrap_err();
            use Error::{Answer, Commitment, NonceProof, ShareProof};
            assert!(matches!(error, Answer | Commitment | NonceProof | ShareProof), "{error:?}");
        }
    }
}

#[test]
fn a_recording_of_the_client_gets_no_key_signature_or_refresh_from_the_server() {
    for protocol in protocols().iter().filter(|protocol| recorded(protocol).len() > 2) {
        let messages = recorded(protocol);
        let request = Request::read(&messages[0]).unwrap();
        let mut server = Exchange::answer(seed(), &request, protocol.0.server.0.as_ref()).unwrap();
        assert!(server.take_share().is_none());
        assert_eq!(server.receive(&messages[2]), Err(Error::ShareProof));
    }
}

#[test]
fn the_message_to_sign_cannot_be_swapped_for_one_that_the_server_would_allow() {
    let swapped = meddle(&protocols()[1], 0, |_, mut message| {
        let place = message.windows(5).position(|text| text == b"pay 1").unwrap();
        message[place + 4] = b'9';
        assert_eq!(Request::read(&message).unwrap().message().unwrap(), b"pay 9");
        message
    });
    assert_eq!(swapped, Err(Error::NonceProof));
}

#[test]
fn an_exchange_serves_once() {
    for (mut pair, start) in protocols() {
        let mut failed = Run::new(start(&pair));
        failed.advance(&mut pair.clone(), 1).unwrap();
        let due = failed.due();
        assert_eq!(failed.client.receive(b""), Err(Error::NotAMessage));
        assert_eq!(failed.client.receive(&due), Err(Error::Over));

        let mut run = pair.run(start(&pair)).unwrap();
        let [.., asked, answered] = &run.delivered[..] else { panic!() };
        assert_eq!(run.server.unwrap().receive(asked), Err(Error::Over));
        assert_eq!(run.client.receive(answered), Err(Error::Over));
        assert_eq!(run.client.outgoing(), Err(Error::Over));
        assert!(run.client.is_finished());
    }
}

#[test]
fn the_server_sees_what_is_asked() {
    let mut pair = Pair::new(Purpose::Sign);
    let (key, share) = (pair.client.share().facts().public_key, pair.client.share().clone());
    let (id, longest) = ([7; SignerId::MAX_LENGTH], vec![1; MAX_SHOWN_LENGTH + 1]);
    let id = SignerId::new(&id).unwrap();
    assert_eq!(Exchange::sign(seed(), &share, id, &longest).unwrap_err(), Error::TooLong);

    let run = pair.run(Exchange::sign(seed(), &share, id, &longest[1..])).unwrap();
    let [first, third] = [0, 2].map(|index| Request::read(&run.delivered[index]).unwrap());
    assert_eq!((first.operation(), third.operation()), (Operation::Sign, Operation::Continue));
    assert_eq!(first.exchange_id(), third.exchange_id());
    assert_eq!((first.public_key(), first.signer_id()), (Some(&key), Some(id.as_bytes())));
    assert!(first.message() == Some(&longest[1..]) && third.message().is_none());
    let (verifier, signature) = (VerifyingKey::with_id(key, id), run.client.signature().unwrap());
    verifier.verify(&longest[1..], signature).unwrap();
    verifier.verify_digest(first.digest().unwrap(), signature).unwrap();

    let blind = Exchange::sign_digest(seed(), &share, &[9; 32]).unwrap();
    let blind = Request::read(blind.outgoing().unwrap()).unwrap();
    assert_eq!((blind.operation(), blind.message()), (Operation::SignDigest, None));
}
