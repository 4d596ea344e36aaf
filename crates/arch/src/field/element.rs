//! Field elements whose types carry their limb bounds.

use alloc::vec::Vec;
use core::ops::Deref;

use zeroize::{Zeroize, Zeroizing};

use super::{Field, Modulus, Single};
use crate::words::{self, Words};

/// A sum or difference: it can be multiplied or tightened, but not added to again.
///
/// ```
/// # use jadeseal_arch::field::{Field, Tight};
/// fn sum<F: Field>(a: &Tight<F>) -> Tight<F> {
///     a.add(a).tighten().add(a).square()
/// }
/// ```
///
/// One addition too many does not compile:
///
/// ```compile_fail,E0599
/// # use jadeseal_arch::field::{Field, Tight};
/// fn sum<F: Field>(a: &Tight<F>) -> Tight<F> {
///     a.add(a).add(a).square()
/// }
/// ```
///
/// ```compile_fail,E0308
/// # use jadeseal_arch::field::{Field, Tight};
/// fn sum<F: Field>(a: &Tight<F>) -> Tight<F> {
///     a.add(&a.add(a)).square()
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Loose<F: Field>(pub(super) F::Limbs);

/// A reduced element. It serves wherever a [`Loose`] one does.
#[derive(Clone, Copy)]
pub struct Tight<F: Field>(Loose<F>);

impl<F: Field> Deref for Tight<F> {
    type Target = Loose<F>;

    #[inline(always)]
    fn deref(&self) -> &Loose<F> {
        &self.0
    }
}

impl<F: Field> Zeroize for Tight<F> {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

impl<F: Field> Zeroize for Loose<F> {
    fn zeroize(&mut self) {
        // SAFETY: every layout's limbs are plain integers, for which all zeros is a value.
        unsafe { core::ptr::write_volatile(self, core::mem::zeroed()) };
    }
}

// Arguments are references, so that assembly reads them where they lie instead of from a copy.
impl<F: Field> Loose<F> {
    /// `self * other`.
    #[inline(always)]
    pub fn mul(&self, other: &Self) -> Tight<F> {
        Tight::new(F::mul(&self.0, &other.0))
    }

    /// `self * self`.
    #[inline(always)]
    pub fn square(&self) -> Tight<F> {
        Tight::new(F::square(&self.0))
    }

    /// `self * other - first * second`.
    #[inline(always)]
    pub fn mul_sub_mul(&self, other: &Self, first: &Tight<F>, second: &Self) -> Tight<F> {
        if F::PAIRS {
            let [minuend, subtrahend] = &at_once(&self.0, &other.0, first.limbs(), &second.0);
            return minuend.sub(subtrahend).tighten();
        }
        Tight::new(F::mul_sub_mul(&self.0, &other.0, first.limbs(), &second.0))
    }

    /// `self * other - root * root`.
    #[inline(always)]
    pub fn mul_sub_square(&self, other: &Self, root: &Tight<F>) -> Tight<F> {
        if F::PAIRS {
            return self.mul_sub_mul(other, root, root);
        }
        Tight::new(F::mul_sub_square(&self.0, &other.0, root.limbs()))
    }

    /// The same value, ready for another addition.
    #[inline(always)]
    pub fn tighten(&self) -> Tight<F> {
        Tight::new(F::tighten(&self.0))
    }
}

/// The one copy of a layout's code for pairs.
#[inline(never)]
pub(super) fn at_once<F: Field>(
    a: &F::Limbs,
    b: &F::Limbs,
    c: &F::Limbs,
    d: &F::Limbs,
) -> [Tight<F>; 2] {
    let [ab, cd] = F::mul_pair([a, b, c, d]);
    [Tight::new(ab), Tight::new(cd)]
}

impl<F: Field> Tight<F> {
    #[inline(always)]
    pub(super) fn new(limbs: F::Limbs) -> Self {
        Self(Loose(limbs))
    }

    #[inline(always)]
    pub(super) fn limbs(&self) -> &F::Limbs {
        &self.0.0
    }

    /// The element with this stored form, which must be below the modulus.
    #[inline(always)]
    pub fn load(stored: &Words) -> Self {
        Self::new(F::load(stored))
    }

    /// The number 1.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn one() -> Self {
        Self::load(&F::Modulus::R)
    }

