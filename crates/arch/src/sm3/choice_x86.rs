//! Which code runs on which x86-64.

use super::x86::{Eight, Sixteen};
use super::{Block, State, States, lanes, single};
use crate::cpu::{HasAvx2, HasAvx512F};

/// Does one stream, or says that the CPU has nothing better than plain Rust.
#[inline]
pub fn compress(state: &mut State, blocks: &[Block]) -> bool {
    // SAFETY: the tokens prove the features.
    unsafe {
        match (HasAvx512F::detect(), HasAvx2::detect()) {
            (Some(_), _) => single::compress_avx512(state, blocks),
            (_, Some(_)) => single::compress_avx2(state, blocks),
            _ => return false,
        }
    }
    true
}

/// Does some streams from `first` on and says how many, unless they are better done singly.
pub fn compress_several(states: &mut States, runs: &[&[Block]], first: usize) -> Option<usize> {
    #[target_feature(enable = "avx512f,avx512bw,avx512vl")]
    fn avx512(states: &mut States, runs: &[&[Block]], first: usize) -> usize {
        // SAFETY: this function has the vector's features.
        unsafe { lanes::compress::<16, Sixteen>(states, runs, first) }
    }
    #[target_feature(enable = "avx2")]
    fn avx2(states: &mut States, runs: &[&[Block]], first: usize) -> usize {
        // SAFETY: this function has the vector's features.
        unsafe { lanes::compress::<8, Eight>(states, runs, first) }
    }
    // A vector pass takes as long as two streams alone.
    if runs.len() < first + 3 {
        return None;
    }
    // SAFETY: the tokens prove the features.
    unsafe {
        match HasAvx512F::detect() {
            Some(_) => Some(avx512(states, runs, first)),
            None => HasAvx2::detect().map(|_| avx2(states, runs, first)),
        }
    }
}
