//! GHASH, computed as POLYVAL on byte-reversed blocks (RFC 8452, appendix A), which needs no bit
//! reflection. A product here is a·b·x⁻¹²⁸ modulo x¹²⁸ + x¹²⁷ + x¹²⁶ + x¹²¹ + 1.

#[cfg(target_arch = "x86_64")]
mod clmul;
#[cfg(arm64)]
mod pmull;
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
mod portable;

#[cfg(arm64)]
use crate::cpu::{HasAes, HasSha3};
#[cfg(target_arch = "x86_64")]
use crate::cpu::{HasAvx2, HasAvx512, HasVaes};
use crate::ct::Mask;
use crate::dit::SecretWork;
use crate::sm4::Block;
use crate::wiped::Wiped;

/// The terms x¹²⁷ + x¹²⁶ + x¹²¹ of the modulus, over x⁶⁴.
const FOLD: u64 = 0xc2 << 56;

/// The blocks that share one reduction.
const POWERS: usize = if cfg!(native_vectors) { 16 } else { 1 };

#[derive(Clone, Copy)]
enum Multiplier {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Narrow(HasAvx2),
    #[cfg(target_arch = "x86_64")]
    Double(HasVaes),
    #[cfg(target_arch = "x86_64")]
    Wide(HasAvx512),
    #[cfg(arm64)]
    Pmull(HasAes, Option<HasSha3>),
}

/// A hash key, prepared for the back end that was active when it was made.
#[derive(Clone)]
pub struct Key {
    /// Descending, so that the last is H. The portable multiplier fills no other.
    powers: Wiped<u128, POWERS>,
    multiplier: Multiplier,
}

impl Key {
    /// From H, the encryption of the zero block.
    pub fn new(h: &Block) -> Self {
        let _secret = SecretWork::begin();
        let h = crate::words::from_block(h);
        let carry = Mask::from_low_bit((h >> 127) as u64).word();
        let h = h << 1 ^ u128::from(FOLD & carry) << 64 ^ u128::from(carry & 1);
        let mut key = Self { powers: Wiped::default(), multiplier: Multiplier::Portable };
        key.powers[POWERS - 1] = h;
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = HasAvx512::detect() {
            clmul::prepare_wide(cpu, h, &mut key.powers);
            key.multiplier = Multiplier::Wide(cpu);
        } else if let Some(cpu) = HasAvx2::detect() {
            clmul::prepare_narrow(cpu, h, &mut key.powers);
            key.multiplier = HasVaes::detect().map_or(Multiplier::Narrow(cpu), Multiplier::Double);
        }
        #[cfg(arm64)]
        if let Some(cpu) = HasAes::detect() {
            pmull::prepare(cpu, h, &mut key.powers);
            key.multiplier = Multiplier::Pmull(cpu, HasSha3::detect());
        }
        key
    }

    /// Absorbs whole blocks into `state`, which starts as zeros and ends as the hash.
    pub fn absorb(&self, state: &mut Block, blocks: &[Block]) {
        let _secret = SecretWork::begin();
        match self.multiplier {
            Multiplier::Portable => portable::absorb(self.powers[POWERS - 1], state, blocks),
            #[cfg(target_arch = "x86_64")]
            Multiplier::Narrow(cpu) => clmul::absorb_narrow(cpu, &self.powers, state, blocks),
            #[cfg(target_arch = "x86_64")]
            Multiplier::Double(cpu) => clmul::absorb_double(cpu, &self.powers, state, blocks),
            #[cfg(target_arch = "x86_64")]
            Multiplier::Wide(cpu) => clmul::absorb_wide(cpu, &self.powers, state, blocks),
            #[cfg(arm64)]
            Multiplier::Pmull(cpu, sha3) => pmull::absorb(cpu, sha3, &self.powers, state, blocks),
        }
    }

    /// Absorbs `blocks` and then a few more, which on x86-64 share a reduction with the last of them.
    pub fn absorb_both(&self, state: &mut Block, blocks: &[Block], ending: &[Block]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = HasAvx2::detect()
            && !matches!(self.multiplier, Multiplier::Portable)
            && blocks.len() % POWERS + ending.len() <= POWERS
        {
            let (batches, rest) = blocks.split_at(blocks.len() / POWERS * POWERS);
            if !batches.is_empty() {
                self.absorb(state, batches);
            }
            return clmul::absorb_few(cpu, &self.powers, state, rest, ending);
        }
        self.absorb(state, blocks);
        self.absorb(state, ending);
    }
}
