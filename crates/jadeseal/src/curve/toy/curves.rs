//! Groups small enough to exhaust, and their points by the textbook's affine rule.
//!
//! Each lies on a curve with a real curve's field and `a`, but another `b`, so that every back end's
//! own arithmetic runs. PARI/GP found them; [`Multiples::of`] confirms their orders.

use alloc::vec::Vec;

use jadeseal_arch::field::{Modulus, P256P, Portable, Secp256k1P, Sm2P, Tight};
use jadeseal_arch::words::{Words, from_hex};

use crate::curve::group::{GeneratorTables, HasTables};
use crate::curve::shape::{Endomorphism, Point, Shape};

#[derive(Clone, Copy)]
pub struct Order<const N: u64>;

impl<const N: u64> Modulus for Order<N> {
    const VALUE: Words = [N, 0, 0, 0];
}

macro_rules! toy {
    ($name:ident, $p:ty, $n:literal, a = $a:literal, $b:literal, $x:literal, $y:literal, $map:expr) => {
        pub enum $name {}

        impl Shape for $name {
            type P = $p;
            type N = Order<$n>;
            const A_IS_ZERO: bool = $a == 0;
            const B: Words = from_hex($b);
            const G: Point = Point { x: from_hex($x), y: from_hex($y) };
            const ENDOMORPHISM: Option<Endomorphism> = $map;
        }

        impl HasTables for $name {
            fn tables() -> &'static GeneratorTables {
                static TABLES: GeneratorTables = GeneratorTables::new();
                &TABLES
            }
        }
    };
}

toy! {
    Twist179, P256P, 179, a = -3,
    "a539ca2655c56c194c1442aa896779439ae2f95033ac4f09c431c3c1d82d9fb4",
    "dcd72a06a5597567679905bb97c583beeb5905ee7aa8f99bc1bfe5a8456fe47f",
    "f009e1bdf26abaad3884fedb878b58ccfc952898f70d48e5da7ca831f44c0db2",
    None
}
toy! {
    Koblitz199, Secp256k1P, 199, a = 0, "4",
    "36666be12d18e0cfa24759fc3173270d935f79be278d611c8c4f0648780cb7ba",
    "d7c59ceeb3fd73af5bfe4640bac150518dc698d6c045a3c1951784921e2ec0c8",
    None
}
toy! {
    Small6841, Sm2P, 6841, a = -3, "6",
    "c2c83eec3fb48ba73d538b333c5356759ab1cea72f2feea47e1ed285b5b63296",
    "b5d5efec4e9f82bf261c1b5498b8a875c1dbd331caabb442215f22c3a4e950ea",
    None
}
toy! {
    Koblitz18979, Secp256k1P, 18979, a = 0, "4",
    "12f17c88031e70a40d5f1c370e4eceb3751a2883e9ae97c3c5be05ac270ff8cd",
    "be4021b1dbaeb4f1671e24ded0c80a9e9490964336c4015526f58f562fad6b95",
    Some(Endomorphism {
        beta: from_hex("7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee"),
        a: [63, 0, 0, 0],
        b: [95, 0, 0, 0],
        a_over_n: from_hex("d98b450c50a96aae68521e596deb2589ebbd79692ba99e7a3bcef49a25cb87"),
        b_over_n: from_hex("1480ae616a2448c8d1736c00cf2f4df35902df8187ecaf3099723c21d452ed8"),
    })
}

/// Every multiple of a generator. `None` is infinity.
pub struct Multiples(Vec<Option<Point>>);

impl Multiples {
    pub fn of<C: Shape>() -> Self {
        let mut all = alloc::vec![None, Some(C::G)];
        while let Some(next) = all[all.len() - 1].and_then(|last| add_generator::<C>(&last)) {
            assert!(all.len() < C::N::VALUE[0] as usize, "the order is larger than stated");
            all.push(Some(next));
        }
        assert_eq!(all.len() as u64, C::N::VALUE[0]);
        Self(all)
    }

    pub fn order(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn get(&self, k: u64) -> Option<Point> {
        self.0[(k % self.order()) as usize]
    }

    pub fn finite(&self, k: u64) -> &Point {
        self.0[(k % self.order()) as usize].as_ref().unwrap()
    }
}

fn add_generator<C: Shape>(point: &Point) -> Option<Point> {
    let [x, y, gx, gy] = [point.x, point.y, C::G.x, C::G.y]
        .map(|number| Tight::<Portable<C::P>>::from_words(&number));
    let slope = if *point == C::G {
        let minus_a_third = Tight::from_words(&[u64::from(!C::A_IS_ZERO), 0, 0, 0]);
        let rise = x.square().sub(&minus_a_third).mul(&Tight::from_words(&[3, 0, 0, 0]));
        rise.mul(&y.add(&y).tighten().invert())
    } else if point.x == C::G.x {
        return None;
    } else {
        y.sub(&gy).mul(&x.sub(&gx).tighten().invert())
    };
    let sum_x = slope.square().sub_both(&x, &gx);
    let sum_y = slope.mul(&x.sub(&sum_x)).sub(&y).tighten();
    Some(Point { x: sum_x.to_words(), y: sum_y.to_words() })
}
