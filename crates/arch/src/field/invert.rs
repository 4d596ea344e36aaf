//! Constant-time inversion by Bernstein and Yang's divsteps, with delta starting at 1/2.
//!
//! For 256-bit inputs, 590 such steps always bring (f, g) = (m, x) to (±1, 0); this takes 600.

use super::Modulus;
use crate::ct::opaque;
use crate::words::{self, Words};

const LIMB_BITS: usize = 60;
const LIMB_MASK: i64 = (1 << LIMB_BITS) - 1;
const ROUNDS: usize = 10;
const PACKED_STEPS: u32 = 20;

/// Four limbs in [0, 2^60) and a signed top one.
type Signed = [i64; 5];
/// Maps (f, g) to 2^steps times their later values. A row's magnitudes sum to at most 2^steps.
type Matrix = [[i64; 2]; 2];

/// The stored form of `1 / x` from that of `x`; 0 gives 0.
#[inline]
pub fn invert<M: Modulus>(x: &Words) -> Words {
    divide(&M::R_SQUARED, x, &M::VALUE, M::NEGATED_INVERSE)
}

#[inline(never)]
fn divide(numerator: &Words, x: &Words, modulus: &Words, negated_inverse: u64) -> Words {
    let m = split(modulus);
    // Modulo m, d * x = f * numerator and e * x = g * numerator throughout.
    let (mut f, mut g, mut d, mut e) = (m, split(x), [0; 5], split(numerator));
    let mut zeta = -1; // -(delta + 1/2)
    for _ in 0..ROUNDS {
        let matrix = sixty_steps(&mut zeta, f[0], g[0]);
        [f, g] = [combine(matrix[0], &f, &g, 0, &m), combine(matrix[1], &f, &g, 0, &m)];
        let modular = |row: [i64; 2]| {
            // A multiple of m in [-2^59, 2^59) clears the low limb, and adds at most m/2 a round.
            let low = row[0].wrapping_mul(d[0]).wrapping_add(row[1].wrapping_mul(e[0]));
            let multiple = sign_extend(low.wrapping_mul(negated_inverse as i64), LIMB_BITS as u32);
            combine(row, &d, &e, multiple, &m)
        };
        [d, e] = [modular(matrix[0]), modular(matrix[1])];
    }
    // |d| <= 6m and f = ±1, so d * f + 8m lies in (0, 16m).
    let sign = opaque((f[4] >> 63) as u64) as i64;
    let mut result = carried(core::array::from_fn(|i| (d[i] ^ sign) - sign + (m[i] << 2)));
    result = carried(core::array::from_fn(|i| result[i] + (m[i] << 2)));
    for shift in (0..4).rev() {
        let reduced = carried(core::array::from_fn(|i| result[i].wrapping_sub(m[i] << shift)));
        let keep = opaque((reduced[4] >> 63) as u64) as i64;
        result = core::array::from_fn(|i| reduced[i] ^ (keep & (reduced[i] ^ result[i])));
    }
    core::array::from_fn(|i| (result[i] >> (4 * i) | result[i + 1] << (LIMB_BITS - 4 * i)) as u64)
}

fn split(x: &Words) -> Signed {
    core::array::from_fn(|i| opaque(words::bits(x, LIMB_BITS * i, LIMB_BITS)) as i64)
}

#[inline(always)]
fn sign_extend(x: i64, bits: u32) -> i64 {
    x << (64 - bits) >> (64 - bits)
}

/// Normalises limbs of magnitude up to 2^63 - 8.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
fn carried(mut x: Signed) -> Signed {
    for i in 0..4 {
        x[i + 1] += x[i] >> LIMB_BITS;
        x[i] &= LIMB_MASK;
    }
    x
}

/// `(row[0] * a + row[1] * b + multiple * m) / 2^60`, which must be whole.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
fn combine(row: [i64; 2], a: &Signed, b: &Signed, multiple: i64, m: &Signed) -> Signed {
    let product = |x: i64, y: i64| i128::from(x) * i128::from(y);
    let (mut sum, mut out) = (0, [0; 5]);
    for i in 0..5 {
        sum += product(row[0], a[i]) + product(row[1], b[i]) + product(multiple, m[i]);
        if i > 0 {
            // Knowing a limb to be positive, the compiler would spend two multiplications on each product.
            out[i - 1] = opaque((sum as i64 & LIMB_MASK) as u64) as i64;
        }
        sum >>= LIMB_BITS;
    }
    out[4] = sum as i64;
    out
}

#[inline(always)]
fn sixty_steps(zeta: &mut i64, mut f: i64, mut g: i64) -> Matrix {
    let dot =
        |row: [i64; 2], x: i64, y: i64| row[0].wrapping_mul(x).wrapping_add(row[1].wrapping_mul(y));
    let mut total = [[1, 0], [0, 1]];
    for _ in 0..LIMB_BITS as u32 / PACKED_STEPS {
        let step = packed_steps(zeta, f, g);
        [f, g] = step.map(|row| dot(row, f, g) >> PACKED_STEPS);
        total = step
            .map(|row| [dot(row, total[0][0], total[1][0]), dot(row, total[0][1], total[1][1])]);
    }
    total
}

