//! Names the shared library as it is installed.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let naming = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") => "-soname,libjadeseal.so.0",
        Ok("macos") => "-install_name,@rpath/libjadeseal.0.dylib",
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{naming}");
}
