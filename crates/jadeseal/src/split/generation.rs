//! Making a key. The client commits to A before it sees B, so neither side chooses the key.

use super::Role::{Client, Server};
use super::arithmetic::Base;
use super::proof::{self, Claim, Commitment, Statement};
use super::share::Half;
use super::turn::{State, Turn};
use super::wire::{Operation, Wire};
use super::{Purpose, Result, Seed, Share};

pub fn client(seed: Seed, purpose: Purpose) -> Result<(Wire, Turn)> {
    let mut wire = seed.open(Operation::Generate)?;
    wire.put(&[purpose as u8]);
    let inverse = seed.scalar(&wire.context(), "share", &[])?;
    let own = Base::Generator.public_multiple(inverse.number());
    let pair = (Base::Generator, &own);
    let opening = proof::commit(&mut wire, &seed, Claim::Share(Client), pair, &inverse)?;

    let turn = Turn::wait(move |wire| {
        let half = Half::new(Client, inverse.inverse(), wire.take_point()?);
        half.check_seal(wire)?;
        let share = Share::new(purpose, half.clone())?;
        wire.reply()?;
        wire.put(&opening);
        half.seal(wire, &seed)?;

        // The share is held back until the server has stored its own, so that no key is used that
        // only one side has.
        Ok(Turn::wait(move |wire| {
            half.check_seal(wire)?;
            wire.end()?;
            Ok(Turn::from(State::Done).storing(share))
        }))
    });
    Ok((wire, turn))
}

pub fn server(wire: &mut Wire, seed: Seed, purpose: Purpose) -> Result<Turn> {
    let commitment = Commitment::take(wire)?;
    wire.reply()?;
    let inverse = seed.scalar(&wire.context(), "share", &[])?;
    let own = Base::Generator.public_multiple(inverse.number());
    wire.put_point(&own);
    Statement(Claim::Share(Server), &[(Base::Generator, &own)]).prove(wire, &seed, &inverse)?;

    Ok(Turn::wait(move |wire| {
        let peer = commitment.open(wire, Claim::Share(Client), Base::Generator)?;
        let half = Half::new(Server, inverse.inverse(), peer);
        half.check_seal(wire)?;
        wire.reply()?;
        half.seal(wire, &seed)?;
        Ok(Turn::from(State::Done).storing(Share::new(purpose, half)?))
    }))
}
