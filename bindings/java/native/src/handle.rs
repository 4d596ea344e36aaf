//! Rust values that last between calls.
//!
//! An `org.jadeseal.Handle` owns a slot, which is freed only once the collector has found the
//! handle unreachable. A native method is given the handle itself, so its slot outlasts the call.
//! The slot has a lock and its value's type is checked, so threads that wrongly share one are safe.

use std::any::Any;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jadeseal_api::PrivateKey;
use jni_sys::{jfieldID, jlong};

use crate::failure::{Failure, Result};
use crate::jvm::{Env, Handle};

#[derive(Default)]
enum Content {
    #[default]
    Empty,
    /// Shared, so that destroying a key neither waits for nor harms a call that is using it.
    Key(Arc<PrivateKey>),
    Other(Box<dyn Any + Send>),
}

type Slot = Mutex<Content>;

const EMPTY: Failure = Failure::Throw(
    c"java/lang/IllegalStateException",
    c"the key has been destroyed, or the message has ended",
);

impl Env {
    fn address_field(self) -> Result<jfieldID> {
        // Each class loader has its own copy of the library, and so of this.
        static FIELD: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());

        if FIELD.load(Ordering::Acquire).is_null() {
            let class = self.class(c"org/jadeseal/Handle")?;
            // SAFETY: no exception is pending, and both strings end in zero.
            let id = unsafe { call!(self, GetFieldID, class, c"address".as_ptr(), c"J".as_ptr()) };
            self.check()?;
            FIELD.store(id.cast(), Ordering::Release);
        }
        Ok(FIELD.load(Ordering::Acquire).cast())
    }

    fn lock(self, handle: &Handle) -> Result<MutexGuard<'_, Content>> {
        let (handle, field) = (handle.present()?, self.address_field()?);
        // SAFETY: the handle is a live reference, and has this field.
        let address = unsafe { call!(self, GetLongField, handle, field) } as usize;
        // SAFETY: the field is final and came from `allocate`, and the reference keeps the handle
        // reachable, so `free` has not run.
        let slot = unsafe { &*ptr::with_exposed_provenance::<Slot>(address) };
        Ok(slot.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Replaces what the handle holds.
    pub fn put<T: Any + Send>(self, handle: Handle, value: T) -> Result<()> {
        *self.lock(&handle)? = Content::Other(Box::new(value));
        Ok(())
    }

    pub fn put_key(self, handle: Handle, key: PrivateKey) -> Result<()> {
        *self.lock(&handle)? = Content::Key(Arc::new(key));
        Ok(())
    }

    pub fn private_key(self, handle: Handle) -> Result<Arc<PrivateKey>> {
        if let Content::Key(key) = &*self.lock(&handle)? { Ok(key.clone()) } else { Err(EMPTY) }
    }

    /// Lends the handle's value to `work`, which other threads wait for.
    pub fn with<T: Any, U>(
        self,
        handle: Handle,
        work: impl FnOnce(&mut T) -> Result<U>,
    ) -> Result<U> {
        let Content::Other(value) = &mut *self.lock(&handle)? else { return Err(EMPTY) };
        work(value.downcast_mut().ok_or(EMPTY)?)
    }

    /// A clone of the handle's value, for work that other threads need not wait for.
    pub fn get<T: Any + Clone>(self, handle: Handle) -> Result<T> {
        self.with(handle, |value: &mut T| Ok(value.clone()))
    }
}

natives!(
    mod Native {
        #[throws(Provider)]
        fn allocate(env: Env) -> Result<jlong> {
            Ok(Box::into_raw(Box::<Slot>::default()).expose_provenance() as jlong)
        }

        #[throws(Provider)]
        fn clear(env: Env, handle: Handle) -> Result<()> {
            *env.lock(&handle)? = Content::Empty;
            Ok(())
        }

        #[throws(Provider)]
        fn free(env: Env, address: jlong) -> Result<()> {
            // SAFETY: `Handle` passes each address from `allocate` once, when nothing can use it.
            drop(unsafe {
                Box::from_raw(ptr::with_exposed_provenance_mut::<Slot>(address as usize))
            });
            Ok(())
        }
    }
);
