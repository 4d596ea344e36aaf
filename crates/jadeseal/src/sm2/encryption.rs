//! SM2 encryption (GB/T 32918.4).

use alloc::vec::Vec;

use digest::Digest;
use jadeseal_arch::ct::{Mask, declassify};
use jadeseal_arch::words;
use rand_core::TryCryptoRng;
use zeroize::Zeroizing;

use super::{Ciphertext, Layout, kdf};
use crate::curve::Sm2;
use crate::curve::group::{HasGroup, Point};
use crate::keys::HasBase;
use crate::sm3::{self, Sm3};
use crate::{AsPublicKey, Error, PrivateKey, PublicKey, Result, nonce};

/// The coordinates of the point that both sides compute.
pub(crate) struct SharedPoint(pub(super) Zeroizing<[[u8; 32]; 2]>);

impl SharedPoint {
    pub(crate) fn new(point: &Point) -> Self {
        Self(Zeroizing::new([words::to_bytes(&point.x), words::to_bytes(&point.y)]))
    }

    /// The data XORed with the key stream, and whether that was all zero.
    fn mask(&self, data: &[u8]) -> Result<(Zeroizing<Vec<u8>>, Mask)> {
        let mut masked = Zeroizing::new(data.to_vec());
        let all_zero = kdf::apply(&Sm3::new_with_prefix(self.0.as_flattened()), &mut masked)?;
        Ok((masked, all_zero))
    }

    fn c3(&self, message: &[u8]) -> [u8; 32] {
        Sm3::new_with_prefix(self.0[0])
            .chain_update(message)
            .chain_update(self.0[1])
            .finalize()
            .into()
    }

    /// The plaintext, if C3 confirms it.
    pub(crate) fn open(&self, ciphertext: &Ciphertext) -> Result<Vec<u8>> {
        let (mut message, all_zero) = self.mask(ciphertext.c2)?;
        let matches = sm3::digests_match(&self.c3(&message), ciphertext.c3);
        // The caller learns whether decryption succeeded, and no more.
        match (matches & !all_zero).declassify() {
            true => Ok(core::mem::take(&mut message)),
            false => Err(Error::CiphertextMismatch),
        }
    }
}

/// Encrypts a message, which must not be empty, to a public or prepared key.
#[cfg(feature = "getrandom")]
pub fn encrypt(
    key: &impl AsPublicKey<Curve = Sm2>,
    message: &[u8],
    layout: Layout,
) -> Result<Vec<u8>> {
    encrypt_with_rng(&mut getrandom::SysRng, key, message, layout)
}

/// Encrypts with the given random source.
pub fn encrypt_with_rng<R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    key: &impl AsPublicKey<Curve = Sm2>,
    message: &[u8],
    layout: Layout,
) -> Result<Vec<u8>> {
    if message.is_empty() && !cfg!(feature = "empty-plaintext") {
        return Err(Error::EmptyPlaintext);
    }
    let group = Sm2::group();
    for _ in 0..nonce::MAX_DRAWS {
        let k = nonce::random(rng, group.order())?;
        let shared = SharedPoint::new(&group.multiply(&k, key.base()));
        let (c2, all_zero) = shared.mask(message)?;
        // A rejected k is discarded, so a retry says nothing about the next.
        if !all_zero.declassify() || message.is_empty() {
            // C1 is sent in the clear.
            let c1 = PublicKey::from_point(declassify(group.multiply_generator(&k)));
            return Ciphertext { c1, c2: &c2, c3: &shared.c3(message) }.to_bytes(layout);
        }
    }
    Err(Error::Entropy)
}

/// Decrypts a ciphertext in any layout. Nothing is released unless C3 matches.
pub fn decrypt(key: &PrivateKey<Sm2>, ciphertext: &[u8]) -> Result<Vec<u8>> {
    decrypt_as(key, ciphertext, Layout::ALL)
}

/// Decrypts a ciphertext that must be in one of these layouts.
pub fn decrypt_as(key: &PrivateKey<Sm2>, ciphertext: &[u8], layouts: &[Layout]) -> Result<Vec<u8>> {
    if let (true, &[layout]) = (crate::COMPACT, layouts) {
        let parts = Ciphertext::parse(ciphertext, layout)?;
        return SharedPoint::new(&Sm2::group().multiply(&key.d, parts.c1.base())).open(&parts);
    }
    open_first(key, ciphertext, layouts, None)
}

/// Tries each layout. `known` is a C1 whose shared point is already computed.
pub(crate) fn open_first(
    key: &PrivateKey<Sm2>,
    ciphertext: &[u8],
    layouts: &[Layout],
    mut known: Option<(PublicKey<Sm2>, SharedPoint)>,
) -> Result<Vec<u8>> {
    let mut failure = Error::CiphertextEncoding;
    for &layout in layouts {
        let opened = Ciphertext::parse(ciphertext, layout).and_then(|parts| {
            known.take_if(|(c1, _)| *c1 != parts.c1);
            let multiply = || SharedPoint::new(&Sm2::group().multiply(&key.d, parts.c1.base()));
            known.get_or_insert_with(|| (parts.c1, multiply())).1.open(&parts)
        });
        match opened {
            Ok(message) => return Ok(message),
            // Report the layout that got furthest.
            Err(Error::CiphertextEncoding) => {}
            Err(_) if failure == Error::CiphertextMismatch => {}
            Err(error) => failure = error,
        }
    }
    Err(failure)
}
