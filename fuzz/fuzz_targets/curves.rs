//! The three curves against RustCrypto's. An input picks a curve, a back end, an operation and its
//! scalars. Every point is a known multiple of G, so the expected result is one too, and comes from
//! a table.
#![no_main]

#[path = "curves/oracle.rs"]
mod oracle;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use elliptic_curve::Field;
use jadeseal::batch::{self, ToSign, ToVerify};
use jadeseal::curve::{CurveId, P256, Secp256k1, Sm2};
use jadeseal::{AsPublicKey, Backend, PreparedKey, PrivateKey, PublicKey, Signature, ecdsa, sm2};
use jadeseal_arch::cpu::on_each_backend;
use libfuzzer_sys::fuzz_target;
use oracle::{Checked, Scalar, bytes, multiple, reduce, x_of_multiple};

static BACKENDS: LazyLock<Vec<Backend>> =
    LazyLock::new(|| Backend::ALL.iter().copied().filter(|each| each.is_supported()).collect());

/// How the operation is called.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Alone,
    /// Four at once, which is enough for the lanes to take them.
    Batched,
    Prepared,
}

/// The calls that differ between SM2 and ECDSA.
trait Scheme: Checked {
    fn sign(key: &PrivateKey<Self>, digest: &[u8; 32], way: Way) -> Signature;
    fn holds(key: impl AsPublicKey<Curve = Self>, digest: &[u8; 32], value: &Signature) -> bool;
}

macro_rules! scheme {
    ($($curve:ty: $module:ident),*) => { $(
        impl Scheme for $curve {
            fn sign(key: &PrivateKey<Self>, digest: &[u8; 32], way: Way) -> Signature {
                let signer = $module::SigningKey::new(key);
                match way {
                    Way::Batched => batch::sign(&[ToSign::digest(&signer, digest); 4]).unwrap()[3],
                    _ => signer.sign_digest_deterministic(digest),
                }
            }

            fn holds(key: impl AsPublicKey<Curve = Self>, e: &[u8; 32], value: &Signature) -> bool {
                $module::VerifyingKey::new(key).verify_digest(e, value).is_ok()
            }
        }
    )* };
}
scheme!(Sm2: sm2, P256: ecdsa, Secp256k1: ecdsa);

/// The key, which must be refused exactly if it is 0, or on SM2 if it is -1.
fn private<C: Scheme>(d: Scalar<C>) -> Option<PrivateKey<C>> {
    let key = PrivateKey::from_bytes(&bytes::<C>(d)).ok();
    let refused = d == Field::ZERO || (C::ID == CurveId::Sm2 && -d == Field::ONE);
    assert_eq!(key.is_none(), refused);
    key
}

fn public<C: Scheme>(d: Scalar<C>) -> Option<PublicKey<C>> {
    multiple::<C>(d).map(|point| PublicKey::from_bytes(point.as_flattened()).unwrap())
}

fn generate<C: Scheme>(d: Scalar<C>) -> Option<()> {
    let (key, expected) = (private::<C>(d)?, public::<C>(d)?);
    assert_eq!(*key.public_key(), expected);
    assert_eq!(PublicKey::from_bytes(&expected.to_compressed()), Ok(expected));
    Some(())
}

fn agree<C: Scheme>(d: Scalar<C>, u: Scalar<C>, way: Way) -> Option<()> {
    let (key, peer) = (private::<C>(u)?, public::<C>(d)?);
    let shared = match way {
        Way::Alone => vec![key.diffie_hellman(&peer)],
        Way::Prepared => vec![key.diffie_hellman(&PreparedKey::new(&peer))],
        Way::Batched => {
            let other = private::<C>(d)?;
            batch::diffie_hellman(&[(&key, &peer), (&other, key.public_key())].repeat(2))
        }
    };
    let [x, _] = multiple::<C>(u * d).unwrap();
    assert!(shared.iter().all(|ours| **ours == x));
    Some(())
}

