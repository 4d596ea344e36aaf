//! OpenSSL's old way to encrypt a PEM block, under a `DEK-Info` header. It is read and never written.

use super::password::Password;
use crate::asn1::{Node, OCTETS, SEQUENCE};
use crate::cipher::{self, Cipher};
use crate::{Error, oid};
use alloc::vec::Vec;
use md5::{Digest, Md5};
use zeroize::Zeroizing;

/// `block` is what [`pem::Block::decode`](crate::pem::Block::decode) makes of one.
pub(super) fn decrypt(
    block: Node<'_>,
    password: &Password<'_>,
) -> Result<Zeroizing<Vec<u8>>, Error> {
    let read = || {
        let mut fields = block.fields();
        let (cipher, iv) = fields.any().and(fields.take(SEQUENCE))?.algorithm()?;
        Some((cipher, iv?.value, iv?.value.get(..8)?, fields.last(OCTETS)?.value))
    };
    let (dotted, iv, salt, data) = read().ok_or(Error::Malformed("encrypted key"))?;
    let (cipher, is_des) = (Cipher::new(&dotted, iv), dotted == oid::TRIPLE_DES_CBC);
    if !is_des && !cipher.fits(data.len()) {
        return Err(Error::Malformed("encrypted key"));
    }
    // EVP_BytesToKey, with one round of MD5.
    let secret = password.spend(2, data.len())?;
    let mut key = Zeroizing::new([0; 32]);
    for start in [0, 16] {
        let hash = Md5::new_with_prefix(&key[..start]).chain_update(secret).chain_update(salt);
        key[start..start + 16].copy_from_slice(&Zeroizing::new(hash.finalize().0)[..]);
    }
    let plain = match cipher.key_length() {
        Some(length) => cipher.decrypt(&key[..length], data),
        None => {
            cipher::on_copy(data, |data| cipher::decrypt_cbc::<des::TdesEde3>(&key[..24], iv, data))
        }
    };
    plain?.ok_or_else(|| password.refused())
}
