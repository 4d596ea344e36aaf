//! The SM3 hash function (GB/T 32905).
//!
//! [`Sm3`] implements the `digest` traits, so the `hmac`, `hkdf` and `pbkdf2` crates take it.
//!
//! ```
//! use jadeseal::digest::Digest;
//! use jadeseal::sm3::{self, Sm3};
//!
//! let mut hasher = Sm3::new();
//! hasher.update(b"a");
//! hasher.update(b"bc");
//! assert_eq!(hasher.finalize(), sm3::hash(b"abc"));
//! ```

mod many;

use core::{fmt, slice};

use digest::array::Array;
use digest::block_api::{
    AlgorithmName, Block, BlockSizeUser, Buffer, BufferKindUser, Eager, FixedOutputCore,
    OutputSizeUser, Reset, UpdateCore,
};
use digest::const_oid::{AssociatedOid, ObjectIdentifier};
use digest::consts::{U32, U64};
use digest::{Digest, HashMarker, Output};
use jadeseal_arch::ct::Mask;
use jadeseal_arch::sm3::{State, compress};
use jadeseal_arch::words;
pub(crate) use many::{Stream, digest_each, finish_each};
pub use many::{hash_each, update_each};
use zeroize::{Zeroize, ZeroizeOnDrop};

const INITIAL_STATE: [u32; 8] = [
    0x7380166f, 0x4914b2b9, 0x172442d7, 0xda8a0600, 0xa96f30bc, 0x163138aa, 0xe38dee4d, 0xb0fb0e4e,
];

digest::buffer_fixed!(
    /// A streaming SM3 hash.
    pub struct Sm3(Sm3Core);
    impl: BaseFixedTraits AlgorithmName Default Clone HashMarker Reset FixedOutputReset;
);

impl AssociatedOid for Sm3 {
    const OID: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.2.156.10197.1.401");
}

// The core and the block buffer each wipe themselves.
impl ZeroizeOnDrop for Sm3 {}

/// The SM3 hash of a message.
pub fn hash(message: &[u8]) -> [u8; 32] {
    Sm3::digest(message).into()
}

/// In constant time, and with no assembly, which MemorySanitizer could not follow.
pub(crate) fn digests_match(a: &[u8; 32], b: &[u8; 32]) -> Mask {
    words::is_zero(&words::from_bytes(&core::array::from_fn(|i| a[i] ^ b[i])))
}

/// The block-level state of [`Sm3`], which the `hmac` crate builds on.
#[derive(Clone)]
pub struct Sm3Core {
    state: [u32; 8],
    blocks: u64,
}

impl Default for Sm3Core {
    fn default() -> Self {
        Self { state: INITIAL_STATE, blocks: 0 }
    }
}

impl HashMarker for Sm3Core {}

impl BlockSizeUser for Sm3Core {
    type BlockSize = U64;
}

impl BufferKindUser for Sm3Core {
    type BufferKind = Eager;
}

impl OutputSizeUser for Sm3Core {
    type OutputSize = U32;
}

impl UpdateCore for Sm3Core {
    #[inline]
    fn update_blocks(&mut self, blocks: &[Block<Self>]) {
        self.blocks += blocks.len() as u64;
        compress(&mut self.state, Array::cast_slice_to_core(blocks));
    }
}

impl FixedOutputCore for Sm3Core {
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn finalize_fixed_core(&mut self, buffer: &mut Buffer<Self>, out: &mut Output<Self>) {
        let bits = 8 * (64 * self.blocks + buffer.get_pos() as u64);
        buffer.len64_padding_be(bits, |block| compress(&mut self.state, slice::from_ref(&block.0)));
        out.0 = to_digest(&self.state);
    }
}

#[inline]
fn to_digest(state: &State) -> [u8; 32] {
    let mut digest = [0; 32];
    for (bytes, word) in digest.as_chunks_mut().0.iter_mut().zip(state) {
        *bytes = word.to_be_bytes();
    }
    digest
}

impl Reset for Sm3Core {
    fn reset(&mut self) {
        *self = Self::default();
    }
}

impl AlgorithmName for Sm3Core {
    fn write_alg_name(f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Sm3")
    }
}

impl fmt::Debug for Sm3Core {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sm3Core").finish_non_exhaustive()
    }
}

impl Drop for Sm3Core {
    fn drop(&mut self) {
        self.state.zeroize();
    }
}

impl ZeroizeOnDrop for Sm3Core {}
