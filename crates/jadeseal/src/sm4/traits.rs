//! The traits of the `cipher`, `aead` and `digest` crates.

use core::fmt;
use core::marker::PhantomData;

use aead::{AeadCore, AeadInOut, TagPosition};
use cipher::array::{Array, ArraySize};
use cipher::consts::{U12, U16, U128};
use cipher::{
    AlgorithmName, Block, BlockCipherDecBackend, BlockCipherDecClosure, BlockCipherDecrypt,
    BlockCipherEncBackend, BlockCipherEncClosure, BlockCipherEncrypt, BlockSizeUser, InOut,
    InOutBuf, Iv, IvSizeUser, Key, KeyInit, KeyIvInit, KeySizeUser, OverflowError, ParBlocks,
    ParBlocksSizeUser, SeekNum, StreamCipher, StreamCipherError, StreamCipherSeek,
};
use digest::{FixedOutput, MacMarker, Output, OutputSizeUser, Update};
use jadeseal_arch::sm4::{self, RoundKeys};
use zeroize::ZeroizeOnDrop;

use super::{Ccm, Cmac, Ctr, Direction, Gcm, Ofb, Sm4};

impl KeySizeUser for Sm4 {
    type KeySize = U16;
}

impl KeyInit for Sm4 {
    fn new(key: &Key<Self>) -> Self {
        Self::expand(&key.0)
    }
}

impl BlockSizeUser for Sm4 {
    type BlockSize = U16;
}

impl BlockCipherEncrypt for Sm4 {
    fn encrypt_with_backend(&self, f: impl BlockCipherEncClosure<BlockSize = U16>) {
        f.call(&Batches(&self.keys));
    }
}

impl BlockCipherDecrypt for Sm4 {
    fn decrypt_with_backend(&self, f: impl BlockCipherDecClosure<BlockSize = U16>) {
        f.call(&Batches(&self.keys_for(Direction::Decrypt)));
    }
}

impl AlgorithmName for Sm4 {
    fn write_alg_name(f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SM4")
    }
}

/// Kept apart from [`Sm4`] so that the number of parallel blocks is no part of the public API.
struct Batches<'a>(&'a RoundKeys);

impl BlockSizeUser for Batches<'_> {
    type BlockSize = U16;
}

impl ParBlocksSizeUser for Batches<'_> {
    type ParBlocksSize = U128;
}

macro_rules! block_backend {
    ($backend:ident, $one:ident, $batch:ident, $tail:ident) => {
        impl $backend for Batches<'_> {
            fn $one(&self, block: InOut<'_, '_, Block<Self>>) {
                sm4::crypt(self.0, core::slice::from_mut(&mut block.into_out_with_copied_in().0));
            }

            fn $batch(&self, blocks: InOut<'_, '_, ParBlocks<Self>>) {
                self.$tail(blocks.into_buf());
            }

            fn $tail(&self, blocks: InOutBuf<'_, '_, Block<Self>>) {
                sm4::crypt(self.0, Array::cast_slice_to_core_mut(blocks.into_out_with_copied_in()));
            }
        }
    };
}
block_backend!(BlockCipherEncBackend, encrypt_block, encrypt_par_blocks, encrypt_tail_blocks);
block_backend!(BlockCipherDecBackend, decrypt_block, decrypt_par_blocks, decrypt_tail_blocks);

macro_rules! stream_cipher {
    ($($mode:ident),*) => {$(
        impl KeySizeUser for $mode {
            type KeySize = U16;
        }

        impl IvSizeUser for $mode {
            type IvSize = U16;
        }

        impl KeyIvInit for $mode {
            fn new(key: &Key<Self>, iv: &Iv<Self>) -> Self {
                Self::start(&Sm4::new(key), iv.0)
            }
        }

        impl StreamCipher for $mode {
            fn check_remaining(&self, _: usize) -> Result<(), StreamCipherError> {
                Ok(())
            }

            fn unchecked_apply_keystream_inout(&mut self, data: InOutBuf<'_, '_, u8>) {
                self.apply(data.into_out_with_copied_in());
            }

            fn unchecked_write_keystream(&mut self, data: &mut [u8]) {
                data.fill(0);
                self.apply(data);
            }
        }
    )*};
}
stream_cipher!(Ctr, Ofb);

