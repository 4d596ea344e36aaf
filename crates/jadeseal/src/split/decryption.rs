//! Decrypting. The client sends T = u·C1, the server answers U = T / b, and d·C1 = U / (u·a) - C1.

use alloc::vec::Vec;

use zeroize::Zeroizing;

use super::arithmetic::{self, Base, Point};
use super::proof::{Claim, Statement};
use super::share::Reference;
use super::turn::{State, Turn};
use super::wire::{Operation, Wire};
use super::{Purpose, Result, Seed, Share};
use crate::sm2::{Ciphertext, Layout, SharedPoint};
use crate::{Error, buffer};

/// C1, and the layouts that give it.
///
/// One exchange serves one C1. A bare x that starts with 02 or 03 can also pass for a compressed
/// point, but not the reverse, so the order of [`Layout::ALL`] puts the true reading first.
fn find_c1(ciphertext: &[u8], allowed: &[Layout]) -> crate::Result<(Point, Vec<Layout>)> {
    let (mut c1, mut layouts, mut failure) = (None, Vec::new(), Error::CiphertextEncoding);
    for &layout in Layout::ALL.iter().filter(|layout| allowed.contains(layout)) {
        match Ciphertext::parse(ciphertext, layout) {
            Ok(parts) if *c1.get_or_insert(parts.c1) == parts.c1 => layouts.push(layout),
            Ok(_) | Err(Error::CiphertextEncoding) => {}
            Err(error) => failure = error,
        }
    }
    Ok((c1.ok_or(failure)?.point, layouts))
}

fn open(shared: &SharedPoint, ciphertext: &[u8], layouts: &[Layout]) -> crate::Result<Vec<u8>> {
    let mut readings =
        layouts.iter().map(|&layout| shared.open(&Ciphertext::parse(ciphertext, layout)?));
    let settled = readings.find(|reading| !matches!(reading, Err(Error::CiphertextMismatch)));
    settled.unwrap_or(Err(Error::CiphertextMismatch))
}

pub fn client(
    seed: Seed,
    share: &Share,
    ciphertext: &[u8],
    allowed: &[Layout],
) -> Result<(Wire, Turn)> {
    let half = share.for_client(Some(Purpose::Decrypt))?;
    let ((c1, layouts), ciphertext) = (find_c1(ciphertext, allowed)?, buffer::copy(ciphertext)?);
    let seed = seed.hedged(&half.factor);
    let mut wire = seed.open(Operation::Decrypt)?;
    share.put_reference(&mut wire);
    let blind = seed.scalar(&wire.context(), "blind", &arithmetic::encode(&c1))?;
    let blinded = Base::Other(&c1).public_multiple(blind.number());
    wire.put_point(&blinded);
    half.seal(&mut wire, &seed)?;

    let turn = Turn::wait(move |wire| {
        let answer = wire.take_point()?;
        let pairs = [(Base::Generator, &half.peer), (Base::Other(&blinded), &answer)];
        Statement(Claim::Decryption, &pairs).check(wire)?;
        wire.end()?;
        let unblind = blind.times(half.factor.number()).inverse();
        // By the proof this is (1 + d)·C1, and no share has 1 + d = ±1, so its x is not that of C1.
        let sum = Base::Other(&answer).secret_multiple(unblind.number());
        let shared = SharedPoint::new(&arithmetic::subtract(&sum, &c1));
        Ok(State::Decrypted(Zeroizing::new(open(&shared, &ciphertext, &layouts)?)).into())
    });
    Ok((wire, turn))
}

pub fn server(wire: &mut Wire, seed: Seed, (share, named): (&Share, &Reference)) -> Result<Turn> {
    let half = share.for_server(named, Some(Purpose::Decrypt))?;
    let blinded = wire.take_point()?;
    // Without this, anyone who reached the server could have points multiplied by its share.
    half.check_seal(wire)?;
    wire.reply()?;
    let answer = Base::Other(&blinded).public_multiple(half.inverse.number());
    wire.put_point(&answer);
    let pairs = [(Base::Generator, &half.own), (Base::Other(&blinded), &answer)];
    Statement(Claim::Decryption, &pairs).prove(wire, &seed.hedged(&half.factor), &half.inverse)?;
    Ok(State::Done.into())
}
