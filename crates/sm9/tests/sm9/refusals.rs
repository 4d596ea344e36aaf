use jadeseal_sm9::exchange::{Initiator, Responder};
use jadeseal_sm9::*;

use crate::support::*;

const P: &str = "b640000002a3a6f1d603ab4ff58ec74521f2934b1a7aeedbe56f9b27e351457d";
const N: &str = "b640000002a3a6f1d603ab4ff58ec74449f2934b18ea8beee56ee19cd69ecf25";

fn from_hex(digits: &str) -> [u8; 32] {
    hex::decode(digits).unwrap().try_into().unwrap()
}

fn small(number: u16) -> [u8; 32] {
    from_hex(&format!("{number:064x}"))
}

fn flipped(bytes: &[u8], place: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[place] ^= 1;
    bytes
}

#[test]
fn identities_are_neither_empty_nor_overlong() {
    assert_eq!(Identity::new(b""), Err(Error::EmptyIdentity));
    assert_eq!(Identity::new(&[0; 8192]), Err(Error::IdentityTooLong));
    assert!(Identity::new(&[0; 8191]).is_ok());
}

#[test]
fn master_keys_are_in_range() {
    for number in [[0; 32], from_hex(N), [0xff; 32]] {
        assert_eq!(SigningMasterKey::from_bytes(&number).unwrap_err(), Error::MasterKeyRange);
        assert_eq!(EncryptionMasterKey::from_bytes(&number).unwrap_err(), Error::MasterKeyRange);
    }
    let rng = &mut Scripted(vec![from_hex(N), small(5), [9; 32]]);
    assert_eq!(*SigningMasterKey::generate_with_rng(rng).unwrap().to_bytes(), [9; 32]);
    let dead = SigningMasterKey::generate_with_rng(&mut Scripted(vec![[0; 32]]));
    assert_eq!(dead.unwrap_err(), Error::Core(jadeseal::Error::Entropy));
}

#[test]
fn an_identity_whose_hash_cancels_the_master_key_gets_nothing() {
    // n less the example's H1 of "Alice" with hid 1.
    let cancelling = from_hex("8b73b973c97cf634238d2cb5f667e6bf6b55a5bd5c6d2c2fa3eeb9e66f189f7a");
    let issued = SigningMasterKey::from_bytes(&cancelling).unwrap().issue(id(b"Alice"));
    assert_eq!(issued.unwrap_err(), Error::IdentityHasNoKey);
    let master = EncryptionMasterKey::from_bytes(&cancelling).unwrap();
    let sent = master.public_key().encapsulate(id(b"Alice").with_hid(1), &mut [0; 16]);
    assert_eq!(sent, Err(Error::IdentityHasNoKey));
}

#[test]
fn points_of_g2_are_on_the_twist_and_in_the_subgroup() {
    let key = bobs_key();
    let read = |bytes: &[u8]| {
        let as_user = DecryptionKey::from_bytes(bytes, key.master_public_key()).unwrap_err();
        [SigningMasterPublicKey::from_bytes(bytes).unwrap_err(), as_user]
    };
    let places = [Place::MasterPublicKey, Place::UserKey];
    for case in &rows("sm9-outside-g2") {
        assert_eq!(read(&field(case, "point")), places.map(Error::PointNotInSubgroup));
    }
    for bytes in [flipped(&*key.to_bytes(), 128), vec![0; 128], vec![0xff; 128]] {
        assert_eq!(read(&bytes), places.map(Error::PointNotOnCurve));
    }
    for bytes in [&flipped(&*key.to_bytes(), 0), &key.to_bytes()[..65], &[]] {
        assert_eq!(read(bytes), places.map(Error::PointEncoding));
    }
}

#[test]
fn points_of_g1_are_on_the_curve_with_coordinates_below_the_prime() {
    // (-1, 2) is on the curve. With p added to y, it is the same point modulo p.
    let x = from_hex(&P.replace("457d", "457c"));
    assert!(EncryptionMasterPublicKey::from_bytes(&[x, small(2)].concat()).is_ok());
    let (key, signer) = (bobs_key(), SigningMasterKey::from_bytes(&[7; 32]).unwrap());
    for point in [[x, from_hex(&P.replace("457d", "457f"))], [x, small(3)], [[0; 32]; 2]] {
        let (point, bob) = ([&[4], point.as_flattened()].concat(), id(b"Bob"));
        let signature = Signature::from_bytes(&[&small(1), &point[..]].concat()).unwrap();
        let refusals = [
            (EncryptionMasterPublicKey::from_bytes(&point).err(), Place::MasterPublicKey),
            (SigningKey::from_bytes(&point, signer.public_key()).err(), Place::UserKey),
            (signer.public_key().verify(bob, b"", &signature).err(), Place::Signature),
            (key.decapsulate(bob, &point, &mut [0; 16]).err(), Place::Ciphertext),
            (key.decrypt(bob, &[&point[1..], &[1; 40]].concat(), None).err(), Place::Ciphertext),
            (
                Responder::new(&key, bob, bob).unwrap().respond(&point, &mut [0]).err(),
                Place::Exchange,
            ),
        ];
        for (refusal, place) in refusals {
            assert_eq!(refusal, Some(Error::PointNotOnCurve(place)));
        }
    }
}

