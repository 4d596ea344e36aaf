//! The pairing's last step: the power (p¹² - 1) / n.
//!
//! Its first factors bring an element into the cyclotomic subgroup, where inverses are conjugates and
//! squares are cheap (Granger and Scott, 2010; Karabina, 2013).

use super::field::{Arithmetic, Field, Fp, Fp2, times_u, times_u_squared};
use super::fp6::Fp6;
use super::fp12::Fp12;
use super::parameters::{T, THIRD};

/// `x + y v`, with v² = u. Its conjugate is `x - y v`.
type Fp4<A> = [Fp2<A>; 2];

/// The square, with its second term halved.
#[inline(never)]
fn square_halves<A: Arithmetic>([x, y]: &Fp4<A>) -> Fp4<A> {
    let ([x0, x1], [y0, y1]) = (*x, *y);
    let (ux1, uy1) = (times_u_squared(&x1), times_u_squared(&y1));
    [
        [
            Fp::dot(&[x0, x1, y0.double()], &[x0, ux1, uy1]),
            Fp::dot(&[x0.double(), y0, y1], &[x1, y0, uy1]),
        ],
        [Fp::dot(y, &[x0, ux1]), Fp::dot(y, &[x1, x0])],
    ]
}

/// The square of `squared`, less twice the conjugate of `other`.
#[inline(always)]
fn square_less_conjugate<A: Arithmetic>(squared: &Fp4<A>, other: &Fp4<A>) -> Fp4<A> {
    let [even, half_odd] = &square_halves(squared);
    [even.sub(&other[0]).sub(&other[0]), half_odd.add(&other[1]).double()]
}

/// Three times a cyclotomic element, as `a + b w + c w²`. The factor saves tripling in each square:
/// the next is `(a² - 2ā) + (v c² + 2b̄) w + (b² - 2c̄) w²`.
struct Tripled<A> {
    a: Fp4<A>,
    b: Fp4<A>,
    c: Fp4<A>,
}

impl<A: Arithmetic> Tripled<A> {
    fn regrouped(&Fp12 { even, odd }: &Fp12<A>) -> Self {
        Self { a: [even[0], odd[1]], b: [odd[0], even[2]], c: [even[1], odd[2]] }
    }

    fn in_fp12(&self) -> Fp12<A> {
        let Self { a, b, c } = self;
        Fp12 { even: [a[0], c[0], b[1]], odd: [b[0], a[1], c[1]] }
    }

    fn of(element: &Fp12<A>) -> Self {
        Self::regrouped(&Fp12 { even: element.even.triple(), odd: element.odd.triple() })
    }

    fn element(&self) -> Fp12<A> {
        let (Fp12 { even, odd }, third) = (self.in_fp12(), Fp::load(THIRD));
        Fp12 { even: Fp6::scale(even, &third), odd: Fp6::scale(odd, &third) }
    }

    fn mul(&mut self, element: &Fp12<A>) {
        *self = Self::regrouped(&self.in_fp12().mul(element));
    }

    /// Neither of the two depends on `a`.
    #[inline(never)]
    fn square_b_and_c(&mut self) {
        let ([even, half_odd], [bx, by]) = (&square_halves(&self.c), &self.b);
        self.c = square_less_conjugate(&self.b, &self.c);
        self.b = [times_u(half_odd).add(bx).double(), even.sub(by).sub(by)];
    }

    /// From `a c = b² - 3c̄`. Only the element 1 has c = 0.
    fn recover_a(&mut self) {
        let ([even, half_odd], [x, y]) = (square_halves(&self.b), self.c);
        let product = [even.sub(&x.triple()), half_odd.double().add(&y.triple())];
        let norm = x.square().sub(&times_u(&y.square()));
        let over_norm = norm.invert();
        let (x, y) = (x.mul(&over_norm), y.negate().mul(&over_norm));
        self.a = [[x, times_u(&y)], [y, x]].map(|row| Fp2::sum_of_products(&product, &row));
        self.a[0].replace_if(norm.is_zero(), &Fp2::ONE.triple());
    }

    #[inline(never)]
    fn square(&mut self, times: u32) {
        // Recovering `a` costs as much as keeping it through about this many squarings.
        let keeps_a = times < 10;
        for _ in 0..times {
            self.square_b_and_c();
            if keeps_a {
                self.a = square_less_conjugate(&self.a, &self.a);
            }
        }
        if !keeps_a {
            self.recover_a();
        }
    }
}

fn square<A: Arithmetic>(element: &Fp12<A>) -> Fp12<A> {
    let mut tripled = Tripled::of(element);
    tripled.square(1);
    tripled.element()
}

/// The way from 3 to t: so many doublings, and then a digit to add.
const CHAIN: [(u32, i64); 8] = [(40, 3), (2, -1), (3, 1), (7, -3), (2, -1), (4, 1), (2, 1), (1, 0)];
const _: () = {
    let (mut reached, mut i) = (3, 0);
    while i < CHAIN.len() {
        reached = (reached << CHAIN[i].0) + CHAIN[i].1;
        i += 1;
    }
    assert!(reached as u64 == T);
};

fn to_the_t<A: Arithmetic>(element: &Fp12<A>) -> Fp12<A> {
    let mut power = Tripled::of(element);
    power.square(1);
    power.mul(element);
    let cube = power.element();
    for (doublings, digit) in CHAIN {
        power.square(doublings);
        let factor = if digit.abs() == 3 { &cube } else { element };
        match digit {
            0 => {}
            1.. => power.mul(factor),
            _ => power.mul(&factor.conjugate()),
        }
    }
    power.element()
}

pub fn final_power<A: Arithmetic>(value: &Fp12<A>) -> Fp12<A> {
    let unitary = value.conjugate_ratio();
    let f = unitary.frobenius(2).mul(&unitary);
    // What is left, (p⁴ - p² + 1) / n, gives y0 y1² y2⁶ y3¹² y4¹⁸ y5³⁰ y6³⁶ (Scott and others, 2009).
    let by_t = to_the_t(&f);
    let by_t2 = to_the_t(&by_t);
    let by_t3 = to_the_t(&by_t2);
    let y0 = f.frobenius(1).mul(&f.frobenius(2)).mul(&f.frobenius(3));
    let (y1, y2, y3) = (f.conjugate(), by_t2.frobenius(2), by_t.frobenius(1).conjugate());
    let (y4, y5) = (by_t.mul(&by_t2.frobenius(1)).conjugate(), by_t2.conjugate());
    let y6 = by_t3.mul(&by_t3.frobenius(1)).conjugate();

    let shared = square(&y6).mul(&y4).mul(&y5);
    let third = square(&square(&shared.mul(&y3).mul(&y5)).mul(&shared.mul(&y2)));
    square(&third.mul(&y1)).mul(&third.mul(&y0))
}
