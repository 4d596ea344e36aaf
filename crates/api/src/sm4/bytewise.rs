//! CFB-8 (NIST SP 800-38A) and OFB-8 (FIPS 81), which spend a block on each byte.

use jadeseal::sm4::{Direction, Sm4};
use zeroize::Zeroizing;

use super::Mode;
use crate::{Error, Result};

#[derive(Clone, Copy)]
enum Feedback {
    Input,
    Output,
    Keystream,
}

#[derive(Clone)]
pub(super) struct Bytewise {
    cipher: Sm4,
    register: Zeroizing<[u8; 16]>,
    feedback: Feedback,
}

impl Bytewise {
    pub(super) fn new(mode: Mode, direction: Direction, key: &[u8], iv: &[u8]) -> Result<Self> {
        let feedback = match (mode, direction) {
            (Mode::Cfb, Direction::Encrypt) => Feedback::Output,
            (Mode::Cfb, Direction::Decrypt) => Feedback::Input,
            (Mode::Ofb, _) => Feedback::Keystream,
            _ => return Err(Error::argument("only CFB and OFB can feed back single bytes")),
        };
        mode.check_iv(iv.len())?;
        let register = Zeroizing::new(std::array::from_fn(|i| iv[i]));
        Ok(Self { cipher: Sm4::from_bytes(key)?, register, feedback })
    }

    pub(super) fn apply(&mut self, data: &mut [u8]) -> Result<()> {
        for byte in data {
            let mut keystream = self.register.clone();
            self.cipher.ecb(Direction::Encrypt, &mut *keystream)?;
            self.register.copy_within(1.., 0);
            self.register[15] = match self.feedback {
                Feedback::Input => *byte,
                Feedback::Output => *byte ^ keystream[0],
                Feedback::Keystream => keystream[0],
            };
            *byte ^= keystream[0];
        }
        Ok(())
    }
}

impl std::fmt::Debug for Bytewise {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Bytewise").finish_non_exhaustive()
    }
}