#[test]
fn a_signature_holds_for_one_identity_and_message() {
    let (master, alice) = (SigningMasterKey::generate().unwrap(), id(b"Alice"));
    let (key, public) = (master.issue(alice).unwrap(), master.public_key());
    let mut pieces = Message::new();
    pieces.update(b"or");
    pieces.update(b"der");
    let signature = Signature::from_der(&key.sign(pieces).unwrap().to_der()).unwrap();
    public.verify(alice, b"order", &signature).unwrap();
    for (identity, message) in
        [(alice, "older"), (id(b"alice"), "order"), (alice.with_hid(2), "order")]
    {
        assert_eq!(public.verify(identity, message, &signature), Err(Error::SignatureMismatch));
    }
    for h in [[0; 32], from_hex(N)] {
        let forged = Signature::from_bytes(&[&h, &signature.to_bytes()[32..]].concat()).unwrap();
        assert_eq!(public.verify(alice, b"order", &forged), Err(Error::SignatureRange));
    }
    let der = signature.to_der();
    for bytes in [&der[..103], &[&der[..], &[0]].concat(), &flipped(&der, 38)] {
        assert_eq!(Signature::from_der(bytes), Err(Error::SignatureEncoding));
    }
}

#[test]
fn a_signature_whose_point_cancels_in_verification_is_only_false() {
    // With h = n - 1 and S = P1, one of the points to pair is infinity.
    let p1 = EncryptionMasterKey::from_bytes(&small(1)).unwrap().public_key().to_bytes();
    let forged = Signature::from_bytes(&[&from_hex(&N.replace("cf25", "cf24")), &p1[..]].concat());
    let master = SigningMasterKey::generate().unwrap();
    let verdict = master.public_key().verify(id(b"Alice"), b"", &forged.unwrap());
    assert_eq!(verdict, Err(Error::SignatureMismatch));
}

#[test]
fn a_key_knows_whether_it_is_an_identitys() {
    let (signing, decryption) =
        (SigningMasterKey::generate().unwrap().issue(id(b"Bob")), bobs_key());
    let signing = signing.unwrap();
    let check = |identity| [signing.check_identity(identity), decryption.check_identity(identity)];
    assert_eq!(check(id(b"Bob")), [Ok(()); 2]);
    assert_eq!(check(id(b"bob")), [Err(Error::IdentityMismatch); 2]);
    assert_eq!(check(id(b"Bob").with_hid(2)), [Err(Error::IdentityMismatch); 2]);
}

#[test]
fn an_altered_ciphertext_gives_nothing() {
    use Cipher::*;
    let (key, bob, message) = (bobs_key(), id(b"Bob"), [5; 20]);
    for cipher in [Xor, Sm4Ecb, Sm4Cbc, Sm4Ofb, Sm4Cfb] {
        for layout in [Layout::Der, Layout::Raw, Layout::Gmssl] {
            let sealed = key.master_public_key().encrypt(bob, &message, cipher, layout).unwrap();
            let open = |identity, bytes: &[u8]| key.decrypt(identity, bytes, Some(cipher));
            assert_eq!(*open(bob, &sealed).unwrap(), message);
            assert_eq!(open(id(b"Eve"), &sealed), Err(Error::CiphertextMismatch));
            for place in [80, sealed.len() - 1] {
                assert_eq!(open(bob, &flipped(&sealed, place)), Err(Error::CiphertextMismatch));
            }
            assert!(
                (0..sealed.len()).step_by(7).all(|length| open(bob, &sealed[..length]).is_err())
            );
        }
    }
    let public = key.master_public_key();
    let sealed = public.encrypt(bob, &message, Sm4Ofb, Layout::Der).unwrap();
    assert_eq!(key.decrypt(bob, &sealed, Some(Sm4Cfb)), Err(Error::OtherCipher(Sm4Ofb)));
    assert_eq!(key.decrypt(bob, &sealed[..sealed.len() - 1], None), Err(Error::CiphertextEncoding));
    assert_eq!(public.encrypt(bob, b"", Xor, Layout::Der), Err(Error::EmptyPlaintext));
    assert_eq!(public.encapsulate(bob, &mut []), Err(Error::EmptyKey));
}

#[test]
fn the_curve_decides_whether_c1_has_a_prefix_and_a_zero_key_is_redrawn() {
    let (key, bob) = (bobs_key(), id(b"Bob"));
    let (mut starts_with_04, mut redrawn) = (0, 0);
    for r in 1..600 {
        let rng = &mut Scripted(vec![small(r), small(1)]);
        let sealed =
            key.master_public_key().encrypt_with_rng(bob, b"m", Cipher::Xor, Layout::Raw, rng);
        let sealed = sealed.unwrap();
        assert_ne!(sealed[96], b'm');
        let first_draw = key.master_public_key().encapsulate_with_rng(
            bob,
            &mut [0; 9],
            &mut Scripted(vec![small(r)]),
        );
        redrawn += usize::from(first_draw.unwrap()[1..] != sealed[..64]);
        if sealed[0] == 4 {
            starts_with_04 += 1;
            for form in [sealed.clone(), [&[4], &sealed[..]].concat()] {
                assert_eq!(*key.decrypt(bob, &form, None).unwrap(), b"m");
            }
        }
    }
    assert!(starts_with_04 > 0 && redrawn > 0, "{starts_with_04} {redrawn}");
}

#[test]
fn an_exchange_with_the_wrong_peer_fails_at_its_confirmation() {
    let master = EncryptionMasterKey::generate().unwrap();
    let [a, b, e] = [id(b"Alice"), id(b"Bob"), id(b"Eve")];
    let alice = Initiator::new(&master.issue(a).unwrap(), a, b).unwrap();
    let eve = Responder::new(&master.issue(e).unwrap(), b, a).unwrap();
    let (point, mut key) = (eve.point(), [0; 16]);
    let eve = eve.respond(&alice.point(), &mut [0; 16]).unwrap();
    assert_eq!(alice.finish(&point, &eve.confirmation(), &mut key), Err(Error::ExchangeFailed));
    assert_eq!(key, [0; 16]);
    let reflected = eve.confirmation();
    assert_eq!(eve.confirm(&reflected), Err(Error::ExchangeFailed));
}
