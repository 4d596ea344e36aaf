//! Options that later releases can add to.

use std::mem::MaybeUninit;

use crate::memory::{input, object};
use crate::status::{Result, misuse, unknown};

/// A C struct that begins with `size: usize` and has no padding at its end.
///
/// # Safety
///
/// Zeros must be a valid value of it.
pub(crate) unsafe trait Options: Sized {
    /// Its size when it was first released, which programs built then still give.
    const FIRST_SIZE: usize;
}

/// The caller's options, with zeros for the fields that its header lacks. NULL is all zeros.
pub(crate) unsafe fn read<T: Options>(given: *const T) -> Result<T> {
    let mut options = MaybeUninit::<T>::zeroed();
    if !given.is_null() {
        let size = *object(given.cast::<usize>())?;
        // No options come near the upper bound, so such a size was never set.
        if !(T::FIRST_SIZE..=1024).contains(&size) {
            return Err(misuse(format!("the options' `size` is {size}: set it to their sizeof")));
        }
        let known = size.min(size_of::<T>());
        if input(given.cast::<u8>().add(known), size - known)?.iter().any(|&byte| byte != 0) {
            return Err(misuse("an option is set that only a later release of Jadeseal has"));
        }
        options.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(given.cast(), known);
    }
    Ok(options.assume_init())
}

/// A test for each of the `given` flags, all of which must be `known`.
pub(crate) fn flags(given: u32, known: u32) -> Result<impl Fn(u32) -> bool> {
    if given & !known != 0 {
        return Err(unknown("set of flags", given));
    }
    Ok(move |flag| given & flag != 0)
}

/// A number for which zero stands for the default.
pub(crate) fn chosen<T: Default + PartialEq>(number: T) -> Option<T> {
    (number != T::default()).then_some(number)
}
