//! Reading one entry of a row by a secret index, with AVX2.

use core::arch::asm;
use core::arch::x86_64::*;
use core::mem::transmute;

use super::layout::{Pausing, StoredPoint, masked_scan};
use crate::ct::Mask;

type Group = [StoredPoint; 4];

/// Finds the group of four that holds the entry, which takes a quarter of the masks, and then the
/// entry in it.
struct Scan {
    index: u64,
    groups_ahead: __m256i,
    found: [[__m256i; 2]; 4],
}

impl Scan {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(index: u64) -> Self {
        let groups_ahead = _mm256_set1_epi64x((index / 4) as i64);
        Self { index, groups_ahead, found: [[_mm256_setzero_si256(); 2]; 4] }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn read(&mut self, group: &Group) {
        let wanted = _mm256_cmpeq_epi64(self.groups_ahead, _mm256_setzero_si256());
        // SAFETY: both types are 256 bytes of plain integers.
        let halves = unsafe { transmute::<Group, [__m256i; 8]>(*group) };
        for (half, candidate) in self.found.as_flattened_mut().iter_mut().zip(halves) {
            *half = _mm256_or_si256(*half, _mm256_and_si256(candidate, wanted));
        }
        self.groups_ahead = _mm256_sub_epi64(self.groups_ahead, _mm256_set1_epi64x(1));
    }

    /// Keeps the compiler from putting off the reading so far.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn pin(&mut self) {
        for half in self.found.as_flattened_mut() {
            // SAFETY: the template is a comment, so nothing is executed.
            unsafe {
                asm!("/* {} */", inout(ymm_reg) * half, options(readonly, nostack, preserves_flags))
            };
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn entry(&self) -> StoredPoint {
        let by_bit = |bit: u32, clear: [__m256i; 2], set: [__m256i; 2]| {
            let mask = _mm256_set1_epi64x(Mask::from_low_bit(self.index >> bit).word() as i64);
            [_mm256_blendv_epi8(clear[0], set[0], mask), _mm256_blendv_epi8(clear[1], set[1], mask)]
        };
        let [a, b, c, d] = self.found;
        // SAFETY: both types are 64 bytes of plain integers.
        unsafe { transmute::<[__m256i; 2], _>(by_bit(1, by_bit(0, a, b), by_bit(0, c, d))) }
    }
}

#[target_feature(enable = "avx2")]
pub fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
    let (groups, []) = row.as_chunks() else { return masked_scan(row, index) };
    let mut scan = Scan::new(index);
    for group in groups {
        scan.read(group);
    }
    scan.entry()
}

/// Reads a part of the row in each pause. The vector units are idle during the assembly's products,
/// but a Zen 1 looks too short a way ahead to overlap the two by itself.
#[target_feature(enable = "avx2")]
pub fn scan_beside<const N: usize, W: Pausing>(
    row: &[StoredPoint; N],
    index: u64,
    work: W,
) -> StoredPoint {
    const { assert!(N.is_multiple_of(4)) };
    let (mut groups, mut scan) = (row.as_chunks().0.iter(), Scan::new(index));
    work.run(
        #[inline(always)]
        || {
            for group in groups.by_ref().take(N / 4 / W::PAUSES) {
                scan.read(group);
            }
            scan.pin();
        },
    );
    for group in groups {
        scan.read(group);
    }
    scan.entry()
}
