//! SM2 encryption.

use jadeseal::curve::Sm2;
use jadeseal::sm2::{self, Layout};
use jadeseal_pki::limits::SizeLimit;
use zeroize::Zeroizing;

use crate::{Decrypter, Error, PrivateKey, PublicKey, Result};

impl PublicKey {
    /// The most bytes that [`encrypt`](Self::encrypt) gives for a message of this length. It refuses
    /// a key on another curve and a length past the limit.
    pub fn encrypted_length(&self, length: usize, layout: Layout) -> Result<usize> {
        SizeLimit::Plaintext.check(length as u64)?;
        self.on::<Sm2>().map(|_| length + overhead(layout))
    }

    /// Encrypts a message of 1 byte to 256 MiB to an SM2 key.
    pub fn encrypt(&self, message: &[u8], layout: Layout) -> Result<Vec<u8>> {
        SizeLimit::Plaintext.check(message.len() as u64)?;
        let key = self.on::<Sm2>()?;
        // Another crate in the build may have turned on the core's `empty-plaintext`.
        if message.is_empty() {
            return Err(jadeseal::Error::EmptyPlaintext.into());
        }
        Ok(sm2::encrypt(&key, message, layout)?)
    }
}

impl PrivateKey {
    /// Decrypts a ciphertext in the first of these layouts that C3 confirms. A wrong guess costs a
    /// pass over the message, so put the likeliest first; [`Layout::ALL`] is every one.
    pub fn decrypt(&self, ciphertext: &[u8], layouts: &[Layout]) -> Result<Zeroizing<Vec<u8>>> {
        SizeLimit::Ciphertext.check(ciphertext.len() as u64)?;
        let plaintext = sm2::decrypt_as(self.sm2()?, ciphertext, layouts);
        plaintext.map(Zeroizing::new).map_err(Error::about_ciphertext)
    }
}

/// [`PrivateKey::decrypt`] for a key that may be held elsewhere.
pub fn decrypt_with(
    key: &dyn Decrypter,
    ciphertext: &[u8],
    layouts: &[Layout],
) -> Result<Zeroizing<Vec<u8>>> {
    SizeLimit::Ciphertext.check(ciphertext.len() as u64)?;
    key.decrypt_as(ciphertext, layouts).map_err(|error| match error {
        jadeseal_pki::Error::Core(error) => Error::about_ciphertext(error),
        other => other.into(),
    })
}

/// The layouts to try when a caller may have pinned one.
pub fn layouts(pinned: &Option<Layout>) -> &[Layout] {
    if pinned.is_some() { pinned.as_slice() } else { Layout::ALL }
}

/// The most bytes that encryption in this layout adds. Only DER may add fewer.
pub fn overhead(layout: Layout) -> usize {
    match layout {
        Layout::C1C3C2 | Layout::C1C2C3 => 97,
        Layout::BareC1C3C2 | Layout::BareC1C2C3 => 96,
        Layout::CompressedC1C3C2 | Layout::CompressedC1C2C3 => 65,
        _ => SizeLimit::Ciphertext.bytes() - SizeLimit::Plaintext.bytes(),
    }
}
