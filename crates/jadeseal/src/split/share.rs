//! One side's part of a key, and the bytes that store it.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use jadeseal_arch::words;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::Role::{Client, Server};
use super::arithmetic::{self, Base, POINT_LENGTH, Point, Scalar};
use super::proof::{Claim, Statement};
use super::wire::Wire;
use super::{Error, Facts, Purpose, Result, Role, Seed, secretly};
use crate::PublicKey;
use crate::curve::Sm2;

const HALF_LENGTH: usize = POINT_LENGTH + 32;

/// One side's secret in one epoch, with the public values of both.
pub(super) struct Half {
    role: Role,
    /// a or b.
    pub factor: Scalar,
    pub inverse: Scalar,
    /// G / factor.
    pub own: Point,
    pub peer: Point,
}

impl Half {
    pub fn new(role: Role, factor: Scalar, peer: Point) -> Arc<Self> {
        let inverse = factor.inverse();
        let own = Base::Generator.public_multiple(inverse.number());
        Arc::new(Self { role, factor, inverse, own, peer })
    }

    /// H, which is the public key plus G.
    pub fn joint(&self) -> Point {
        Base::Other(&self.peer).public_multiple(self.inverse.number())
    }

    /// Appends a proof that this side holds its share, which vouches for all that has been sent.
    pub fn seal(&self, wire: &mut Wire, seed: &Seed) -> Result<()> {
        let pairs = [(Base::Generator, &self.own)];
        Statement(Claim::Share(self.role), &pairs).prove(wire, seed, &self.inverse)
    }

    /// Reads and checks the other side's [`seal`](Self::seal).
    pub fn check_seal(&self, wire: &mut Wire) -> Result<()> {
        let other = if self.role == Client { Server } else { Client };
        Statement(Claim::Share(other), &[(Base::Generator, &self.peer)]).check(wire)
    }
}

/// How a request names a key, and the shares that are to serve.
#[derive(Clone, Copy)]
pub(super) struct Reference {
    pub key: PublicKey<Sm2>,
    pub epoch: u32,
    /// A.
    client: Point,
}

impl Reference {
    pub fn take(wire: &mut Wire) -> Result<Self> {
        let key = PublicKey::from_point(wire.take_point()?);
        Ok(Self { key, epoch: u32::from_be_bytes(wire.take()?), client: wire.take_point()? })
    }
}

/// One side's part of a key. One that exists is valid, none changes, and threads may share it.
#[derive(Clone)]
pub struct Share {
    facts: Facts,
    /// H, which is neither G nor -G.
    pub(super) joint: Point,
    /// That of `facts.epoch`, and while the server awaits the end of a refresh, that of the next.
    halves: Vec<Arc<Half>>,
}

impl Share {
    /// What is public about it.
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, and checks that its parts agree.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let facts = Facts::from_bytes(bytes)?;
        let (stored, rest) = bytes[Facts::LENGTH..].as_chunks::<HALF_LENGTH>();
        if stored.len() != 1 + usize::from(facts.is_refreshing) || !rest.is_empty() {
            return Err(Error::DamagedShare);
        }
        let generator = Base::Generator.point();
        let joint = arithmetic::add_vartime(&facts.public_key.point, &generator);
        let joint = joint.filter(|joint| joint.x != generator.x).ok_or(Error::DamagedShare)?;
        let read = |stored: &[u8; HALF_LENGTH]| {
            let peer = arithmetic::decode(stored.first_chunk()?)?;
            Some(Half::new(facts.role, Scalar::from_bytes(stored.last_chunk()?)?, peer))
                .filter(|half| half.joint() == joint)
        };
        let halves = secretly(|| stored.iter().map(read).collect::<Option<_>>())
            .ok_or(Error::DamagedShare)?;
        Ok(Self { facts, joint, halves })
    }

    /// The share without any protection. It starts with its [`Facts`].
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        let mut bytes = Zeroizing::new(Vec::with_capacity(Facts::LENGTH + 2 * HALF_LENGTH));
        bytes.extend(self.facts.to_bytes());
        for half in &self.halves {
            bytes.extend(arithmetic::encode(&half.peer));
            secretly(|| bytes.extend(words::to_bytes(half.factor.number())));
        }
        bytes
    }

    /// The first share of a new key.
    pub(super) fn new(purpose: Purpose, half: Arc<Half>) -> Result<Self> {
        let (joint, generator) = (half.joint(), Base::Generator.point());
        // H = G would make d zero. H = -G would make decryption subtract a point from its opposite.
        if joint.x == generator.x {
            return Err(Error::Degenerate);
        }
        let public_key = PublicKey::from_point(*arithmetic::subtract(&joint, &generator));
        Ok(Self {
            facts: Facts::first(half.role, purpose, public_key),
            joint,
            halves: [half].into(),
        })
    }

    /// The next revision, with these halves, of which the first is that of `epoch`.
    pub(super) fn revised(&self, epoch: u32, halves: &[&Arc<Half>]) -> Result<Self> {
        let revision = self.facts.revision.checked_add(1).ok_or(Error::Exhausted)?;
        let facts = Facts { epoch, revision, is_refreshing: halves.len() > 1, ..self.facts };
        Ok(Self { facts, joint: self.joint, halves: halves.iter().copied().cloned().collect() })
    }

    /// The half with which a client works. `None` is for what a key of either purpose does.
    pub(super) fn for_client(&self, purpose: Option<Purpose>) -> Result<Arc<Half>> {
        self.check_use(Client, purpose).map(|()| self.halves[0].clone())
    }

    /// Appends the client's [`Reference`].
    pub(super) fn put_reference(&self, wire: &mut Wire) {
        wire.put_point(&self.facts.public_key.point);
        wire.put(&self.facts.epoch.to_be_bytes());
        wire.put_point(&self.halves[0].own);
    }

    /// The server's half that pairs with the client's.
    pub(super) fn for_server(
        &self,
        named: &Reference,
        purpose: Option<Purpose>,
    ) -> Result<Arc<Half>> {
        if named.key != self.facts.public_key {
            return Err(Error::OtherKey);
        }
        self.check_use(Server, purpose)?;
        let place = named.epoch.checked_sub(self.facts.epoch);
        let half = place.and_then(|place| self.halves.get(place as usize));
        let stale = Error::Stale { client: named.epoch, server: self.facts.epoch };
        half.filter(|half| half.peer == named.client).cloned().ok_or(stale)
    }

    fn check_use(&self, role: Role, purpose: Option<Purpose>) -> Result<()> {
        if role != self.facts.role {
            Err(Error::Role(self.facts.role))
        } else if purpose.is_some_and(|purpose| purpose != self.facts.purpose) {
            Err(Error::Purpose(self.facts.purpose))
        } else {
            Ok(())
        }
    }
}

impl ZeroizeOnDrop for Share {}

impl fmt::Debug for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Share").field("facts", &self.facts).finish_non_exhaustive()
    }
}
