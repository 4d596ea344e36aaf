//! SM4's modes against published values, the model, each other and bad input.

mod agreement;
mod known_answers;
mod refusals;
#[allow(dead_code)]
#[path = "../public_key/support.rs"]
mod support;
mod traits;

use jadeseal::Result;
use jadeseal::sm4::{Direction, Mode, Padding, Sm4, Stream, XtsStandard};

/// Everything about a message but its data. A tag follows its ciphertext.
#[derive(Clone)]
struct Setup {
    mode: String,
    key: Vec<u8>,
    iv: Vec<u8>,
    aad: Vec<u8>,
    padding: Padding,
    tag_length: usize,
}

fn noise(seed: u8, length: usize) -> Vec<u8> {
    support::Scripted::seeded(seed, length).0
}

impl Setup {
    fn new(mode: &str) -> Self {
        let (key, iv) = match mode {
            "ecb" => (16, 0),
            "gcm" | "ccm" => (16, 12),
            "xts" | "xts-gb" => (32, 16),
            _ => (16, 16),
        };
        let (key, iv, aad) = (noise(1, key), noise(2, iv), noise(3, 21));
        Self { mode: mode.into(), key, iv, aad, padding: Padding::Pkcs7, tag_length: 16 }
    }

    fn run(&self, direction: Direction, input: &[u8]) -> Result<Vec<u8>> {
        if !["gcm", "ccm"].contains(&&*self.mode) {
            return self.in_pieces(direction, input, usize::MAX);
        }
        let (key, iv, aad) = (Sm4::from_bytes(&self.key)?, &self.iv, &self.aad);
        let (gcm, ccm) = (
            key.gcm().with_tag_length(self.tag_length),
            key.ccm().with_tag_length(self.tag_length),
        );
        let (mut data, tag) = self.split_tag(direction, input);
        let given = data.clone();
        let result = match (&*self.mode, direction) {
            ("gcm", Direction::Encrypt) => {
                gcm?.encrypt(iv, aad, &mut data).map(|t| data.extend(&*t))
            }
            (_, Direction::Encrypt) => ccm?.encrypt(iv, aad, &mut data).map(|t| data.extend(&*t)),
            ("gcm", Direction::Decrypt) => gcm?.decrypt(iv, aad, &mut data, tag),
            (_, Direction::Decrypt) => ccm?.decrypt(iv, aad, &mut data, tag),
        };
        assert!(result.is_ok() || data == given, "a failure must leave the data alone");
        result.map(|()| data)
    }

    fn split_tag<'a>(&self, direction: Direction, input: &'a [u8]) -> (Vec<u8>, &'a [u8]) {
        let tag_length = if direction == Direction::Decrypt { self.tag_length } else { 0 };
        let (data, tag) = input.split_at(input.len() - tag_length);
        (data.to_vec(), tag)
    }

    /// Feeds the streaming interface `size` bytes at a time, after a first piece of none.
    fn in_pieces(&self, direction: Direction, input: &[u8], size: usize) -> Result<Vec<u8>> {
        let mode = match &*self.mode {
            "ecb" => Mode::Ecb(self.padding),
            "cbc" => Mode::Cbc(self.padding),
            "cfb" => Mode::Cfb,
            "ofb" => Mode::Ofb,
            "ctr" => Mode::Ctr,
            "xts" => Mode::Xts(XtsStandard::Ieee),
            "xts-gb" => Mode::Xts(XtsStandard::Gb),
            _ => return self.aead_in_pieces(direction, input, size),
        };
        let mut stream = Stream::new(mode, direction, &self.key, &self.iv)?;
        // The output starts at every alignment in turn.
        let offset = input.len() % 67;
        let mut output = vec![0; offset];
        for piece in [&[][..]].into_iter().chain(input.chunks(size)) {
            let expected = output.len() + stream.update_length(piece.len());
            stream.update(piece, &mut output);
            assert_eq!(output.len(), expected);
        }
        stream.finish(&mut output)?;
        Ok(output.split_off(offset))
    }

    fn aead_in_pieces(&self, direction: Direction, input: &[u8], size: usize) -> Result<Vec<u8>> {
        let (key, iv, aad) = (Sm4::from_bytes(&self.key)?, &self.iv, &self.aad);
        let (gcm, ccm) = (
            key.gcm().with_tag_length(self.tag_length),
            key.ccm().with_tag_length(self.tag_length),
        );
        let (mut data, tag) = self.split_tag(direction, input);
        let length = data.len() as u64;
        let mut pieces = Some(&mut [][..]).into_iter().chain(data.chunks_mut(size));
        match (&*self.mode, direction) {
            ("gcm", Direction::Encrypt) => {
                let mut stream = gcm?.encryptor(iv)?;
                aad.chunks(size).try_for_each(|piece| stream.add_aad(piece))?;
                pieces.try_for_each(|piece| stream.apply(piece))?;
                data.extend(&*stream.finish());
            }
            ("gcm", Direction::Decrypt) => {
                let mut stream = gcm?.decryptor(iv)?;
                aad.chunks(size).try_for_each(|piece| stream.add_aad(piece))?;
                pieces.try_for_each(|piece| stream.apply_unverified(piece))?;
                stream.finish(tag)?;
            }
            (_, Direction::Encrypt) => {
                let mut stream = ccm?.encryptor(iv, aad, length)?;
                pieces.try_for_each(|piece| stream.apply(piece))?;
                data.extend(&*stream.finish()?);
            }
            (_, Direction::Decrypt) => {
                let mut stream = ccm?.decryptor(iv, aad, length)?;
                pieces.try_for_each(|piece| stream.apply_unverified(piece))?;
                stream.finish(tag)?;
            }
        }
        Ok(data)
    }
}
