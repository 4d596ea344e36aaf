//! Signing. The nonce's point is k1·H + k2·B, and s = k1 + a·(k2 + r·b) - r.

use digest::Digest;
use jadeseal_arch::words::{self, Words};

use super::Role::{Client, Server};
use super::arithmetic::{self, Base, Point};
use super::proof::{self, Claim, Commitment, Statement};
use super::share::Reference;
use super::turn::{State, Turn};
use super::wire::{MAX_SHOWN_LENGTH, Operation, Wire};
use super::{Error, Purpose, Result, Seed, Share};
use crate::curve::Sm2;
use crate::curve::group::HasGroup;
use crate::keys::HasBase;
use crate::sm2::{self, SignerId};
use crate::sm3::Sm3;
use crate::{PublicKey, Signature};

/// What the client shows the server.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Message(SignerId<'a>, &'a [u8]),
    Digest(&'a [u8; 32]),
}

impl Subject<'_> {
    pub fn digest(self, key: &PublicKey<Sm2>) -> [u8; 32] {
        match self {
            Self::Message(id, message) => {
                Sm3::new_with_prefix(id.z(key)).chain_update(message).finalize().into()
            }
            Self::Digest(digest) => *digest,
        }
    }

    fn operation(self) -> Result<Operation> {
        match self {
            Self::Message(_, message) if message.len() > MAX_SHOWN_LENGTH => Err(Error::TooLong),
            Self::Message(..) => Ok(Operation::Sign),
            Self::Digest(_) => Ok(Operation::SignDigest),
        }
    }

    fn put(self, wire: &mut Wire) {
        match self {
            Self::Message(id, message) => {
                for field in [id.as_bytes(), message] {
                    wire.put(&(field.len() as u32).to_be_bytes());
                    wire.put(field);
                }
            }
            Self::Digest(digest) => wire.put(digest),
        }
    }
}

/// Each side computes r for itself: one that the client chose would make t an oracle.
fn compute_r(digest: &[u8; 32], of_client: &Point, of_server: &Point) -> Result<Words> {
    let n = arithmetic::order();
    let sum = arithmetic::add_vartime(of_client, of_server).ok_or(Error::Degenerate)?;
    let r = words::add_mod(&sm2::digest_number(digest, n), &words::reduce_once(&sum.x, 0, n), n);
    if r == words::ZERO { Err(Error::Degenerate) } else { Ok(r) }
}

/// The signature, once it has been verified.
fn release(key: &PublicKey<Sm2>, digest: &[u8; 32], r: Words, s: Words) -> Result<Signature> {
    let (signature, group) = (Signature { r, s }, Sm2::group());
    let claim = sm2::claim(group.order(), key.base(), digest, &signature);
    let holds = group.holds_vartime(&claim.map_err(|_| Error::Degenerate)?);
    if holds { Ok(signature) } else { Err(crate::Error::SignatureMismatch.into()) }
}

pub fn client(seed: Seed, share: &Share, subject: Subject) -> Result<(Wire, Turn)> {
    let half = share.for_client(Some(Purpose::Sign))?;
    let seed = seed.hedged(&half.factor);
    let mut wire = seed.open(subject.operation()?)?;
    let key = share.facts().public_key;
    let digest = subject.digest(&key);
    share.put_reference(&mut wire);
    subject.put(&mut wire);
    let (k1, base) = (seed.scalar(&wire.context(), "nonce", &[])?, Base::Other(&share.joint));
    let r1 = base.public_multiple(k1.number());
    let opening = proof::commit(&mut wire, &seed, Claim::Nonce(Client), (base, &r1), &k1)?;

    let turn = Turn::wait(move |wire| {
        let r2 = wire.take_point()?;
        Statement(Claim::Nonce(Server), &[(Base::Generator, &r2)]).check(wire)?;
        let r = compute_r(&digest, &r1, &r2)?;
        wire.reply()?;
        wire.put(&opening);
        half.seal(wire, &seed)?;

        Ok(Turn::wait(move |wire| {
            let t = wire.take_number()?;
            wire.end()?;
            let expected = arithmetic::add_vartime(&r2, &Base::Generator.public_multiple(&r));
            if expected != Some(Base::Other(&half.peer).public_multiple(&t)) {
                return Err(Error::Answer);
            }
            let s = words::sub_mod(&k1.masking(&t, &half.factor), &r, arithmetic::order());
            Ok(State::Signed(release(&key, &digest, r, s)?).into())
        }))
    });
    Ok((wire, turn))
}

pub fn server(
    wire: &mut Wire,
    seed: Seed,
    (share, named): (&Share, &Reference),
    digest: [u8; 32],
) -> Result<Turn> {
    let half = share.for_server(named, Some(Purpose::Sign))?;
    let (seed, joint) = (seed.hedged(&half.factor), share.joint);
    let commitment = Commitment::take(wire)?;
    wire.reply()?;
    // The context fixes e and R1, and so r. Even a repeated seed cannot give two t for one k2.
    let k2 = seed.scalar(&wire.context(), "nonce", &[])?;
    // Knowing k2 / b is knowing k2, and on both sides a multiple of G costs a quarter of one of B.
    let logarithm = k2.times(half.inverse.number());
    let r2 = Base::Generator.public_multiple(logarithm.number());
    wire.put_point(&r2);
    Statement(Claim::Nonce(Server), &[(Base::Generator, &r2)]).prove(wire, &seed, &logarithm)?;

    Ok(Turn::wait(move |wire| {
        let r1 = commitment.open(wire, Claim::Nonce(Client), Base::Other(&joint))?;
        // The opening was made before R2. The seal covers R2, so a recorded exchange fails here.
        half.check_seal(wire)?;
        wire.reply()?;
        wire.put(&words::to_bytes(&k2.masking(&compute_r(&digest, &r1, &r2)?, &half.factor)));
        Ok(State::Done.into())
    }))
}
