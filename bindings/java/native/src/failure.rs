//! Why a native method throws, and the classes that it throws.

use std::ffi::CStr;

pub const ARGUMENT: &CStr = c"java/lang/IllegalArgumentException";
pub const BAD_PADDING: &CStr = c"javax/crypto/BadPaddingException";
pub const BAD_TAG: &CStr = c"javax/crypto/AEADBadTagException";
pub const BLOCK_SIZE: &CStr = c"javax/crypto/IllegalBlockSizeException";
pub const KEY: &CStr = c"java/security/InvalidKeyException";
pub const PROVIDER: &CStr = c"java/security/ProviderException";
pub const SIGNATURE: &CStr = c"java/security/SignatureException";

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// The input was refused, for this reason. Each method has its own class for that.
    Refused(String),
    /// Something that has the same class in every method.
    Throw(&'static CStr, String),
    /// The JVM has already thrown.
    Pending,
}

impl Failure {
    pub fn refused(reason: &str) -> Self {
        Self::Refused(reason.into())
    }

    pub fn out_of_memory() -> Self {
        Self::Throw(c"java/lang/OutOfMemoryError", "no room for a copy of the data".into())
    }
}

impl From<jadeseal::Error> for Failure {
    fn from(error: jadeseal::Error) -> Self {
        match error {
            jadeseal::Error::Entropy => Self::Throw(PROVIDER, error.to_string()),
            jadeseal::Error::TagMismatch => Self::Throw(BAD_TAG, error.to_string()),
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl From<jadeseal_pki::Error> for Failure {
    fn from(error: jadeseal_pki::Error) -> Self {
        match error {
            jadeseal_pki::Error::Core(error) => error.into(),
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl From<jadeseal::BackendError> for Failure {
    fn from(error: jadeseal::BackendError) -> Self {
        Self::Refused(error.to_string())
    }
}
