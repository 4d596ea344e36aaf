//! Fp12, with w² = s. It is the standard's field, whose tower has w³ = v and v² = u.

use jadeseal_arch::words::Words;

use super::field::{Arithmetic, Field, Fp2, Pair, root, times_u};
use super::fp6::{Factor, Fp6, times_s};

/// `even + odd * w`.
#[derive(Clone, Copy)]
pub struct Fp12<A> {
    pub even: Fp6<A>,
    pub odd: Fp6<A>,
}

impl<A: Arithmetic> Fp12<A> {
    pub const ONE: Self = Self { even: Fp6::ONE, odd: Fp6::ZERO };

    pub fn read(stored: &[Words]) -> Self {
        Self { even: Fp6::read(stored, 0), odd: Fp6::read(stored, 1) }
    }

    pub fn write(&self, stored: &mut [Words]) {
        self.even.write(stored, 0);
        self.odd.write(stored, 1);
    }

    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        let (evens, odds) = (self.even.mul(&other.even), self.odd.mul(&other.odd));
        let all = self.even.add(&self.odd).mul(&other.even.add(&other.odd));
        Self { even: evens.add(&times_s(&odds)), odd: all.sub(&evens).sub(&odds) }
    }

    #[inline(never)]
    pub fn square(&self) -> Self {
        let mixed = self.even.mul(&self.odd);
        let all = self.even.add(&self.odd).mul(&self.even.add(&times_s(&self.odd)));
        Self { even: all.sub(&mixed).sub(&times_s(&mixed)), odd: mixed.double() }
    }

    /// The product with `a + b s + s w`, the value of a line.
    #[inline(never)]
    pub fn mul_by_line(&self, a: &Fp2<A>, b: &Fp2<A>) -> Self {
        let (line, [e0, e1, e2], [o0, o1, o2]) = (Pair::new(b, a), self.even, self.odd);
        // Each list starts with its element's product by s or by s², and ends with the element.
        let (even, odd) = ([times_u(&e2), e0, e1, e2], [times_u(&o1), times_u(&o2), o0, o1, o2]);
        let even_term = |k: usize| line.apply(&even[k..]).add(&odd[k]);
        let odd_term = |k: usize| line.apply(&odd[k + 1..]).add(&even[k]);
        Self {
            even: [even_term(0), even_term(1), even_term(2)],
            odd: [odd_term(0), odd_term(1), odd_term(2)],
        }
    }

    /// To the power p⁶. In GT, that is the inverse.
    #[inline(never)]
    pub fn conjugate(&self) -> Self {
        Self { even: self.even, odd: self.odd.negate() }
    }

    /// To the power p⁶ - 1, which is the conjugate divided by the element.
    pub fn conjugate_ratio(&self) -> Self {
        let (evens, odds) = (self.even.square(), times_s(&self.odd.square()));
        let over_norm = Factor::new(&evens.sub(&odds).invert());
        let mixed = self.even.mul(&self.odd).double().negate();
        Self { even: over_norm.times(&evens.add(&odds)), odd: over_norm.times(&mixed) }
    }

    /// To the power p, `times` times over.
    #[inline(never)]
    pub fn frobenius(mut self, times: usize) -> Self {
        for (parity, half) in [&mut self.even, &mut self.odd].into_iter().enumerate() {
            for (place, part) in half.parts_mut().iter_mut().enumerate() {
                let power_of_w = parity + place / 2 * 2 + place % 2 * 6;
                match times * power_of_w % 12 {
                    0 => {}
                    6 => *part = part.negate(),
                    power => *part = part.mul(&root(power)),
                }
            }
        }
        self
    }
}
