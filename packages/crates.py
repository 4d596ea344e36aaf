"""The crates for a registry. Cargo builds each from its own archive, to prove it whole."""

import shutil
import subprocess

from packages import workspace


def write() -> None:
    names = [member["name"] for member in workspace.members() if member["publish"] != []]
    target = workspace.WORK / "crates"
    options = ["--quiet", "--locked", "--allow-dirty", f"--target-dir={target}"]
    subprocess.run(["cargo", "package", *options, *(f"-p{name}" for name in names)], check=True)
    for name in names:
        shutil.copy(target / f"package/{name}-{workspace.VERSION}.crate", workspace.DIST)
