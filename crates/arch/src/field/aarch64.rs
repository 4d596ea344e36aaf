//! 4x64 Montgomery arithmetic in generated AArch64 assembly, with NEON table scans.

use core::arch::aarch64::*;
use core::arch::asm;
use core::marker::PhantomData;
use core::mem::transmute;

use super::layout::masked_scan;
use super::saturated::Saturated;
use super::{Engine, Generated, StoredPoint};
use crate::ct::Mask;
use crate::words::Words;

/// What `tools/fieldgen` writes for a modulus. Arguments and results are below it.
pub trait Assembly {
    fn add(a: &Words, b: &Words) -> Words;
    fn sub(a: &Words, b: &Words) -> Words;
    fn half(a: &Words) -> Words;
    fn mul(a: &Words, b: &Words) -> Words;
    fn square(a: &Words) -> Words;
}

pub struct Aarch64Engine;

impl Engine for Aarch64Engine {
    type Field<M: Generated> = Aarch64<M>;
}

#[derive(Clone, Copy)]
pub struct Aarch64<M>(PhantomData<M>);

macro_rules! forward_assembly {
    ($($name:ident($($argument:ident),*))*) => { $(
        #[inline(always)]
        fn $name($($argument: &Words),*) -> Words {
            <M as Assembly>::$name($($argument),*)
        }
    )* };
}

impl<M: Generated> Saturated for Aarch64<M> {
    type Modulus = M;

    forward_assembly!(add(a, b) sub(a, b) half(a) mul(a, b) square(a));

    #[inline(always)]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        match row.as_chunks() {
            // SAFETY: NEON is part of the target.
            (groups, []) => unsafe { scan(groups, index) },
            _ => masked_scan(row, index),
        }
    }
}

type Quarters = [uint64x2_t; 4];

/// Halves each eight entries by one bit of the index at a time, so that few masks are made.
#[inline]
#[target_feature(enable = "neon")]
fn scan(groups: &[[StoredPoint; 8]], index: u64) -> StoredPoint {
    // In assembly, because the compiler spends three instructions on each choice.
    let choose = |mask: uint64x2_t, mut no: Quarters, yes: Quarters| {
        for (no, yes) in no.iter_mut().zip(yes) {
            // SAFETY: it works on the declared registers only.
            unsafe {
                asm!("bit {:v}.16b, {:v}.16b, {:v}.16b", inout(vreg) *no, in(vreg) yes, in(vreg) mask,
                    options(pure, nomem, nostack, preserves_flags));
            }
        }
        no
    };
    let [one, two, four] =
        [0, 1, 2].map(|bit| vdupq_n_u64(Mask::from_low_bit(index >> bit).word()));
    let mut found = [vdupq_n_u64(0); 4];
    for (position, group) in (0..).zip(groups) {
        // SAFETY: both types are 64 bytes of plain integers.
        let entry = |i: usize| unsafe { transmute::<StoredPoint, Quarters>(group[i]) };
        let of_two = |i| choose(one, entry(i), entry(i + 1));
        let of_four = |i| choose(two, of_two(i), of_two(i + 2));
        let wanted = vdupq_n_u64(Mask::from_zero(position ^ index >> 3).word());
        found = choose(wanted, found, choose(four, of_four(0), of_four(4)));
    }
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute::<Quarters, StoredPoint>(found) }
}
