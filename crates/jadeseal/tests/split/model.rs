//! The model plays one side, honestly or not, and this library the other.

use jadeseal::sm2::{Layout, SignerId};
use jadeseal::split::{Error, Exchange, Purpose, Request, Seed, Share};

use crate::support::{Row, Scripted, vectors};

fn list(row: &Row, name: &str) -> Vec<Vec<u8>> {
    let texts = row.0[name].as_array().unwrap();
    texts.iter().map(|text| hex::decode(text.as_str().unwrap()).unwrap()).collect()
}

fn start(row: &Row, side: &str) -> Result<Exchange, Error> {
    let seed = Seed::generate_with_rng(&mut Scripted(row.bytes(&format!("{side}_seed"))))?;
    let name = format!("{side}_share");
    let share = row.0.get(&name).map(|_| Share::from_bytes(&row.bytes(&name)).unwrap());
    if side == "server" {
        return Exchange::answer(seed, &Request::read(&list(row, "messages")[0])?, share.as_ref());
    }
    let Some(share) = &share else {
        let purpose = if row.bytes("purpose") == [1] { Purpose::Sign } else { Purpose::Decrypt };
        return Exchange::generate(seed, purpose);
    };
    match row.0["operation"].as_str().unwrap() {
        "sign" => Exchange::sign(seed, share, SignerId::new(&row.bytes("id"))?, &row.bytes("data")),
        "sign-digest" => Exchange::sign_digest(seed, share, &row.array("data")),
        "decrypt" => Exchange::decrypt(seed, share, &row.bytes("data"), Layout::ALL),
        _ => Exchange::refresh(seed, share),
    }
}

/// Plays one side as far as message `last`. What it sends must be what the model sent.
fn play(row: &Row, side: &str, last: usize) -> Result<(Exchange, Vec<Vec<u8>>), Error> {
    let (mut exchange, mut stored) = (start(row, side)?, Vec::new());
    let is_server = side == "server";
    for (index, message) in list(row, "messages")[..last].iter().enumerate().skip(is_server.into())
    {
        if (index % 2 == 1) == is_server {
            assert_eq!(exchange.outgoing()?, message, "{} {index}", row.0["name"]);
        } else {
            exchange.receive(message)?;
            stored.extend(exchange.take_share().map(|share| share.to_bytes().to_vec()));
        }
    }
    Ok((exchange, stored))
}

#[test]
fn both_sides_send_store_and_find_what_the_model_does() {
    for row in vectors("sm2-split") {
        for side in ["client", "server"] {
            let (exchange, stored) = play(&row, side, list(&row, "messages").len()).unwrap();
            assert!(exchange.is_finished());
            assert_eq!(stored, list(&row, &format!("{side}_stores")));
            let signature = exchange.signature().map(|signature| signature.to_bytes().to_vec());
            let result = signature.or(exchange.plaintext().map(Vec::from)).unwrap_or_default();
            assert_eq!(result, if side == "client" { row.bytes("result") } else { Vec::new() });
        }
    }
}

#[test]
fn each_lie_is_refused_by_the_check_that_is_meant_for_it() {
    for row in vectors("sm2-split-cheating") {
        let (name, messages) = (row.0["name"].as_str().unwrap(), list(&row, "messages"));
        let side = if messages.len() % 2 == 1 { "server" } else { "client" };
        let error = if messages.len() == 1 {
            start(&row, side).unwrap_err()
        } else {
            let (mut exchange, _) = play(&row, side, messages.len() - 1).unwrap();
            let error = exchange.receive(messages.last().unwrap()).unwrap_err();
            assert!(exchange.take_share().is_none() && !exchange.is_finished(), "{name}");
            assert_eq!(exchange.outgoing(), Err(Error::Over), "{name}");
            error
        };
        let refusal = row.0["refusal"].as_str().unwrap();
        assert!(format!("{error:?}").starts_with(refusal), "{name}: {error:?}");
    }
}
