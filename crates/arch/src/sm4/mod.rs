//! SM4 on whole blocks: a small kernel for each back end, and the modes' loops written once over it.

/// Evaluates `$body` with `$kernel` bound to the active back end's kernel.
macro_rules! dispatch {
    ($kernel:ident => $body:expr) => {
        'chosen: {
            let _secret = crate::dit::SecretWork::begin();
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = crate::cpu::HasAvx512::detect() {
                break 'chosen $body;
            } else if let Some($kernel) = crate::cpu::HasGfni::detect() {
                break 'chosen $body;
            } else if let Some($kernel) = crate::cpu::HasVaes::detect() {
                break 'chosen $body;
            } else if let Some($kernel) = crate::cpu::HasAvx2::detect() {
                break 'chosen $body;
            }
            #[cfg(arm64)]
            if let Some($kernel) = crate::cpu::HasSm::detect() {
                break 'chosen $body;
            } else if let Some($kernel) = crate::cpu::HasAes::detect() {
                break 'chosen $body;
            }
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            let $kernel = crate::sm4::simd128::Simd128;
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            let $kernel = crate::sm4::portable::Portable;
            break 'chosen $body;
        }
    };
}

/// Declares `$name`, a wiped slice of at least `$count` blocks or else of [`BATCH`]. A short message
/// is spared the clearing of a whole batch.
macro_rules! scratch {
    ($name:ident, $count:expr) => {
        let (mut short, mut long);
        let $name: &mut [Block] = if !crate::COMPACT && $count <= SHORT_BATCH {
            short = Wiped::<Block, SHORT_BATCH>::default();
            &mut *short
        } else {
            long = Wiped::<Block, BATCH>::default();
            &mut *long
        };
    };
}

#[cfg(native_vectors)]
#[macro_use]
pub(crate) mod vector;
#[cfg(native_vectors)]
pub(crate) mod aes;
#[cfg(arm64)]
mod aes_neon;
#[cfg(target_arch = "x86_64")]
pub(crate) mod aes_x86;
pub(crate) mod algebra;
#[cfg(any(feature = "zuc", not(all(target_arch = "wasm32", target_feature = "simd128"))))]
pub(crate) mod circuit;
#[cfg(target_arch = "x86_64")]
pub(crate) mod gfni;
#[cfg(target_arch = "x86_64")]
mod gfni_avx2;
pub mod modes;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod simd128;
#[cfg(arm64)]
mod sm4e;
pub mod xts;

use crate::wiped::Wiped;

/// One block.
pub type Block = [u8; 16];

/// The standard's round keys in the order of use, so reversed for decryption.
pub type RoundKeys = [u32; 32];

/// The blocks that a mode hands to a kernel at once: enough to fill the widest.
const BATCH: usize = 128;
/// Enough blocks for a short message, or for a serial mode to make light of a call.
const SHORT_BATCH: usize = 16;

/// What a back end supplies.
trait Kernel: Copy {
    /// The key schedule, from the key's words XORed with [`FK`].
    fn expand(self, seed: &[u32; 4], keys: &mut RoundKeys);

    /// Encrypts independent blocks. Built for throughput.
    fn crypt(self, keys: &RoundKeys, blocks: &mut [Block]);

    /// Sets each block in turn, and `state`, to E(state ^ block). Built for latency.
    fn chain(self, keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]);

    /// Does [`modes::ctr32`] for as many leading blocks as it says. A kernel offers this if it is so
    /// fast that passing the key stream through memory would show.
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    fn count_in_registers(self, _keys: &RoundKeys, _counter: &Block, _: &mut [Block]) -> usize {
        0
    }

    /// Runs `work`, whose inlined loops the compiler may widen to this back end's vectors.
    #[inline(always)]
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

const FK: [u32; 4] = [0xa3b1_bac6, 0x56aa_3350, 0x677d_9197, 0xb270_22dc];

/// Byte i of the schedule's constants is 7i.
const CK: [u32; 32] = {
    let (mut words, mut i) = ([0; 32], 0);
    while i < 128 {
        words[i / 4] = words[i / 4] << 8 | (7 * i as u32) & 0xff;
        i += 1;
    }
    words
};

#[inline(always)]
fn words(block: &Block) -> [u32; 4] {
    core::array::from_fn(|i| u32::from_be_bytes(block.as_chunks().0[i]))
}

/// Writes the round keys for encryption.
pub fn expand(key: &Block, keys: &mut RoundKeys) {
    let key = words(key);
    let seed = Wiped(core::array::from_fn(|i| key[i] ^ FK[i]));
    dispatch!(kernel => kernel.expand(&seed, keys));
}

/// ECB.
pub fn crypt(keys: &RoundKeys, blocks: &mut [Block]) {
    match blocks {
        [] => {}
        [_] => chain(keys, &mut [0; 16], blocks),
        _ => dispatch!(kernel => kernel.crypt(keys, blocks)),
    }
}

/// CBC encryption. `state` is the IV, and then the last block of ciphertext.
pub fn chain(keys: &RoundKeys, state: &mut Block, blocks: &mut [Block]) {
    dispatch!(kernel => kernel.chain(keys, state, blocks));
}

/// XORs `mask` into `data`, as far as the shorter reaches.
#[inline(always)]
pub fn xor(data: &mut [u8], mask: &[u8]) {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    simd128::xor(data, mask);
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    data.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}
