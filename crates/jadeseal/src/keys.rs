//! Keys. One that exists is valid, and none changes after it is made.

use alloc::sync::Arc;
use core::fmt;
use core::marker::PhantomData;

use jadeseal_arch::ct::declassify;
use jadeseal_arch::scrub::scrubbed;
use jadeseal_arch::words::{self, Words};
use rand_core::TryCryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::curve::group::{Base, Point};
use crate::curve::{Curve, CurveId, Table};
use crate::nonce::{self, Secret};
use crate::{Error, Result, depths};

/// A private key, with the public key derived from it.
#[derive(Clone)]
pub struct PrivateKey<C: Curve> {
    pub(crate) d: Secret,
    public: PublicKey<C>,
}

impl<C: Curve> PrivateKey<C> {
    /// A new key from the operating system's random source.
    #[cfg(feature = "getrandom")]
    pub fn generate() -> Result<Self> {
        Self::generate_with_rng(&mut getrandom::SysRng)
    }

    /// A new key from the given random source.
    pub fn generate_with_rng<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self> {
        scrubbed(depths::TABLE, || nonce::random(rng, &Self::limit()).map(Self::from_secret))
    }

    /// The key with this big-endian number, which must lie in [1, n-1], or [1, n-2] on SM2.
    pub fn from_bytes(bytes: &[u8; 32]) -> Result<Self> {
        scrubbed(depths::TABLE, || {
            nonce::in_range(bytes, &Self::limit())
                .map(Self::from_secret)
                .ok_or(Error::PrivateKeyRange)
        })
    }

    /// The secret number, big-endian.
    pub fn to_bytes(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(words::to_bytes(&self.d))
    }

    /// The public key.
    pub fn public_key(&self) -> &PublicKey<C> {
        &self.public
    }

    /// Plain ECDH: the x of the shared point. Pass it through a KDF before using it as a key.
    ///
    /// This is not the SM2 key exchange, for which see [`sm2::exchange`](crate::sm2::exchange).
    pub fn diffie_hellman(&self, peer: &impl AsPublicKey<Curve = C>) -> Zeroizing<[u8; 32]> {
        let depth = if peer.base().table.is_some() { depths::TABLE } else { depths::ANY_POINT };
        scrubbed(depth, || {
            Zeroizing::new(words::to_bytes(&C::group().multiply(&self.d, peer.base()).x))
        })
    }

    /// SM2 signatures divide by 1 + d, which rules out n - 1.
    pub(crate) fn limit() -> Words {
        words::sub(C::group().order(), &[u64::from(C::ID == CurveId::Sm2), 0, 0, 0]).0
    }

    fn from_secret(d: Secret) -> Self {
        let point = C::group().multiply_generator(&d);
        Self::from_pair(d, point)
    }

    pub(crate) fn from_pair(d: Secret, point: Point) -> Self {
        // A public key is public.
        Self { d, public: PublicKey::from_point(declassify(point)) }
    }
}

impl<C: Curve> ZeroizeOnDrop for PrivateKey<C> {}

impl<C: Curve> fmt::Debug for PrivateKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PrivateKey").field("public", &self.public).finish_non_exhaustive()
    }
}

/// A point on the curve, other than infinity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PublicKey<C: Curve> {
    pub(crate) point: Point,
    curve: PhantomData<C>,
}

impl<C: Curve> PublicKey<C> {
    /// Reads a point by its length: 65 bytes uncompressed, 64 without the 04, or 33 compressed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let (prefix, numbers) = bytes.as_rchunks();
        let point = match (prefix, numbers) {
            ([] | [4], [x, y]) => Some(Point { x: words::from_bytes(x), y: words::from_bytes(y) })
                .filter(|point| C::group().contains_vartime(point)),
            ([parity @ (2 | 3)], [x]) => {
                C::group().lift_vartime(&words::from_bytes(x), *parity == 3)
            }
            _ => return Err(Error::PointEncoding),
        };
        point.map(Self::from_point).ok_or(Error::PointNotOnCurve(C::ID))
    }

    /// 04, x and y.
    pub fn to_uncompressed(&self) -> [u8; 65] {
        let mut bytes = [4; 65];
        bytes[1..33].copy_from_slice(&self.x());
        bytes[33..].copy_from_slice(&self.y());
        bytes
    }

    /// 02 for an even y or 03 for an odd one, and x.
    pub fn to_compressed(&self) -> [u8; 33] {
        let mut bytes = [2 + (self.point.y[0] & 1) as u8; 33];
        bytes[1..].copy_from_slice(&self.x());
        bytes
    }

    /// The x coordinate, big-endian.
    pub fn x(&self) -> [u8; 32] {
        words::to_bytes(&self.point.x)
    }

    /// The y coordinate, big-endian.
    pub fn y(&self) -> [u8; 32] {
        words::to_bytes(&self.point.y)
    }

    pub(crate) fn from_point(point: Point) -> Self {
        Self { point, curve: PhantomData }
    }
}

impl<C: Curve> fmt::Debug for PublicKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey({}, ", C::ID)?;
        self.to_compressed().iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
        f.write_str(")")
    }
}

/// A public key with an 86 KiB table, for verifying or encrypting often.
///
/// The table repays its making after about a dozen uses. Clones share it.
#[derive(Clone)]
pub struct PreparedKey<C: Curve> {
    public: PublicKey<C>,
    table: Arc<Table>,
}

impl<C: Curve> PreparedKey<C> {
    /// Builds the table.
    pub fn new(key: &PublicKey<C>) -> Self {
        Self { public: *key, table: Arc::new(C::group().table(&key.point)) }
    }
}

impl<C: Curve> fmt::Debug for PreparedKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PreparedKey").field(&self.public).finish()
    }
}

/// Seals [`AsPublicKey`].
pub trait HasBase {
    #[doc(hidden)]
    fn base(&self) -> Base<'_>;
}

/// A [`PublicKey`], a [`PreparedKey`], or a reference to either.
pub trait AsPublicKey: HasBase {
    /// The key's curve.
    type Curve: Curve;

    /// The plain key.
    fn as_public_key(&self) -> PublicKey<Self::Curve> {
        PublicKey::from_point(*self.base().point)
    }
}

impl<C: Curve> HasBase for PublicKey<C> {
    fn base(&self) -> Base<'_> {
        Base { point: &self.point, table: None }
    }
}

impl<C: Curve> HasBase for PreparedKey<C> {
    fn base(&self) -> Base<'_> {
        Base { point: &self.public.point, table: Some(&self.table) }
    }
}

impl<K: HasBase + ?Sized> HasBase for &K {
    fn base(&self) -> Base<'_> {
        K::base(self)
    }
}

impl<C: Curve> AsPublicKey for PublicKey<C> {
    type Curve = C;
}

impl<C: Curve> AsPublicKey for PreparedKey<C> {
    type Curve = C;
}

impl<K: AsPublicKey + ?Sized> AsPublicKey for &K {
    type Curve = K::Curve;
}
