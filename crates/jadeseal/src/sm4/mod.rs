//! The SM4 block cipher (GB/T 32907), in constant time.

mod sbox;

use cipher::consts::{U1, U16};
use cipher::{
    AlgorithmName, Block, BlockCipherDecBackend, BlockCipherDecClosure, BlockCipherDecrypt,
    BlockCipherEncBackend, BlockCipherEncClosure, BlockCipherEncrypt, BlockSizeUser, InOut, Key,
    KeyInit, KeySizeUser, ParBlocksSizeUser,
};
use core::{array, fmt};
use zeroize::{ZeroizeOnDrop, Zeroizing};

const FK: [u32; 4] = [0xa3b1_bac6, 0x56aa_3350, 0x677d_9197, 0xb270_22dc];

/// An expanded SM4 key, for use through the [`cipher`] traits and the modes built on them.
///
/// ```
/// use jadeseal::cipher::{BlockCipherEncrypt, KeyInit};
/// use jadeseal::sm4::Sm4;
///
/// let key = 0x0123456789abcdeffedcba9876543210_u128.to_be_bytes();
/// let mut block = key.into();
/// Sm4::new(&key.into()).encrypt_block(&mut block);
/// assert_eq!(block, 0x681edf34d206965e86b3e94f536e4246_u128.to_be_bytes());
/// ```
#[derive(Clone)]
pub struct Sm4 {
    round_keys: Zeroizing<[u32; 32]>,
}

fn words(bytes: &Block<Sm4>) -> [u32; 4] {
    let (chunks, _) = bytes.as_chunks();
    array::from_fn(|i| u32::from_be_bytes(chunks[i]))
}

fn crypt<'a>(keys: impl Iterator<Item = &'a u32>, mut block: InOut<'_, '_, Block<Sm4>>) {
    let state = keys.fold(words(block.get_in()), |[a, b, c, d], key| {
        let t = sbox::substitute(b ^ c ^ d ^ key);
        let mixed = t ^ t.rotate_left(2) ^ t.rotate_left(10) ^ t.rotate_left(18);
        [b, c, d, a ^ mixed ^ t.rotate_left(24)]
    });
    for (bytes, word) in block.get_out().chunks_exact_mut(4).zip(state.iter().rev()) {
        bytes.copy_from_slice(&word.to_be_bytes());
    }
}

impl KeySizeUser for Sm4 {
    type KeySize = U16;
}

impl KeyInit for Sm4 {
    fn new(key: &Key<Self>) -> Self {
        let key = Zeroizing::new(words(key));
        let mut state = Zeroizing::new(array::from_fn(|i| key[i] ^ FK[i]));
        let round_keys = Zeroizing::new(array::from_fn(|round| {
            let ck = u32::from_be_bytes(array::from_fn(|i| (7 * (4 * round + i)) as u8));
            let [a, b, c, d] = *state;
            let t = sbox::substitute(b ^ c ^ d ^ ck);
            *state = [b, c, d, a ^ t ^ t.rotate_left(13) ^ t.rotate_left(23)];
            state[3]
        }));
        Self { round_keys }
    }
}

impl BlockSizeUser for Sm4 {
    type BlockSize = U16;
}

impl BlockCipherEncrypt for Sm4 {
    fn encrypt_with_backend(&self, f: impl BlockCipherEncClosure<BlockSize = U16>) {
        f.call(&Portable(&self.round_keys));
    }
}

impl BlockCipherDecrypt for Sm4 {
    fn decrypt_with_backend(&self, f: impl BlockCipherDecClosure<BlockSize = U16>) {
        f.call(&Portable(&self.round_keys));
    }
}

impl AlgorithmName for Sm4 {
    fn write_alg_name(f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SM4")
    }
}

impl fmt::Debug for Sm4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sm4").finish_non_exhaustive()
    }
}

impl ZeroizeOnDrop for Sm4 {}

/// Kept apart from [`Sm4`] so that the number of parallel blocks is no part of the public API.
struct Portable<'a>(&'a [u32; 32]);

impl BlockSizeUser for Portable<'_> {
    type BlockSize = U16;
}

impl ParBlocksSizeUser for Portable<'_> {
    type ParBlocksSize = U1;
}

impl BlockCipherEncBackend for Portable<'_> {
    fn encrypt_block(&self, block: InOut<'_, '_, Block<Self>>) {
        crypt(self.0.iter(), block);
    }
}

impl BlockCipherDecBackend for Portable<'_> {
    fn decrypt_block(&self, block: InOut<'_, '_, Block<Self>>) {
        crypt(self.0.iter().rev(), block);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn published_examples_hold_both_ways() {
        // GB/T 32907 A.1, then draft-ribose-cfrg-sm4.
        let examples: [[u128; 3]; 2] = [
            [
                0x0123456789abcdeffedcba9876543210,
                0x0123456789abcdeffedcba9876543210,
                0x681edf34d206965e86b3e94f536e4246,
            ],
            [
                0xfedcba98765432100123456789abcdef,
                0x000102030405060708090a0b0c0d0e0f,
                0xf766678f13f01adeac1b3ea955adb594,
            ],
        ];
        for example in examples {
            let [key, plaintext, ciphertext] = example.map(|value| value.to_be_bytes().into());
            let cipher = Sm4::new(&key);
            let mut block = plaintext;
            cipher.encrypt_block(&mut block);
            assert_eq!(block, ciphertext);
            cipher.decrypt_block(&mut block);
            assert_eq!(block, plaintext);
        }
    }

    /// Long enough to pass every byte through every lane of the S-box. The value is the last
    /// block of `openssl enc -sm4-ofb` on 16,000 zeros, with the key as IV.
    #[test]
    fn a_thousand_encryptions_agree_with_openssl() {
        let key = 0x0123456789abcdeffedcba9876543210_u128.to_be_bytes().into();
        let (cipher, mut block) = (Sm4::new(&key), key);
        (0..1000).for_each(|_| cipher.encrypt_block(&mut block));
        assert_eq!(block, 0xd735e91cc5689cf312bcc1efb740e813_u128.to_be_bytes());
    }
}
