//! The calls into a vendor's SDF library.
//!
//! # Safety
//!
//! Whoever names a library vouches that it has the standard's prototypes, and that of
//! `SDF_InternalDecrypt_ECC` which the URI states. Each `unsafe` block rests on that.

use std::ffi::{c_uint, c_void};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{process, ptr};

use jadeseal_pki::KeyRole;
use libloading::Library;
use zeroize::Zeroizing;

use super::status::Failure;
use super::structures::{SLACK, Structure};
use crate::error::{Error, Result, quoted};

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Handle(*mut c_void);

// SAFETY: the standard lets threads share a device, and a session has one caller at a time.
unsafe impl Send for Handle {}

type OpenDevice = unsafe extern "C" fn(*mut Handle) -> c_uint;
type OpenSession = unsafe extern "C" fn(Handle, *mut Handle) -> c_uint;
type CloseSession = unsafe extern "C" fn(Handle) -> c_uint;
type GetRight = unsafe extern "C" fn(Handle, c_uint, *mut u8, c_uint) -> c_uint;
type ReleaseRight = unsafe extern "C" fn(Handle, c_uint) -> c_uint;
type Export = unsafe extern "C" fn(Handle, c_uint, *mut Structure) -> c_uint;
type Sign = unsafe extern "C" fn(Handle, c_uint, *mut u8, c_uint, *mut Structure) -> c_uint;
type Decrypt5 = unsafe extern "C" fn(Handle, c_uint, *mut u32, *mut u8, *mut c_uint) -> c_uint;
type Decrypt6 =
    unsafe extern "C" fn(Handle, c_uint, c_uint, *mut u32, *mut u8, *mut c_uint) -> c_uint;

/// The algorithms that select the signing key and the encryption key.
const SGD_SM2_1: c_uint = 0x0002_0200;
const SGD_SM2_3: c_uint = 0x0002_0800;

/// The two forms in which vendors add `SDF_InternalDecrypt_ECC` to the standard.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Decryption {
    Plain,
    WithAlgorithm(KeyRole),
}

type Outcome<T> = std::result::Result<T, Failure>;

fn outcome(function: &'static str, code: c_uint) -> Outcome<()> {
    if code == 0 { Ok(()) } else { Err(Failure { function, code }) }
}

/// # Safety
///
/// `F` is the function's type.
unsafe fn function<F: Copy>(library: &'static Library, name: &str) -> Result<F> {
    // SAFETY: the caller's contract, and the library is never unloaded.
    let found = unsafe { library.get::<F>(name.as_bytes()) };
    found.map(|symbol| *symbol).map_err(|_| Error::Device(format!("the SDF library lacks {name}")))
}

/// Some libraries open their device once in a process, and closing it ends every session. So it is
/// shared, and stays open.
struct Device {
    path: PathBuf,
    process: u32,
    library: &'static Library,
    handle: Option<Handle>,
}

static DEVICES: Mutex<Vec<Device>> = Mutex::new(Vec::new());

impl Device {
    fn load(path: &Path) -> Result<Self> {
        // SAFETY: see the top of the file.
        let library = unsafe { Library::new(path) }.map_err(|error| {
            Error::Device(format!("the library {path:?} cannot be loaded: {}", quoted(error)))
        })?;
        let library = Box::leak(Box::new(library));
        Ok(Self { path: path.into(), process: process::id(), library, handle: None })
    }

    /// If the device that was open gives no session, it may have been restarted, and is opened anew.
    fn open_session(&mut self) -> Result<Handle> {
        // SAFETY: these are their types.
        let (open_device, open_session): (OpenDevice, OpenSession) = unsafe {
            (function(self.library, "SDF_OpenDevice")?, function(self.library, "SDF_OpenSession")?)
        };
        let session_on = |device| {
            let mut session = Handle(ptr::null_mut());
            // SAFETY: the device is open, and `session` has room for a handle.
            outcome("SDF_OpenSession", unsafe { open_session(device, &raw mut session) })
                .map(|()| session)
        };
        let earlier = self.handle.map(session_on);
        if let Some(Ok(session)) = earlier {
            return Ok(session);
        }
        let mut device = Handle(ptr::null_mut());
        // SAFETY: `device` has room for a handle.
        let opened = outcome("SDF_OpenDevice", unsafe { open_device(&raw mut device) });
        opened.map_err(|failure| earlier.and_then(Outcome::err).unwrap_or(failure))?;
        Ok(session_on(*self.handle.insert(device))?)
    }
}

