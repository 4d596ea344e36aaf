//! The SM3 compression function, for one stream and for sixteen side by side.

/// Repeats a block with the constant `$j` set to each round's number.
macro_rules! unrolled {
    ($j:ident => $body:block) => {
        unrolled!($j, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($j:ident, $body:block, $($quad:literal)*) => { $(
        { const $j: usize = 4 * $quad; $body }
        { const $j: usize = 4 * $quad + 1; $body }
        { const $j: usize = 4 * $quad + 2; $body }
        { const $j: usize = 4 * $quad + 3; $body }
    )* };
}

#[cfg(native_vectors)]
#[cfg_attr(arm64, path = "choice_arm.rs")]
#[cfg_attr(not(arm64), path = "choice_x86.rs")]
mod choice;
#[cfg(arm64)]
mod instructions;
#[cfg(native_vectors)]
mod lanes;
#[cfg(arm64)]
mod neon;
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), allow(dead_code))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(native_vectors)]
#[cfg_attr(arm64, path = "single_arm.rs")]
#[cfg_attr(not(arm64), path = "single_x86.rs")]
mod single;
#[cfg(native_vectors)]
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::dit::SecretWork;

/// The chaining value.
pub type State = [u32; 8];
/// What one compression absorbs.
pub type Block = [u8; 64];

/// The number of streams in [`States`].
pub const LANES: usize = 16;

#[inline(always)]
const fn constant(round: usize) -> u32 {
    (if round < 16 { 0x79cc_4519_u32 } else { 0x7a87_9d8a }).rotate_left(round as u32)
}

/// Absorbs whole blocks into the chaining state.
pub fn compress(state: &mut State, blocks: &[Block]) {
    let _secret = SecretWork::begin();
    #[cfg(native_vectors)]
    if choice::compress(state, blocks) {
        return;
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    simd128::compress(state, blocks);
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    portable::compress(state, blocks);
}

/// The chaining states of [`LANES`] streams, word by word. Wiped on drop.
#[derive(Default)]
pub struct States([[u32; LANES]; 8]);

impl States {
    /// The state of one stream.
    #[inline]
    pub fn get(&self, lane: usize) -> State {
        core::array::from_fn(|i| self.0[i][lane])
    }

    /// Replaces the state of one stream.
    #[inline]
    pub fn set(&mut self, lane: usize, state: &State) {
        for (row, word) in self.0.iter_mut().zip(state) {
            row[lane] = *word;
        }
    }

    /// Absorbs `runs[i]` into stream `i`. The runs are equally long, and at most [`LANES`].
    /// The states of further streams are lost.
    pub fn compress(&mut self, runs: &[&[Block]]) {
        let _secret = SecretWork::begin();
        #[cfg_attr(not(native_vectors), expect(unused_mut))]
        let mut done = 0;
        #[cfg(native_vectors)]
        while let Some(count) = choice::compress_several(self, runs, done) {
            done += count;
        }
        for (lane, run) in runs.iter().enumerate().skip(done) {
            let mut state = self.get(lane);
            compress(&mut state, run);
            self.set(lane, &state);
        }
    }
}

impl Drop for States {
    fn drop(&mut self) {
        zeroize::Zeroize::zeroize(&mut self.0);
    }
}
