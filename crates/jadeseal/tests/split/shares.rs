//! What a share may be used for, its stored form, and the ciphertexts that it opens.

use jadeseal::sm2::Layout;
use jadeseal::split::{Error, Exchange, Purpose, Role, Seed, Share};

use crate::pair::{Pair, Run, Store, seed};
use crate::support::Scripted;

const PURPOSE: usize = 2;

fn altered(share: &Share, change: impl FnOnce(&mut Vec<u8>)) -> Result<Share, Error> {
    let mut bytes = share.to_bytes();
    change(&mut bytes);
    Share::from_bytes(&bytes)
}

#[test]
fn a_share_serves_only_its_own_side_key_and_purpose() {
    let (mut signing, mut decrypting) = (Pair::new(Purpose::Sign), Pair::new(Purpose::Decrypt));
    let ciphertext = signing.encrypt(b"secret", Layout::Der, 1);
    assert_eq!(signing.decrypting(&ciphertext).unwrap_err(), Error::Purpose(Purpose::Sign));
    assert_eq!(decrypting.signing(b"order").unwrap_err(), Error::Purpose(Purpose::Decrypt));

    let swapped = Pair { client: signing.server.clone(), server: signing.client.clone() };
    assert_eq!(swapped.signing(b"order").unwrap_err(), Error::Role(Role::Server));
    for (server, error) in [
        (signing.client.clone(), Error::Role(Role::Client)),
        (decrypting.server.clone(), Error::OtherKey),
        (Store(None), Error::OtherKey),
    ] {
        assert_eq!(Pair { server, ..signing.clone() }.check_signs(), Err(error));
    }

    // A client can rewrite its own share, so the server keeps the rule too.
    signing.client.0 = altered(signing.client.share(), |bytes| bytes[PURPOSE] = 2).ok();
    let refused = signing.run(signing.decrypting(&ciphertext));
    assert_eq!(refused.err(), Some(Error::Purpose(Purpose::Sign)));
    decrypting.client.0 = altered(decrypting.client.share(), |bytes| bytes[PURPOSE] = 1).ok();
    assert_eq!(decrypting.check_signs(), Err(Error::Purpose(Purpose::Decrypt)));
}

#[test]
fn a_damaged_share_is_refused() {
    let mut pair = Pair::new(Purpose::Sign);
    Run::new(pair.refreshing()).advance(&mut pair, 3).unwrap();
    for share in [pair.client.share(), pair.server.share()] {
        let length = share.to_bytes().len();
        // The epoch and revision lie between, and any value of them can occur.
        for place in (1..4).chain(12..length) {
            let flipped = altered(share, |bytes| bytes[place] ^= 1 << (place % 8));
            assert_eq!(flipped.unwrap_err(), Error::DamagedShare, "byte {place}");
        }
        for other in (0..length + 98).filter(|&other| other != length) {
            let resized = altered(share, |bytes| bytes.resize(other, 0));
            assert_eq!(resized.unwrap_err(), Error::DamagedShare);
        }
        assert_eq!(altered(share, |bytes| bytes[0] = 2).unwrap_err(), Error::Version(2));
    }
}

#[test]
fn a_count_at_its_limit_ends_a_refresh_before_anything_is_stored() {
    let mut pair = Pair::new(Purpose::Sign);
    let last_epoch = altered(pair.client.share(), |bytes| bytes[4..8].fill(255)).unwrap();
    assert_eq!(Exchange::refresh(seed(), &last_epoch).unwrap_err(), Error::Exhausted);
    pair.server.0 = altered(pair.server.share(), |bytes| bytes[8..12].fill(255)).ok();
    assert_eq!(pair.run(pair.refreshing()).err(), Some(Error::Exhausted));
    pair.check_signs().unwrap();
}

#[test]
fn debug_output_has_no_secret() {
    let pair = Pair::new(Purpose::Sign);
    let shown = format!("{:?} {:?}", pair.signing(b"order").unwrap(), seed());
    assert_eq!(shown, "Exchange { operation: Sign, step: 1, .. } Seed { .. }");
    let share = pair.client.share();
    assert_eq!(format!("{share:?}"), format!("Share {{ facts: {:?}, .. }}", share.facts()));
}

#[test]
fn a_dead_random_source_is_reported() {
    for bytes in [vec![], vec![0; 2048], vec![255; 2048]] {
        let seed = Seed::generate_with_rng(&mut Scripted(bytes));
        assert_eq!(seed.unwrap_err(), Error::Core(jadeseal::Error::Entropy));
    }
}

#[test]
fn every_layout_decrypts_and_an_altered_ciphertext_does_not() {
    let mut pair = Pair::new(Purpose::Decrypt);
    for &layout in Layout::ALL {
        let mut ciphertext = pair.encrypt(&[5; 200], layout, 1);
        let run = pair.run(pair.decrypting(&ciphertext)).unwrap();
        assert_eq!(run.client.plaintext().unwrap(), [5; 200]);
        assert!(run.server.unwrap().plaintext().is_none());
        let x = &ciphertext[8..24];
        assert!(!run.delivered[0].windows(16).any(|sent| sent == x));

        *ciphertext.last_mut().unwrap() ^= 1;
        let refused = pair.run(pair.decrypting(&ciphertext)).err();
        assert_eq!(refused, Some(jadeseal::Error::CiphertextMismatch.into()));
    }
    let mut off_curve = pair.encrypt(b"secret", Layout::C1C3C2, 1);
    off_curve[64] ^= 1;
    let refused = pair.decrypting(&off_curve).unwrap_err();
    assert!(matches!(refused, Error::Core(jadeseal::Error::PointNotOnCurve(_))));
    assert_eq!(pair.decrypting(b"").unwrap_err(), jadeseal::Error::CiphertextEncoding.into());
}

#[test]
fn a_bare_c1_that_also_reads_as_compressed_decrypts() {
    let mut pair = Pair::new(Purpose::Decrypt);
    let all = (0_u32..).map(|n| pair.encrypt(&n.to_be_bytes(), Layout::BareC1C2C3, 1));
    let is_ambiguous =
        |bytes: &Vec<u8>| jadeseal::sm2::Ciphertext::parse(bytes, Layout::CompressedC1C3C2).is_ok();
    let (n, ciphertext) = (0_u32..).zip(all).find(|(_, bytes)| is_ambiguous(bytes)).unwrap();
    let layouts = [Layout::CompressedC1C3C2, Layout::BareC1C2C3];
    let run = pair.run(Exchange::decrypt(seed(), pair.client.share(), &ciphertext, &layouts));
    assert_eq!(run.unwrap().client.plaintext().unwrap(), n.to_be_bytes());
}
