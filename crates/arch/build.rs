//! Names the two conditions that many modules share.

fn main() {
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    // Kernels and boot loaders turn NEON off, and the vector code assumes little-endian lanes.
    let arm64 = target("ARCH") == "aarch64"
        && target("ENDIAN") == "little"
        && target("POINTER_WIDTH") == "64"
        && target("FEATURE").split(',').any(|feature| feature == "neon");
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(arm64, native_vectors)");
    if arm64 {
        println!("cargo::rustc-cfg=arm64");
    }
    if arm64 || target("ARCH") == "x86_64" {
        println!("cargo::rustc-cfg=native_vectors");
    }
}
