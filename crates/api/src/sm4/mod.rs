//! SM4 in a mode chosen at run time. Choose GCM unless a protocol dictates another.

mod aead;
mod bytewise;
mod key_file;
mod mode;
mod stream;
mod wrap;

pub use aead::{Aead, AeadStream, Record};
pub use jadeseal::sm4::{Direction, Tag, pkcs7};
pub use key_file::read_key;
pub use mode::Mode;
pub use stream::{InPlace, Stream};
pub use wrap::KeyWrap;

use crate::{Error, Result, memory};

/// Encrypts or decrypts a whole message in any mode. With GCM and CCM, a tag of 16 bytes follows the
/// ciphertext; the other modes refuse `aad`.
pub fn apply(
    mode: Mode,
    direction: Direction,
    key: &[u8],
    iv: &[u8],
    aad: &[u8],
    data: &[u8],
) -> Result<Vec<u8>> {
    if mode.has_tag() {
        let aead = Aead::new(mode, key, 16)?;
        return match direction {
            Direction::Encrypt => aead.encrypt(iv, aad, data),
            Direction::Decrypt => aead.decrypt(iv, aad, data),
        };
    }
    if !aad.is_empty() {
        return Err(Error::argument("this mode authenticates nothing, so it takes no AAD"));
    }
    let mut stream = Stream::new(mode, direction, key, iv)?;
    let mut output =
        zeroize::Zeroizing::new(memory::with_room(data.len() + 2 * Stream::MOST_HELD)?);
    stream.update(data, &mut output)?;
    stream.finish(&mut output)?;
    Ok(std::mem::take(&mut output))
}
