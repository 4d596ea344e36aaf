//! SM2 encryption (GB/T 32918.4).

use alloc::vec::Vec;

use digest::Digest;
use jadeseal_arch::ct::{Mask, declassify};
use jadeseal_arch::scrub::scrubbed;
use jadeseal_arch::words::{self, Words};
use rand_core::TryCryptoRng;
use zeroize::Zeroizing;

use super::{Ciphertext, Layout, kdf};
use crate::curve::Sm2;
use crate::curve::group::{Base, HasGroup, Point};
use crate::keys::HasBase;
use crate::sm3::{self, Sm3};
use crate::{AsPublicKey, Error, PrivateKey, PublicKey, Result, buffer, depths, nonce};

/// The coordinates of the point that both sides compute.
pub(crate) struct SharedPoint(pub(super) Zeroizing<[[u8; 32]; 2]>);

impl SharedPoint {
    pub(crate) fn new(point: &Point) -> Self {
        Self(Zeroizing::new([words::to_bytes(&point.x), words::to_bytes(&point.y)]))
    }

    /// The data XORed with the key stream, and whether that was all zero.
    fn mask(&self, data: &[u8]) -> Result<(Zeroizing<Vec<u8>>, Mask)> {
        let mut masked = Zeroizing::new(buffer::copy(data)?);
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

/// Encrypts, hedging with the given random source.
///
/// k is a hash of fresh randomness, the key and the message, so two messages never share a key
/// stream. If the source is predictable, whoever can guess a whole message can confirm the guess.
pub fn encrypt_with_rng<R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    key: &impl AsPublicKey<Curve = Sm2>,
    message: &[u8],
    layout: Layout,
) -> Result<Vec<u8>> {
    let empty = match cfg!(feature = "empty-plaintext") {
        true => EmptyMessage::Allow,
        false => EmptyMessage::Refuse,
    };
    encrypt_with(rng, key, message, layout, empty)
}

/// What encryption does with a message of no bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyMessage {
    /// An error, as GB/T 32918.4 implies.
    Refuse,
    /// A ciphertext without C2, as sm-crypto writes. Few libraries open one, and this one does not.
    Allow,
}

/// [`encrypt_with_rng`], with a choice for the empty message.
pub fn encrypt_with<R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    key: &impl AsPublicKey<Curve = Sm2>,
    message: &[u8],
    layout: Layout,
    empty: EmptyMessage,
) -> Result<Vec<u8>> {
    scrubbed(depths::ANY_POINT, || {
        if message.is_empty() && empty == EmptyMessage::Refuse {
            return Err(Error::EmptyPlaintext);
        }
        let n = Sm2::group().order();
        // Drawn as a scalar, so that a source stuck at zeros or ones is reported.
        let seed = nonce::random(rng, n)?;
        let hedge = Sm3::new_with_prefix(Zeroizing::new(words::to_bytes(&seed)))
            .chain_update(key.as_public_key().to_compressed())
            .chain_update(message);
        for attempt in 0..nonce::MAX_DRAWS as u8 {
            let bytes = Zeroizing::new(hedge.clone().chain_update([attempt]).finalize().0);
            // A rejected k is discarded, so a retry says nothing about the next.
            let Some(k) = nonce::in_range(&bytes, n) else { continue };
            if let Some(ciphertext) = attempt_with(&k, key.base(), message, layout)? {
                return Ok(ciphertext);
            }
        }
        Err(Error::Entropy)
    })
}

/// Encrypts with the caller's big-endian k, for known-answer tests and nothing else: whoever knows
/// k reads the message. A k that is out of range or gives an all-zero key stream is
/// [`Error::Entropy`].
pub fn encrypt_known_answer(
    k: &[u8; 32],
    key: &impl AsPublicKey<Curve = Sm2>,
    message: &[u8],
    layout: Layout,
) -> Result<Vec<u8>> {
    if message.is_empty() {
        return Err(Error::EmptyPlaintext);
    }
    let k = nonce::in_range(k, Sm2::group().order()).ok_or(Error::Entropy)?;
    attempt_with(&k, key.base(), message, layout)?.ok_or(Error::Entropy)
}

/// The ciphertext, unless the key stream is all zero.
fn attempt_with(k: &Words, key: Base, message: &[u8], layout: Layout) -> Result<Option<Vec<u8>>> {
    let group = Sm2::group();
    let shared = SharedPoint::new(&group.multiply(k, key));
    let (c2, all_zero) = shared.mask(message)?;
    if all_zero.declassify() && !message.is_empty() {
        return Ok(None);
    }
    // C1 is sent in the clear.
    let c1 = PublicKey::from_point(declassify(group.multiply_generator(k)));
    Ciphertext { c1, c2: &c2, c3: &shared.c3(message) }.to_bytes(layout).map(Some)
}

/// Decrypts a ciphertext in any layout. Nothing is released unless C3 matches.
pub fn decrypt(key: &PrivateKey<Sm2>, ciphertext: &[u8]) -> Result<Vec<u8>> {
    decrypt_as(key, ciphertext, Layout::ALL)
}

/// Decrypts a ciphertext that must be in one of these layouts.
pub fn decrypt_as(key: &PrivateKey<Sm2>, ciphertext: &[u8], layouts: &[Layout]) -> Result<Vec<u8>> {
    scrubbed(depths::ANY_POINT, || {
        if let (true, &[layout]) = (crate::COMPACT, layouts) {
            let parts = Ciphertext::parse(ciphertext, layout)?;
            return SharedPoint::new(&Sm2::group().multiply(&key.d, parts.c1.base())).open(&parts);
        }
        open_first(key, ciphertext, layouts, None)
    })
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
            Err(Error::OutOfMemory) => return opened,
            // Report the layout that got furthest.
            Err(Error::CiphertextEncoding) => {}
            Err(_) if failure == Error::CiphertextMismatch => {}
            Err(error) => failure = error,
        }
    }
    Err(failure)
}
