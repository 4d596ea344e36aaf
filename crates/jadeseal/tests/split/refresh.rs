//! A refresh retires the old shares, and however it is cut off or overtaken, the key still signs.

use jadeseal::split::{Error, Purpose};

use crate::pair::{Pair, Run};

const MESSAGES: usize = 6;

/// Stops once `count` messages have arrived, before or after the receiver stores anything.
fn cut_off(pair: &mut Pair, count: usize, is_stored: bool) -> Run {
    let mut run = Run::new(pair.refreshing());
    run.advance(pair, count - 1).unwrap();
    let message = run.due();
    run.deliver(pair, &message).unwrap();
    assert!(!is_stored || run.store(pair));
    run
}

fn cuts() -> impl Iterator<Item = (usize, bool)> {
    (1..=MESSAGES).flat_map(|count| [(count, false), (count, true)])
}

#[test]
fn old_and_new_shares_do_not_pair() {
    let old = Pair::new(Purpose::Sign);
    let mut new = old.clone();
    new.run(old.refreshing()).unwrap();
    new.check_signs().unwrap();
    assert_eq!(new.client.share().facts().public_key, old.client.share().facts().public_key);

    let mut old_client = Pair { client: old.client.clone(), ..new.clone() };
    assert_eq!(old_client.check_signs(), Err(Error::Stale { client: 0, server: 1 }));
    let refresh = old_client.run(old_client.refreshing());
    assert_eq!(refresh.err(), Some(Error::Stale { client: 0, server: 1 }));
    let mut old_server = Pair { server: old.server.clone(), ..new.clone() };
    assert_eq!(old_server.check_signs(), Err(Error::Stale { client: 1, server: 0 }));

    let mut fork = old.clone();
    fork.run(old.refreshing()).unwrap();
    let mut crossed = Pair { client: fork.client, ..new };
    assert_eq!(crossed.check_signs(), Err(Error::Stale { client: 1, server: 1 }));
}

#[test]
fn a_key_for_decrypting_still_decrypts() {
    let mut pair = Pair::new(Purpose::Decrypt);
    let ciphertext = pair.encrypt(b"from before", Default::default(), 1);
    pair.run(pair.refreshing()).unwrap();
    let run = pair.run(pair.decrypting(&ciphertext)).unwrap();
    assert_eq!(run.client.plaintext().unwrap(), b"from before");
}

#[test]
fn two_refreshes_cut_off_at_any_steps_lose_no_key() {
    let made = Pair::new(Purpose::Sign);
    for (count, is_stored) in cuts() {
        let mut once = made.clone();
        cut_off(&mut once, count, is_stored);
        once.check_signs().unwrap();
        for (count, is_stored) in cuts() {
            let mut twice = once.clone();
            cut_off(&mut twice, count, is_stored);
            twice.check_signs().unwrap();
            let before = twice.client.clone();
            twice.run(twice.refreshing()).unwrap();
            assert!(!twice.server.share().facts().is_refreshing);
            twice.check_signs().unwrap();
            let retired = Pair { client: before, ..twice }.check_signs();
            assert!(matches!(retired, Err(Error::Stale { .. })));
        }
    }
}

/// The client gives up on its third or fifth message, which arrives during or after its next try.
fn overtaken(held: usize, arrival: usize, keep: fn(&mut Run, &mut Pair)) -> Result<(), Error> {
    let mut pair = Pair::new(Purpose::Sign);
    let mut first = cut_off(&mut pair, held - 1, true);
    let (late, mut second) = (first.due(), Run::new(pair.refreshing()));
    second.advance(&mut pair, arrival).unwrap();
    first.deliver(&pair, &late).unwrap();
    keep(&mut first, &mut pair);
    while !second.client.is_finished() {
        let message = second.due();
        if second.deliver(&pair, &message).is_err() || !second.store(&mut pair) {
            break;
        }
    }
    pair.check_signs()
}

#[test]
fn a_late_message_loses_no_key_if_each_share_replaces_only_the_revision_before() {
    for (held, arrival) in
        [3, 5].into_iter().flat_map(|held| (0..=MESSAGES).map(move |n| (held, n)))
    {
        overtaken(held, arrival, |run, pair| _ = run.store(pair)).unwrap();
    }
    let blindly = overtaken(3, MESSAGES, |run, pair| pair.server.0 = run.sender().take_share());
    assert_eq!(blindly, Err(Error::Stale { client: 1, server: 0 }));
}

#[test]
fn nothing_is_sent_until_the_new_share_is_taken() {
    for count in [3, 4, 5] {
        let mut run = cut_off(&mut Pair::new(Purpose::Sign), count, false);
        assert_eq!(run.sender().outgoing(), Err(Error::ShareNotTaken));
    }
}
