//! AES in CBC and GCM, with the arguments of SM4's `cipher`.

use aes::{Aes128, Aes192, Aes256};
use aes_gcm::{AeadInOut, AesGcm};
use jadeseal::Error;
use jadeseal::cipher::consts::{U4, U12, U16};
use jadeseal::cipher::{
    Array, BlockCipherDecBackend, BlockCipherDecClosure, BlockCipherDecrypt, BlockCipherEncBackend,
    BlockCipherEncClosure, BlockCipherEncrypt, BlockModeDecrypt, BlockModeEncrypt, BlockSizeUser,
    InOut, InnerIvInit, KeyInit, ParBlocks, ParBlocksSizeUser,
};
use jadeseal::sm4::pkcs7;

use crate::call::{array, bytes};
use crate::host::{or_fail, output, sure};

const CBC: u32 = 1;

type Block = Array<u8, U16>;

/// One type for every key length, so that each mode is compiled once.
#[allow(clippy::large_enum_variant)]
enum Aes {
    Short(Aes128),
    Medium(Aes192),
    Long(Aes256),
}

impl BlockSizeUser for Aes {
    type BlockSize = U16;
}

impl ParBlocksSizeUser for Aes {
    type ParBlocksSize = U4;
}

macro_rules! direction {
    ($cipher:ident $backend:ident $closure:ident $with:ident $one:ident $four:ident $many:ident) => {
        impl Aes {
            #[inline(never)]
            fn $many(&self, blocks: &mut [Block]) {
                match self {
                    Self::Short(key) => key.$many(blocks),
                    Self::Medium(key) => key.$many(blocks),
                    Self::Long(key) => key.$many(blocks),
                }
            }
        }

        impl $cipher for Aes {
            fn $with(&self, work: impl $closure<BlockSize = U16>) {
                work.call(self);
            }
        }

        impl $backend for Aes {
            fn $one(&self, block: InOut<'_, '_, Block>) {
                self.$many(core::slice::from_mut(block.into_out_with_copied_in()));
            }

            fn $four(&self, blocks: InOut<'_, '_, ParBlocks<Self>>) {
                self.$many(blocks.into_out_with_copied_in());
            }
        }
    };
}
direction!(BlockCipherEncrypt BlockCipherEncBackend BlockCipherEncClosure
    encrypt_with_backend encrypt_block encrypt_par_blocks encrypt_blocks);
direction!(BlockCipherDecrypt BlockCipherDecBackend BlockCipherDecClosure
    decrypt_with_backend decrypt_block decrypt_par_blocks decrypt_blocks);

#[unsafe(no_mangle)]
extern "C" fn cipher(mode: u32, decrypting: u32, extra: usize) {
    let key = match bytes(0).len() {
        16 => Aes::Short(Aes128::new(array::<16>(0).into())),
        24 => Aes::Medium(Aes192::new(array::<24>(0).into())),
        _ => Aes::Long(Aes256::new(array::<32>(0).into())),
    };
    let data = bytes(3);
    if mode == CBC {
        let (iv, blocks) = (array::<16>(1).into(), Block::slice_as_chunks_mut(data).0);
        match decrypting {
            0 => cbc::Encryptor::inner_iv_init(key, iv).encrypt_blocks(blocks),
            _ => cbc::Decryptor::inner_iv_init(key, iv).decrypt_blocks(blocks),
        }
    } else {
        let (gcm, iv) = (AesGcm::<Aes, U12>::from(key), array::<12>(1).into());
        let (message, tag) = sure(data.split_last_chunk_mut::<16>().ok_or(()));
        if decrypting == 1 {
            let opened = gcm.decrypt_inout_detached(iv, bytes(2), message.into(), (&*tag).into());
            or_fail(opened.map_err(|_| Error::TagMismatch));
            return output(message);
        }
        let sealed = gcm.encrypt_inout_detached(iv, bytes(2), message.into());
        *tag = sure(sealed).0;
    }
    output(if extra == 1 { or_fail(pkcs7::unpad(data)) } else { data });
}
