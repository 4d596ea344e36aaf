use jadeseal::aead::{Aead, Payload};
use jadeseal::cipher::consts::{U8, U12};
use jadeseal::cipher::{
    Array, BlockCipherDecrypt, BlockCipherEncrypt, KeyInit, KeyIvInit, StreamCipher,
    StreamCipherSeek,
};
use jadeseal::digest::Mac;
use jadeseal::sm4::Direction::Encrypt;
use jadeseal::sm4::{Cmac, Ctr, Ofb, Sm4, Sm4Ccm, Sm4Gcm};

use crate::{Setup, noise};

#[test]
fn the_block_traits_match_ecb() {
    let (setup, plaintext) = (Setup::new("ecb"), noise(0, 16 * 131));
    let (cipher, mut data) = (Sm4::new_from_slice(&setup.key).unwrap(), vec![0; plaintext.len()]);
    let (from, to) =
        (Array::slice_as_chunks(&plaintext).0, Array::slice_as_chunks_mut(&mut data).0);
    cipher.encrypt_blocks_b2b(from, to).unwrap();
    assert_eq!(data, setup.run(Encrypt, &plaintext).unwrap()[..data.len()]);
    let blocks = Array::slice_as_chunks_mut(&mut data).0;
    cipher.decrypt_block(&mut blocks[0]);
    cipher.decrypt_blocks(&mut blocks[1..]);
    assert_eq!(data, plaintext);
}

fn stream_matches<C: KeyIvInit + StreamCipher>(mode: &str) -> C {
    let (setup, plaintext, mut data) = (Setup::new(mode), noise(0, 100), [0; 100]);
    let mut cipher = C::new_from_slices(&setup.key, &setup.iv).unwrap();
    cipher.apply_keystream_b2b(&plaintext, &mut data);
    assert_eq!(data[..], setup.run(Encrypt, &plaintext).unwrap());
    cipher
}

#[test]
fn the_stream_traits_match_ctr_and_ofb() {
    stream_matches::<Ofb>("ofb");
    let mut ctr = stream_matches::<Ctr>("ctr");
    assert_eq!(ctr.current_pos::<u64>(), 100);
    let stream = Setup::new("ctr").run(Encrypt, &[0; 100]).unwrap();
    for position in [0, 16, 37] {
        let mut bytes = [1; 9];
        ctr.seek(position);
        assert_eq!(ctr.current_pos::<usize>(), position);
        ctr.write_keystream(&mut bytes);
        assert_eq!(bytes, stream[position..][..9]);
    }
}

fn aead_matches<A: KeyInit + Aead>(setup: Setup) {
    let (aead, nonce) = (A::new_from_slice(&setup.key).unwrap(), setup.iv[..].try_into().unwrap());
    let (plaintext, aad) = (noise(0, 100), &setup.aad[..]);
    let sealed = aead.encrypt(nonce, Payload { msg: &plaintext, aad }).unwrap();
    assert_eq!(sealed, setup.run(Encrypt, &plaintext).unwrap());
    assert_eq!(aead.decrypt(nonce, Payload { msg: &sealed, aad }), Ok(plaintext));
    assert!(aead.decrypt(nonce, &sealed[..]).is_err());
}

#[test]
fn the_aead_and_mac_traits_match_their_modes() {
    aead_matches::<Sm4Gcm>(Setup::new("gcm"));
    aead_matches::<Sm4Ccm<U12, U8>>(Setup { tag_length: 8, ..Setup::new("ccm") });
    let mut plain = Sm4::from_bytes(&[1; 16]).unwrap().cmac();
    plain.update(b"message");
    let mac = Cmac::new(&[1; 16].into()).chain_update(b"message");
    assert!(mac.verify_slice(&plain.finish()).is_ok());
}
