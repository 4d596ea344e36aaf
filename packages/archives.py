"""A platform's command line and C library, in one archive laid out as an install prefix."""

import re
import shutil
import subprocess
from pathlib import Path

from packages import dependencies, licences, workspace
from packages.platforms import Platform
from packages.workspace import ROOT, VERSION, compiled, place

HEADER = ROOT / "bindings/c/include/jadeseal.h"
DESCRIPTIONS = {"lib/pkgconfig": "*.pc", "lib/cmake/jadeseal": "*.cmake"}


def _add_windows_library(platform: Platform, prefix: Path) -> None:
    """Cargo's import library names the DLL by its crate, so another is made from the header."""
    place(compiled(platform, "jadeseal_c.dll"), prefix / "bin/jadeseal.dll")
    declarations = re.sub(r"//.*", "", HEADER.read_text())
    calls = re.findall(r"\b(jadeseal_\w+)\(", declarations)
    exports = prefix / "lib/jadeseal.def"
    exports.write_text("\n".join(["LIBRARY jadeseal.dll", "EXPORTS", *calls, ""]))
    files = ["-d", exports.name, "-l", "jadeseal.lib"]
    command = [*workspace.ZIG, "dlltool", "-m", "i386:x86-64", *files]
    subprocess.run(command, cwd=exports.parent, check=True)
    exports.unlink()


def _add_unix_libraries(platform: Platform, prefix: Path) -> None:
    versioned = "libjadeseal.0.dylib" if platform.system == "macos" else "libjadeseal.so.0"
    place(compiled(platform, platform.shared("jadeseal_c")), prefix / "lib" / versioned)
    (prefix / "lib" / platform.shared("jadeseal")).symlink_to(versioned)
    place(compiled(platform, "libjadeseal_c.a"), prefix / "lib/libjadeseal.a")
    if "jadeseal-openssl" in workspace.products(platform):
        modules = prefix / "lib/ossl-modules"
        place(compiled(platform, "libjadeseal_openssl.so"), modules / "jadeseal.so")
        place(ROOT / "bindings/openssl/jadeseal.cnf", modules / "jadeseal.cnf")


def write(platform: Platform) -> None:
    name = f"jadeseal-{VERSION}-{platform.name}"
    prefix = workspace.empty_folder(workspace.WORK / "stage" / name)
    place(compiled(platform, platform.program), prefix / "bin" / platform.program)
    place(HEADER, prefix / "include" / HEADER.name)
    for folder, pattern in DESCRIPTIONS.items():
        (prefix / folder).mkdir(parents=True)
        for file in (ROOT / "bindings/c/packaging").glob(pattern):
            (prefix / folder / file.name).write_text(file.read_text().replace("@VERSION@", VERSION))
    is_windows = platform.system == "windows"
    (_add_windows_library if is_windows else _add_unix_libraries)(platform, prefix)
    licences.write(prefix / "share/doc/jadeseal", dependencies.native([platform]))
    form = "zip" if is_windows else "gztar"
    path = str(workspace.DIST / name)
    shutil.make_archive(path, form, prefix.parent, name, owner="root", group="root")
