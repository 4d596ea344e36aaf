//! One stream: the message schedule in vectors, four words at a time, beside scalar rounds.

use core::arch::x86_64::*;

use super::vector::Vector;
use super::x86::{Four, byte_swap, load_quarter};
use super::{Block, State};

/// W and W' of four rounds.
type RoundWords = [[u32; 4]; 2];

macro_rules! compress {
    ($name:ident, $features:literal) => {
        #[target_feature(enable = $features)]
        pub fn $name(state: &mut State, blocks: &[Block]) {
            let mut working = *state;
            for block in blocks {
                let mut w = [0, 1, 2, 3].map(|quarter| load_quarter(block, quarter)).map(Four);
                for words in &mut w {
                    words.0 = _mm_shuffle_epi8(words.0, byte_swap());
                }
                // Each four rounds' words are stored while the four before them run.
                let mut ready = [round_words(&w), [[0; 4]; 2]];
                unrolled!(J => {
                    // SAFETY: this function has SSSE3, BMI1 and BMI2.
                    unsafe {
                        if J % 4 == 0 && J != 60 {
                            w = [w[1], w[2], w[3], expand(&w)];
                            ready[(J / 4 + 1) % 2] = round_words(&w);
                        }
                        round::<J>(&mut working, &ready[J / 4 % 2]);
                    }
                });
                for (word, new) in state.iter_mut().zip(&mut working) {
                    *new ^= *word;
                    // SAFETY: it is a valid reference. Being volatile keeps the words out of
                    // vectors, which would lengthen the chain from block to block.
                    unsafe { core::ptr::write_volatile(word, *new) };
                }
            }
        }
    };
}
compress!(compress_avx2, "avx2,bmi1,bmi2");
compress!(compress_avx512, "avx512f,avx512vl,bmi1,bmi2");

#[inline(always)]
fn round_words(w: &[Four; 4]) -> RoundWords {
    // SAFETY: the sizes are equal, and any bits are words.
    unsafe { core::mem::transmute([w[0].0, (w[0] ^ w[1]).0]) }
}

/// The four words after these sixteen.
///
/// # Safety
/// The CPU has SSSE3.
#[inline(always)]
unsafe fn expand(w: &[Four; 4]) -> Four {
    // SAFETY: the caller vouches for the features.
    unsafe {
        let back_13 = Four(_mm_alignr_epi8::<12>(w[1].0, w[0].0));
        let back_9 = Four(_mm_alignr_epi8::<12>(w[2].0, w[1].0));
        let back_6 = Four(_mm_alignr_epi8::<8>(w[3].0, w[2].0));
        let back_3 = Four(_mm_srli_si128::<4>(w[3].0));
        let partial = (w[0] ^ back_9 ^ back_3.rotate(15)).p1() ^ back_13.rotate(7) ^ back_6;
        // The last word needs the first. P1 is linear, so that term can come late.
        partial ^ Four(_mm_slli_si128::<12>(partial.0)).rotate(15).p1()
    }
}

/// MemorySanitizer cannot follow assembly.
#[cfg(jadeseal_msan)]
#[inline(always)]
unsafe fn round<const J: usize>(working: &mut State, words: &RoundWords) {
    super::portable::round::<J>(working, words[0][J % 4], words[1][J % 4]);
}

/// In assembly, because the compiler reorders the sums and so lengthens the chain through E.
///
/// # Safety
/// The CPU has BMI1 and BMI2.
#[cfg(not(jadeseal_msan))]
#[inline(always)]
unsafe fn round<const J: usize>(working: &mut State, words: &RoundWords) {
    let [a, mut b, c, mut d, e, mut f, g, mut h] = *working;
    macro_rules! round_with {
        (gg: $($gg:literal)*, ff: $($ff:literal)*) => {
            core::arch::asm!(
                "rorx {a12:e}, {a:e}, 20",
                "add {h:e}, [{words} + {offset}]",
                "lea {ss1:e}, [{a12:r} + {constant}]",
                "add {ss1:e}, {e:e}",
                $($gg,)*
                "rorx {ss1:e}, {ss1:e}, 25",
                "add {h:e}, {t:e}",
                "add {h:e}, {ss1:e}",
                "xor {a12:e}, {ss1:e}",
                "rorx {t:e}, {h:e}, 23",
                "rorx {ss1:e}, {h:e}, 15",
                "xor {h:e}, {t:e}",
                "xor {h:e}, {ss1:e}",
                "add {d:e}, [{words} + {offset} + 16]",
                $($ff,)*
                "add {d:e}, {t:e}",
                "add {d:e}, {a12:e}",
                "rorx {f:e}, {f:e}, 13",
                "rorx {b:e}, {b:e}, 23",
                a = in(reg) a, b = inout(reg) b, c = in(reg) c, d = inout(reg) d,
                e = in(reg) e, f = inout(reg) f, g = in(reg) g, h = inout(reg) h,
                a12 = out(reg) _, ss1 = out(reg) _, t = out(reg) _,
                words = in(reg) words, offset = const J % 4 * 4,
                constant = const super::constant(J) as i32,
                options(readonly, nostack),
            )
        };
    }
    // SAFETY: it reads two of `words`, and the caller vouches for the features.
    unsafe {
        if J < 16 {
            round_with!(
                gg: "mov {t:e}, {f:e}" "xor {t:e}, {g:e}" "xor {t:e}, {e:e}",
                ff: "mov {t:e}, {b:e}" "xor {t:e}, {c:e}" "xor {t:e}, {a:e}"
            );
        } else {
            // The majority is the sum of two parts that share no bit: b & c, and a & (b ^ c).
            round_with!(
                gg: "mov {t:e}, {f:e}" "xor {t:e}, {g:e}" "and {t:e}, {e:e}" "xor {t:e}, {g:e}",
                ff: "mov {t:e}, {b:e}" "xor {t:e}, {c:e}" "andn {ss1:e}, {t:e}, {b:e}"
                    "and {t:e}, {a:e}" "add {d:e}, {ss1:e}"
            );
        }
    }
    *working = [d, a, b, c, h, e, f, g];
}
