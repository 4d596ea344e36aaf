//! Proofs that a side knows a logarithm, and commitments to a point with its proof.
//!
//! With one pair of points a proof is Schnorr's, and with two it is that of Chaum and Pedersen.

use alloc::vec::Vec;

use jadeseal_arch::words::{self, Words};

use super::arithmetic::{self, Base, POINT_LENGTH, Point, Scalar};
use super::wire::{Context, Wire};
use super::{Error, Result, Role, Seed};

/// A point, and a proof about it alone.
const OPENING_LENGTH: usize = 2 * POINT_LENGTH + 32;

/// What a proof shows. Its label keeps it from being passed off as any other.
#[derive(Clone, Copy)]
pub enum Claim {
    Share(Role),
    Nonce(Role),
    Decryption,
}

impl Claim {
    fn label(self) -> &'static str {
        match self {
            Self::Share(Role::Client) => "client share",
            Self::Share(Role::Server) => "server share",
            Self::Nonce(Role::Client) => "client nonce",
            Self::Nonce(Role::Server) => "server nonce",
            Self::Decryption => "decryption",
        }
    }

    fn refusal(self) -> Error {
        match self {
            Self::Share(_) => Error::ShareProof,
            Self::Nonce(_) => Error::NonceProof,
            Self::Decryption => Error::Answer,
        }
    }
}

/// That each point is the same multiple of its base, and the prover knows which.
pub struct Statement<'a>(pub Claim, pub &'a [(Base<'a>, &'a Point)]);

impl Statement<'_> {
    /// Appends a proof that is bound to all that has been sent.
    pub fn prove(&self, wire: &mut Wire, seed: &Seed, logarithm: &Scalar) -> Result<()> {
        let proof = self.proof(&wire.context(), seed, logarithm)?;
        wire.put(&proof);
        Ok(())
    }

    /// Reads and checks what [`prove`](Self::prove) appended.
    pub fn check(&self, wire: &mut Wire) -> Result<()> {
        self.check_in(&wire.context(), wire)
    }

    fn digest(&self, context: &Context) -> [u8; 32] {
        let points = self.1.iter().flat_map(|(base, point)| [base.point(), **point]);
        context.hash(self.0.label(), &[&encode_each(points)])
    }

    fn proof(&self, context: &Context, seed: &Seed, logarithm: &Scalar) -> Result<Vec<u8>> {
        let digest = self.digest(context);
        // The nonce depends on all that the challenge does, so it can never meet two challenges.
        let nonce = seed.scalar(context, "proof", &digest)?;
        let mut proof =
            encode_each(self.1.iter().map(|(base, _)| base.public_multiple(nonce.number())));
        let response = nonce.masking(&challenge(context, &digest, &proof), logarithm);
        proof.extend(words::to_bytes(&response));
        Ok(proof)
    }

    fn check_in(&self, context: &Context, wire: &mut Wire) -> Result<()> {
        let sent = wire.peek(POINT_LENGTH * self.1.len())?;
        let challenge = challenge(context, &self.digest(context), sent);
        let masks: Vec<_> = self.1.iter().map(|_| wire.take_point()).collect::<Result<_>>()?;
        let response = wire.take_number()?;
        let holds = self.1.iter().zip(&masks).all(|((base, point), mask)| {
            arithmetic::add_multiple_vartime(mask, &challenge, point)
                == Some(base.public_multiple(&response))
        });
        if holds { Ok(()) } else { Err(self.0.refusal()) }
    }
}

fn encode_each(points: impl Iterator<Item = Point>) -> Vec<u8> {
    points.flat_map(|point| arithmetic::encode(&point)).collect()
}

/// A number in [1, 2^128]. A longer one would be no harder to cheat than the curve is to break.
fn challenge(context: &Context, statement: &[u8; 32], masks: &[u8]) -> Words {
    let [_, _, low, high] = words::from_bytes(&context.hash("challenge", &[statement, masks]));
    words::add(&[low, high, 0, 0], &words::ONE).0
}

/// Appends a commitment to the point and a proof of its logarithm, and gives the bytes that open it.
pub fn commit(
    wire: &mut Wire,
    seed: &Seed,
    claim: Claim,
    (base, point): (Base, &Point),
    logarithm: &Scalar,
) -> Result<Vec<u8>> {
    let context = wire.context();
    let proof = Statement(claim, &[(base, point)]).proof(&context, seed, logarithm)?;
    let opening = [&arithmetic::encode(point)[..], &proof].concat();
    // The opening is unpredictable, so its hash needs no salt.
    wire.put(&context.hash("commitment", &[&opening]));
    Ok(opening)
}

/// What [`commit`] appended, as the other side keeps it.
pub struct Commitment {
    context: Context,
    hash: [u8; 32],
}

impl Commitment {
    pub fn take(wire: &mut Wire) -> Result<Self> {
        Ok(Self { context: wire.context(), hash: wire.take()? })
    }

    /// Reads and checks the opening, and gives its point.
    pub fn open(self, wire: &mut Wire, claim: Claim, base: Base) -> Result<Point> {
        if self.context.hash("commitment", &[wire.peek(OPENING_LENGTH)?]) != self.hash {
            return Err(Error::Commitment);
        }
        let point = wire.take_point()?;
        Statement(claim, &[(base, &point)]).check_in(&self.context, wire).map(|()| point)
    }
}