impl StreamCipherSeek for Ctr {
    fn try_current_pos<T: SeekNum>(&self) -> Result<T, OverflowError> {
        let (blocks, used) = self.place();
        T::from_block_byte(blocks, used as u8, 16)
    }

    fn try_seek<T: SeekNum>(&mut self, position: T) -> Result<(), StreamCipherError> {
        let (block, byte) = position.into_block_byte::<u128>(16)?;
        self.go_to(block, byte.into());
        Ok(())
    }
}

impl KeySizeUser for Cmac {
    type KeySize = U16;
}

impl KeyInit for Cmac {
    fn new(key: &Key<Self>) -> Self {
        Sm4::new(key).cmac()
    }
}

impl OutputSizeUser for Cmac {
    type OutputSize = U16;
}

impl Update for Cmac {
    fn update(&mut self, data: &[u8]) {
        self.update(data);
    }
}

impl FixedOutput for Cmac {
    fn finalize_into(self, out: &mut Output<Self>) {
        out.0 = self.finish();
    }
}

impl MacMarker for Cmac {}

macro_rules! aead {
    ($name:ident, $mode:ident, $start:ident, $sizes_fit:expr) => {
        #[doc = concat!("[`", stringify!($mode), "`] for the [`aead`] traits, with a nonce of `N` bytes and a tag of `T`.")]
        ///
        /// Sizes that the mode does not allow fail to compile.
        #[derive(Clone, Debug)]
        pub struct $name<N = U12, T = U16>($mode, PhantomData<(N, T)>);

        impl<N, T> ZeroizeOnDrop for $name<N, T> {}

        impl<N, T> KeySizeUser for $name<N, T> {
            type KeySize = U16;
        }

        impl<N: ArraySize, T: ArraySize> KeyInit for $name<N, T> {
            fn new(key: &Key<Self>) -> Self {
                const { assert!($sizes_fit, "the mode has no such nonce or tag size") };
                let mode = Sm4::new(key).$start().with_tag_length(T::USIZE);
                Self(mode.expect("the size was checked when compiling"), PhantomData)
            }
        }

        impl<N: ArraySize, T: ArraySize> AeadCore for $name<N, T> {
            type NonceSize = N;
            type TagSize = T;
            const TAG_POSITION: TagPosition = TagPosition::Postfix;
        }

        impl<N: ArraySize, T: ArraySize> AeadInOut for $name<N, T> {
            fn encrypt_inout_detached(
                &self,
                nonce: &Array<u8, N>,
                aad: &[u8],
                data: InOutBuf<'_, '_, u8>,
            ) -> aead::Result<Array<u8, T>> {
                let tag = self.0.encrypt(nonce, aad, data.into_out_with_copied_in());
                tag.map(|tag| Array::from_fn(|i| tag[i])).map_err(|_| aead::Error)
            }

            fn decrypt_inout_detached(
                &self,
                nonce: &Array<u8, N>,
                aad: &[u8],
                data: InOutBuf<'_, '_, u8>,
                tag: &Array<u8, T>,
            ) -> aead::Result<()> {
                let data = data.into_out_with_copied_in();
                self.0.decrypt(nonce, aad, data, tag).map_err(|_| aead::Error)
            }
        }
    };
}
aead!(Sm4Gcm, Gcm, gcm, N::USIZE > 0 && matches!(T::USIZE, 12..=16));
aead!(
    Sm4Ccm,
    Ccm,
    ccm,
    matches!(N::USIZE, 7..=13) && matches!(T::USIZE, 4 | 6 | 8 | 10 | 12 | 14 | 16)
);
