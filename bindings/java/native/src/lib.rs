//! The native methods of `org.jadeseal.Native` and `NativePki`, which document each of them. They
//! convert types and errors over `jadeseal-api`, and decide nothing.

#[cfg(panic = "abort")]
compile_error!("a panic must unwind, so that it becomes an exception and the JVM lives on");

/// Exports functions as native methods of a class. A refusal is thrown as `throws` says.
macro_rules! natives {
    (mod $class:ident { $(#[throws($family:ident)]
        fn $name:ident($env:ident: Env $(, $argument:ident: $type:ty)* $(,)?)
        -> Result<$result:ty> $body:block)* }) => { $(
        #[unsafe(export_name =
            concat!("Java_org_jadeseal_", stringify!($class), "_", stringify!($name)))]
        #[allow(non_snake_case, clippy::too_many_arguments)]
        extern "system" fn $name(
            $env: $crate::jvm::Env,
            _this: jni_sys::jobject,
            $($argument: $type),*
        ) -> $result {
            $env.guard($crate::failure::Family::$family, || $body)
        }
    )* };
}

/// Calls a function of the JNI's table.
macro_rules! call {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        ((**$env.raw()).v1_2.$function)($env.raw() $(, $argument)*)
    };
}

mod aead;
mod arrays;
mod batch;
mod callbacks;
mod diagnosis;
mod failure;
mod ff1;
mod handle;
mod hash;
mod issue;
mod jvm;
mod key_holder;
mod keys;
mod outside;
mod pkcs12;
mod pkcs7;
mod records;
mod seal;
mod signature;
mod sm2;
mod sm4;
mod sm9;
mod split;
mod timestamp;
mod x509;
mod zuc;

natives!(
    mod Native {
        #[throws(Provider)]
        fn backend(env: Env) -> Result<jvm::Bytes> {
            env.new_bytes(jadeseal_api::backend()?.name().as_bytes())
        }
    }
);
