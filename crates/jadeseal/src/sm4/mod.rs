//! SM4 (GB/T 32907) and its modes, in constant time.
//!
//! Every mode starts from an [`Sm4`] key, works in place on byte slices, and reports a wrong length
//! as an error. Choose GCM unless a protocol dictates another.
//!
//! ```
//! use jadeseal::sm4::Sm4;
//!
//! let gcm = Sm4::from_bytes(b"sixteen byte key")?.gcm();
//! let (iv, mut data) = (b"never reused", *b"attack at dawn");
//! let tag = gcm.encrypt(iv, b"header", &mut data)?;
//! gcm.decrypt(iv, b"header", &mut data, &tag)?;
//! assert_eq!(&data, b"attack at dawn");
//! # Ok::<(), jadeseal::Error>(())
//! ```

/// Implements `Debug` without showing anything, and marks the type as wiping itself.
macro_rules! holds_secrets {
    ($($type:ident),*) => {$(
        impl core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($type)).finish_non_exhaustive()
            }
        }

        impl zeroize::ZeroizeOnDrop for $type {}
    )*};
}

mod cbc;
mod ccm;
mod cmac;
mod ctr;
mod feedback;
mod gcm;
mod key;
pub mod pkcs7;
mod stream;
mod tag;
mod traits;
mod xts;

pub use cbc::Cbc;
pub use ccm::{Ccm, CcmDecryptor, CcmEncryptor};
pub use cmac::Cmac;
pub use ctr::Ctr;
pub use feedback::{Cfb, Ofb};
pub use gcm::{Gcm, GcmDecryptor, GcmEncryptor, GcmRecord};
pub use key::{Direction, Sm4};
pub use stream::{Mode, Padding, Stream};
pub use tag::Tag;
pub use traits::{Sm4Ccm, Sm4Gcm};
pub use xts::{Xts, XtsStandard};
