//! Moving data among a register's lanes, and choosing by secret conditions.
//!
//! The safety argument is that of [`vector`](super::vector).

use core::arch::x86_64::*;
use core::mem::transmute;

use super::StoredPoint;
use super::lanes::MAX_LANES;
use super::vector::{Vector, Ymm, Zmm};

/// What a lane layout asks of its register, beyond arithmetic.
pub trait Register: Vector + 'static {
    const LANES: usize;
    /// A condition on each lane.
    type Mask: Copy;

    /// Runs `work`, which must be `#[inline(always)]`, with this register's instructions enabled.
    fn with_features<T>(work: impl FnOnce() -> T) -> T;

    /// Lane i is byte i.
    fn from_bytes(bytes: u64) -> Self;
    /// The lanes, followed by zeros.
    fn lanes(self) -> [u64; MAX_LANES];
    /// Lane j of result i is word i of point j.
    fn transposed(points: &[StoredPoint]) -> [Self; 8];
    /// Swaps each lane i with lane `i ^ distance`.
    fn swap(self, distance: u64) -> Self;

    /// Lane i holds if bit i is set.
    fn mask(bits: u8) -> Self::Mask;
    fn equals(self, other: Self) -> Self::Mask;
    fn either(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    /// It pins its arguments: a load folded into a masked instruction is free to skip the memory that
    /// a secret mask leaves out.
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// In each lane, the entry with that lane's secret index, below 32. A register holds eight entries.
    fn pick(index: Self, entries: [Self; 4]) -> Self;
    /// `row[index]` for a secret index, reading every entry.
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint;
}

/// MemorySanitizer reports a secret index into registers, although no address depends on it.
#[inline(never)]
fn pick_by_masks<const LANES: usize>(index: [u64; LANES], entries: [u64; 32]) -> [u64; LANES] {
    index.map(|wanted| {
        let masked = |(i, entry)| crate::ct::Mask::from_zero(i ^ wanted).word() & entry;
        (0..).zip(entries).map(masked).fold(0, |found, entry| found | entry)
    })
}

impl Register for Ymm {
    const LANES: usize = 4;
    type Mask = __m256i;

    with_features!(fn with_features: "avx2,bmi2");

    instructions! {
        fn from_bytes(bytes: u64) -> Self { Self(_mm256_cvtepu8_epi64(_mm_cvtsi64_si128(bytes as i64))) }
        fn lanes(self) -> [u64; 8] { transmute::<[__m256i; 2], _>([self.0, _mm256_setzero_si256()]) }

        fn transposed(points: &[StoredPoint]) -> [Self; 8] {
            let mut words = [Self::splat(0); 8];
            for (i, pair) in words.as_chunks_mut().0.iter_mut().enumerate() {
                let two = |point: usize| transmute::<StoredPoint, [__m128i; 4]>(points[point])[i];
                let (even, odd) = (_mm256_set_m128i(two(2), two(0)), _mm256_set_m128i(two(3), two(1)));
                *pair = [Self(_mm256_unpacklo_epi64(even, odd)), Self(_mm256_unpackhi_epi64(even, odd))];
            }
            words
        }

        fn swap(self, distance: u64) -> Self {
            let partners = _mm256_set1_epi32(2 * distance as i32);
            let order = _mm256_xor_si256(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), partners);
            Self(_mm256_permutevar8x32_epi32(self.0, order))
        }

        fn mask(bits: u8) -> __m256i {
            let own = Self::from_array([1, 2, 4, 8]);
            _mm256_cmpeq_epi64(Self::splat(bits.into()).and(own).0, own.0)
        }
        fn equals(self, other: Self) -> __m256i { _mm256_cmpeq_epi64(self.0, other.0) }
        fn either(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn select(mask: __m256i, yes: Self, no: Self) -> Self {
            Self(_mm256_blendv_epi8(no.pinned().0, yes.pinned().0, Self(mask).pinned().0))
        }

        // The entries have 32 bits.
        fn pick(index: Self, entries: [Self; 4]) -> Self {
            if cfg!(jadeseal_msan) {
                let entries = transmute::<[Self; 4], [u32; 32]>(entries).map(u64::from);
                return Self::from_array(pick_by_masks(index.to_array(), entries));
            }
            let mut found = Self::splat(0);
            for (quarter, eight) in (0..).zip(entries) {
                let wanted = Self(index.right(3).equals(Self::splat(quarter))).pinned().right(32);
                found = found.or(Self(_mm256_permutevar8x32_epi32(eight.0, index.0)).and(wanted));
            }
            found
        }

        fn scan(row: &[StoredPoint], index: u64) -> StoredPoint { super::avx2_scan::scan(row, index) }
    }
}

impl Register for Zmm {
    const LANES: usize = 8;
    type Mask = u8;

    with_features!(fn with_features: "avx512f,avx512vl,avx512dq,avx512bw,bmi2");

    instructions! {
        fn from_bytes(bytes: u64) -> Self { Self(_mm512_cvtepu8_epi64(_mm_cvtsi64_si128(bytes as i64))) }
        fn lanes(self) -> [u64; 8] { transmute::<__m512i, _>(self.0) }

        fn transposed(points: &[StoredPoint]) -> [Self; 8] {
            let mut rows = [Self::splat(0); 8];
            for (row, point) in rows.iter_mut().zip(&points[..8]) {
                *row = transmute::<StoredPoint, Self>(*point);
            }
            // Each pass interleaves the two halves, which rotates the six bits of (row, lane) by one.
            let low = Self::from_bytes(u64::from_le_bytes([0, 8, 1, 9, 2, 10, 3, 11]));
            let high = low.plus(Self::splat(4));
            for _ in 0..3 {
                let before = rows;
                for i in 0..4 {
                    rows[2 * i] = Self(_mm512_permutex2var_epi64(before[i].0, low.0, before[i + 4].0));
                    rows[2 * i + 1] = Self(_mm512_permutex2var_epi64(before[i].0, high.0, before[i + 4].0));
                }
            }
            rows
        }

        fn swap(self, distance: u64) -> Self {
            let partners = Self::from_bytes(0x0706_0504_0302_0100).xor(Self::splat(distance));
            Self(_mm512_permutexvar_epi64(partners.0, self.0))
        }

        fn equals(self, other: Self) -> u8 { _mm512_cmpeq_epi64_mask(self.0, other.0) }
        fn select(mask: u8, yes: Self, no: Self) -> Self {
            Self(_mm512_mask_blend_epi64(mask, no.pinned().0, yes.pinned().0))
        }

        fn pick(index: Self, entries: [Self; 4]) -> Self {
            if cfg!(jadeseal_msan) {
                let entries = transmute::<[Self; 4], [u64; 32]>(entries);
                return transmute::<[u64; 8], Self>(pick_by_masks(index.lanes(), entries));
            }
            let [a, b, c, d] = entries;
            let lower = Self(_mm512_permutex2var_epi64(a.0, index.0, b.0));
            let upper = Self(_mm512_permutex2var_epi64(c.0, index.0, d.0));
            Self::select(index.right(4).equals(Self::splat(1)), upper, lower)
        }

        fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
            let (mut found, wanted) = (Self::splat(0), Self::splat(index));
            for (position, entry) in (0..).zip(row) {
                let entry = transmute::<StoredPoint, Self>(*entry);
                found = Self::select(wanted.equals(Self::splat(position)), entry, found);
            }
            transmute::<Self, StoredPoint>(found)
        }
    }

    #[inline(always)]
    fn mask(bits: u8) -> u8 {
        bits
    }

    #[inline(always)]
    fn either(a: u8, b: u8) -> u8 {
        a | b
    }
}
