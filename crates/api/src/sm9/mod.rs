//! SM9, in which a name is the public key: key files, signatures, encryption and key exchange.
//!
//! A key is for signing or for encryption, by its [`KeyRole`](crate::KeyRole), and refuses the other
//! role's calls.
//!
//! ```
//! use jadeseal_api::sm9::{self, Cipher, KeyFormat, Layout, MasterKey, MasterPublicKey};
//! use jadeseal_api::KeyRole;
//!
//! let master = MasterKey::generate(KeyRole::Encrypt)?;
//! let public = MasterPublicKey::read(&master.public_key().export(KeyFormat::Pem))?;
//!
//! let bob = sm9::identity(b"bob@example.com", None)?;
//! let ciphertext = public.encrypt(bob, b"secret", Cipher::Xor, Layout::Der)?;
//! assert_eq!(*master.issue(bob)?.decrypt(bob, &ciphertext, None)?, b"secret");
//! # Ok::<(), jadeseal_api::Error>(())
//! ```

mod exchange;
mod files;
mod keys;
mod operations;

pub use exchange::{Initiator, Responder};
pub use files::KeyFormat;
pub use jadeseal_sm9::{self as algorithms, Cipher, Identity, Layout, Message};
pub use keys::{MasterKey, MasterPublicKey, UserKey};
pub use operations::{MAX_KEY_LENGTH, SharedKey};

use crate::Result;
use crate::named::named;

/// A name of 1 to 8,191 bytes. Without `hid`, it has 1 for signing and 3 for everything else.
pub fn identity(name: &[u8], hid: Option<u8>) -> Result<Identity<'_>> {
    Ok(hid.into_iter().fold(Identity::new(name)?, Identity::with_hid))
}

named!(Cipher, "cipher":
    "xor" => Xor,
    "sm4-ecb" => Sm4Ecb,
    "sm4-cbc" => Sm4Cbc,
    "sm4-ofb" => Sm4Ofb,
    "sm4-cfb" => Sm4Cfb,
);
named!(Layout, "layout": "der" => Der, "raw" => Raw, "gmssl" => Gmssl);
named!(KeyFormat, "format": "pem" => Pem, "der" => Der, "raw" => Raw, "asn1" => Asn1);
