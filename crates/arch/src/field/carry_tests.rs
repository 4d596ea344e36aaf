//! Each generated routine on the raw limbs of `vectors/field-carries.txt`, which work every carry.

use std::vec::Vec;

use super::narrow::Radix29;
use super::portable::Portable;
use super::saturated::Saturated;
use super::*;
use crate::words::{self, Words};

/// One lane, so that the vector routines run on any x86-64.
#[cfg(target_arch = "x86_64")]
impl vector::Vector for u64 {
    fn splat(word: u64) -> Self {
        word
    }
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
    fn and(self, other: Self) -> Self {
        self & other
    }
    fn or(self, other: Self) -> Self {
        self | other
    }
    fn xor(self, other: Self) -> Self {
        self ^ other
    }
    fn left(self, bits: u64) -> Self {
        self << bits
    }
    fn right(self, bits: u64) -> Self {
        self >> bits
    }
    fn pinned(self) -> Self {
        self
    }
    fn plus_product(self, a: Self, b: Self) -> Self {
        self.wrapping_add((a & 0xffff_ffff) * (b & 0xffff_ffff))
    }
    fn plus_low_product(self, a: Self, b: Self) -> Self {
        self.wrapping_add(a.wrapping_mul(b) << 12 >> 12)
    }
    fn plus_high_product(self, a: Self, b: Self) -> Self {
        let low_52 = |word: u64| u128::from(word << 12 >> 12);
        self.wrapping_add(((low_52(a) * low_52(b)) >> 52) as u64)
    }
}

/// Calls the routine with this name, from a list of those that take one, two, three and four arguments.
macro_rules! call {
    ($owner:ty, $name:expr, $inputs:expr; $($one:ident)*; $($two:ident)*; $($three:ident)* $(; $four:ident)?) => {
        match ($name, &$inputs[..]) {
            $((stringify!($one), [a]) => <$owner>::$one(a),)*
            $((stringify!($two), [a, b]) => <$owner>::$two(a, b),)*
            $((stringify!($three), [a, b, c]) => <$owner>::$three(a, b, c),)*
            $((stringify!($four), [a, b, c, d]) => <$owner>::$four(a, b, c, d),)?
            (name, _) => panic!("no routine {name} takes these arguments"),
        }
    };
}

struct Case<'a> {
    line: &'a str,
    layout: &'a str,
    routine: &'a str,
    expected: Words,
    inputs: &'a [&'a str],
}

impl Case<'_> {
    fn limbs<T: TryFrom<u64>, const COUNT: usize>(&self) -> Vec<[T; COUNT]> {
        let limb = |digits: &str| T::try_from(u64::from_str_radix(digits, 16).ok()?).ok();
        let element = |text: &&str| {
            let mut limbs = text.split(',').map(limb);
            core::array::from_fn(|_| limbs.next().flatten().expect("a limb"))
        };
        self.inputs.iter().map(element).collect()
    }

    fn check_limbs<M: Modulus>(&self, limbs: &[u64], width: usize) {
        let residue = limbs.iter().rev().fold(words::ZERO, |high, &limb| {
            let shifted = (0..width).fold(high, |x, _| words::add_mod(&x, &x, &M::VALUE));
            words::add_mod(&shifted, &[limb, 0, 0, 0], &M::VALUE)
        });
        assert_eq!(residue, self.expected, "wrong on: {}", self.line);
    }

    fn saturated<S: Saturated>(&self) {
        let result = call!(S, self.routine, self.limbs();
            half square; add sub mul; mul_sub_square; mul_sub_mul);
        assert_eq!(result, self.expected, "wrong on: {}", self.line);
    }

    fn narrow<M: Modulus + Radix29>(&self) {
        let limbs = call!(M, self.routine, self.limbs(); three_halves tighten square; add sub mul; sub_both);
        self.check_limbs::<M>(&limbs.map(u64::from), 29);
    }

    fn run<M: Generated>(&self) {
        if self.layout == "9x29" {
            return self.narrow::<M>();
        }
        assert!(["adx", "aarch64"].contains(&self.layout));
        self.saturated::<Portable<M>>();
        #[cfg(target_arch = "x86_64")]
        if cpu::HasAdx::detect().is_some() {
            self.saturated::<adx::Adx<M>>();
        }
        #[cfg(arm64)]
        self.saturated::<aarch64::Aarch64<M>>();
    }

    fn run_with_lanes<M: GeneratedInLanes>(&self) {
        match self.layout {
            #[cfg(target_arch = "x86_64")]
            "5x52" if ["product", "carry", "settle"].contains(&self.routine) => self.quad::<M>(),
            #[cfg(target_arch = "x86_64")]
            "5x52" => self.lanes::<M, 5>(),
            #[cfg(target_arch = "x86_64")]
            "9x29v" => self.lanes::<M, 9>(),
            #[cfg(not(target_arch = "x86_64"))]
            "5x52" | "9x29v" => {}
            _ => self.run::<M>(),
        }
    }

    #[cfg(target_arch = "x86_64")]
    fn lanes<M: lane_limbs::LaneArithmetic<N>, const N: usize>(&self) {
        let limbs = call!(M, self.routine, self.limbs::<u64, N>();
            three_halves tighten square finish_mul; add sub mul mul_uncarried add_uncarried;
            sub_both mul_sub_square; mul_sub_mul);
        self.check_limbs::<M>(&limbs, M::WIDTH);
    }

    #[cfg(target_arch = "x86_64")]
    fn quad<M: ifma_quad::QuadArithmetic>(&self) {
        let limbs = call!(M, self.routine, self.limbs::<u64, 5>(); carry settle; product;);
        self.check_limbs::<M>(&limbs, 52);
    }
}

#[test]
fn every_carry_is_right() {
    // Read at run time, because the mutation check rewrites its copy between runs.
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../vectors/field-carries.txt");
    let text = std::fs::read_to_string(path).unwrap();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = line.split(' ').collect();
        let [modulus, layout, routine, expected, inputs @ ..] = &fields[..] else {
            panic!("a short line: {line}")
        };
        let case = Case { line, layout, routine, expected: words::from_hex(expected), inputs };
        match *modulus {
            "sm2p" => case.run_with_lanes::<Sm2P>(),
            "p256p" => case.run_with_lanes::<P256P>(),
            "secp256k1p" => case.run_with_lanes::<Secp256k1P>(),
            "sm2n" => case.run::<Sm2N>(),
            "p256n" => case.run::<P256N>(),
            "secp256k1n" => case.run::<Secp256k1N>(),
            "sm9p" => dots_tests::check(routine, &case.limbs(), &case.expected, line),
            _ => panic!("an unknown modulus: {line}"),
        }
    }
}
