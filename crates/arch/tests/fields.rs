//! Every layout against fiat-crypto's proved fields, on limbs that stress carries.

use std::io::Write;
use std::marker::PhantomData;

use jadeseal_arch::cpu::{Backend, on_each_backend};
use jadeseal_arch::field::*;
use jadeseal_arch::words::{self, Words};
use jadeseal_arch::{quad_factor, quad_sum};

type Binary = fn(&Words, &Words) -> Words;

#[derive(Clone, Copy)]
struct Oracle {
    add: Binary,
    sub: Binary,
    mul: Binary,
}

/// Every mix of extreme words that is below the modulus, the numbers next to it, and seeded others.
fn samples(m: &Words) -> Vec<Words> {
    let extremes = [0, 1, u64::MAX, 1 << 63, u64::MAX << 32, u64::MAX >> 32];
    let mut all: Vec<Words> = (0..6_usize.pow(4))
        .map(|mix| std::array::from_fn(|i| extremes[mix / 6_usize.pow(i as u32) % 6]))
        .collect();
    for bit in 0..256 {
        let mut power = words::ZERO;
        power[bit / 64] = 1 << (bit % 64);
        all.extend([power, words::sub(&power, &words::ONE).0, words::sub(m, &power).0]);
    }
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut next = |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1).rotate_left(29);
        state
    };
    all.extend((0..500).map(|_| std::array::from_fn::<_, 4, _>(&mut next)));
    all.iter().map(|sample| words::reduce_once(sample, 0, m)).collect()
}

struct Compare<M>(Oracle, PhantomData<M>);

impl<M: Generated> Job for Compare<M> {
    type Output = ();

    fn run<E: Engine>(self) {
        let Oracle { add, sub, mul } = self.0;
        let all = samples(&M::VALUE);
        let load = Tight::<E::Field<M>>::load;
        for (i, a) in all.iter().enumerate() {
            let x = load(a);
            assert_eq!(x.square().store(), mul(a, a), "square {a:x?}");
            let three_halves = x.three_halves().tighten().store();
            assert_eq!(add(&three_halves, &three_halves), add(&add(a, a), a), "3/2 {a:x?}");
            let unit = if *a == words::ZERO { words::ZERO } else { M::R };
            assert_eq!(mul(&x.invert().store(), a), unit, "invert {a:x?}");
            assert_eq!(x.is_zero().declassify(), *a == words::ZERO);
            assert!(x.sub(&x).tighten().is_zero().declassify());
            assert_eq!(Tight::<E::Field<M>>::from_words(a).to_words(), *a);
            for b in all.iter().skip(i % 101).step_by(101) {
                let (y, sum, difference) = (load(b), add(a, b), sub(a, b));
                assert_eq!(x.mul(&y).store(), mul(a, b), "mul {a:x?} {b:x?}");
                assert_eq!(x.add(&y).tighten().store(), sum, "add {a:x?} {b:x?}");
                assert_eq!(x.sub(&y).tighten().store(), difference, "sub {a:x?} {b:x?}");
                assert_eq!(x.sub_both(&y, &y).store(), sub(&difference, b), "{a:x?} {b:x?}");
                assert_eq!(
                    x.add(&y).mul(&x.sub(&y)).store(),
                    mul(&sum, &difference),
                    "{a:x?} {b:x?}"
                );
            }
        }
    }
}

/// The lanes against the one-element layout, which `Compare` checks.
struct CompareLanes<M>(PhantomData<M>);

impl<M: GeneratedInLanes> Job for CompareLanes<M> {
    type Output = ();

    fn run<E: Engine>(self) {}

    fn run_with_lanes<E: Engine, L: LaneEngine>(self) {
        compare_lanes::<E::Field<M>, L::Batch<M>>();
    }

    fn run_with_quads<E: Engine, L: QuadEngine>(self) {
        self.run_with_lanes::<E, L>();
        samples(&M::VALUE).windows(4).for_each(compare_quad::<E::Field<M>, L::Quad<M>>);
    }
}

fn results<F: Field>([x, y]: &[Tight<F>; 2]) -> [Tight<F>; 11] {
    let (sum, difference) = (x.add(y), x.sub(y));
    [
        x.mul(y),
        sum.mul(&difference),
        difference.square(),
        x.three_halves().square(),
        difference.mul_sub_mul(&sum, y, &difference),
        difference.mul_sub_square(&difference, x),
        sum.tighten(),
        x.sub_both(y, y),
        x.negate(),
        x.invert(),
        Tight::select(difference.tighten().is_zero(), &Tight::one(), y),
    ]
}

fn compare_lanes<F: Single, L: Lanes>() {
    let all = samples(&F::Modulus::VALUE);
    for start in (0..all.len() * 8).step_by(7) {
        let pair = |i: usize| StoredPoint([all[i % all.len()], all[i * 31 / 8 % all.len()]]);
        let mut pairs: Vec<_> = (start..start + L::COUNT).map(pair).collect();
        pairs[start % L::COUNT].0[1] = pairs[start % L::COUNT].0[0];
        let outputs = results(&L::gather(&pairs)).map(|output| {
            let mut stored = vec![words::ZERO; L::COUNT];
            L::scatter(&output, &mut stored);
            stored
        });
        for (lane, pair) in pairs.iter().enumerate() {
            let expected = results(&pair.0.map(|stored| Tight::<F>::load(&stored)));
            assert_eq!(
                outputs.each_ref().map(|x| x[lane]),
                expected.map(|x| x.store()),
                "{:x?}",
                pair.0
            );
        }
    }
}

