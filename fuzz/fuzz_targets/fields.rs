//! Every limb layout of every field against fiat-crypto. Operations are chained, so that limbs
//! which are not fully reduced go into the next one.
#![no_main]

use jadeseal_arch::cpu::on_each_backend;
use jadeseal_arch::field::*;
use jadeseal_arch::words::{self, Words};
use libfuzzer_sys::fuzz_target;
use std::marker::PhantomData;

type Binary = fn(&Words, &Words) -> Words;

/// Fiat-crypto's sum, difference and product.
macro_rules! oracle {
    ($module:ident, $element:ident, $($function:ident),*) => {
        [$(|a, b| {
            use fiat_crypto::$module::{$element, $function};
            let mut out = $element([0; 4]);
            $function(&mut out, &$element(*a), &$element(*b));
            out.0
        }),*]
    };
}

/// Takes the two latest values to the next one.
fn step<F: Field>(operation: u8, x: &Tight<F>, y: &Tight<F>) -> Tight<F> {
    match operation % 10 {
        0 => x.mul(y),
        1 => x.add(y).square(),
        2 => x.add(y).tighten(),
        3 => x.sub(y).tighten(),
        4 => x.sub_both(y, y),
        5 => x.add(y).mul(&x.sub(y)),
        6 => x.negate(),
        7 => x.sub(y).mul_sub_mul(&x.add(y), x, &y.sub(x)),
        8 => x.sub(y).mul_sub_square(&x.add(y), y),
        _ => x.three_halves().mul(&y.add(y)),
    }
}

fn expected_step([add, sub, mul]: [Binary; 3], operation: u8, x: &Words, y: &Words) -> Words {
    match operation % 10 {
        0 => mul(x, y),
        1 => mul(&add(x, y), &add(x, y)),
        2 => add(x, y),
        3 => sub(x, y),
        4 => sub(&sub(x, y), y),
        5 => mul(&add(x, y), &sub(x, y)),
        6 => sub(&words::ZERO, x),
        7 => sub(&mul(&sub(x, y), &add(x, y)), &mul(x, &sub(y, x))),
        8 => sub(&mul(&sub(x, y), &add(x, y)), &mul(y, y)),
        _ => mul(&add(&add(x, x), x), y),
    }
}

struct Chain<'a, M> {
    operations: &'a [u8],
    /// The two starting values in stored form, and then the result of each operation.
    values: Vec<Words>,
    mul: Binary,
    modulus: PhantomData<M>,
}

impl<'a, M: Generated> Chain<'a, M> {
    fn new(oracle: [Binary; 3], flags: u8, start: [Words; 2], operations: &'a [u8]) -> Self {
        let mut values = Vec::new();
        for (index, number) in start.iter().enumerate() {
            let number = words::reduce_once(number, 0, &M::VALUE);
            // Negating brings small numbers next to the modulus.
            let negate = flags >> index & 1 == 1;
            values.push(if negate { oracle[1](&words::ZERO, &number) } else { number });
        }
        for (index, &operation) in operations.iter().enumerate() {
            values.push(expected_step(oracle, operation, &values[index + 1], &values[index]));
        }
        Self { operations, values, mul: oracle[2], modulus: PhantomData }
    }

    fn follow<F: Field>(&self, [mut y, mut x]: [Tight<F>; 2], check: impl Fn(&Tight<F>, &Words)) {
        for (&operation, expected) in self.operations.iter().zip(&self.values[2..]) {
            (x, y) = (step(operation, &x, &y), x);
            check(&x, expected);
        }
    }
}

impl<M: Generated> Job for &Chain<'_, M> {
    type Output = ();

    fn run<E: Engine>(self) {
        let start = [0, 1].map(|index| Tight::<E::Field<M>>::load(&self.values[index]));
        let unit = if self.values[0] == words::ZERO { words::ZERO } else { M::R };
        assert_eq!((self.mul)(&start[0].invert().store(), &self.values[0]), unit);
        self.follow(start, |found, expected| {
            assert_eq!(found.store(), *expected);
            assert_eq!(found.is_zero().declassify(), *expected == words::ZERO);
        });
    }
}

struct InLanes<'a, M>(Chain<'a, M>);

impl<M: GeneratedInLanes> Job for &InLanes<'_, M> {
    type Output = ();

    fn run<E: Engine>(self) {
        self.0.run::<E>();
    }

    fn run_with_lanes<E: Engine, L: LaneEngine>(self) {
        self.0.run::<E>();
        let start = StoredPoint([self.0.values[0], self.0.values[1]]);
        self.0.follow(L::Batch::<M>::gather(&[start; MAX_LANES]), |found, expected| {
            let nonzero = Tight::select(found.is_zero(), &Tight::one(), found);
            let mut stored = vec![words::ZERO; L::Batch::<M>::COUNT];
            L::Batch::<M>::scatter(&nonzero, &mut stored);
            let expected = if *expected == words::ZERO { &M::R } else { expected };
            assert!(stored.iter().all(|lane| lane == expected));
        });
    }
}

fuzz_target!(|input: (u8, [Words; 2], [u8; 8])| {
    let (flags, start, operations) = input;
    macro_rules! chain {
        ($modulus:ty, $($oracle:ident),*) => {
            Chain::<$modulus>::new(oracle!($($oracle),*), flags, start, &operations)
        };
    }
    let sm2_p = InLanes(chain!(
        Sm2P,
        sm2_64,
        fiat_sm2_montgomery_domain_field_element,
        fiat_sm2_add,
        fiat_sm2_sub,
        fiat_sm2_mul
    ));
    let sm2_n = chain!(
        Sm2N,
        sm2_scalar_64,
        fiat_sm2_scalar_montgomery_domain_field_element,
        fiat_sm2_scalar_add,
        fiat_sm2_scalar_sub,
        fiat_sm2_scalar_mul
    );
    let p256_p = InLanes(chain!(
        P256P,
        p256_64,
        fiat_p256_montgomery_domain_field_element,
        fiat_p256_add,
        fiat_p256_sub,
        fiat_p256_mul
    ));
    let p256_n = chain!(
        P256N,
        p256_scalar_64,
        fiat_p256_scalar_montgomery_domain_field_element,
        fiat_p256_scalar_add,
        fiat_p256_scalar_sub,
        fiat_p256_scalar_mul
    );
    let secp256k1_p = InLanes(chain!(
        Secp256k1P,
        secp256k1_montgomery_64,
        fiat_secp256k1_montgomery_montgomery_domain_field_element,
        fiat_secp256k1_montgomery_add,
        fiat_secp256k1_montgomery_sub,
        fiat_secp256k1_montgomery_mul
    ));
    let secp256k1_n = chain!(
        Secp256k1N,
        secp256k1_montgomery_scalar_64,
        fiat_secp256k1_montgomery_scalar_montgomery_domain_field_element,
        fiat_secp256k1_montgomery_scalar_add,
        fiat_secp256k1_montgomery_scalar_sub,
        fiat_secp256k1_montgomery_scalar_mul
    );
    on_each_backend(|_| {
        dispatch(&sm2_p);
        dispatch(&sm2_n);
        dispatch(&p256_p);
        dispatch(&p256_n);
        dispatch(&secp256k1_p);
        dispatch(&secp256k1_n);
    });
});
