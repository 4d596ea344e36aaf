//! `jadeseal-api` as WebAssembly calls, for `src/files/module.ts` alone. It decides nothing.
//!
//! A call asks the host for its arguments by name and hands back a list of byte strings.

pub mod authority;
pub mod certificates;
pub mod convert;
pub mod doctor;
mod heap;
pub mod host;
pub mod keystore;
pub mod pkcs7;
pub mod seal;
pub mod split;
pub mod timestamp;
pub mod workbench;

/// Exports each function under its own name.
#[macro_export]
macro_rules! export {
    ($($module:ident: $($name:ident),+;)+) => {$($(
        #[unsafe(no_mangle)]
        extern "C" fn $name() {
            $crate::host::report($crate::$module::$name())
        }
    )+)+};
}
