//! The kernels for x86-64. They differ only in their width and in how they invert S1's bytes.

#[cfg(test)]
mod gfni_model;
mod zmm;

use core::arch::x86_64::*;

use super::paired::Paired;
use super::portable::Plain;
use super::rounds::{Job, Words};
use super::sbox::S1_CONSTANT;
use super::vector::{self, AROUND, Arithmetic, ByAes, Carryless, Inverter, Vectors};
use crate::cpu::{HasAvx512, HasGfni, HasVaes};
use crate::sm4::Block;
use crate::sm4::aes::Unit;
use crate::sm4::aes_x86::{Xmm, Ymm};
use crate::sm4::gfni::rows;
use zmm::{InPlace, Zmm};

pub use crate::cpu::HasAvx2 as Cpu;

macro_rules! arithmetic {
    ($add:ident $and:ident $or:ident $left:ident $right:ident $blend:ident) => {
        intrinsic_methods! {
            fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector { $add(a, b) }
            fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector { $and(a, b) }
            fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector { $or(a, b) }
            fn left(self, words: Self::Vector, bits: Self::Vector) -> Self::Vector { $left(words, bits) }
            fn right(self, words: Self::Vector, bits: Self::Vector) -> Self::Vector { $right(words, bits) }

            fn blend(self, mask: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                $blend(b, a, mask)
            }
        }
    };
}

impl Arithmetic for Xmm {
    arithmetic!(_mm_add_epi32 _mm_and_si128 _mm_or_si128 _mm_sllv_epi32 _mm_srlv_epi32 _mm_blendv_epi8);
}

impl<const VAES: bool> Arithmetic for Ymm<VAES> {
    arithmetic! {
        _mm256_add_epi32 _mm256_and_si256 _mm256_or_si256 _mm256_sllv_epi32 _mm256_srlv_epi32
        _mm256_blendv_epi8
    }
}

const BEFORE_ROWS: i64 = rows(AROUND.0);
const AFTER_ROWS: i64 = rows(AROUND.1);

macro_rules! gfni {
    ($unit:ty, $vector:ty, $splat:ident $map:ident $invert:ident) => {
        impl Inverter<$unit> for HasGfni {
            intrinsic_methods! {
                fn s1(self, _unit: $unit, bytes: $vector) -> $vector {
                    let mapped = $map::<0>(bytes, $splat(BEFORE_ROWS));
                    $invert::<{ S1_CONSTANT as i32 }>(mapped, $splat(AFTER_ROWS))
                }
            }
        }
    };
}
gfni!(Xmm, __m128i, _mm_set1_epi64x _mm_gf2p8affine_epi64_epi8 _mm_gf2p8affineinv_epi64_epi8);
gfni!(Ymm<false>, __m256i, _mm256_set1_epi64x _mm256_gf2p8affine_epi64_epi8 _mm256_gf2p8affineinv_epi64_epi8);
gfni!(Zmm, __m512i, _mm512_set1_epi64 _mm512_gf2p8affine_epi64_epi8 _mm512_gf2p8affineinv_epi64_epi8);

/// Compiles `$body` for these features, which the tokens in scope must prove, and runs it.
macro_rules! with_features {
    ($features:literal, |$($name:ident: $type:ty),*| $body:expr) => {{
        #[target_feature(enable = $features)]
        fn kernel<const N: usize>($($name: $type),*) {
            $body
        }
        // SAFETY: the caller holds the tokens.
        unsafe { kernel::<N>($($name),*) }
    }};
}

#[inline(always)]
fn in_groups<W: Words, const N: usize>(w: W, width: usize, lanes: usize, job: &mut Job<N>) {
    for first in (0..lanes).step_by(width) {
        job.run(w, w, first);
    }
}

