//! Takes the padding and MAC off a decrypted TLS or TLCP record. The padding's length, and whether
//! it is right, stay secret: libssl goes on to check the MAC in constant time.

use jadeseal::zeroize::Zeroizing;
use jadeseal_arch::ct::Mask;

use crate::failure::{Reason, Result};

const TLCP: usize = 0x0101;
const TLS_1_0: usize = 0x0301;
const TLS_1_1: usize = 0x0302;
const TLS_1_2: usize = 0x0303;
const DTLS_1_0: usize = 0xfeff;
const DTLS_1_2: usize = 0xfefd;

const MAX_MAC: usize = 64;
/// With its length byte.
const MAX_PADDING: usize = 256;

#[derive(Clone, Default)]
pub struct Records {
    /// The length of the IV that starts each record, once a version is set.
    explicit_iv: Option<usize>,
    mac: Zeroizing<Vec<u8>>,
    /// Random bytes that stand for the MAC of a record with bad padding, so that its check fails.
    decoy: Zeroizing<Vec<u8>>,
}

/// For numbers below 2^63.
fn less(a: u64, b: u64) -> Mask {
    Mask::from_low_bit(a.wrapping_sub(b) >> 63)
}

fn select(condition: Mask, yes: u8, no: u8) -> u8 {
    no ^ (condition.word() as u8 & (yes ^ no))
}

impl Records {
    pub fn are_in_use(&self) -> bool {
        self.explicit_iv.is_some()
    }

    pub fn set_version(&mut self, version: usize) -> Result {
        self.explicit_iv = match version {
            0 => None,
            TLS_1_0 => Some(0),
            TLCP | TLS_1_1 | TLS_1_2 | DTLS_1_0 | DTLS_1_2 => Some(16),
            _ => return Err(Reason::NotSupported.because("that TLS version has no SM4-CBC")),
        };
        Ok(())
    }

    pub fn set_mac_length(&mut self, length: usize) -> Result {
        Reason::Data.unless(length <= MAX_MAC, "a record's MAC has at most 64 bytes")?;
        (self.mac, self.decoy) = (vec![0; length].into(), vec![0; length].into());
        Ok(getrandom::fill(&mut self.decoy)?)
    }

    /// The MAC of the last record opened.
    pub fn mac(&self) -> &[u8] {
        &self.mac
    }

    /// The length of the content, which follows the explicit IV.
    pub fn open(&mut self, record: &[u8]) -> Result<usize> {
        let body = record.get(self.explicit_iv.unwrap_or(0)..).unwrap_or_default();
        Reason::CipherFailed.unless(body.len() > self.mac.len(), "the record is too short")?;
        let unsigned = (body.len() - self.mac.len()) as u64;

        let count = u64::from(body[body.len() - 1]);
        let mut wrong = 0;
        for (distance, &byte) in (0..MAX_PADDING as u64).zip(body.iter().rev()) {
            wrong |= !less(count, distance).word() & (u64::from(byte) ^ count);
        }
        let sound = less(count, unsigned) & Mask::from_zero(wrong);

        if self.mac.is_empty() {
            // With encrypt-then-MAC the record is already authentic, so its padding is no secret.
            Reason::CipherFailed.unless(sound.declassify(), "the record's padding is wrong")?;
        }
        self.extract_mac(&body[..body.len() - 1], count, sound);
        Ok(unsigned.wrapping_sub(sound.word() & count.wrapping_add(1)) as usize)
    }

    /// The MAC ends `count` bytes before the end of `data`. A shift for each bit of the count
    /// brings it to the end of a window, with no address that depends on it.
    fn extract_mac(&mut self, data: &[u8], count: u64, sound: Mask) {
        const WINDOW: usize = MAX_MAC + MAX_PADDING;
        let mut window = Zeroizing::new([0; WINDOW]);
        let shown = data.len().min(WINDOW);
        window[WINDOW - shown..].copy_from_slice(&data[data.len() - shown..]);
        for bit in 0..8 {
            let (shifts, before) = (Mask::from_low_bit(count >> bit), window.clone());
            for (byte, &earlier) in window[1 << bit..].iter_mut().zip(&*before) {
                *byte = select(shifts, earlier, *byte);
            }
        }
        let found = &window[WINDOW - self.mac.len()..];
        for ((byte, &found), &decoy) in self.mac.iter_mut().zip(found).zip(&*self.decoy) {
            *byte = select(sound, found, decoy);
        }
    }
}
