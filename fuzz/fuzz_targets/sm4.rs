//! SM4's modes and SM3 on every back end against RustCrypto's, in any pieces and alignment.
#![no_main]

use jadeseal::aead::{Aead, Payload};
use jadeseal::cipher::consts::{U12, U13, U16};
use jadeseal::cipher::{BlockCipherEncrypt, BlockModeEncrypt, KeyInit, KeyIvInit, StreamCipher};
use jadeseal::sm4::Direction::{self, Decrypt, Encrypt};
use jadeseal::sm4::{Mode, Padding, Sm4, Stream, XtsStandard};
use jadeseal_arch::cpu::on_each_backend;
use libfuzzer_sys::fuzz_target;
use sm4::Sm4 as Peer;

struct Case<'a> {
    keys: [[u8; 16]; 2],
    iv: [u8; 16],
    /// The size of each piece, and the length of the associated data.
    piece: usize,
    data: &'a [u8],
}

impl Case<'_> {
    /// `None` for the XTS of GB/T 17964, which no crate has.
    fn expected(&self, mode: Mode) -> Option<Vec<u8>> {
        let (key, iv, mut data) = (&self.keys[0].into(), &self.iv.into(), self.data.to_vec());
        match mode {
            Mode::Ecb(_) => {
                let (peer, padding) = (Peer::new(key), 16 - data.len() % 16);
                data.extend(vec![padding as u8; padding]);
                data.chunks_mut(16).for_each(|block| peer.encrypt_block(block.try_into().unwrap()));
            }
            Mode::Cbc(_) => {
                let peer = cbc::Encryptor::<Peer>::new(key, iv);
                data = peer.encrypt_padded_vec::<cbc::cipher::block_padding::Pkcs7>(&data);
            }
            Mode::Cfb => cfb_mode::Encryptor::<Peer>::new(key, iv).encrypt(&mut data),
            Mode::Ofb => ofb::Ofb::<Peer>::new(key, iv).apply_keystream(&mut data),
            Mode::Ctr => ctr::Ctr128BE::<Peer>::new(key, iv).apply_keystream(&mut data),
            Mode::Xts(XtsStandard::Ieee) => {
                let peer = xts_mode::Xts128::new(Peer::new(key), Peer::new(&self.keys[1].into()));
                peer.encrypt_sector(&mut data, self.iv.into());
            }
            _ => return None,
        }
        Some(data)
    }

    fn stream(&self, mode: Mode, direction: Direction, input: &[u8]) -> Vec<u8> {
        let key = if let Mode::Xts(_) = mode { self.keys.as_flattened() } else { &self.keys[0] };
        let iv: &[u8] = if let Mode::Ecb(_) = mode { &[] } else { &self.iv };
        let mut stream = Stream::new(mode, direction, key, iv).unwrap();
        let before = vec![0xa5; self.piece % 64];
        let mut output = before.clone();
        input.chunks(self.piece).for_each(|piece| stream.update(piece, &mut output));
        stream.finish(&mut output).unwrap();
        output.strip_prefix(&before[..]).unwrap().to_vec()
    }

    fn plain_mode(&self, mode: Mode) {
        if matches!(mode, Mode::Xts(_)) && (self.data.len() < 16 || self.keys[0] == self.keys[1]) {
            return;
        }
        let mut expected = self.expected(mode);
        on_each_backend(|_| {
            let encrypted = self.stream(mode, Encrypt, self.data);
            assert_eq!(self.stream(mode, Decrypt, &encrypted), self.data);
            assert_eq!(&encrypted, expected.get_or_insert(encrypted.clone()));
        });
    }

    /// An IV of 12 or 16 bytes is GCM's, and one of 13 CCM's.
    fn authenticated<P: Aead + KeyInit>(&self) {
        let iv = &self.iv[..size_of::<jadeseal::aead::Nonce<P>>()];
        let (aad, msg) = self.data.split_at(self.piece % (self.data.len() + 1));
        let peer = P::new_from_slice(&self.keys[0]).unwrap();
        let expected = peer.encrypt(iv.try_into().unwrap(), Payload { msg, aad }).unwrap();
        on_each_backend(|_| {
            let key = Sm4::from_bytes(&self.keys[0]).unwrap();
            // Neighbours on both sides would show a write past either end.
            let whole = [aad, msg, &[0xa5; 64]].concat();
            let mut buffer = whole.clone();
            let data = &mut buffer[aad.len()..self.data.len()];
            let is_ccm = iv.len() == 13;
            let tag = if is_ccm {
                key.ccm().encrypt(iv, aad, data)
            } else {
                key.gcm().encrypt(iv, aad, data)
            };
            let tag = tag.unwrap().to_vec();
            assert_eq!([&data[..], &tag].concat(), expected);
            let mut decrypt = |tag: &[u8]| match is_ccm {
                true => key.ccm().decrypt(iv, aad, data, tag),
                false => key.gcm().decrypt(iv, aad, data, tag),
            };
            let mut forged = tag.clone();
            forged[self.piece % 16] ^= 1;
            assert!(decrypt(&forged).is_err() && decrypt(&tag).is_ok());
            assert_eq!(buffer, whole);
        });
    }

    fn cmac(&self) {
        use cmac::Mac;
        let expected = cmac::Cmac::<Peer>::new(&self.keys[0].into()).chain_update(self.data);
        let expected = expected.finalize().into_bytes();
        on_each_backend(|_| {
            let mut cmac = Sm4::from_bytes(&self.keys[0]).unwrap().cmac();
            self.data.chunks(self.piece).for_each(|piece| cmac.update(piece));
            cmac.verify_tag(&expected).unwrap();
        });
    }

    fn sm3(&self) {
        use sm3::Digest;
        let starts = (0..=self.data.len()).step_by(self.piece).take(20);
        let messages: Vec<_> = starts.map(|start| &self.data[start..]).collect();
        let expected: Vec<[u8; 32]> = messages.iter().map(|m| sm3::Sm3::digest(m).into()).collect();
        on_each_backend(|_| {
            assert_eq!(jadeseal::sm3::hash_each(&messages), expected);
            assert_eq!(jadeseal::sm3::hash(self.data), expected[0]);
        });
    }
}

fuzz_target!(|input: (u8, [[u8; 16]; 2], [u8; 16], u16, &[u8])| {
    let (choice, keys, iv, piece, data) = input;
    let case = Case { keys, iv, piece: 1 + usize::from(piece % 2500), data };
    match choice % 12 {
        0 => case.plain_mode(Mode::Ecb(Padding::Pkcs7)),
        1 => case.plain_mode(Mode::Cbc(Padding::Pkcs7)),
        2 => case.plain_mode(Mode::Cfb),
        3 => case.plain_mode(Mode::Ofb),
        4 => case.plain_mode(Mode::Ctr),
        5 => case.plain_mode(Mode::Xts(XtsStandard::Ieee)),
        6 => case.plain_mode(Mode::Xts(XtsStandard::Gb)),
        7 => case.authenticated::<aes_gcm::AesGcm<Peer, U12>>(),
        8 => case.authenticated::<aes_gcm::AesGcm<Peer, U16>>(),
        9 => case.authenticated::<ccm::Ccm<Peer, U16, U13>>(),
        10 => case.cmac(),
        _ => case.sm3(),
    }
});
