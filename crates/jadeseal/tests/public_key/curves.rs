use jadeseal::curve::{Curve, CurveId, P256, Secp256k1, Sm2};
use jadeseal::{AsPublicKey, Error, PreparedKey, PrivateKey, PublicKey};
use jadeseal_arch::cpu::on_each_backend;

use crate::support::{Scripted, seeded_key, vectors};

fn multiples_match_the_model<C: Curve>() {
    let rows = vectors(&format!("{}-multiply", C::ID.name()));
    on_each_backend(|_| {
        let prepared: Vec<_> =
            rows[..4].iter().map(|row| PreparedKey::new(&row.public::<C>("peer"))).collect();
        for (row, prepared) in rows.iter().zip(prepared.iter().cycle()) {
            let (key, peer) = (row.private::<C>("d"), row.public("peer"));
            assert_eq!(key.public_key().to_uncompressed(), row.array("public"), "{}", row.0);
            assert_eq!(*key.diffie_hellman(&peer), row.array("shared"), "{}", row.0);
            assert_eq!(prepared.as_public_key(), peer);
            assert_eq!(*key.diffie_hellman(prepared), row.array("shared"), "{}", row.0);
            for point in [*key.public_key(), peer] {
                assert_eq!(PublicKey::from_bytes(&point.to_compressed()), Ok(point));
                assert_eq!(PublicKey::from_bytes(&point.to_uncompressed()[1..]), Ok(point));
            }
        }
    });
}

fn bad_keys_are_refused<C: Curve>() {
    let parameters = C::ID.parameters();
    let mut largest = parameters.n;
    largest[31] -= 1;
    for number in [[0; 32], parameters.n, [0xff; 32]] {
        assert_eq!(PrivateKey::<C>::from_bytes(&number).err(), Some(Error::PrivateKeyRange));
    }
    assert_eq!(PrivateKey::<C>::from_bytes(&largest).is_err(), C::ID == CurveId::Sm2);

    let read = |parts: &[&[u8]]| PublicKey::<C>::from_bytes(&parts.concat()).err();
    let (x, y, off_curve) = (&parameters.gx, &parameters.gy, Some(Error::PointNotOnCurve(C::ID)));
    assert_eq!(read(&[x, y]), None);
    assert_eq!(read(&[y, x]), off_curve);
    assert_eq!(read(&[&[0; 64]]), off_curve);
    // x = p would alias x = 0, which is on SM2 and P-256.
    assert_eq!(read(&[&[2], &parameters.p]), off_curve);
    assert!((1..20).any(|small| read(&[&[2], &[0; 31], &[small]]) == off_curve));
    for parts in [&[&[][..]][..], &[&[0]], &[x], &[&[4], x], &[&[6], x, y], &[&[4, 4], x, y]] {
        assert_eq!(read(parts), Some(Error::PointEncoding));
    }
}

#[test]
fn sm2() {
    multiples_match_the_model::<Sm2>();
    bad_keys_are_refused::<Sm2>();
}

#[test]
fn p256() {
    multiples_match_the_model::<P256>();
    bad_keys_are_refused::<P256>();
}

#[test]
fn secp256k1() {
    multiples_match_the_model::<Secp256k1>();
    bad_keys_are_refused::<Secp256k1>();
}

#[test]
fn generation_redraws_and_fails_without_entropy() {
    let generate = |bytes| {
        PrivateKey::<Sm2>::generate_with_rng(&mut Scripted(bytes)).map(|key| *key.to_bytes())
    };
    assert_eq!(generate([[0; 32], [0xff; 32], [7; 32]].concat()), Ok([7; 32]));
    assert_eq!(generate(Vec::new()), Err(Error::Entropy));
    assert_eq!(generate(vec![0; 1 << 16]), Err(Error::Entropy));
}

#[test]
fn debug_hides_the_secret() {
    let key = seeded_key::<Sm2>(1);
    let shown = format!("{key:?}");
    assert_eq!(shown, format!("PrivateKey {{ public: {:?}, .. }}", key.public_key()));
}