/// Combinations of the largest weight allowed, of both signs.
fn compare_quad<F: Single, Q: Quad>(stored: &[Words]) {
    let factors = quad::Factor::<Q>::load(std::array::from_fn(|i| &stored[i]));
    let products = factors.mul(&factors.permute([1, 1, 3, 0]));
    let sums = quad_sum!(+ products [3*0, 0*0, 2*2, 0*0] + products [1*1, 0*0, 0*0, 0*0]
        - products [0*0, 3*0, 2*3, 0*0] - products [0*0, 1*1, 0*0, 0*0]);
    let settled = quad_factor!(+ sums [3*0, 3*1, 3*2, 1*3] + sums [3*0, 3*1, 3*2, 0*0] + sums [2*0, 2*1, 2*2, 0*0]);

    let load = |i: usize| Tight::<F>::load(&stored[i]);
    let p = [(0, 1), (1, 1), (2, 3), (3, 0)].map(|(i, j)| load(i).mul(&load(j)));
    assert_eq!(products.carry().store(), p.map(|product| product.store()));
    let times = |factor, x: &Tight<F>| x.mul(&Tight::from_words(&[factor, 0, 0, 0]));
    let first = times(24, &p[0]).add(&times(8, &p[1])).tighten();
    let third = times(16, &p[2].sub(&p[3]).tighten());
    assert_eq!(
        settled.store(),
        [first.store(), first.negate().store(), third.store(), words::ZERO]
    );
}

#[test]
fn lanes_agree_with_single_elements() {
    on_each_backend(|backend| {
        if [Backend::Avx2, Backend::Avx512F, Backend::Avx512].contains(&backend) {
            dispatch(CompareLanes::<Sm2P>(PhantomData));
            dispatch(CompareLanes::<P256P>(PhantomData));
            dispatch(CompareLanes::<Secp256k1P>(PhantomData));
        }
    });
}

macro_rules! against_fiat {
    ($test:ident, $modulus:ty, $module:ident, $element:ident, $add:ident, $sub:ident, $mul:ident) => {
        against_fiat!(@test $test, $modulus, $module, $element, add $add, sub $sub, mul $mul);
    };
    (@test $test:ident, $modulus:ty, $module:ident, $element:ident, $($name:ident $fiat:ident),*) => {
        #[test]
        fn $test() {
            use fiat_crypto::$module::*;
            let oracle = Oracle { $($name: |a, b| {
                let mut out = $element([0; 4]);
                $fiat(&mut out, &$element(*a), &$element(*b));
                out.0
            }),* };
            on_each_backend(|_| dispatch(Compare::<$modulus>(oracle, PhantomData)));
        }
    };
}

against_fiat! {
    sm2_p, Sm2P, sm2_64, fiat_sm2_montgomery_domain_field_element,
    fiat_sm2_add, fiat_sm2_sub, fiat_sm2_mul
}
against_fiat! {
    sm2_n, Sm2N, sm2_scalar_64, fiat_sm2_scalar_montgomery_domain_field_element,
    fiat_sm2_scalar_add, fiat_sm2_scalar_sub, fiat_sm2_scalar_mul
}
against_fiat! {
    p256_p, P256P, p256_64, fiat_p256_montgomery_domain_field_element,
    fiat_p256_add, fiat_p256_sub, fiat_p256_mul
}
against_fiat! {
    p256_n, P256N, p256_scalar_64, fiat_p256_scalar_montgomery_domain_field_element,
    fiat_p256_scalar_add, fiat_p256_scalar_sub, fiat_p256_scalar_mul
}
against_fiat! {
    secp256k1_p, Secp256k1P, secp256k1_montgomery_64, fiat_secp256k1_montgomery_montgomery_domain_field_element,
    fiat_secp256k1_montgomery_add, fiat_secp256k1_montgomery_sub, fiat_secp256k1_montgomery_mul
}
against_fiat! {
    secp256k1_n, Secp256k1N, secp256k1_montgomery_scalar_64, fiat_secp256k1_montgomery_scalar_montgomery_domain_field_element,
    fiat_secp256k1_montgomery_scalar_add, fiat_secp256k1_montgomery_scalar_sub, fiat_secp256k1_montgomery_scalar_mul
}

#[test]
fn each_supported_backend_runs() {
    let mut ran = Vec::new();
    on_each_backend(|_| ran.push(jadeseal_arch::cpu::active()));
    for backend in Backend::ALL {
        assert_eq!(ran.contains(backend), backend.is_supported());
        let verdict = if ran.contains(backend) { "ran" } else { "did NOT run: this CPU lacks it" };
        // Written past the harness's capture, so that a passing run shows it too.
        let mut uncaptured = std::io::stderr();
        writeln!(uncaptured, "back end {backend} {verdict}").unwrap();
    }
}
