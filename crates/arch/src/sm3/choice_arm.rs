//! Which code runs on which Arm.

use super::neon::Four;
use super::{Block, State, States, instructions, lanes, single};
use crate::cpu::{HasNeon, HasSm};

/// Does one stream, or says that only plain Rust may run.
#[inline]
pub fn compress(state: &mut State, blocks: &[Block]) -> bool {
    match (HasSm::detect(), HasNeon::detect()) {
        // SAFETY: the token proves the feature.
        (Some(_), _) => unsafe { instructions::compress([state], [blocks]) },
        (_, Some(_)) => single::compress(state, blocks),
        _ => return false,
    }
    true
}

/// Does some streams from `first` on and says how many, unless they are better done singly.
pub fn compress_several(states: &mut States, runs: &[&[Block]], first: usize) -> Option<usize> {
    if HasSm::detect().is_some() {
        // One stream waits on each round, and two fill the only pipe that has the instructions.
        let pair = *runs.get(first..)?.first_chunk()?;
        let mut both = zeroize::Zeroizing::new([states.get(first), states.get(first + 1)]);
        // SAFETY: the token proves the feature.
        unsafe { instructions::compress(both.each_mut(), pair) };
        states.set(first, &both[0]);
        states.set(first + 1, &both[1]);
        return Some(2);
    }
    // A vector pass takes a little longer than two streams alone.
    HasNeon::detect().filter(|_| runs.len() >= first + 3)?;
    // SAFETY: NEON is part of the target.
    Some(unsafe { lanes::compress::<4, Four>(states, runs, first) })
}
