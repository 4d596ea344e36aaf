//! GT in the form in which its powers are taken.

use jadeseal_arch::ct::Mask;
use jadeseal_arch::words::Words;
use zeroize::Zeroize;

use super::field::{Arithmetic, Field, invert_each};
use super::fp6::{Factor, Fp6, times_s};
use super::fp12::Fp12;
use super::multiply::Group;
use super::split::{IN_FOUR, Lattice};

/// Stands for this element divided by its conjugate, so that factors from Fp6 do not count. A table
/// can then hold `a + w`, which has half the length and takes two products in Fp6 instead of three.
#[derive(Clone, Copy)]
pub struct Torus<A>(Fp12<A>);

impl<A: Arithmetic> Torus<A> {
    pub fn element(&self) -> Fp12<A> {
        self.0.conjugate().conjugate_ratio()
    }
}

impl<A: Arithmetic> Zeroize for Torus<A> {
    fn zeroize(&mut self) {
        self.0.even.zeroize();
        self.0.odd.zeroize();
    }
}

impl<A: Arithmetic> Group for Torus<A> {
    type Arithmetic = A;
    const NEUTRAL: Self = Self(Fp12::ONE);
    const LATTICE: &'static Lattice = &IN_FOUR;
    const ENTRY: usize = 6;

    /// An element g of GT is (1 + g) / (1 + 1/g).
    fn read(stored: &[Words]) -> Self {
        let Fp12 { even, odd } = Fp12::read(stored);
        Self(Fp12 { even: even.add(&Fp6::ONE), odd })
    }

    fn double(&self) -> Self {
        Self(self.0.square())
    }

    fn add(&self, other: &Self) -> Self {
        Self(self.0.mul(&other.0))
    }

    fn negate_if(self, mask: Mask) -> Self {
        Self(Fp12 { odd: self.0.odd.negate_if(mask), ..self.0 })
    }

    fn replace_if(&mut self, mask: Mask, other: &Self) {
        self.0.even.replace_if(mask, &other.0.even);
        self.0.odd.replace_if(mask, &other.0.odd);
    }

    fn endomorphism(&self) -> Self {
        Self(self.0.frobenius(1))
    }

    fn write_entries(elements: &[Self], entries: &mut [Words]) {
        let inverses = invert_each(elements.iter().map(|element| element.0.odd));
        for (i, (element, inverse)) in elements.iter().zip(inverses.iter()).enumerate() {
            element.0.even.mul(inverse).write(entries, i);
        }
    }

    #[inline(never)]
    fn add_entry(&self, entry: &[Words], negated: Mask) -> Self {
        let (a, Fp12 { even, odd }) =
            (Factor::new(&Fp6::read(entry, 0).negate_if(negated)), &self.0);
        Self(Fp12 { even: a.times(even).add(&times_s(odd)), odd: a.times(odd).add(even) })
    }
}
