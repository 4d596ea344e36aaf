//! Refreshing. The new shares are a·c and b / c, for a c from a fresh Diffie-Hellman exchange, which
//! nobody learns by reading the messages.
//!
//! The server stores both epochs, then the client the new one, then the server the new one alone.
//! So wherever the exchange stops, the server holds the epoch that the client does.

use jadeseal_arch::words;
use zeroize::Zeroizing;

use super::Role::{Client, Server};
use super::arithmetic::{Base, Point, Scalar};
use super::share::{Half, Reference};
use super::turn::{State, Turn};
use super::wire::{Operation, Wire};
use super::{Error, Result, Seed, Share};

/// Appends a fresh point, and gives its logarithm.
fn offer(wire: &mut Wire, seed: &Seed) -> Result<Scalar> {
    let ephemeral = seed.scalar(&wire.context(), "ephemeral", &[])?;
    wire.put_point(&Base::Generator.public_multiple(ephemeral.number()));
    Ok(ephemeral)
}

/// c, at the end of the third message.
fn agree(wire: &Wire, ephemeral: Scalar, offered: &Point) -> Result<Scalar> {
    let shared = Base::Other(offered).secret_multiple(ephemeral.number());
    wire.context().scalar("refresh", &Zeroizing::new(words::to_bytes(&shared.x)), &[])
}

/// The factor times `by`, and the other side's point for its own factor divided by it.
fn scale(old: &Half, by: &Scalar) -> (Scalar, Point) {
    (old.factor.times(by.number()), Base::Other(&old.peer).public_multiple(by.number()))
}

pub fn client(seed: Seed, share: &Share) -> Result<(Wire, Turn)> {
    let (old, share) = (share.for_client(None)?, share.clone());
    let epoch = share.facts().epoch.checked_add(1).ok_or(Error::Exhausted)?;
    let seed = seed.hedged(&old.factor);
    let mut wire = seed.open(Operation::Refresh)?;
    share.put_reference(&mut wire);
    let ephemeral = offer(&mut wire, &seed)?;

    let turn = Turn::wait(move |wire| {
        let offered = wire.take_point()?;
        old.check_seal(wire)?;
        wire.reply()?;
        old.seal(wire, &seed)?;
        let (factor, peer) = scale(&old, &agree(wire, ephemeral, &offered)?);
        let new = Half::new(Client, factor, peer);
        let share = share.revised(epoch, &[&new])?;

        Ok(Turn::wait(move |wire| {
            new.check_seal(wire)?;
            wire.reply()?;
            new.seal(wire, &seed)?;
            let last = Turn::wait(move |wire| {
                new.check_seal(wire)?;
                wire.end().map(|()| State::Done.into())
            });
            Ok(last.storing(share))
        }))
    });
    Ok((wire, turn))
}

pub fn server(wire: &mut Wire, seed: Seed, (share, named): (&Share, &Reference)) -> Result<Turn> {
    let (old, share, epoch) = (share.for_server(named, None)?, share.clone(), named.epoch);
    let next_epoch = epoch.checked_add(1).ok_or(Error::Exhausted)?;
    let seed = seed.hedged(&old.factor);
    let offered = wire.take_point()?;
    wire.reply()?;
    let ephemeral = offer(wire, &seed)?;
    old.seal(wire, &seed)?;

    Ok(Turn::wait(move |wire| {
        // Nothing is stored before this fresh proof, or a replayed request could displace an epoch
        // that the client has moved to.
        old.check_seal(wire)?;
        let (factor, peer) = scale(&old, &agree(wire, ephemeral, &offered)?.inverse());
        let new = Half::new(Server, factor, peer);
        let both = share.revised(epoch, &[&old, &new])?;
        let alone = both.revised(next_epoch, &[&new])?;
        wire.reply()?;
        new.seal(wire, &seed)?;
        let last = Turn::wait(move |wire| {
            new.check_seal(wire)?;
            wire.reply()?;
            new.seal(wire, &seed)?;
            Ok(Turn::from(State::Done).storing(alone))
        });
        Ok(last.storing(both))
    }))
}
