"""The Python package: a source distribution, and a wheel for each platform.

maturin would compile the core again for each wheel, so it writes only the source distribution,
whose description the wheels share.
"""

import shutil
import subprocess
import sys
import tarfile
from email import message_from_bytes
from pathlib import Path

from packages import dependencies, licences, workspace
from packages.platforms import Platform
from packages.workspace import DIST, ROOT, VERSION

NAME = f"jadeseal-{VERSION}"
PROJECT = ROOT / "bindings/python"
# As the feature of PyO3 in bindings/python/Cargo.toml.
INTERPRETERS = "cp39-abi3"


def write_source() -> None:
    subprocess.run(["maturin", "sdist", "--out", DIST], cwd=PROJECT, check=True)


def _describe(platform: Platform, record: Path) -> None:
    with tarfile.open(DIST / f"{NAME}.tar.gz") as source:
        saved = source.extractfile(f"{NAME}/PKG-INFO")
        assert saved
        description = message_from_bytes(saved.read())
    del description["License-File"]
    for file in licences.write(record / "licenses", dependencies.native([platform])):
        description["License-File"] = file.name
    policy = description.policy.clone(max_line_length=0)
    (record / "METADATA").write_bytes(description.as_bytes(policy=policy))
    lines = ["Wheel-Version: 1.0", "Generator: jadeseal", "Root-Is-Purelib: false"]
    lines += [f"Tag: {INTERPRETERS}-{tag}" for tag in platform.wheel_tags]
    (record / "WHEEL").write_text("\n".join([*lines, ""]))


def write(platform: Platform) -> None:
    tree = workspace.empty_folder(workspace.WORK / "stage/wheel")
    by_products = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(PROJECT / "python/jadeseal", tree / "jadeseal", ignore=by_products)
    module = "_native.pyd" if platform.system == "windows" else "_native.abi3.so"
    library = workspace.compiled(platform, platform.shared("jadeseal_python"))
    workspace.place(library, tree / "jadeseal" / module)
    _describe(platform, tree / f"{NAME}.dist-info")
    subprocess.run([sys.executable, "-m", "wheel", "pack", "--dest-dir", DIST, tree], check=True)
