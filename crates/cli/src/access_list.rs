//! Windows' access lists, which the standard library cannot set.
#![allow(unsafe_code)]

use std::ffi::{OsStr, c_void};
use std::fs::File;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{
    ERROR_NOT_SUPPORTED, ERROR_SUCCESS, GENERIC_WRITE, INVALID_HANDLE_VALUE, LocalFree,
};
use windows_sys::Win32::Security::Authorization::{
    ConvertSidToStringSidW, ConvertStringSecurityDescriptorToSecurityDescriptorW,
    GetNamedSecurityInfoW, SDDL_REVISION_1, SE_FILE_OBJECT,
};
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetTokenInformation, SECURITY_ATTRIBUTES, SECURITY_MAX_SID_SIZE,
    TOKEN_QUERY, TOKEN_USER, TokenUser,
};
use windows_sys::Win32::Storage::FileSystem::{
    CREATE_NEW, CreateFileW, FILE_ATTRIBUTE_NORMAL, FILE_SHARE_DELETE,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

/// Who may use a new file: a security descriptor, or null for what the folder hands down.
pub struct Access(*mut c_void);

impl Drop for Access {
    fn drop(&mut self) {
        // SAFETY: it is null, or the system allocated it for `LocalFree`.
        unsafe { LocalFree(self.0) };
    }
}

impl Access {
    pub fn inherited() -> Self {
        Self(null_mut())
    }

    /// This process's user owns the file and has all access. `P` shuts out the folder's entries.
    pub fn user_alone() -> io::Result<Self> {
        let user = user_id()?;
        let text = wide(format!("O:{user}D:P(A;;FA;;;{user})"));
        let mut access = Self::inherited();
        // SAFETY: the text ends in a zero, and the last argument is optional.
        check(unsafe {
            ConvertStringSecurityDescriptorToSecurityDescriptorW(
                text.as_ptr(),
                SDDL_REVISION_1,
                &mut access.0,
                null_mut(),
            )
        })?;
        Ok(access)
    }

    /// The access list of an existing file.
    pub fn of(path: &Path) -> io::Result<Self> {
        let (name, mut access) = (wide(path), Self::inherited());
        // SAFETY: the name ends in a zero, and the four pointers to parts are optional.
        let status = unsafe {
            GetNamedSecurityInfoW(
                name.as_ptr(),
                SE_FILE_OBJECT,
                DACL_SECURITY_INFORMATION,
                null_mut(),
                null_mut(),
                null_mut(),
                null_mut(),
                &mut access.0,
            )
        };
        match status {
            // Some shared folders keep no lists.
            ERROR_SUCCESS | ERROR_NOT_SUPPORTED => Ok(access),
            _ => Err(io::Error::from_raw_os_error(status as i32)),
        }
    }

    /// The list is there from the start, since a handle opened earlier would outlive a later change.
    pub fn create(&self, path: &Path) -> io::Result<File> {
        let name = wide(path);
        let attributes = SECURITY_ATTRIBUTES {
            nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
            lpSecurityDescriptor: self.0,
            bInheritHandle: 0,
        };
        // SAFETY: the name ends in a zero, and the descriptor is null or valid.
        let handle = unsafe {
            CreateFileW(
                name.as_ptr(),
                GENERIC_WRITE,
                FILE_SHARE_DELETE,
                &attributes,
                CREATE_NEW,
                FILE_ATTRIBUTE_NORMAL,
                null_mut(),
            )
        };
        if handle == INVALID_HANDLE_VALUE {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        Ok(unsafe { File::from_raw_handle(handle) })
    }
}

/// This process's user, as `S-1-5-...`.
fn user_id() -> io::Result<String> {
    #[repr(C)]
    struct Answer {
        user: TOKEN_USER,
        id: [u8; SECURITY_MAX_SID_SIZE as usize],
    }
    let mut answer = Answer { user: TOKEN_USER::default(), id: [0; _] };
    let (mut token, mut text, mut filled) = (null_mut(), null_mut(), 0);
    // SAFETY: each result is used only once its call has succeeded. `answer` has room for any ID,
    // and stays where it is while `user` points into it. The text ends in a zero.
    unsafe {
        check(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &mut token))?;
        let token = OwnedHandle::from_raw_handle(token);
        let (place, room) = ((&raw mut answer).cast(), size_of::<Answer>() as u32);
        check(GetTokenInformation(token.as_raw_handle(), TokenUser, place, room, &mut filled))?;
        check(ConvertSidToStringSidW(answer.user.User.Sid, &mut text))?;
        let units: Vec<u16> = (0..).map(|i| *text.add(i)).take_while(|&unit| unit != 0).collect();
        LocalFree(text.cast());
        Ok(String::from_utf16_lossy(&units))
    }
}

fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
