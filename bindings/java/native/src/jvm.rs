//! The JNI's environment and references. Only the JVM makes them, with the types that each native
//! method declares in Java.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::ptr;

use jni_sys::{JNIEnv, jclass, jobject};

use crate::failure::{Failure, Result};

/// The calling thread's JNI environment.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Env(*mut JNIEnv);

/// A local reference to a Java object of the kind `T`, or null. It keeps the object alive.
#[repr(transparent)]
pub struct Local<T>(jobject, PhantomData<T>);

/// The kinds of object.
pub mod kind {
    pub enum Bytes {}
    pub enum Handle {}
    pub enum InputStream {}
    pub enum KeyHolder {}
    pub struct Array<T>(std::marker::PhantomData<T>);
}

/// A `byte[]`.
pub type Bytes = Local<kind::Bytes>;
/// A `byte[][]`.
pub type Rows = Local<kind::Array<kind::Bytes>>;
/// An `org.jadeseal.Handle`.
pub type Handle = Local<kind::Handle>;
/// An array of those.
pub type Handles = Local<kind::Array<kind::Handle>>;
/// A `java.io.InputStream`.
pub type InputStream = Local<kind::InputStream>;
/// An `org.jadeseal.KeyHolder`.
pub type KeyHolder = Local<kind::KeyHolder>;

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Local<T> {}

impl<T> Default for Local<T> {
    fn default() -> Self {
        Self(ptr::null_mut(), PhantomData)
    }
}

impl<T> Local<T> {
    /// # Safety
    ///
    /// `object` is null, or a live local reference to an object of the kind `T`.
    pub unsafe fn new(object: jobject) -> Self {
        Self(object, PhantomData)
    }

    pub fn optional(self) -> Option<Self> {
        Some(self).filter(|local| !local.0.is_null())
    }

    pub fn present(self) -> Result<jobject> {
        let null = Failure::Throw(c"java/lang/NullPointerException", c"an argument is null");
        self.optional().map(|local| local.0).ok_or(null)
    }
}

impl Env {
    /// # Safety
    ///
    /// `raw` is this thread's environment.
    pub unsafe fn new(raw: *mut JNIEnv) -> Self {
        Self(raw)
    }

    pub fn raw(self) -> *mut JNIEnv {
        self.0
    }

    /// Fails if the JVM has thrown.
    pub fn check(self) -> Result<()> {
        // SAFETY: the environment is this thread's.
        if unsafe { call!(self, ExceptionCheck) } { Err(Failure::Pending) } else { Ok(()) }
    }

    /// Finds a class as the loader of the native method's own class would.
    pub fn class(self, name: &CStr) -> Result<jclass> {
        // SAFETY: no exception is pending, and the name ends in zero.
        let class = unsafe { call!(self, FindClass, name.as_ptr()) };
        if class.is_null() { Err(Failure::Pending) } else { Ok(class) }
    }
}
