//! One stream: the message schedule in NEON, beside rounds in the general registers.
//!
//! Word j needs word j - 3, so a step makes three words and leaves a lane unused. Repairing a fourth
//! would make the schedule's chain longer than that of the rounds.

use core::arch::asm;

use super::neon::Four;
use super::vector::{Streams, Vector};
use super::{Block, State};

/// W and W', each with room for the last step's spare words.
#[repr(C, align(16))]
struct Schedule {
    w: [u32; 72],
    w_prime: [u32; 72],
}

/// For the step that makes words j to j + 2: the vectors that start at those earlier words.
struct Recent {
    back_3: Four,
    back_6: Four,
    back_9: Four,
    back_13: Four,
    back_16: Four,
}

#[allow(unused_assignments, reason = "the last rounds unroll to steps that do not run")]
pub fn compress(state: &mut State, blocks: &[Block]) {
    let mut working = *state;
    let mut schedule = Schedule { w: [0; 72], w_prime: [0; 72] };
    for block in blocks {
        let w = Four::read_block(block);
        for (quarter, words) in w.into_iter().enumerate() {
            put(&mut schedule.w, 4 * quarter, words);
        }
        put(&mut schedule.w_prime, 0, w[0] ^ w[1]);
        let mut recent = Recent {
            back_3: w[3].slide::<4>(w[3]),
            back_6: w[2].slide::<8>(w[3]),
            back_9: w[1].slide::<12>(w[2]),
            back_13: w[0].slide::<12>(w[1]),
            back_16: w[0],
        };
        let [mut inner, mut outer] = [w[0]; 2];
        // A third of a step before each round, so that neither kind of work fills the core's window.
        unrolled!(J => {
            let Recent { back_3, back_6, back_9, back_13, back_16 } = recent;
            let next = 16 + J / 3 * 3;
            match J % 3 {
                0 if next < 68 => inner = (back_16 ^ back_9 ^ back_3.rotate(15)).pin(),
                1 if next < 68 => outer = ((back_13.rotate(7) ^ back_6).pin() ^ inner).pin(),
                2 if next < 77 => {
                    put(&mut schedule.w_prime, next - 13, back_13 ^ back_9);
                    let mut new = back_3;
                    if next < 68 {
                        new = (outer ^ inner.rotate(15)).pin() ^ inner.rotate(23);
                        put(&mut schedule.w, next, new);
                    }
                    recent = Recent {
                        back_3: new,
                        back_6: back_3,
                        back_9: back_6,
                        back_13: get(&schedule.w, next - 10),
                        back_16: back_13,
                    };
                }
                _ => {}
            }
            round::<J>(&mut working, &schedule);
        });
        for (word, new) in state.iter_mut().zip(&mut working) {
            *new ^= *word;
            // SAFETY: it is a valid reference. Being volatile keeps the words out of vectors,
            // which would lengthen the chain from block to block.
            unsafe { core::ptr::write_volatile(word, *new) };
        }
    }
}

#[inline(always)]
fn put(row: &mut [u32; 72], start: usize, words: Four) {
    row[start..start + 4].copy_from_slice(&words.words());
}

/// A real load, of words stored long before. The compiler would shuffle them out of registers.
#[inline(always)]
fn get(row: &[u32; 72], start: usize) -> Four {
    let words;
    // SAFETY: it reads the four words of the slice.
    unsafe {
        asm!("ldr {:q}, [{}]", out(vreg) words, in(reg) row[start..start + 4].as_ptr(),
            options(readonly, nostack, preserves_flags));
    }
    Four(words)
}

/// Loads are free here, where building a constant would take two of the three ALUs.
static CONSTANTS: [u32; 64] = {
    let (mut constants, mut round) = ([0; 64], 0);
    while round < 64 {
        constants[round] = super::constant(round);
        round += 1;
    }
    constants
};

/// In assembly, because the compiler reorders the sums and so lengthens the chain through E.
#[inline(always)]
fn round<const J: usize>(working: &mut State, schedule: &Schedule) {
    let [a, mut b, c, mut d, e, mut f, g, mut h] = *working;
    macro_rules! round_with {
        (gg: $($gg:literal)*, ff: $($ff:literal)*) => {
            asm!(
                "ldr {ss1:w}, [{constants}, {offset}]",
                "ldr {w:w}, [{words}, {offset}]",
                "ror {a12:w}, {a:w}, 20",
                "add {ss1:w}, {ss1:w}, {a12:w}",
                "add {h:w}, {h:w}, {w:w}",
                "ldr {w:w}, [{words}, {offset} + {to_prime}]",
                "add {ss1:w}, {ss1:w}, {e:w}",
                $($gg,)*
                "ror {ss1:w}, {ss1:w}, 25",
                "add {h:w}, {h:w}, {t:w}",
                "add {h:w}, {h:w}, {ss1:w}",
                "eor {a12:w}, {a12:w}, {ss1:w}",
                "eor {ss1:w}, {h:w}, {h:w}, ror 23",
                "add {d:w}, {d:w}, {w:w}",
                "eor {h:w}, {ss1:w}, {h:w}, ror 15",
                $($ff,)*
                "add {d:w}, {d:w}, {t:w}",
                "add {d:w}, {d:w}, {a12:w}",
                "ror {f:w}, {f:w}, 13",
                "ror {b:w}, {b:w}, 23",
                a = in(reg) a, b = inout(reg) b, c = in(reg) c, d = inout(reg) d,
                e = in(reg) e, f = inout(reg) f, g = in(reg) g, h = inout(reg) h,
                a12 = out(reg) _, ss1 = out(reg) _, t = out(reg) _, w = out(reg) _,
                words = in(reg) schedule, constants = in(reg) &CONSTANTS, offset = const J * 4,
                to_prime = const core::mem::offset_of!(Schedule, w_prime),
                options(readonly, nostack, preserves_flags),
            )
        };
    }
    // SAFETY: it reads two words of the schedule and one constant.
    unsafe {
        if J < 16 {
            round_with!(
                gg: "eor {t:w}, {f:w}, {g:w}" "eor {t:w}, {t:w}, {e:w}",
                ff: "eor {t:w}, {b:w}, {c:w}" "eor {t:w}, {t:w}, {a:w}"
            );
        } else {
            // Both functions are sums of two parts that share no bit.
            round_with!(
                gg: "bic {t:w}, {g:w}, {e:w}" "add {h:w}, {h:w}, {t:w}" "and {t:w}, {f:w}, {e:w}",
                ff: "and {t:w}, {b:w}, {c:w}" "add {d:w}, {d:w}, {t:w}"
                    "eor {t:w}, {b:w}, {c:w}" "and {t:w}, {t:w}, {a:w}"
            );
        }
    }
    *working = [d, a, b, c, h, e, f, g];
}
