//! Why a native method throws.

use std::ffi::CStr;

use jadeseal_api::{Error, Named, algorithms, formats};
use jni_sys::jint;

/// What a method throws when it refuses its input, in the order of `org.jadeseal.Failures.Family`.
#[derive(Clone, Copy)]
pub enum Family {
    ByKind,
    Argument,
    BadPadding,
    BadTag,
    BlockSize,
    Certificate,
    Io,
    Key,
    Provider,
    Signature,
    State,
}

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Refused(Error),
    /// A class that is the same in every method, and its message.
    Throw(&'static CStr, &'static CStr),
    /// The JVM has already thrown.
    Pending,
}

macro_rules! refusals {
    ($($error:ty),*) => { $(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::Refused(error.into())
            }
        }
    )* };
}
refusals!(Error, algorithms::Error, formats::Error);

/// The option that Java gives by its number.
pub fn numbered<T: Named>(number: jint) -> Result<T> {
    Ok(T::from_number(number as u32)?)
}
