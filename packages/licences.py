"""The licence files that go with every package."""

import re
import shutil
from collections import defaultdict
from pathlib import Path

from packages import workspace
from packages.dependencies import Crate, Crates

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)

# Start-up and support code that the linker adds to native files, and where Zig keeps its terms.
RUNTIMES = {
    "Zig's compiler runtime": "LICENSE",
    "LLVM's libunwind": "lib/libunwind/LICENSE.TXT",
    "glibc's start-up code": "lib/libc/glibc/LICENSES",
    "musl's start-up code": "lib/libc/musl/COPYRIGHT",
    "MinGW-w64's runtime": "lib/libc/mingw/COPYING",
}


def _texts(crate: Crate) -> list[str]:
    files = sorted(file for file in crate.folder.iterdir() if LICENCE_FILE.match(file.name))
    if files:
        return [file.read_text(encoding="utf-8") for file in files if file.is_file()]
    if "Apache-2.0" in crate.licence.split(" OR "):
        return [(workspace.ROOT / "LICENSE-APACHE").read_text()]
    raise SystemExit(f"{crate.name} {crate.version} has no licence file, so it cannot be shipped")


def write(folder: Path, crates: Crates, *, is_native: bool = True) -> list[Path]:
    """Writes the licences of Jadeseal, the crates and Rust's library, and returns the files."""
    holders = defaultdict(list)
    for _, crate in sorted(crates.items()):
        for text in _texts(crate) if crate.checksum else []:
            holders[text.strip()].append(f"{crate.name} {crate.version} ({crate.licence})")
    for name, file in RUNTIMES.items() if is_native else []:
        holders[(workspace.zig_folder() / file).read_text(encoding="utf-8").strip()].append(name)
    sections = [
        "Jadeseal's packages hold code of the following. LICENSE-RUST.html covers Rust's library.",
        *("\n".join(names) + f"\n\n{text}" for text, names in holders.items()),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    notices = f"\n\n{'=' * 80}\n".join(sections) + "\n"
    (folder / "LICENSE-THIRD-PARTY").write_text(notices, encoding="utf-8")
    rust = workspace.rust_sysroot() / "share/doc/rust/COPYRIGHT-library.html"
    shutil.copy(rust, folder / "LICENSE-RUST.html")
    for own in workspace.ROOT.glob("LICENSE-*"):
        shutil.copy(own, folder)
    return sorted(folder.glob("LICENSE-*"))
