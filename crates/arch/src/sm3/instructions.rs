//! Arm's SM3 instructions, in assembly because their intrinsics are not stable yet.

use core::arch::aarch64::*;
use core::arch::asm;

use super::neon::Four;
use super::vector::Streams;
use super::{Block, State, constant};

/// Each round's constant, in the top lane.
static CONSTANTS: [[u32; 4]; 64] = {
    let (mut constants, mut round) = ([[0; 4]; 64], 0);
    while round < 64 {
        constants[round][3] = constant(round);
        round += 1;
    }
    constants
};

/// A to D, and E to H, each with its first word in the top lane.
type Halves = [uint32x4_t; 2];

#[inline]
#[target_feature(enable = "sm4")]
fn reversed(words: uint32x4_t) -> uint32x4_t {
    let pairs = vrev64q_u32(words);
    vextq_u32::<2>(pairs, pairs)
}

/// Absorbs `runs[i]` into `states[i]`. The runs are equally long.
#[target_feature(enable = "sm4")]
pub fn compress<const N: usize>(states: [&mut State; N], runs: [&[Block]; N]) {
    let mut chained = [[vdupq_n_u32(0); 2]; N];
    for (halves, state) in chained.iter_mut().zip(&states) {
        for (half, words) in halves.iter_mut().zip(state.as_chunks().0) {
            // SAFETY: this function has NEON.
            *half = reversed(unsafe { Four::new(*words) }.0);
        }
    }
    let mut working = chained;
    for index in 0..runs[0].len() {
        let mut w = [[Four(chained[0][0]); 4]; N];
        for (w, run) in w.iter_mut().zip(runs) {
            *w = Four::read_block(&run[index]);
        }
        unrolled!(J => {
            for (halves, w) in working.iter_mut().zip(&mut w) {
                round::<J>(halves, w[0].0, (w[0] ^ w[1]).0);
                if J % 4 == 3 {
                    *w = [w[1], w[2], w[3], expand(w)];
                }
            }
        });
        for (old, new) in chained.as_flattened_mut().iter_mut().zip(working.as_flattened_mut()) {
            // SAFETY: it works on the declared registers only. The compiler would put the copy on
            // the path from one block to the next.
            unsafe {
                asm!(
                    "eor {0:v}.16b, {0:v}.16b, {1:v}.16b",
                    "mov {1:v}.16b, {0:v}.16b",
                    inout(vreg) * new,
                    inout(vreg) * old,
                    options(pure, nomem, nostack, preserves_flags)
                );
            }
        }
    }
    for (state, halves) in states.into_iter().zip(chained) {
        for (words, half) in state.as_chunks_mut().0.iter_mut().zip(halves) {
            *words = Four(reversed(half)).words();
        }
    }
}

/// The four words after these sixteen.
#[inline]
#[target_feature(enable = "sm4")]
fn expand(w: &[Four; 4]) -> Four {
    let mut next = w[1].slide::<12>(w[2]);
    // SAFETY: this function has the feature.
    unsafe {
        asm!(
            "sm3partw1 {next:v}.4s, {first:v}.4s, {last:v}.4s",
            "sm3partw2 {next:v}.4s, {back_6:v}.4s, {back_13:v}.4s",
            next = inout(vreg) next.0, first = in(vreg) w[0].0, last = in(vreg) w[3].0,
            back_6 = in(vreg) w[2].slide::<8>(w[3]).0, back_13 = in(vreg) w[0].slide::<12>(w[1]).0,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    next
}

#[inline]
#[target_feature(enable = "sm4")]
fn round<const J: usize>([abcd, efgh]: &mut Halves, w: uint32x4_t, w_prime: uint32x4_t) {
    macro_rules! round_with {
        ($kind:literal) => {
            asm!(
                "ldr {ss1:q}, [{constants}, {constant}]",
                "sm3ss1 {ss1:v}.4s, {abcd:v}.4s, {ss1:v}.4s, {efgh:v}.4s",
                concat!("sm3tt2", $kind, " {efgh:v}.4s, {ss1:v}.4s, {w:v}.s[{lane}]"),
                concat!("sm3tt1", $kind, " {abcd:v}.4s, {ss1:v}.4s, {w_prime:v}.s[{lane}]"),
                abcd = inout(vreg) *abcd, efgh = inout(vreg) *efgh, ss1 = out(vreg) _,
                w = in(vreg) w, w_prime = in(vreg) w_prime, lane = const J % 4,
                constants = in(reg) &CONSTANTS, constant = const J * 16,
                options(readonly, nostack, preserves_flags),
            )
        };
    }
    // SAFETY: this function has the feature, and it reads one constant.
    unsafe { if J < 16 { round_with!("a") } else { round_with!("b") } }
}
