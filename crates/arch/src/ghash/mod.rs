//! GHASH, computed as POLYVAL on byte-reversed blocks (RFC 8452, appendix A), which needs no bit
//! reflection. A product here is a·b·x⁻¹²⁸ modulo x¹²⁸ + x¹²⁷ + x¹²⁶ + x¹²¹ + 1.

#[cfg(target_arch = "x86_64")]
mod clmul;
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
mod portable;

#[cfg(target_arch = "x86_64")]
use crate::cpu::{HasAvx2, HasAvx512};
use crate::ct::Mask;
use crate::sm4::Block;
use crate::wiped::Wiped;

/// The terms x¹²⁷ + x¹²⁶ + x¹²¹ of the modulus, over x⁶⁴.
const FOLD: u64 = 0xc2 << 56;

/// The blocks that share one reduction.
const POWERS: usize = if cfg!(target_arch = "x86_64") { 16 } else { 1 };

#[derive(Clone, Copy)]
enum Multiplier {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Narrow(HasAvx2),
    #[cfg(target_arch = "x86_64")]
    Wide(HasAvx512),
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
            key.multiplier = Multiplier::Narrow(cpu);
        }
        key
    }

    /// Absorbs whole blocks into `state`, which starts as zeros and ends as the hash.
    pub fn absorb(&self, state: &mut Block, blocks: &[Block]) {
        match self.multiplier {
            Multiplier::Portable => portable::absorb(self.powers[POWERS - 1], state, blocks),
            #[cfg(target_arch = "x86_64")]
            Multiplier::Narrow(cpu) => clmul::absorb_narrow(cpu, &self.powers, state, blocks),
            #[cfg(target_arch = "x86_64")]
            Multiplier::Wide(cpu) => clmul::absorb_wide(cpu, &self.powers, state, blocks),
        }
    }
}
