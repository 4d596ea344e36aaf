//! The keys of encryption, key encapsulation and key exchange.

use alloc::{boxed::Box, sync::Arc};

use jadeseal::rand_core::TryCryptoRng;
use jadeseal_arch::words::{self, Words};
use once_cell::race::OnceBox;
use zeroize::Zeroizing;

use crate::identity::ENCRYPTION_HID;
use crate::math::{Base, G1, Groups, Gt, groups, secretly};
use crate::points::{self, P1, P2, PairingPoint};
use crate::scalar::{self, Secret};
use crate::{Error, Identity, Place, Result};

/// The key centre's secret, from which it issues each user's [`DecryptionKey`].
#[derive(Clone)]
pub struct EncryptionMasterKey {
    secret: Arc<Secret>,
    public: EncryptionMasterPublicKey,
}

/// What encrypts to every user of one key centre.
#[derive(Clone)]
pub struct EncryptionMasterPublicKey(Arc<Public>);

struct Public {
    point: Base<3>,
    /// e(point, P2).
    pairing: OnceBox<Base<12>>,
}

/// One user's private key for decryption and key exchange.
#[derive(Clone)]
pub struct DecryptionKey {
    point: Arc<PairingPoint>,
    master: EncryptionMasterPublicKey,
}

hides_fields!(EncryptionMasterKey, EncryptionMasterPublicKey, DecryptionKey);

impl EncryptionMasterKey {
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
        let point = points::projective(&points::publish(groups, &groups.g1_multiple(&secret, &P1)));
        Self { secret: Arc::new(secret), public: EncryptionMasterPublicKey::new(point) }
    }

    /// The number, big-endian.
    pub fn to_bytes(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(words::to_bytes(&self.secret))
    }

    /// The key to publish.
    pub fn public_key(&self) -> &EncryptionMasterPublicKey {
        &self.public
    }

    /// The key of the user with this identity. It is the same each time.
    pub fn issue(&self, identity: Identity) -> Result<DecryptionKey> {
        secretly(|groups| {
            let number = scalar::for_user(&self.secret, &identity.number(ENCRYPTION_HID))?;
            let point = Arc::new(PairingPoint::new(groups.g2_multiple(&number, &P2)));
            Ok(DecryptionKey { point, master: self.public.clone() })
        })
    }
}

impl EncryptionMasterPublicKey {
    fn new(point: G1) -> Self {
        Self(Arc::new(Public { point: Base::new(point), pairing: OnceBox::new() }))
    }

    /// Reads a point of G1 in 65 bytes, or in 64 without its first.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        points::read_g1(groups(), bytes, Place::MasterPublicKey).map(Self::new)
    }

    /// The point: 04, x and y.
    pub fn to_bytes(&self) -> [u8; 65] {
        points::g1_bytes(&self.0.point.stored)
    }

    /// `[r]([h1]P1 + Ppub)`, as two multiples of points that have tables.
    pub(crate) fn offer(&self, groups: &dyn Groups, to: Identity, r: &Words) -> Result<[Words; 2]> {
        let first = groups.g1_multiple(&scalar::product(r, &to.number(ENCRYPTION_HID)), &P1);
        let point =
            points::publish(groups, &groups.g1_sum(&first, &groups.g1_multiple(r, &self.0.point)));
        // Only infinity is written with y = 0, and the point is public.
        (!words::is_zero(&point[1])).declassify().then_some(point).ok_or(Error::IdentityHasNoKey)
    }

    /// What the recipient's key pairs that offer to.
    pub(crate) fn offered_secret(&self, groups: &dyn Groups, r: &Words) -> Zeroizing<Gt> {
        let compute = || *groups.pairing(&[(&self.0.point.stored, points::p2_lines(groups))]);
        groups.gt_power(r, self.0.pairing.get_or_init(|| Box::new(Base::new(compute()))))
    }
}

impl PartialEq for EncryptionMasterPublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.point.stored == other.0.point.stored
    }
}

impl Eq for EncryptionMasterPublicKey {}

impl DecryptionKey {
    /// Reads a point of G2 in 129 bytes, or in 128 without its first.
    pub fn from_bytes(bytes: &[u8], master: &EncryptionMasterPublicKey) -> Result<Self> {
        secretly(|groups| {
            let point = Arc::new(PairingPoint::read(groups, bytes, Place::UserKey)?);
            Ok(Self { point, master: master.clone() })
        })
    }

    /// The point: 04, x and y.
    pub fn to_bytes(&self) -> Zeroizing<[u8; 129]> {
        secretly(|_| Zeroizing::new(self.point.to_bytes()))
    }

    /// The public key of the centre that issued it.
    pub fn master_public_key(&self) -> &EncryptionMasterPublicKey {
        &self.master
    }

    /// Checks that it was issued for this identity. A key does not record whose it is.
    pub fn check_identity(&self, identity: Identity) -> Result<()> {
        secretly(|groups| {
            let offer = points::projective(&self.master.offer(groups, identity, &words::ONE)?);
            let expected = points::gt_bytes(&self.master.offered_secret(groups, &words::ONE));
            let found = points::gt_bytes(&self.pair(groups, &offer));
            // The verdict is the result.
            let matches = points::equal(&*found, &*expected).declassify();
            matches.then_some(()).ok_or(Error::IdentityMismatch)
        })
    }

    pub(crate) fn pair(&self, groups: &dyn Groups, offer: &G1) -> Zeroizing<Gt> {
        groups.pairing(&[(offer, self.point.lines(groups))])
    }
}
