"""Links for Android without its NDK, which no registry carries.

The linker needs only the names that the system's libraries export, and an unwinder.
"""

import subprocess
import tomllib
from pathlib import Path

from packages.platforms import Platform
from packages.workspace import WORK, ZIG, empty_folder, zig_folder

EXPORTS: dict[str, list[str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())

# The unwinder reads musl's headers, and of their types it passes the system only `dl_phdr_info`,
# `Dl_info` and (on AArch64) a zeroed `pthread_rwlock_t`, which Android lays out alike.
COMPILER = {
    "aarch64": ["-target", "aarch64-linux-musl", "-ffixed-x18"],
    "armv7": ["-target", "arm-linux-musleabi", "-mcpu=generic+v7a+vfp3d16"],
}
UNWINDER = [
    "libunwind.cpp",
    "Unwind-EHABI.cpp",
    "UnwindLevel1.c",
    "UnwindLevel1-gcc-ext.c",
    "UnwindRegistersRestore.S",
    "UnwindRegistersSave.S",
]
UNWINDER_FLAGS = [
    *("-c", "-O2", "-g0", "-fPIC", "-fvisibility=hidden", "-funwind-tables", "-DNDEBUG"),
    *("-fno-stack-protector", "-D_LIBUNWIND_IS_NATIVE_ONLY", "-D_LIBUNWIND_HIDE_SYMBOLS"),
    "-D__errno_location=__errno",
]


def _write_stubs(platform: Platform, folder: Path) -> None:
    for library, names in EXPORTS.items():
        source = folder / f"{library}.s"
        stub = ".globl {0}\n.type {0}, %function\n{0}:\n"
        source.write_text("".join(map(stub.format, names)))
        shared = ["-shared", "-nostdlib", f"-Wl,-soname,{library}.so", "-o", f"{library}.so"]
        subprocess.run(
            [*ZIG, "cc", *COMPILER[platform.cpu], *shared, source], cwd=folder, check=True
        )


def _build_unwinder(platform: Platform, folder: Path) -> None:
    tree = zig_folder() / "lib/libunwind"
    for name in UNWINDER:
        cpp = ["-fno-exceptions", "-fno-rtti", "-nostdinc++"]
        dialect = cpp if name.endswith(".cpp") else ["-fexceptions"]
        flags = [*COMPILER[platform.cpu], *UNWINDER_FLAGS, *dialect, f"-I{tree}/include"]
        command = [*ZIG, "cc", *flags, str(tree / "src" / name), "-o", f"{name}.o"]
        subprocess.run(command, cwd=folder, check=True)
    objects = [f"{name}.o" for name in UNWINDER]
    subprocess.run([*ZIG, "ar", "rc", "libunwind.a", *objects], cwd=folder, check=True)


def link_flags(platform: Platform) -> list[str]:
    """Prepares what the linker needs, and returns rustc's flags for it."""
    folder = empty_folder(WORK / "bionic" / platform.cpu)
    _write_stubs(platform, folder)
    _build_unwinder(platform, folder)
    # An import that is not listed fails the link. Android 15 may use pages of 16 KiB.
    options = ["-zdefs", "-zmax-page-size=16384", f"-soname={platform.shared('jadeseal_jni')}"]
    linker = ["-Clinker=rust-lld", "-Clinker-flavor=ld.lld", f"-Lnative={folder}"]
    return [*linker, *(f"-Clink-arg={option}" for option in options)]
