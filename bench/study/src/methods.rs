//! The contenders that compute kG. Each list ends with what the library ships.

use jadeseal::PrivateKey;
use jadeseal::curve::{Curve, P256, Sm2};
use jadeseal::digest::Digest;
use jadeseal::sm3::Sm3;
use jadeseal_arch::field::{Engine, Job, Sm2P, Tight, dispatch};
use jadeseal_arch::words::{self, Words};

use crate::coordinates::{Affine, Jacobian, Point, Projective};
use crate::field::Element;
use crate::limbs::Limbs;
use crate::multiply::{Table, add_subtract_vartime, binary_vartime};
use crate::timing::{Contender, INPUTS};

/// x, and y where the method gives it.
pub type Product = (Words, Option<Words>);
type Method = Contender<Product>;

/// The same random-looking scalars on every run.
pub fn scalars() -> Vec<Words> {
    (0..INPUTS as u64).map(|i| words::from_bytes(&Sm3::digest(i.to_be_bytes()).into())).collect()
}

pub fn key<C: Curve>(k: &Words) -> PrivateKey<C> {
    PrivateKey::from_bytes(&words::to_bytes(k)).expect("the scalars are in range")
}

fn generator<C: Curve, E: Element>() -> Affine<E> {
    let curve = C::ID.parameters();
    Affine::new(&words::from_bytes(&curve.gx), &words::from_bytes(&curve.gy))
}

#[derive(Clone, Copy)]
pub enum Comparison {
    Limbs,
    Coordinates,
    Tables,
}

impl Comparison {
    /// Input i of each contender is `scalars[i]`.
    pub fn contenders(self, scalars: &[Words]) -> Vec<Method> {
        dispatch(Roster { comparison: self, scalars })
    }
}

struct Roster<'a> {
    comparison: Comparison,
    scalars: &'a [Words],
}

impl Job for Roster<'_> {
    type Output = Vec<Method>;

    fn run<E: Engine>(self) -> Vec<Method> {
        match self.comparison {
            Comparison::Limbs => self.limbs(),
            Comparison::Coordinates => self.coordinates::<Tight<E::Field<Sm2P>>>(),
            Comparison::Tables => self.tables::<Tight<E::Field<Sm2P>>>(),
        }
    }
}

impl Roster<'_> {
    fn limbs(&self) -> Vec<Method> {
        vec![
            self.on_field::<Limbs<10, true>>("10x28, reducing after each addition"),
            self.on_field::<Limbs<10, false>>("10x28, reducing lazily"),
            self.on_field::<Limbs<9, true>>("9x29, reducing after each addition"),
            self.on_field::<Limbs<9, false>>("9x29, reducing lazily"),
            self.shipped_for_any_point::<P256>(),
            self.shipped_for_generator::<P256>(),
        ]
    }

    fn coordinates<E: Element>(&self) -> Vec<Method> {
        let studied = [
            self.expansions::<E, Affine<E>>("Affine"),
            self.expansions::<E, Projective<E>>("Projective"),
            self.expansions::<E, Jacobian<E>>("Jacobian"),
        ];
        studied.into_iter().flatten().chain([self.shipped_for_any_point::<Sm2>()]).collect()
    }

    fn tables<E: Element>(&self) -> Vec<Method> {
        let base = generator::<Sm2, E>();
        vec![
            self.with_table("Fixed windows, width 4", Table::windows(&base, 4)),
            self.with_table("Comb, width 4", Table::comb(&base, 4)),
            self.with_table("Comb, width 8", Table::comb(&base, 8)),
            self.shipped_for_generator::<Sm2>(),
        ]
    }

    fn on_field<E: Element>(&self, name: &str) -> Method {
        self.with_table(name, Table::windows(&generator::<P256, E>(), 4))
    }

    fn with_table<E: Element>(&self, name: &str, table: Table<E>) -> Method {
        self.studied(name, move |k| table.multiply_vartime(k))
    }

    fn expansions<E: Element, P: Point<E>>(&self, system: &str) -> [Method; 2] {
        let base = generator::<Sm2, E>();
        [
            self.studied(&format!("{system}, binary"), move |k| binary_vartime::<E, P>(k, &base)),
            self.studied(&format!("{system}, add-subtract"), move |k| {
                add_subtract_vartime::<E, P>(k, &base)
            }),
        ]
    }

    fn studied<E: Element>(
        &self,
        name: &str,
        multiply: impl Fn(&Words) -> Affine<E> + 'static,
    ) -> Method {
        let scalars = self.scalars.to_vec();
        Contender::new(name, move |i| {
            let (x, y) = multiply(&scalars[i]).to_words();
            (x, Some(y))
        })
    }

    /// ECDH with G as the peer's key, which gets no special treatment.
    fn shipped_for_any_point<C: Curve>(&self) -> Method {
        let keys: Vec<_> = self.scalars.iter().map(key::<C>).collect();
        let base = *key::<C>(&words::ONE).public_key();
        Contender::new("Shipped, any point", move |i| {
            (words::from_bytes(&keys[i].diffie_hellman(&base)), None)
        })
    }

    fn shipped_for_generator<C: Curve>(&self) -> Method {
        let scalars = self.scalars.to_vec();
        Contender::new("Shipped, G", move |i| public_point::<C>(&scalars[i]))
    }
}

fn public_point<C: Curve>(k: &Words) -> Product {
    let point = *key::<C>(k).public_key();
    (words::from_bytes(&point.x()), Some(words::from_bytes(&point.y())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check<C: Curve>(comparison: Comparison) {
        let n = words::from_bytes(&C::ID.parameters().n);
        let small = [1, 2, 3, 16].map(|k| [k, 0, 0, 0]);
        // SM2 has no key n - 1.
        let large = [2, 3, 4].map(|gap| words::sub(&n, &[gap, 0, 0, 0]).0);
        let scalars = [&small[..], &large, &[[0, 0, 0, 1 << 63]], &scalars()[..4]].concat();
        for method in comparison.contenders(&scalars) {
            for (i, k) in scalars.iter().enumerate() {
                let ((x, y), expected) = ((method.run)(i), public_point::<C>(k));
                assert_eq!((x, y.or(expected.1)), expected, "{}, k = {k:x?}", method.name);
            }
        }
    }

    #[test]
    fn every_layout_gives_the_librarys_point() {
        check::<P256>(Comparison::Limbs);
    }

    #[test]
    fn every_system_and_expansion_gives_the_librarys_point() {
        check::<Sm2>(Comparison::Coordinates);
    }

    #[test]
    fn every_table_gives_the_librarys_point() {
        check::<Sm2>(Comparison::Tables);
    }
}
