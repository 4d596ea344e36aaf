//! The symmetric ciphers that key files and envelopes name.

use crate::asn1::{INTEGER, Node, OCTETS, SEQUENCE};
use crate::{Error, memory, oid};
use aes::{Aes128, Aes192, Aes256};
use alloc::{string::String, vec::Vec};
use cbc::cipher::{BlockCipherDecrypt, BlockModeDecrypt, KeyInit, KeyIvInit, block_padding::Pkcs7};
use jadeseal::sm4::{Direction, Sm4, pkcs7};
use zeroize::Zeroizing;

type Plaintext = Zeroizing<Vec<u8>>;

/// Decrypts in place with a key and an IV, and gives the length without padding.
pub(crate) type Decrypt = fn(&[u8], &[u8], &mut [u8]) -> Option<usize>;

pub(crate) fn decrypt_cbc<C: BlockCipherDecrypt + KeyInit>(
    key: &[u8],
    iv: &[u8],
    data: &mut [u8],
) -> Option<usize> {
    let mode = cbc::Decryptor::<C>::new_from_slices(key, iv).ok()?;
    Some(mode.decrypt_padded::<Pkcs7>(data).ok()?.len())
}

/// Runs `decrypt` on a copy of `data`. `None` is a wrong length, padding or tag.
pub(crate) fn on_copy(
    data: &[u8],
    decrypt: impl FnOnce(&mut [u8]) -> Option<usize>,
) -> Result<Option<Plaintext>, Error> {
    let mut plain = Zeroizing::new(memory::copy(data)?);
    Ok(decrypt(&mut plain).map(|length| {
        plain.truncate(length);
        plain
    }))
}

enum Mode {
    Sm4Ecb,
    Sm4Cbc,
    Sm4Gcm { tag_length: usize },
    Cbc(Decrypt),
}

/// A cipher with its parameters.
pub(crate) struct Cipher<'a> {
    pub(crate) oid: String,
    iv: &'a [u8],
    tag_length: usize,
}

impl<'a> Cipher<'a> {
    /// Takes an AlgorithmIdentifier, or the bare OID that some CAs write.
    pub(crate) fn parse(node: Node<'a>) -> Option<Self> {
        let (oid, parameters) =
            if node.tag == SEQUENCE { node.algorithm()? } else { (node.dotted(), None) };
        if oid != oid::SM4_GCM {
            return Some(Self::new(&oid, parameters.map_or(&[], |iv| iv.value)));
        }
        // As in RFC 5084, whose default tag has 12 bytes.
        let mut fields = parameters?.fields();
        let iv = fields.take(OCTETS)?.value;
        let tag_length = fields.take(INTEGER).map_or(Some(12), Node::count)? as usize;
        fields.end().and(Some(Self { oid, iv, tag_length }))
    }

    pub(crate) fn new(oid: &str, iv: &'a [u8]) -> Self {
        Self { oid: oid.into(), iv, tag_length: 0 }
    }

    /// Writers mix up SM4's OIDs, so an IV is what marks CBC.
    fn mode(&self) -> Option<(Mode, usize)> {
        Some(match self.oid.as_str() {
            oid::SM4 | oid::SM4_CBC if !self.iv.is_empty() => (Mode::Sm4Cbc, 16),
            oid::SM4 | oid::SM4_CBC | oid::SM4_ECB => (Mode::Sm4Ecb, 16),
            oid::SM4_GCM => (Mode::Sm4Gcm { tag_length: self.tag_length }, 16),
            oid::AES128_CBC => (Mode::Cbc(decrypt_cbc::<Aes128>), 16),
            oid::AES192_CBC => (Mode::Cbc(decrypt_cbc::<Aes192>), 24),
            oid::AES256_CBC => (Mode::Cbc(decrypt_cbc::<Aes256>), 32),
            _ => return None,
        })
    }

    /// `None` if the cipher is not supported.
    pub(crate) fn key_length(&self) -> Option<usize> {
        self.mode().map(|(_, length)| length)
    }

    /// Whether the parameters and this length of ciphertext could belong to the cipher.
    pub(crate) fn fits(&self, length: usize) -> bool {
        let is_blocks = length > 0 && length.is_multiple_of(16);
        match self.mode() {
            Some((Mode::Sm4Ecb, _)) => is_blocks,
            Some((Mode::Sm4Cbc | Mode::Cbc(_), _)) => is_blocks && self.iv.len() == 16,
            Some((Mode::Sm4Gcm { tag_length }, _)) => {
                (12..=16).contains(&tag_length) && length >= tag_length && !self.iv.is_empty()
            }
            None => false,
        }
    }

    /// `None` is a wrong length, padding or tag.
    pub(crate) fn decrypt(&self, key: &[u8], data: &[u8]) -> Result<Option<Plaintext>, Error> {
        self.decrypt_with(key, data, |plain| Some(pkcs7::unpad(plain).ok()?.len()))
    }

    /// Like [`Self::decrypt`], but `unpad` says how much of SM4's whole blocks is content.
    pub(crate) fn decrypt_with(
        &self,
        key: &[u8],
        data: &[u8],
        unpad: fn(&[u8]) -> Option<usize>,
    ) -> Result<Option<Plaintext>, Error> {
        let unsupported = || Error::Unsupported(alloc::format!("the cipher {}", self.oid));
        let (mode, _) = self.mode().ok_or_else(unsupported)?;
        let sm4 = || Sm4::from_bytes(key).ok();
        on_copy(data, |data| match mode {
            Mode::Cbc(decrypt) => decrypt(key, self.iv, data),
            Mode::Sm4Ecb => sm4()?.ecb(Direction::Decrypt, data).ok().and_then(|()| unpad(data)),
            Mode::Sm4Cbc => {
                sm4()?.cbc(Direction::Decrypt, self.iv).ok()?.apply(data).ok()?;
                unpad(data)
            }
            Mode::Sm4Gcm { tag_length } => {
                let (body, tag) = data.split_at_mut(data.len().checked_sub(tag_length)?);
                let gcm = sm4()?.gcm().with_tag_length(tag_length).ok()?;
                gcm.decrypt(self.iv, &[], body, tag).ok().map(|()| body.len())
            }
        })
    }
}
