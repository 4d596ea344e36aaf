"""The crates for a registry. Cargo builds each from its own archive, to prove it whole."""

import shutil
import subprocess
import tempfile

from packages import workspace


def write() -> None:
    names = [member["name"] for member in workspace.members() if member["publish"] != []]
    options = ["--quiet", "--locked", "--allow-dirty", *(f"-p{name}" for name in names)]
    # Cargo keeps what it unpacks by target folder and version, so a used folder gives old code.
    with tempfile.TemporaryDirectory(dir=workspace.WORK) as target:
        subprocess.run(["cargo", "package", *options, f"--target-dir={target}"], check=True)
        for name in names:
            shutil.copy(f"{target}/package/{name}-{workspace.VERSION}.crate", workspace.DIST)