/// Finds the nonce from the signature and the key, and requires that r came from it.
fn sign<C: Scheme>(d: Scalar<C>, digest: &[u8; 32], way: Way) -> Option<()> {
    let signature = C::sign(&private::<C>(d)?, digest, way).to_bytes();
    let [e, r, s] = [digest, &signature[..32], &signature[32..]].map(reduce::<C>);
    let (nonce, x) = match C::ID {
        CurveId::Sm2 => (s + (r + s) * d, r - e),
        _ => ((e + r * d) * s.invert().unwrap(), r),
    };
    assert_eq!(x_of_multiple::<C>(nonce), Some(x));
    Some(())
}

/// Works out a digest and a signature whose verification computes uG + vP, for P = dG.
fn verify<C: Scheme>([d, u, v]: [Scalar<C>; 3], forge: bool, way: Way) -> Option<()> {
    let (key, sum) = (public::<C>(d)?, x_of_multiple::<C>(u + v * d));
    let x = sum.unwrap_or(Field::ONE);
    let (e, r, s) = match C::ID {
        CurveId::Sm2 => (v - u - x, v - u, u),
        _ => {
            let s = x * v.invert().unwrap_or(Field::ZERO);
            (u * s, x, s)
        }
    };
    let holds = sum.is_some() && ![r, s, v].contains(&Field::ZERO);
    let signature = Signature::try_from([r, s].map(bytes::<C>).as_flattened()).unwrap();
    // Adding 1 to e moves ECDSA's sum to its own negative if 2(u + vd) = -1 / s.
    let forge = forge && (C::ID == CurveId::Sm2 || (u + v * d).double() * s != -Scalar::<C>::ONE);
    let digests = [bytes::<C>(e), bytes::<C>(e + Scalar::<C>::ONE)];
    let (digest, expected) = (&digests[usize::from(forge)], holds && !forge);
    match way {
        Way::Alone => assert_eq!(C::holds(key, digest, &signature), expected),
        Way::Prepared => {
            let key = PreparedKey::new(&key);
            assert_eq!(C::holds(&key, digest, &signature), expected);
            let item = ToVerify::digest(&key, digest, &signature);
            assert_eq!(batch::verify(&[item])[0].is_ok(), expected);
        }
        Way::Batched => {
            let items = [digest, &digests[0]].map(|e| ToVerify::digest(&key, e, &signature));
            let verdicts = batch::verify(&items.repeat(2));
            assert!(verdicts.iter().map(Result::is_ok).eq([expected, holds].repeat(2)));
        }
    }
    Some(())
}

fn run<C: Scheme>(operation: u8, flags: u8, numbers: &[[u8; 32]; 3], way: Way) {
    // Negating brings small numbers next to the order.
    let [d, u, mut v] = std::array::from_fn(|index| {
        let scalar = reduce::<C>(&numbers[index]);
        if flags >> index & 1 == 1 { -scalar } else { scalar }
    });
    match operation {
        0 => generate::<C>(d),
        1 => agree::<C>(d, u, way),
        2 => sign::<C>(d, &numbers[1], way),
        _ => {
            if flags & 8 != 0 {
                // The two halves are equal or opposite, or nearly so.
                v += if flags & 16 != 0 { u } else { -u } * d.invert().unwrap_or(Field::ONE);
            }
            verify::<C>([d, u, v], flags >> 6 == 3, way)
        }
    };
}

fuzz_target!(|input: (u8, u8, [[u8; 32]; 3])| {
    let (choice, flags, numbers) = input;
    let (operation, curve, backend) = (choice % 4, choice / 4 % 3, usize::from(choice / 12));
    // A hash picks the costly ways. Left to the fuzzer, their coverage would win them most turns.
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let way = match hasher.finish() % 64 {
        0 => Way::Prepared,
        1..=12 => Way::Batched,
        _ => Way::Alone,
    };
    let run = [run::<Sm2>, run::<P256>, run::<Secp256k1>][usize::from(curve)];
    on_each_backend(|each| {
        if each == BACKENDS[backend % BACKENDS.len()] {
            run(operation, flags, &numbers, way);
        }
    });
});
