//! The keys of the signature scheme.

use alloc::{boxed::Box, sync::Arc};

use jadeseal::rand_core::TryCryptoRng;
use jadeseal_arch::ct::declassify;
use jadeseal_arch::words;
use once_cell::race::OnceBox;
use zeroize::Zeroizing;

use crate::identity::SIGNING_HID;
use crate::math::{Base, G1, Groups, Lines, groups, secretly};
use crate::points::{self, P1, P2, PairingPoint};
use crate::scalar::{self, Secret};
use crate::{Error, Identity, Place, Result};

/// The key centre's secret, from which it issues each user's [`SigningKey`].
#[derive(Clone)]
pub struct SigningMasterKey {
    secret: Arc<Secret>,
    public: SigningMasterPublicKey,
}

/// What verifies the signatures of every user of one key centre.
#[derive(Clone)]
pub struct SigningMasterPublicKey(Arc<Public>);

struct Public {
    point: PairingPoint,
    /// e(P1, point), which only signers need.
    pairing: OnceBox<Base<12>>,
}

/// One user's private key for signing.
#[derive(Clone)]
pub struct SigningKey {
    pub(crate) point: Arc<Base<3>>,
    master: SigningMasterPublicKey,
}

hides_fields!(SigningMasterKey, SigningMasterPublicKey, SigningKey);

impl SigningMasterKey {
    /// A new key from the system's random source.
    #[cfg(feature = "getrandom")]
    pub fn generate() -> Result<Self> {
        Self::generate_with_rng(&mut getrandom::SysRng)
    }

    /// A new key.
    pub fn generate_with_rng<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self> {
        secretly(|groups| Ok(Self::new(groups, scalar::random_master(rng)?)))
    }

    /// Reads a big-endian number in [1, n-1].
    pub fn from_bytes(bytes: &[u8; 32]) -> Result<Self> {
        secretly(|groups| {
            Ok(Self::new(groups, scalar::in_range(bytes).ok_or(Error::MasterKeyRange)?))
        })
    }

    fn new(groups: &dyn Groups, secret: Secret) -> Self {
        // This is the public key.
        let point = PairingPoint::new(declassify(groups.g2_multiple(&secret, &P2)));
        Self { secret: Arc::new(secret), public: SigningMasterPublicKey::new(point) }
    }

    /// The number, big-endian.
    pub fn to_bytes(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(words::to_bytes(&self.secret))
    }

    /// The key to publish.
    pub fn public_key(&self) -> &SigningMasterPublicKey {
        &self.public
    }

    /// The key of the user with this identity. It is the same each time.
    pub fn issue(&self, identity: Identity) -> Result<SigningKey> {
        secretly(|groups| {
            let number = scalar::for_user(&self.secret, &identity.number(SIGNING_HID))?;
            let point = groups.g1_affine(&groups.g1_multiple(&number, &P1));
            Ok(SigningKey::new(points::projective(&point), &self.public))
        })
    }
}

impl SigningMasterPublicKey {
    fn new(point: PairingPoint) -> Self {
        Self(Arc::new(Public { point, pairing: OnceBox::new() }))
    }

    /// Reads a point of G2 in 129 bytes, or in 128 without its first.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        PairingPoint::read(groups(), bytes, Place::MasterPublicKey).map(Self::new)
    }

    /// The point: 04, x and y.
    pub fn to_bytes(&self) -> [u8; 129] {
        self.0.point.to_bytes()
    }

    pub(crate) fn lines(&self, groups: &dyn Groups) -> &Lines {
        self.0.point.lines(groups)
    }

    pub(crate) fn pairing(&self, groups: &dyn Groups) -> &Base<12> {
        let compute = || *groups.pairing(&[(&P1.stored, self.lines(groups))]);
        self.0.pairing.get_or_init(|| Box::new(Base::new(compute())))
    }
}

impl PartialEq for SigningMasterPublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.to_bytes() == other.to_bytes()
    }
}

impl Eq for SigningMasterPublicKey {}

impl SigningKey {
    fn new(point: G1, master: &SigningMasterPublicKey) -> Self {
        Self { point: Arc::new(Base::new(point)), master: master.clone() }
    }

    /// Reads a point of G1 in 65 bytes, or in 64 without its first.
    pub fn from_bytes(bytes: &[u8], master: &SigningMasterPublicKey) -> Result<Self> {
        secretly(|groups| Ok(Self::new(points::read_g1(groups, bytes, Place::UserKey)?, master)))
    }

    /// The point: 04, x and y.
    pub fn to_bytes(&self) -> Zeroizing<[u8; 65]> {
        secretly(|_| Zeroizing::new(points::g1_bytes(&self.point.stored)))
    }

    /// The public key of the centre that issued it.
    pub fn master_public_key(&self) -> &SigningMasterPublicKey {
        &self.master
    }

    /// Checks that it was issued for this identity. A key does not record whose it is.
    pub fn check_identity(&self, identity: Identity) -> Result<()> {
        secretly(|groups| {
            let scaled =
                Zeroizing::new(groups.g1_multiple(&identity.number(SIGNING_HID), &self.point));
            let (p2, master) = (points::p2_lines(groups), self.master.lines(groups));
            let found = groups.pairing(&[(&scaled, p2), (&self.point.stored, master)]);
            let expected = points::gt_bytes(&self.master.pairing(groups).stored);
            // The verdict is the result.
            let matches = points::equal(&*points::gt_bytes(&found), &*expected).declassify();
            matches.then_some(()).ok_or(Error::IdentityMismatch)
        })
    }
}
