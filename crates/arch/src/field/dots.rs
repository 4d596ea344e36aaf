//! SM9's prime field, with sums of products that share one reduction. Extension fields need these
//! far more often than single products, and they need no additions between them.

use core::marker::PhantomData;

use zeroize::DefaultIsZeroes;

use super::saturated::Saturated;
use super::{Modulus, Portable, Sm9P, StoredPoint};
use crate::words::{self, Words};

/// What `tools/fieldgen` writes beside the usual routines: `a[0] * b[0] + a[1] * b[1] + ...`.
/// On x86-64 the CPU must have BMI2 and ADX.
#[cfg(native_vectors)]
#[cfg_attr(any(jadeseal_msan, jadeseal_bochs), allow(dead_code))]
pub(super) trait DotAssembly {
    unsafe fn dot2(a: &[Words; 2], b: &[Words; 2]) -> Words;
    unsafe fn dot3(a: &[Words; 3], b: &[Words; 3]) -> Words;
    unsafe fn dot4(a: &[Words; 4], b: &[Words; 4]) -> Words;
    unsafe fn dot6(a: &[Words; 6], b: &[Words; 6]) -> Words;
}

/// One way to compute on stored forms, all below the prime. Formulas use it through [`Fp`].
pub trait Arithmetic: Copy + Default + 'static {
    /// `a + b`.
    fn add(a: &Words, b: &Words) -> Words;
    /// `a - b`.
    fn sub(a: &Words, b: &Words) -> Words;
    /// `a * b`.
    fn mul(a: &Words, b: &Words) -> Words;
    /// The sum of 2, 3, 4 or 6 products.
    fn dot<const N: usize>(a: &[Words; N], b: &[Words; N]) -> Words;
    /// `row[index]` for a secret index, reading every entry.
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint;
}

/// Work that is generic over the arithmetic.
pub trait Job {
    /// What the work gives.
    type Output;

    /// Does the work.
    fn run<A: Arithmetic>(self) -> Self::Output;
}

/// Runs the job on the active back end's arithmetic.
#[inline]
pub fn dispatch<J: Job>(job: J) -> J::Output {
    // MemorySanitizer cannot follow assembly, and Bochs 2.7 gets `adox` wrong.
    #[cfg(all(native_vectors, not(any(jadeseal_msan, jadeseal_bochs))))]
    if native::Needs::detect().is_some() {
        return job.run::<native::InAssembly>();
    }
    job.run::<InRust>()
}

/// A number modulo SM9's prime, in constant time.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Fp<A>(Words, PhantomData<A>);

impl<A: Arithmetic> DefaultIsZeroes for Fp<A> {}

impl<A: Arithmetic> Fp<A> {
    /// The element with this stored form, which must be below the prime.
    #[inline(always)]
    pub const fn load(stored: Words) -> Self {
        Self(stored, PhantomData)
    }

    /// The stored form.
    #[inline(always)]
    pub fn stored(&self) -> &Words {
        &self.0
    }

    /// `self + other`.
    #[inline(always)]
    pub fn add(&self, other: &Self) -> Self {
        Self::load(A::add(&self.0, &other.0))
    }

    /// `self - other`.
    #[inline(always)]
    pub fn sub(&self, other: &Self) -> Self {
        Self::load(A::sub(&self.0, &other.0))
    }

    /// `self * other`.
    #[inline(always)]
    pub fn mul(&self, other: &Self) -> Self {
        Self::load(A::mul(&self.0, &other.0))
    }

    /// `a[0] * b[0] + a[1] * b[1] + ...`, with 2, 3, 4 or 6 terms.
    #[inline(always)]
    pub fn dot<const N: usize>(a: &[Self; N], b: &[Self; N]) -> Self {
        const { assert!(matches!(N, 2 | 3 | 4 | 6)) };
        // SAFETY: `Self` is a transparent wrapper of `Words`.
        let plain = |terms: &[Self; N]| unsafe { &*terms.as_ptr().cast::<[Words; N]>() };
        Self::load(A::dot(plain(a), plain(b)))
    }

    /// `1 / self`, or 0 for 0.
    pub fn invert(&self) -> Self {
        Self::load(super::invert::invert::<Sm9P>(&self.0))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct InRust;

impl Arithmetic for InRust {
    #[inline]
    fn add(a: &Words, b: &Words) -> Words {
        Portable::<Sm9P>::add(a, b)
    }

    #[inline]
    fn sub(a: &Words, b: &Words) -> Words {
        Portable::<Sm9P>::sub(a, b)
    }

    #[inline]
    fn mul(a: &Words, b: &Words) -> Words {
        Portable::<Sm9P>::mul(a, b)
    }

    #[inline]
    fn dot<const N: usize>(a: &[Words; N], b: &[Words; N]) -> Words {
        portable_dot(a, b)
    }

    #[inline]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        Portable::<Sm9P>::scan(row, index)
    }
}

/// Sums whole products modulo `p * 2^256`, and reduces once.
#[inline(never)]
fn portable_dot(a: &[Words], b: &[Words]) -> Words {
    let (mut low, mut high) = (words::ZERO, words::ZERO);
    for (a, b) in a.iter().zip(b) {
        let (product_low, product_high) = words::multiply(a, b);
        let carry;
        (low, carry) = words::add(&low, &product_low);
        // A product's high half is below 3p/4, so it has room for the carry.
        high = words::add_mod(&high, &words::add(&product_high, &[carry, 0, 0, 0]).0, &Sm9P::VALUE);
    }
    Portable::<Sm9P>::reduce(low, &high)
}

#[cfg(native_vectors)]
#[cfg_attr(any(jadeseal_msan, jadeseal_bochs), allow(dead_code, unused_imports))]
pub(super) mod native {
    use super::{Arithmetic, DotAssembly, Saturated, Sm9P, StoredPoint, Words};
    use crate::field::{Assembly, Sm2P};
    #[cfg(target_arch = "x86_64")]
    pub use crate::{cpu::HasAdx as Needs, field::adx::Adx as Layout};
    #[cfg(arm64)]
    pub use crate::{cpu::HasNeon as Needs, field::aarch64::Aarch64 as Layout};

    /// Named only once `Needs` is held.
    #[derive(Clone, Copy, Default)]
    pub struct InAssembly;

    impl Arithmetic for InAssembly {
        #[inline(always)]
        fn add(a: &Words, b: &Words) -> Words {
            <Sm9P as Assembly>::add(a, b)
        }

        #[inline(always)]
        fn sub(a: &Words, b: &Words) -> Words {
            <Sm9P as Assembly>::sub(a, b)
        }

        #[inline(never)]
        #[cfg_attr(arm64, allow(unused_unsafe))]
        fn mul(a: &Words, b: &Words) -> Words {
            // SAFETY: this type is reachable only after detection.
            unsafe { <Sm9P as Assembly>::mul(a, b) }
        }

        #[inline(always)]
        fn dot<const N: usize>(a: &[Words; N], b: &[Words; N]) -> Words {
            fn sized<const N: usize>(terms: &[Words]) -> &[Words; N] {
                terms.try_into().expect("2, 3, 4 or 6 terms")
            }
            // SAFETY: as for `mul`.
            unsafe {
                match N {
                    2 => Sm9P::dot2(sized(a), sized(b)),
                    3 => Sm9P::dot3(sized(a), sized(b)),
                    4 => Sm9P::dot4(sized(a), sized(b)),
                    _ => Sm9P::dot6(sized(a), sized(b)),
                }
            }
        }

        /// A scan is the same for every prime.
        #[inline(always)]
        fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
            <Layout<Sm2P> as Saturated>::scan(row, index)
        }
    }
}