pub(super) struct Session {
    library: &'static Library,
    handle: Handle,
    get_right: GetRight,
    release_right: ReleaseRight,
    close: CloseSession,
    /// The index whose access right it holds.
    right: Option<u32>,
}

impl Session {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let mut devices = DEVICES.lock().unwrap_or_else(PoisonError::into_inner);
        devices.retain(|device| device.process == process::id());
        let index = match devices.iter().position(|device| device.path == path) {
            Some(index) => index,
            None => {
                devices.push(Device::load(path)?);
                devices.len() - 1
            }
        };
        let library = devices[index].library;
        // SAFETY: each field has its function's type.
        unsafe {
            Ok(Self {
                library,
                get_right: function(library, "SDF_GetPrivateKeyAccessRight")?,
                release_right: function(library, "SDF_ReleasePrivateKeyAccessRight")?,
                close: function(library, "SDF_CloseSession")?,
                handle: devices[index].open_session()?,
                right: None,
            })
        }
    }

    pub(super) fn get_access_right(&mut self, index: u32, password: &[u8]) -> Outcome<()> {
        // Ended by a zero, for a library that reads it as a C string.
        let mut text = Zeroizing::new([password, &[0]].concat());
        let length = c_uint::try_from(password.len()).unwrap_or(c_uint::MAX);
        // SAFETY: the session is open, and `text` has at least `length` bytes.
        let code = unsafe { (self.get_right)(self.handle, index, text.as_mut_ptr(), length) };
        outcome("SDF_GetPrivateKeyAccessRight", code).map(|()| self.right = Some(index))
    }

    pub(super) fn export_public_key(&self, index: u32, role: KeyRole) -> Result<Structure> {
        let name = match role {
            KeyRole::Sign => "SDF_ExportSignPublicKey_ECC",
            _ => "SDF_ExportEncPublicKey_ECC",
        };
        let mut key = Structure::EMPTY;
        // SAFETY: both are of this type, and `key` has room for an `ECCrefPublicKey`.
        let code =
            unsafe { function::<Export>(self.library, name)?(self.handle, index, &raw mut key) };
        Ok(outcome(name, code).map(|()| key)?)
    }

    pub(super) fn sign(&self, index: u32, digest: &[u8; 32]) -> Result<Structure> {
        const NAME: &str = "SDF_InternalSign_ECC";
        let (mut digest, mut signature) = (*digest, Structure::EMPTY);
        // SAFETY: this is its type, and `signature` has room for an `ECCSignature`.
        let code = unsafe {
            let sign: Sign = function(self.library, NAME)?;
            sign(self.handle, index, digest.as_mut_ptr(), 32, &raw mut signature)
        };
        Ok(outcome(NAME, code).map(|()| signature)?)
    }

    /// `cipher` is an `ECCCipher` whose L is `length`. The inner error is the device's answer.
    pub(super) fn decrypt(
        &self,
        index: u32,
        form: Decryption,
        cipher: &mut [u32],
        length: u32,
    ) -> Result<Outcome<Zeroizing<Vec<u8>>>> {
        const NAME: &str = "SDF_InternalDecrypt_ECC";
        let mut plaintext = Zeroizing::new(vec![0; length as usize + SLACK]);
        // Some libraries read this as the room that they have.
        let mut written = length + SLACK as c_uint;
        let (cipher, out) = (cipher.as_mut_ptr(), plaintext.as_mut_ptr());
        // SAFETY: the URI stated its type, and the plaintext has room for `length` bytes and more.
        let code = unsafe {
            match form {
                Decryption::Plain => {
                    let decrypt: Decrypt5 = function(self.library, NAME)?;
                    decrypt(self.handle, index, cipher, out, &raw mut written)
                }
                Decryption::WithAlgorithm(role) => {
                    let decrypt: Decrypt6 = function(self.library, NAME)?;
                    let algorithm = if role == KeyRole::Sign { SGD_SM2_1 } else { SGD_SM2_3 };
                    decrypt(self.handle, index, algorithm, cipher, out, &raw mut written)
                }
            }
        };
        plaintext.truncate(written as usize);
        Ok(outcome(NAME, code).map(|()| plaintext))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // SAFETY: the session is open, and is not used again. Nothing can be done about a failure.
        unsafe {
            if let Some(index) = self.right {
                (self.release_right)(self.handle, index);
            }
            (self.close)(self.handle);
        }
    }
}
