//! Keys, signatures and SM2 ciphertexts, from binary, hex or base64 into another form.

use std::borrow::Cow;

use jadeseal::sm2::{Ciphertext, Layout};
use jadeseal_pki::{KeyOptions, SignatureFormat, Warning, read_ciphertext, read_signature, repair};

use crate::{Error, Kind, PrivateKey, PublicKey, Result, Scheme};

/// Whichever kind of key a file holds.
#[derive(Clone, Debug)]
pub enum Key {
    /// A private key.
    Private(PrivateKey),
    /// A public key, perhaps from a certificate.
    Public(PublicKey),
}

/// Reads a key of either kind, to be exported in another format.
pub fn key(saved: &[u8], options: KeyOptions<'_>) -> Result<(Key, Vec<Warning>)> {
    let (key, warnings) = jadeseal_pki::Key::read(saved, options).map_err(Error::about_key)?;
    let key = match key {
        jadeseal_pki::Key::Private(key) => Key::Private(key.into()),
        jadeseal_pki::Key::Public(key) => Key::Public(key.into()),
    };
    Ok((key, warnings))
}

/// The signature in this format. With `repair`, wrong sign bytes, long lengths and trailing bytes are
/// read too.
pub fn signature(saved: &[u8], to: SignatureFormat, repair: bool) -> Result<Vec<u8>> {
    let signature = if repair { repair::signature(saved) } else { read_signature(saved, None) };
    Ok(Scheme::default().format(to).encode(&signature?))
}

/// What is known of a ciphertext's present layout. DER shows by itself; any other needs the order or
/// the key.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    layouts: &'a [Layout],
    key: Option<&'a PrivateKey>,
    repair: bool,
}

impl<'a> Source<'a> {
    /// It is in one of these layouts, which share an order unless they are [`Layout::ALL`].
    pub fn new(layouts: &'a [Layout]) -> Self {
        Self { layouts, key: None, repair: false }
    }

    /// Finds the layout by decrypting.
    #[must_use]
    pub fn key(self, key: Option<&'a PrivateKey>) -> Self {
        Self { key, ..self }
    }

    /// Also reads DER with wrong sign bytes, long lengths, trailing bytes, or C2 before C3.
    #[must_use]
    pub fn repair(self, repair: bool) -> Self {
        Self { repair, ..self }
    }

    fn layout(&self, bytes: &[u8]) -> Result<Layout> {
        let mut fitting =
            self.layouts.iter().copied().filter(|&layout| Ciphertext::parse(bytes, layout).is_ok());
        if let Some(key) = self.key {
            key.sm2()?;
            let found = fitting.find(|&layout| key.decrypt(bytes, &[layout]).is_ok());
            return found
                .ok_or_else(|| Error::new(Kind::Ciphertext, "this key decrypts it in no layout"));
        }
        match fitting.next() {
            None => Err(jadeseal::Error::CiphertextEncoding.into()),
            Some(layout) if layout == Layout::Der || self.layouts != Layout::ALL => Ok(layout),
            Some(_) => Err(Error::argument("C1C3C2 and C1C2C3 look the same without the key")),
        }
    }
}

/// The ciphertext in this layout.
pub fn ciphertext(saved: &[u8], mut source: Source, to: Layout) -> Result<Vec<u8>> {
    let mut bytes = read_ciphertext(saved)?;
    if source.repair
        && let Ok(der) = repair::ciphertext(&bytes)
    {
        bytes = Cow::Owned(Ciphertext::parse(&der, Layout::Der)?.to_bytes(Layout::C1C3C2)?);
        // With C2 as long as C3, only the key can tell which came first.
        source.layouts = &[Layout::C1C3C2, Layout::C1C2C3][..1 + usize::from(source.key.is_some())];
    }
    Ok(Ciphertext::parse(&bytes, source.layout(&bytes)?)?.to_bytes(to)?)
}
