//! A split key, with the work of both sides counted and no network between them.

use super::public_key::message;
use super::{Case, Timer, Unit};
use crate::failure::{Failure, Result};
use jadeseal_api::algorithms::Error::ExchangeFailed;
use jadeseal_api::split::{Exchange, Purpose, Request, Share};
use jadeseal_api::{Layout, Scheme};

pub const CASES: &[Case] = &[
    Case { name: "sm2-split-sign", unit: Unit::Operations(1), measure: sign },
    Case { name: "sm2-split-decrypt", unit: Unit::Operations(1), measure: decrypt },
];

/// Runs an exchange to its end, and gives the client with each side's new share.
fn play(
    client: jadeseal_api::Result<Exchange>,
    of_server: Option<&Share>,
) -> jadeseal_api::Result<(Exchange, Vec<Share>)> {
    let (mut client, mut shares) = (client?, Vec::new());
    let mut server = Exchange::answer(&Request::read(client.outgoing()?)?, of_server)?;
    loop {
        shares.extend(server.take_share());
        client.receive(server.outgoing()?)?;
        shares.extend(client.take_share());
        if client.is_finished() {
            return Ok((client, shares));
        }
        server.receive(client.outgoing()?)?;
    }
}

/// The server's share, and then the client's.
fn shares(purpose: Purpose) -> Result<Vec<Share>> {
    Ok(play(Exchange::generate(purpose), None).map_err(Failure::new)?.1)
}

fn sign(timer: Timer) -> Result<f64> {
    let (shares, scheme) = (shares(Purpose::Sign)?, Scheme::default());
    let signing = |n| Exchange::sign(&shares[1], scheme, &message(n));
    timer.best_rate(
        |n| play(signing(n), shares.first()).map_err(|_| ExchangeFailed),
        |n, (client, _)| {
            let verify = |signature| scheme.verify(&shares[0].public_key(), signature, &message(n));
            client.result().and_then(verify).is_ok()
        },
    )
}

/// Each exchange blinds the ciphertext afresh, so one serves for all.
fn decrypt(timer: Timer) -> Result<f64> {
    let shares = shares(Purpose::Decrypt)?;
    let ciphertext =
        shares[0].public_key().encrypt(&message(1), Layout::C1C3C2).map_err(Failure::new)?;
    let decrypting = || Exchange::decrypt(&shares[1], &ciphertext, &[Layout::C1C3C2]);
    timer.best_rate(
        |_| play(decrypting(), shares.first()).map_err(|_| ExchangeFailed),
        |_, (client, _)| client.result().is_ok_and(|plaintext| plaintext == message(1)),
    )
}
