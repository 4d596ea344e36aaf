//! The three curves on every back end against RustCrypto's. The input picks the multipliers that
//! verification will use, and a signature that holds is worked out from them.
#![no_main]

use elliptic_curve::ops::Reduce;
use elliptic_curve::sec1::ToSec1Point;
use elliptic_curve::{Field, PrimeField};
use jadeseal::batch::{self, ToSign, ToVerify};
use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::{PreparedKey, PrivateKey, PublicKey, Signature};
use jadeseal_arch::cpu::on_each_backend;
use libfuzzer_sys::fuzz_target;

/// What RustCrypto computes from the scalars d, u and v.
struct Expected {
    d: [u8; 32],
    u: [u8; 32],
    /// P = dG, compressed.
    point: Vec<u8>,
    /// The x of uP.
    shared: Vec<u8>,
    /// A digest and signature whose verification computes uG + vP.
    digest: [u8; 32],
    signature: Signature,
    holds: bool,
}

macro_rules! expected {
    ($peer:ident, $flags:expr, $numbers:expr, $is_sm2:expr) => {{
        use $peer::{FieldBytes, ProjectivePoint, Scalar};
        let reduce =
            |bytes: &[u8]| <Scalar as Reduce<FieldBytes>>::reduce(bytes.try_into().unwrap());
        let bytes = |scalar: Scalar| <[u8; 32]>::from(scalar.to_repr());
        let encode =
            |point: ProjectivePoint| point.to_affine().to_sec1_point(true).as_bytes().to_vec();
        // Negating brings small numbers next to the order.
        let [d, u, mut v] = std::array::from_fn(|index| {
            let scalar = reduce(&$numbers[index]);
            if $flags >> index & 1 == 1 { -scalar } else { scalar }
        });
        if $flags & 8 != 0 {
            // The two halves are equal or opposite, or nearly so.
            v += if $flags & 16 != 0 { u } else { -u } * Field::invert(&d).unwrap_or(Scalar::ONE);
        }
        let point = ProjectivePoint::GENERATOR * d;
        let sum = encode(ProjectivePoint::GENERATOR * u + point * v);
        let x = sum.get(1..33).map_or(Scalar::ONE, reduce);
        let (e, r, s) = if $is_sm2 {
            (v - u - x, v - u, u)
        } else {
            let s = x * Field::invert(&v).unwrap_or(Scalar::ZERO);
            (u * s, x, s)
        };
        Expected {
            d: bytes(d),
            u: bytes(u),
            point: encode(point),
            shared: encode(point * u)[1..].to_vec(),
            digest: bytes(e),
            signature: Signature::from_bytes(
                [bytes(r), bytes(s)].as_flattened().try_into().unwrap(),
            ),
            holds: sum.len() == 33 && ![r, s, v].contains(&Scalar::ZERO),
        }
    }};
}

/// `sign_and_verify` gives a deterministic signature, one from a batch, and the verdict on the case.
fn compare<C: Curve>(
    case: &Expected,
    prepare: bool,
    sign_and_verify: impl Fn(&PrivateKey<C>) -> (Signature, Signature, bool),
) {
    let mut first = None;
    on_each_backend(|_| {
        let Ok(key) = PrivateKey::<C>::from_bytes(&case.d) else { return };
        let public = key.public_key();
        assert_eq!(public.to_compressed()[..], case.point);
        assert_eq!(PublicKey::from_bytes(&case.point).as_ref(), Ok(public));
        let prepared = prepare.then(|| PreparedKey::new(public));
        if let Ok(other) = PrivateKey::<C>::from_bytes(&case.u) {
            let mut shared =
                batch::diffie_hellman(&[(&other, public), (&key, other.public_key())].repeat(2));
            shared.extend(prepared.iter().map(|prepared| other.diffie_hellman(prepared)));
            shared.push(other.diffie_hellman(public));
            assert!(shared.iter().all(|x| x[..] == case.shared));
        }

        let (signature, batched, holds) = sign_and_verify(&key);
        assert_eq!((signature, holds), (*first.get_or_insert(signature), case.holds));
        let mut other_digest = case.digest;
        other_digest[31] ^= 1;
        let mut items = vec![
            ToVerify::digest(public, &case.digest, &signature),
            ToVerify::digest(public, &case.digest, &batched),
            ToVerify::digest(public, &case.digest, &case.signature),
            ToVerify::digest(public, &other_digest, &signature),
        ];
        let mut verdicts = vec![true, true, case.holds, false];
        if let Some(prepared) = &prepared {
            items.push(ToVerify::digest(prepared, &case.digest, &case.signature));
            verdicts.push(case.holds);
        }
        assert_eq!(Vec::from_iter(batch::verify(&items).iter().map(Result::is_ok)), verdicts);
    });
}

fuzz_target!(|input: (u8, u8, [[u8; 32]; 3])| {
    let (curve, flags, numbers) = input;
    macro_rules! run {
        ($curve:ty, $scheme:ident, $peer:ident, $is_sm2:expr) => {{
            let case = expected!($peer, flags, numbers, $is_sm2);
            // A table costs a dozen multiplications, so one input in eight gets one.
            compare::<$curve>(&case, flags >> 5 == 7, |key| {
                let signer = jadeseal::$scheme::SigningKey::new(key);
                let verdict = signer.verifying_key().verify_digest(&case.digest, &case.signature);
                let batched = batch::sign(&[ToSign::digest(&signer, &case.digest); 4]).unwrap();
                (signer.sign_digest_deterministic(&case.digest), batched[3], verdict.is_ok())
            })
        }};
    }
    match curve % 3 {
        0 => run!(Sm2, sm2, sm2, true),
        1 => run!(P256, ecdsa, p256, false),
        _ => run!(Secp256k1, ecdsa, k256, false),
    }
});
