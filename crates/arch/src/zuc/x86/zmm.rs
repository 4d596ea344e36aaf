//! Sixteen lanes in one AVX-512 register.

use core::arch::x86_64::*;
use core::mem::transmute;

use crate::cpu::{HasAvx512, HasGfni};
use crate::sm4::Block;
use crate::sm4::aes::Unit;
use crate::zuc::rounds::{Memory, S0_BYTES, box_inputs};
use crate::zuc::sbox::S0;
use crate::zuc::vector::{Arithmetic, Carryless, Inverter, Vectors};

#[derive(Clone, Copy)]
pub struct Zmm(pub HasAvx512);

/// Three-way logic's table for `a ? b : c`.
const CHOOSE: i32 = 0xca;

impl Unit for Zmm {
    type Vector = __m512i;
    const BLOCKS: usize = 4;

    intrinsic_methods! {
        fn repeat(self, block: Block) -> __m512i { transmute::<[Block; 4], __m512i>([block; 4]) }
        fn splat(self, word: u32) -> __m512i { _mm512_set1_epi32(word as i32) }
        fn xor(self, a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn shuffle(self, bytes: __m512i, order: __m512i) -> __m512i { _mm512_shuffle_epi8(bytes, order) }
        fn last_round(self, bytes: __m512i) -> __m512i { _mm512_aesenclast_epi128(bytes, self.splat(0)) }

        fn read(self, blocks: &[Block]) -> __m512i {
            let (mut four, count) = ([[0; 16]; 4], blocks.len().min(4));
            four[..count].copy_from_slice(&blocks[..count]);
            transmute::<[Block; 4], __m512i>(four)
        }

        fn write(self, vector: __m512i, blocks: &mut [Block]) -> () {
            let count = blocks.len().min(4);
            blocks[..count].copy_from_slice(&transmute::<__m512i, [Block; 4]>(vector)[..count]);
        }

        fn nibbles(self, bytes: __m512i) -> [__m512i; 2] {
            let nibble = self.repeat([0xf; 16]);
            [self.and(bytes, nibble), self.and(_mm512_srli_epi16::<4>(bytes), nibble)]
        }

        fn interleave(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
            [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)]
        }
    }

    #[inline(always)]
    fn transpose(self, rows: [__m512i; 4]) -> [__m512i; 4] {
        crate::sm4::vector::Lanes::transpose(self.0, rows)
    }
}

impl Arithmetic for Zmm {
    intrinsic_methods! {
        fn add(self, a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn and(self, a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn or(self, a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn left(self, words: __m512i, bits: __m512i) -> __m512i { _mm512_sllv_epi32(words, bits) }
        fn right(self, words: __m512i, bits: __m512i) -> __m512i { _mm512_srlv_epi32(words, bits) }

        fn blend(self, mask: __m512i, a: __m512i, b: __m512i) -> __m512i {
            _mm512_ternarylogic_epi32::<CHOOSE>(mask, a, b)
        }
    }
}

impl Carryless for Zmm {
    intrinsic_methods! {
        fn dot(self, a: __m512i, b: __m512i) -> __m512i {
            self.xor(_mm512_clmulepi64_epi128::<0>(a, b), _mm512_clmulepi64_epi128::<0x11>(a, b))
        }
    }
}

/// The memory of sixteen streams. Its pace is set by the chain from one S-box to the next, so both
/// boxes take every byte where it lies, and S0 is a table in four registers.
#[derive(Clone, Copy)]
pub struct InPlace(pub Zmm, pub HasGfni);

impl InPlace {
    intrinsic_methods! {
        fn boxes(self, bytes: __m512i) -> __m512i {
            let (unit, [a, b, c, d]) = (self.0, transmute::<[u8; 256], [__m512i; 4]>(S0));
            let lower = _mm512_permutex2var_epi8(a, bytes, b);
            let upper = _mm512_permutex2var_epi8(c, bytes, d);
            // A shuffle gives 0 for a byte whose top bit is set. A mask register would take longer.
            let s0 = unit.blend(unit.shuffle(unit.splat(!0), bytes), lower, upper);
            unit.blend(unit.splat(S0_BYTES), s0, self.1.s1(unit, bytes))
        }
    }
}

impl Memory<Vectors<Zmm, HasGfni>> for InPlace {
    type Cells = [__m512i; 2];

    #[inline(always)]
    fn pack(self, words: Self::Cells) -> Self::Cells {
        words
    }

    #[inline(always)]
    fn unpack(self, cells: Self::Cells) -> Self::Cells {
        cells
    }

    #[inline(always)]
    fn update(self, cells: Self::Cells, x1: __m512i, x2: __m512i) -> Self::Cells {
        let [u, v] = box_inputs(Vectors(self.0, self.1), cells, x1, x2);
        [self.boxes(u), self.boxes(v)]
    }
}
