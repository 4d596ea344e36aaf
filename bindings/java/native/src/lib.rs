//! The native methods of `org.jadeseal.Native`, which documents each of them.
//!
//! Nothing here outlives a call: what must last is kept in a Java array (see [`state`]).

#[cfg(panic = "abort")]
compile_error!("a panic must unwind, so that it becomes an exception and the JVM lives on");

/// Exports functions as native methods. A refusal is thrown as the class named after `throws`.
macro_rules! natives {
    ($(fn $name:ident($env:ident $(, $argument:ident: $type:ty)* $(,)?) -> $result:ty
        where throws: $class:ident $body:block)*) => { $(
        #[unsafe(export_name = concat!("Java_org_jadeseal_Native_", stringify!($name)))]
        #[allow(non_snake_case, clippy::too_many_arguments)]
        extern "system" fn $name(
            $env: $crate::jvm::Env,
            _this: jni_sys::jobject,
            $($argument: $type),*
        ) -> $result {
            $env.guard($crate::failure::$class, || $body)
        }
    )* };
}

mod failure;
mod hash;
mod jvm;
mod keys;
mod signature;
mod sm2;
mod sm4;
mod state;

natives! {
    fn backend(env) -> jvm::Bytes where throws: PROVIDER {
        env.new_bytes(jadeseal::backend()?.name().as_bytes())
    }
}
