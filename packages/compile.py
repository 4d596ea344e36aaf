"""Usage: python -m packages.compile [PLATFORM...]. Compiles the native parts, together."""

import os
import subprocess
import sys
from pathlib import Path

from packages import bionic, workspace
from packages.platforms import Platform, chosen


def environment(platform: Platform) -> dict[str, str]:
    sysroot = workspace.rust_sysroot()
    cargo_home = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"))
    # Panic messages would otherwise name the builder's folders.
    flags = [f"--remap-path-prefix={cargo_home}=cargo", f"--remap-path-prefix={sysroot}=rust"]
    settings = {
        "CARGO_TARGET_DIR": str(workspace.TARGET),
        "CARGO_PROFILE_RELEASE_STRIP": "symbols",
        "CARGO_ZIGBUILD_ZIG_COMMAND": str(Path(__file__).with_name("zig.sh")),
        "PYO3_NO_PYTHON": "1",
        # For -Zbuild-std, since few of these targets have a standard library in conda-forge.
        "RUSTC_BOOTSTRAP": "1",
    }
    if platform.is_musl:
        # A static program could not load a token's driver.
        flags.append("-Ctarget-feature=-crt-static")
    if platform.system == "macos":
        settings["MACOSX_DEPLOYMENT_TARGET"] = platform.oldest
        # rust-objcopy, which strips these files, cannot find LLVM without rustup's proxy.
        settings["LD_LIBRARY_PATH"] = str(sysroot / "lib")
    if platform.system == "android":
        flags += bionic.link_flags(platform)
    return {**os.environ, **settings, "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags)}


def command(platform: Platform) -> list[str]:
    cargo = "cargo" if platform.system == "android" else "cargo-zigbuild"
    glibc = f".{platform.oldest}" if platform.triple.endswith("linux-gnu") else ""
    options = ["--release", "--locked", "-Zbuild-std=std,panic_unwind"]
    crates = [f"-p{name}" for name in workspace.products(platform)]
    return [cargo, "build", *options, *crates, "--target", platform.triple + glibc]


if __name__ == "__main__":
    for platform in chosen(sys.argv[1:]):
        print(f"compiling for {platform.name}", flush=True)
        subprocess.run(command(platform), env=environment(platform), check=True)
