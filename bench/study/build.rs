//! Has `tools/fieldgen` write P-256's field in both limb layouts.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

const FIELDGEN: &str = "../../tools/fieldgen";
const PRIME: &str = "2^256 - 2^224 + 2^192 + 2^96 - 1";

fn main() {
    println!("cargo::rerun-if-changed={FIELDGEN}");
    let modules = ["28", "29"].map(|width| {
        let output = Command::new(format!("{FIELDGEN}/fieldgen"))
            .args(["emit", PRIME, "--width", width, "--word", "32"])
            // A bytecode cache in the watched folder would make the next build run this again.
            .env("PYTHONDONTWRITEBYTECODE", "1")
            .stderr(Stdio::inherit())
            .output()
            .expect("fieldgen should start");
        assert!(output.status.success(), "fieldgen failed");
        format!("mod radix{width} {{\n{}}}\n", String::from_utf8_lossy(&output.stdout))
    });
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("fields.rs"), modules.concat()).expect("OUT_DIR is writable");
}
