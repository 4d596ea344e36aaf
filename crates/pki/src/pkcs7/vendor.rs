//! Delivered keys in the forms that are not standard ASN.1: CFCA's text, and SKF's blob.

use super::enveloped::not_opened;
use crate::asn1::{INTEGER, Node, OCTETS, SEQUENCE};
use crate::decrypter::open_entry;
use crate::keyfile::token;
use crate::limits::SizeLimit;
use crate::{AnyPrivateKey, AnyPublicKey, Decrypter, Error, saved, text};
use alloc::{format, vec::Vec};
use jadeseal::curve::CurveId;
use jadeseal::sm4::{Direction, Sm4};
use zeroize::Zeroizing;

/// Either is a few hundred bytes, in a buffer of a few thousand at most.
const LONGEST: usize = 64 << 10;
const SM4_ECB: u32 = 0x401;

pub(crate) enum Delivery {
    /// An SM2 ciphertext of x, y and the private number.
    Cfca(Vec<u8>),
    /// GM/T 0016's ENVELOPEDKEYBLOB.
    Skf { cipher: u32, number: [u8; 64], point: [u8; 64], encrypted_key: Vec<u8> },
}

/// Base64 of DER, perhaps after a header of 80 digits, and perhaps with commas for line ends.
fn cfca_text(saved: &[u8]) -> Option<Zeroizing<Vec<u8>>> {
    // `inspect` passes private keys through here, so nothing branches on a digit.
    let mut squeezed = text::squeeze(&text::to_string(saved).ok()?).ok()?;
    squeezed.retain(|&byte| text::count(&[byte], [b",,"]) == 0);
    let header = squeezed.split_at_checked(80).filter(|it| text::count(it.0, [b"09"]) == 80);
    text::read_base64(header.map_or(&squeezed, |(_, body)| body)).ok()
}

impl Delivery {
    pub(crate) fn recognise(saved: &[u8]) -> Option<Self> {
        if saved.len() > LONGEST {
            return None;
        }
        let plain = saved::documents(saved, SizeLimit::File).ok().filter(|all| all.len() == 1);
        let found = plain.and_then(|all| Self::cfca(&all[0]).or_else(|| Self::skf(&all[0])));
        found.or_else(|| Self::cfca(&cfca_text(saved)?))
    }

    fn cfca(der: &[u8]) -> Option<Self> {
        // By length first, so that nothing branches on a private number.
        let mut fields = Node::whole(der.get(..).filter(|_| der.len() > 192)?, SEQUENCE)?.fields();
        fields.take(INTEGER).filter(|version| version.value == [1])?;
        Some(Self::Cfca(fields.last(OCTETS)?.value.to_vec()))
    }

    fn skf(mut blob: &[u8]) -> Option<Self> {
        let rest = &mut blob;
        let word =
            |rest: &mut &[u8]| Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?));
        if rest.len() < 388 {
            return None;
        }
        let (1, cipher, 256) = (word(rest)?, word(rest)?, word(rest)?) else { return None };
        let number = rest.split_off(..64)?.try_into().ok()?;
        let point = token::point(rest.split_off(..132)?)?;
        let (c1, c3) = (token::coordinates(rest.split_off(..128)?)?, rest.split_off(..32)?);
        let length = word(rest)? as usize;
        let encrypted_key = [&[4], &c1[..], c3, rest.split_off(..length)?].concat();
        Some(Self::Skf { cipher, number, point, encrypted_key })
    }

    pub(super) fn open(&self, holder: &dyn Decrypter) -> Result<AnyPrivateKey, Error> {
        let decrypt = |ciphertext| open_entry(holder, ciphertext)?.ok_or_else(not_opened);
        let matching = |point: &[u8], number: &[u8; 32]| {
            let key = AnyPrivateKey::from_bytes(CurveId::Sm2, number).ok()?;
            (AnyPublicKey::from_bytes(CurveId::Sm2, point) == Ok(key.public_key())).then_some(key)
        };
        match self {
            Self::Cfca(ciphertext) => {
                let plain = decrypt(ciphertext)?;
                let (point, number) = plain.split_last_chunk().ok_or(Error::KeyMismatch)?;
                matching(point, number).ok_or(Error::KeyMismatch)
            }
            Self::Skf { cipher: SM4_ECB, number, point, encrypted_key } => {
                let sm4 = Sm4::from_bytes(&decrypt(encrypted_key)?).map_err(|_| not_opened())?;
                let mut plain = Zeroizing::new(*number);
                sm4.ecb(Direction::Decrypt, &mut plain[..])?;
                // Writers differ on which half holds the number, and on whether the other is encrypted.
                let mut halves = plain.as_chunks().0.iter().rev();
                halves.find_map(|half| matching(point, half)).ok_or_else(not_opened)
            }
            Self::Skf { cipher, .. } => {
                Err(Error::Unsupported(format!("SKF's cipher {cipher:#x}")))
            }
        }
    }
}
