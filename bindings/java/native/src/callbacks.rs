//! Calls into Java: to throw, to warn and to read a stream.

use std::ffi::CStr;
use std::panic::{AssertUnwindSafe, catch_unwind};

use jadeseal_api::{Error, Named, Warning};
use jni_sys::{jint, jvalue};

use crate::failure::{Failure, Family, Result};
use crate::jvm::{Env, InputStream};

const BUG: Failure = Failure::Throw(
    c"java/security/ProviderException",
    c"a bug in Jadeseal's native library: see standard error",
);

impl Env {
    /// Runs a native method's body, turning a failure or a panic into an exception.
    #[inline(always)]
    pub fn guard<T: Default>(self, family: Family, body: impl FnOnce() -> Result<T>) -> T {
        catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(BUG)).unwrap_or_else(|failure| {
            // If throwing fails, the JVM has thrown something else.
            let _ = self.throw(family, failure);
            T::default()
        })
    }

    #[cold]
    fn throw(self, family: Family, failure: Failure) -> Result<()> {
        self.check()?;
        match failure {
            Failure::Pending => {}
            Failure::Refused(error) => self.refuse(family, &error)?,
            Failure::Throw(class, message) => {
                let class = self.class(class)?;
                // SAFETY: no exception is pending, and the message is ASCII that ends in zero.
                unsafe { call!(self, ThrowNew, class, message.as_ptr()) };
            }
        }
        Ok(())
    }

    fn refuse(self, family: Family, error: &Error) -> Result<()> {
        let rule = error.rule().map_or("other", Named::name);
        let words = self.new_rows([error.kind().name(), rule, error.message()].into_iter())?;
        let arguments = [jvalue { i: family as jint }, jvalue { l: words.present()? }];
        // SAFETY: the arguments match the signature.
        unsafe { self.call_back(c"raise", c"(I[[B)V", &arguments) }
    }

    /// Logs the warnings that came with a value.
    pub fn warned<T>(self, (value, warnings): (T, Vec<Warning>)) -> Result<T> {
        for warning in warnings {
            let text = self.new_bytes(warning.to_string().as_bytes())?.present()?;
            // SAFETY: the argument matches the signature.
            unsafe { self.call_back(c"warn", c"([B)V", &[jvalue { l: text }]) }?;
        }
        Ok(value)
    }

    /// # Safety
    ///
    /// The arguments match the signature, which is that of a static void method of `Failures`.
    unsafe fn call_back(self, name: &CStr, signature: &CStr, arguments: &[jvalue]) -> Result<()> {
        let class = self.class(c"org/jadeseal/Failures")?;
        // SAFETY: the caller's contract; a missing method leaves an exception, and is not called.
        unsafe {
            let method = call!(self, GetStaticMethodID, class, name.as_ptr(), signature.as_ptr());
            self.check()?;
            call!(self, CallStaticVoidMethodA, class, method, arguments.as_ptr());
        }
        self.check()
    }

    /// Hands all that is left in a stream to `sink`, in parts.
    pub fn drain(self, stream: InputStream, sink: jadeseal_api::pkcs7::Sink) -> Result<()> {
        let (stream, buffer) = (stream.present()?, self.new_array(8192)?);
        let (class, arguments) =
            (self.class(c"java/io/InputStream")?, [jvalue { l: buffer.present()? }]);
        // SAFETY: no exception is pending, and both strings end in zero.
        let read = unsafe { call!(self, GetMethodID, class, c"read".as_ptr(), c"([B)I".as_ptr()) };
        self.check()?;
        loop {
            // SAFETY: the stream has this method, and the argument matches it.
            let length = unsafe { call!(self, CallIntMethodA, stream, read, arguments.as_ptr()) };
            self.check()?;
            if length < 0 {
                return Ok(());
            }
            self.each_piece((buffer, 0, length), |_, part| Ok(sink(part)?))?;
        }
    }
}