pub fn run<const N: usize>(_: Cpu, lanes: usize, job: &mut Job<N>) {
    if N == 1 {
        match HasGfni::detect() {
            Some(gfni) => with_features!("avx2,bmi2,gfni", |gfni: HasGfni, job: &mut Job<N>| {
                job.run(Plain::<1>, Paired(Xmm(()), gfni), 0)
            }),
            None => with_features!("avx2,bmi2,aes", |job: &mut Job<N>| {
                job.run(Plain::<1>, Paired(Xmm(()), ByAes::<true>), 0)
            }),
        }
        return;
    }
    match (HasGfni::detect(), HasAvx512::detect().filter(|_| lanes > 8), HasVaes::detect()) {
        (Some(gfni), Some(cpu), _) => with_features!(
            "avx512f,avx512vl,avx512bw,avx512dq,avx512vbmi,gfni",
            |cpu: HasAvx512, gfni: HasGfni, job: &mut Job<N>| {
                job.run(Vectors(Zmm(cpu), gfni), InPlace(Zmm(cpu), gfni), 0)
            }
        ),
        (Some(gfni), ..) => {
            with_features!("avx2,gfni", |gfni: HasGfni, lanes: usize, job: &mut Job<N>| {
                in_groups(Vectors(Ymm::<false>(()), gfni), 8, lanes, job)
            })
        }
        (.., Some(_)) => with_features!("avx2,aes,vaes", |lanes: usize, job: &mut Job<N>| {
            in_groups(Vectors(Ymm::<true>(()), ByAes::<false>), 8, lanes, job)
        }),
        _ => with_features!("avx2,aes", |lanes: usize, job: &mut Job<N>| {
            in_groups(Vectors(Ymm::<false>(()), ByAes::<false>), 8, lanes, job)
        }),
    }
}

impl Carryless for Xmm {
    intrinsic_methods! {
        fn dot(self, a: __m128i, b: __m128i) -> __m128i {
            self.xor(_mm_clmulepi64_si128::<0>(a, b), _mm_clmulepi64_si128::<0x11>(a, b))
        }
    }
}

impl Carryless for Ymm<true> {
    intrinsic_methods! {
        fn dot(self, a: __m256i, b: __m256i) -> __m256i {
            self.xor(_mm256_clmulepi64_epi128::<0>(a, b), _mm256_clmulepi64_epi128::<0x11>(a, b))
        }
    }
}

/// See [`super::hash`].
pub fn hash(_: Cpu, message: &[Block], stream: &[u8], width: usize) -> u128 {
    #[target_feature(enable = "avx2,pclmulqdq")]
    fn narrow(message: &[Block], stream: &[u8], width: usize) -> u128 {
        vector::hash(Xmm(()), message, stream, width)
    }

    #[target_feature(enable = "avx2,pclmulqdq,vpclmulqdq")]
    fn wide(message: &[Block], stream: &[u8], width: usize) -> u128 {
        let paired = message.len() & !1;
        vector::hash(Ymm::<true>(()), message, stream, width)
            ^ vector::hash(Xmm(()), &message[paired..], &stream[16 * paired..], width)
    }

    #[target_feature(enable = "avx512f,avx512vl,avx512bw,pclmulqdq,vpclmulqdq")]
    fn widest(cpu: HasAvx512, message: &[Block], stream: &[u8], width: usize) -> u128 {
        let done = message.len() & !3;
        vector::hash(Zmm(cpu), message, stream, width)
            ^ vector::hash(Xmm(()), &message[done..], &stream[16 * done..], width)
    }

    if let Some(cpu) = HasAvx512::detect().filter(|_| message.len() >= 8) {
        // SAFETY: the token proves these features.
        return unsafe { widest(cpu, message, stream, width) };
    }
    match HasVaes::detect() {
        // SAFETY: the token proves VPCLMULQDQ.
        Some(_) if message.len() > 1 => unsafe { wide(message, stream, width) },
        // SAFETY: the caller's token proves PCLMULQDQ.
        _ => unsafe { narrow(message, stream, width) },
    }
}
