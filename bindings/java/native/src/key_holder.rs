//! A signer and a decrypter that call an `org.jadeseal.KeyHolder`.

use std::ptr;
use std::sync::Arc;

use jadeseal_api::formats::{AnyPublicKey, Error};
use jadeseal_api::zeroize::Zeroizing;
use jadeseal_api::{Ciphertext, Decrypter, Layout, Signature, Signer, SignerId, memory};
use jni_sys::{JNI_OK, JNI_VERSION_1_6, JavaVM, jint, jobject, jvalue};

use crate::failure::{Failure, Result};
use crate::jvm::{Bytes, Env, KeyHolder};

/// As `KeyHolder.perform` numbers them.
#[derive(Clone, Copy)]
enum Operation {
    SignDigest,
    SignMessage,
    Decrypt,
}

/// A weak reference, since the holder may refer to its own key. The key's handle keeps it alive.
pub struct Holder {
    vm: *mut JavaVM,
    weak: jobject,
}

// SAFETY: the JVM and its weak global references are valid on every thread.
unsafe impl Send for Holder {}
// SAFETY: likewise.
unsafe impl Sync for Holder {}

impl Holder {
    pub fn new(env: Env, holder: KeyHolder) -> Result<Self> {
        let (holder, mut vm) = (holder.present()?, ptr::null_mut());
        // SAFETY: no exception is pending, the holder is a live reference, and `vm` has room.
        let weak = unsafe {
            call!(env, GetJavaVM, &raw mut vm);
            call!(env, NewWeakGlobalRef, holder)
        };
        env.check().map(|()| Self { vm, weak })
    }

    /// The library starts no thread, so whichever this is came from Java.
    fn env(&self) -> Option<Env> {
        let mut raw = ptr::null_mut();
        // SAFETY: the JVM outlives its libraries, and on success gives this thread's environment.
        unsafe {
            let status = ((**self.vm).v1_2.GetEnv)(self.vm, &raw mut raw, JNI_VERSION_1_6);
            (status == JNI_OK).then(|| Env::new(raw.cast()))
        }
    }

    /// An exception is left pending, and is thrown in place of the error.
    fn perform(
        &self,
        operation: Operation,
        data: &[u8],
        id: &[u8],
    ) -> Option<Option<Zeroizing<Vec<u8>>>> {
        let env = self.env().filter(|env| env.check().is_ok())?;
        // SAFETY: no exception is pending. The frame bounds the references of many calls in one method.
        (unsafe { call!(env, PushLocalFrame, 8) } == JNI_OK).then_some(())?;
        let answer = self.call(env, operation, data, id);
        // SAFETY: the frame was pushed above, and may be popped while an exception is pending.
        unsafe { call!(env, PopLocalFrame, ptr::null_mut()) };
        answer.ok()
    }

    fn call(
        &self,
        env: Env,
        operation: Operation,
        data: &[u8],
        id: &[u8],
    ) -> Result<Option<Zeroizing<Vec<u8>>>> {
        let arguments = [
            jvalue { i: operation as jint },
            jvalue { l: env.new_bytes(data)?.present()? },
            jvalue { l: env.new_bytes(id)?.present()? },
        ];
        // SAFETY: the reference is to a `KeyHolder`, whose method has this signature.
        let answer = unsafe {
            let holder = KeyHolder::new(call!(env, NewLocalRef, self.weak));
            let holder = holder.optional().ok_or(Failure::Pending)?.present()?;
            let class = call!(env, GetObjectClass, holder);
            let method = call!(env, GetMethodID, class, c"perform".as_ptr(), c"(I[B[B)[B".as_ptr());
            env.check()?;
            Bytes::new(call!(env, CallObjectMethodA, holder, method, arguments.as_ptr()))
        };
        env.check()?;
        let Some(answer) = answer.optional() else { return Ok(None) };
        let mut bytes = env.read(answer)?;
        let copy = Zeroizing::new(memory::copy(&bytes)?);
        if let Operation::Decrypt = operation {
            bytes.fill(0);
            env.write(answer, 0, &bytes)?;
        }
        Ok(Some(copy))
    }
}

impl Drop for Holder {
    fn drop(&mut self) {
        if let Some(env) = self.env() {
            // SAFETY: the reference is ours, and may be deleted while an exception is pending.
            unsafe { call!(env, DeleteWeakGlobalRef, self.weak) };
        }
    }
}

const THREW: &str = "it threw an exception";

pub struct HeldSigner {
    pub holder: Arc<Holder>,
    pub key: AnyPublicKey,
    pub needs_message: bool,
}

impl HeldSigner {
    fn sign(
        &self,
        operation: Operation,
        data: &[u8],
        id: &[u8],
    ) -> std::result::Result<Signature, Error> {
        let failed = |why: &str| Error::Signer(why.into());
        let der = self.holder.perform(operation, data, id).ok_or_else(|| failed(THREW))?;
        Signature::from_der(&der.ok_or_else(|| failed("it returned null"))?)
            .map_err(|why| failed(&why.to_string()))
    }
}

impl Signer for HeldSigner {
    fn public_key(&self) -> AnyPublicKey {
        self.key
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> std::result::Result<Signature, Error> {
        self.sign(Operation::SignDigest, digest, &[])
    }

    fn needs_message(&self) -> bool {
        self.needs_message
    }

    fn sign_message(
        &self,
        message: &[u8],
        id: SignerId<'_>,
    ) -> std::result::Result<Signature, Error> {
        self.sign(Operation::SignMessage, message, id.as_bytes())
    }
}

pub struct HeldDecrypter {
    pub holder: Arc<Holder>,
    /// Those that it may want, of which it answers null to all but its own.
    pub layouts: Vec<Layout>,
}

impl Decrypter for HeldDecrypter {
    fn decrypt_parts(
        &self,
        parts: &Ciphertext<'_>,
    ) -> std::result::Result<Option<Zeroizing<Vec<u8>>>, Error> {
        for &layout in &self.layouts {
            match self.holder.perform(Operation::Decrypt, &parts.to_bytes(layout)?, &[]) {
                None => return Err(Error::Decrypter(THREW.into())),
                Some(None) => {}
                Some(plaintext) => return Ok(plaintext),
            }
        }
        Ok(None)
    }
}