    /// Takes the value of a fresh product, for a hot loop.
    #[inline(always)]
    pub fn set(&mut self, other: &Self) {
        self.0.0 = F::copy(other.limbs());
    }

    /// `self + other`.
    #[inline(always)]
    pub fn add(&self, other: &Self) -> Loose<F> {
        Loose(F::add(self.limbs(), other.limbs()))
    }

    /// `self - other`.
    #[inline(always)]
    pub fn sub(&self, other: &Self) -> Loose<F> {
        Loose(F::sub(self.limbs(), other.limbs()))
    }

    /// `self - other`, ready for another addition.
    #[inline(always)]
    pub fn sub_tight(&self, other: &Self) -> Self {
        Self::new(F::sub_tight(self.limbs(), other.limbs()))
    }

    /// `self - first - second`.
    #[inline(always)]
    pub fn sub_both(&self, first: &Self, second: &Self) -> Self {
        Self::new(F::sub_both(self.limbs(), first.limbs(), second.limbs()))
    }

    /// `-self`.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn negate(&self) -> Self {
        let zero = if crate::COMPACT {
            // SAFETY: limbs are plain integers. Loading would compute these zeros each time.
            unsafe { core::mem::zeroed() }
        } else {
            Self::load(&words::ZERO)
        };
        zero.sub_tight(self)
    }

    /// `3 * self / 2`.
    #[inline(always)]
    pub fn three_halves(&self) -> Loose<F> {
        Loose(F::three_halves(self.limbs()))
    }

    /// `1 / self`, or 0 for 0.
    #[inline(always)]
    pub fn invert(&self) -> Self {
        Self::new(F::invert(self.limbs()))
    }

    /// Whether this is 0.
    #[inline(always)]
    pub fn is_zero(&self) -> F::Mask {
        F::is_zero(self.limbs())
    }

    /// `yes` where the mask holds, else `no`.
    #[inline(always)]
    pub fn select(mask: F::Mask, yes: &Self, no: &Self) -> Self {
        Self::new(F::select(mask, yes.limbs(), no.limbs()))
    }
}

impl<F: Single> Tight<F> {
    /// The element equal to `number`, which must be below the modulus.
    pub fn from_words(number: &Words) -> Self {
        Self::load(number).mul(&Self::load(&F::Modulus::R_SQUARED))
    }

    /// The number below the modulus that equals this element.
    pub fn to_words(&self) -> Words {
        self.mul(&Self::load(&words::ONE)).store()
    }

    /// This element to the power `exponent >> skipped`, which is public.
    pub fn power(&self, exponent: &Words, skipped: usize) -> Self {
        if crate::COMPACT {
            // Only a compressed point needs a power there, so windows would not earn their code.
            let mut result = Self::one();
            for bit in (skipped..256).rev() {
                result = result.square();
                if words::bits(exponent, bit, 1) == 1 {
                    result = result.mul(self);
                }
            }
            return result;
        }
        let mut powers = [Self::one(); 16];
        for i in 1..16 {
            powers[i] = powers[i - 1].mul(self);
        }
        let mut result = powers[0];
        for window in (0..64).rev() {
            for _ in 0..4 {
                result = result.square();
            }
            result = result.mul(&powers[words::bits(exponent, 4 * window + skipped, 4) as usize]);
        }
        result
    }

    /// The stored form.
    #[inline(always)]
    pub fn store(&self) -> Words {
        F::store(self.limbs())
    }
}

/// Inverts stored forms in place with one inversion in all. A 0 stays 0 and harms no neighbour.
pub fn invert_each<F: Single>(stored: &mut [Words]) {
    if stored.is_empty() {
        return;
    }
    let nonzero = |x: &Words| Tight::<F>::load(&words::is_zero(x).select(&F::Modulus::R, x));
    let mut products_before = Zeroizing::new(Vec::with_capacity(stored.len()));
    let mut running = Tight::<F>::one();
    for x in stored.iter() {
        products_before.push(running.store());
        running = running.mul(&nonzero(x));
    }
    running = running.invert();
    for (x, before) in stored.iter_mut().zip(products_before.iter()).rev() {
        let inverse = running.mul(&Tight::load(before)).store();
        running = running.mul(&nonzero(x));
        *x = words::is_zero(x).select(x, &inverse);
    }
}
