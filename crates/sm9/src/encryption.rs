//! Encryption: an encapsulated key K1 hides the message as C2, and K2 authenticates C2 with C3.

use alloc::vec::Vec;

use hmac::{Hmac, KeyInit, Mac};
use jadeseal::digest::Digest;
use jadeseal::rand_core::TryCryptoRng;
use jadeseal::sm2::apply_key_stream;
use jadeseal::sm3::Sm3;
use jadeseal::sm4::{Direction, Sm4, pkcs7};
use jadeseal_arch::ct::{Mask, declassify};
use zeroize::Zeroizing;

use crate::ciphertext::{self, Parts, with_room};
use crate::encapsulation::derive;
use crate::math::secretly;
use crate::{
    Cipher, DecryptionKey, EncryptionMasterPublicKey, Error, Identity, Layout, Result, points,
    scalar,
};

const BLOCK: usize = 16;
type MacKey = Zeroizing<[u8; 32]>;

impl Cipher {
    fn iv_length(self) -> usize {
        if matches!(self, Self::Xor | Self::Sm4Ecb) { 0 } else { BLOCK }
    }

    fn is_padded(self) -> bool {
        matches!(self, Self::Sm4Ecb | Self::Sm4Cbc)
    }

    /// Transforms `data`, which has room for 32 bytes more. Returns K2, and whether K1 is all zero.
    fn apply(
        self,
        seeded: &Sm3,
        direction: Direction,
        iv: &[u8],
        data: &mut Vec<u8>,
    ) -> Result<(MacKey, Mask)> {
        let mut k2 = Zeroizing::new([0; 32]);
        if self == Self::Xor {
            // K2 follows K1 in one stream. A K1 whose first 32 bytes are 0 will never be met.
            let length = data.len();
            let is_zero = derive(seeded, &mut k2[..length.min(32)])?;
            data.resize(length + 32, 0);
            apply_key_stream(seeded, data)?;
            k2.copy_from_slice(&data[length..]);
            data[length..].fill(0);
            data.truncate(length);
            return Ok((k2, is_zero));
        }
        let mut keys = Zeroizing::new([0; BLOCK + 32]);
        derive(seeded, &mut *keys)?;
        k2.copy_from_slice(&keys[BLOCK..]);
        let sm4 = Sm4::from_bytes(&keys[..BLOCK])?;
        match self {
            Self::Sm4Cbc => sm4.cbc(direction, iv)?.apply(data)?,
            Self::Sm4Ofb => sm4.ofb(iv)?.apply(data),
            Self::Sm4Cfb => sm4.cfb(direction, iv)?.apply(data),
            _ => sm4.ecb(direction, data)?,
        }
        Ok((k2, points::equal(&keys[..BLOCK], &[0; BLOCK])))
    }
}

fn tag(layout: Layout, k2: &[u8; 32], c2: &[u8]) -> Zeroizing<[u8; 32]> {
    Zeroizing::new(if layout == Layout::Gmssl {
        let mac = Hmac::<Sm3>::new_from_slice(k2).expect("HMAC takes a key of any length");
        mac.chain_update(c2).finalize().into_bytes().0
    } else {
        Sm3::new_with_prefix(c2).chain_update(k2).finalize().0
    })
}

/// The bytes, with room for an IV, padding and K2.
fn roomy_copy(bytes: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
    let mut copy = Zeroizing::new(with_room(bytes.len() + 32)?);
    copy.extend_from_slice(bytes);
    Ok(copy)
}

impl EncryptionMasterPublicKey {
    /// Encrypts a message of at least one byte to the user with this identity.
    #[cfg(feature = "getrandom")]
    pub fn encrypt(
        &self,
        to: Identity,
        message: &[u8],
        cipher: Cipher,
        layout: Layout,
    ) -> Result<Vec<u8>> {
        self.encrypt_with_rng(to, message, cipher, layout, &mut getrandom::SysRng)
    }

    /// Encrypts with any IV, and then a nonce, from `rng`.
    pub fn encrypt_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        to: Identity,
        message: &[u8],
        cipher: Cipher,
        layout: Layout,
        rng: &mut R,
    ) -> Result<Vec<u8>> {
        if message.is_empty() {
            return Err(Error::EmptyPlaintext);
        }
        let iv = &mut [0; BLOCK][..cipher.iv_length()];
        if !iv.is_empty() {
            scalar::fill(rng, iv)?;
        }
        secretly(|groups| {
            scalar::find(rng, |r| {
                let (c1, seeded) = self.send(groups, to, &r)?;
                let mut c2 = roomy_copy(message)?;
                if cipher.is_padded() {
                    c2.extend(pkcs7::padding(message.len()));
                }
                let (k2, is_zero) = cipher.apply(&seeded, Direction::Encrypt, iv, &mut c2)?;
                // A rejected nonce is discarded, so a retry says nothing about the next.
                if is_zero.declassify() {
                    return Ok(None);
                }
                c2.splice(..0, iv.iter().copied());
                // C3 is sent.
                let c3 = declassify(*tag(layout, &k2, &c2));
                ciphertext::write(layout, cipher, (&c1, &c3, &c2)).map(Some)
            })
        })
    }
}

impl DecryptionKey {
    /// Decrypts a ciphertext in any [`Layout`], and releases nothing unless C3 matches.
    ///
    /// A raw ciphertext takes `cipher`, or else XOR. One in DER names its cipher, which must be
    /// `cipher` if that is given. C3 does not cover that name, so give it whenever you know it.
    pub fn decrypt(
        &self,
        identity: Identity,
        ciphertext: &[u8],
        cipher: Option<Cipher>,
    ) -> Result<Zeroizing<Vec<u8>>> {
        secretly(|groups| {
            let Parts { cipher, c1, c3, c2 } = Parts::read(groups, ciphertext, cipher)?;
            let (iv, body) = (c2.split_at_checked(cipher.iv_length()))
                .filter(|(_, body)| {
                    !body.is_empty() && (!cipher.is_padded() || body.len() % BLOCK == 0)
                })
                .ok_or(Error::CiphertextEncoding)?;
            let (seeded, mut message) = (self.receive(groups, identity, &c1), roomy_copy(body)?);
            // The standard refuses a K1 of zeros, but gmsm and GmSSL send one in every 256 messages
            // of one byte. C3 vouches for those as for any other.
            let (k2, _) = cipher.apply(&seeded, Direction::Decrypt, iv, &mut message)?;
            // Whether it is accepted is public, and the sender knows which tag it made.
            let holds = |layout| points::equal(&*tag(layout, &k2, c2), c3).declassify();
            if !(holds(Layout::Der) || holds(Layout::Gmssl)) {
                return Err(Error::CiphertextMismatch);
            }
            if cipher.is_padded() {
                let length = pkcs7::unpad(&message).or(Err(Error::CiphertextMismatch))?.len();
                message.truncate(length);
            }
            Ok(message)
        })
    }
}
