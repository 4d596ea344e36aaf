//! PKCS#11's return values in words.

use cryptoki::context::Function;
use cryptoki::error::{Error as Fault, RvError};

use crate::device::perhaps_mismatch;
use crate::error::{Error, quoted};

/// `name` is that of the token or library that failed.
pub(super) fn explain(name: &str, fault: Fault) -> Error {
    use RvError::*;
    let Fault::Pkcs11(value, function) = fault else {
        return Error::Device(format!("{name} failed: {}", quoted(fault)));
    };
    let code = match value {
        VendorDefined(number) | UnknownErrorCode(number) => format!("{number:#x}"),
        known => format!("{known:?}"),
    };
    let call = format!("C_{function:?} returned {code}");
    match value {
        DeviceRemoved | TokenNotPresent | SlotIdInvalid => {
            Error::lost(format_args!("{name} was removed ({call})"))
        }
        SessionHandleInvalid | SessionClosed | CryptokiNotInitialized | UserNotLoggedIn => {
            Error::lost(format_args!("the session with {name} was lost ({call})"))
        }
        KeyHandleInvalid | ObjectHandleInvalid => {
            Error::lost(format_args!("the key is gone from {name}, or it logged out ({call})"))
        }
        PinLocked => Error::Pin(format!("the PIN of {name} is locked")),
        PinExpired => Error::Pin(format!("the PIN of {name} has expired")),
        UserPinNotInitialized => Error::Pin(format!("{name} has not been given a PIN")),
        MechanismInvalid | MechanismParamInvalid | KeyTypeInconsistent => {
            Error::Device(format!("{name} does not offer the mechanism for this key ({call})"))
        }
        KeyFunctionNotPermitted => {
            Error::Key(format!("{name} does not allow this use of the key ({call})"))
        }
        GeneralError | FunctionFailed | VendorDefined(_) | UnknownErrorCode(_)
            if matches!(function, Function::Decrypt) =>
        {
            perhaps_mismatch(format_args!("{name} failed ({call})"))
        }
        _ => Error::Device(format!("{name} failed ({call})")),
    }
}