/// Twenty steps, which depend only on the low 20 bits of f and g.
///
/// Each word packs that signed number with its matrix row at bits 20 and 41, so one addition and
/// one exact halving update all three. Row entries stay in (-2^20, 2^20].
#[inline(always)]
fn packed_steps(zeta: &mut i64, f: i64, g: i64) -> Matrix {
    let (f, g) =
        (sign_extend(f, PACKED_STEPS) + (1 << 40), sign_extend(g, PACKED_STEPS) + (1 << 61));
    const ENTRY_BIAS: i64 = (1 << 20) - 1;
    divsteps(zeta, f, g).map(|packed| {
        let biased = packed + (1 << 19) + (ENTRY_BIAS << 20);
        [(biased >> 20 & ((1 << 21) - 1)) - ENTRY_BIAS, biased >> 41]
    })
}

/// If g is odd it becomes g + f, or, when delta is positive too, g - f while f takes its old value.
/// Then it is halved.
#[cfg(any(test, jadeseal_msan, not(native_vectors)))]
#[inline(always)]
fn masked_divsteps(zeta: &mut i64, mut f: i64, mut g: i64) -> [i64; 2] {
    for _ in 0..PACKED_STEPS {
        let delta_positive = opaque((*zeta >> 63) as u64) as i64;
        let odd = opaque((g as u64 & 1).wrapping_neg()) as i64;
        let swap = delta_positive & odd;
        let addend = ((f ^ delta_positive) - delta_positive) & odd;
        f ^= (f ^ g) & swap;
        g = (g + addend) >> 1;
        *zeta = (*zeta ^ swap) - 1;
    }
    [f, g]
}

#[cfg(any(jadeseal_msan, not(native_vectors)))]
use masked_divsteps as divsteps;

/// The same steps by conditional moves, whose dependency chain is shorter than that of masks.
///
/// With both halves rounded down, an odd g gives (g + f) / 2 = g / 2 + f / 2 + 1, and
/// (g - f) / 2 = g / 2 + !(f / 2) + 1. Halving g leaves that 1 in the carry.
#[cfg(all(target_arch = "x86_64", not(jadeseal_msan)))]
#[inline(always)]
fn divsteps(zeta: &mut i64, f: i64, mut g: i64) -> [i64; 2] {
    let mut half_f = f >> 1;
    // SAFETY: baseline instructions, on the declared registers only.
    unsafe {
        core::arch::asm!(
            ".rept {steps}",
            "cqo",
            "mov {addend}, {half_f}",
            "xor {addend}, rdx",
            "sar {g}, 1",
            "cmovnc rdx, {zero}",
            "cmovnc {addend}, {zero}",
            "mov {half_g}, {g}",
            "adc {g}, {addend}",
            "xor rax, rdx",
            "dec rax",
            "test rdx, rdx",
            "cmovnz {half_f}, {half_g}",
            ".endr",
            steps = const PACKED_STEPS,
            half_f = inout(reg) half_f,
            g = inout(reg) g,
            zero = in(reg) 0_i64,
            addend = out(reg) _,
            half_g = out(reg) _,
            inout("rax") *zeta,
            out("rdx") _,
            options(pure, nomem, nostack),
        );
    }
    [2 * half_f + 1, g]
}

/// The same steps by conditional selection. Each tests the next step's g before it is halved.
#[cfg(all(arm64, not(jadeseal_msan)))]
#[inline(always)]
fn divsteps(zeta: &mut i64, mut f: i64, mut g: i64) -> [i64; 2] {
    // SAFETY: baseline instructions, on the declared registers only.
    unsafe {
        core::arch::asm!(
            "tst {g}, 1",
            ".rept {steps}",
            "csel {addend}, {f}, xzr, ne",
            "ccmp {zeta}, 0, 0, ne",
            "csel {f}, {g}, {f}, mi",
            "cneg {addend}, {addend}, mi",
            "cinv {zeta}, {zeta}, mi",
            "add {g}, {g}, {addend}",
            "sub {zeta}, {zeta}, 1",
            "tst {g}, 2",
            "asr {g}, {g}, 1",
            ".endr",
            steps = const PACKED_STEPS,
            f = inout(reg) f,
            g = inout(reg) g,
            zeta = inout(reg) *zeta,
            addend = out(reg) _,
            options(pure, nomem, nostack),
        );
    }
    [f, g]
}

#[test]
fn both_forms_of_the_steps_agree() {
    for seed in 0..10_000_i64 {
        let [f, g] =
            [0x2545_f491_4f6c_dd1d, 0x1e37_79b9_7f4a_7c15].map(|m| seed.wrapping_mul(m) >> 3);
        let (mut first, mut second) = (seed % 41 - 20, seed % 41 - 20);
        assert_eq!(divsteps(&mut first, f | 1, g), masked_divsteps(&mut second, f | 1, g));
        assert_eq!(first, second);
    }
}
