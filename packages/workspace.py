"""What Cargo says of this checkout, and where the build keeps things."""

import importlib.metadata
import json
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from packages.platforms import Platform

ROOT = Path(__file__).resolve().parents[1]
WORK = (ROOT / "build/cross").resolve()
TARGET = WORK / "target"
DIST = ROOT / "build/dist"
_PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]
VERSION: str = _PACKAGE["version"]
LICENCE: str = _PACKAGE["license"]
ZIG = [sys.executable, "-m", "ziglang"]


def zig_folder() -> Path:
    return Path(str(importlib.metadata.distribution("ziglang").locate_file("ziglang")))


def rust_sysroot() -> Path:
    return Path(subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip())


@cache
def metadata(manifest: Path = ROOT / "Cargo.toml") -> Any:
    options = ["--format-version=1", "--locked", "--all-features", f"--manifest-path={manifest}"]
    return json.loads(subprocess.check_output(["cargo", "metadata", "--quiet", *options]))


def members() -> list[Any]:
    return [one for one in metadata()["packages"] if one["id"] in metadata()["workspace_members"]]


def products(platform: Platform) -> list[str]:
    """The crates whose files are shipped for the platform."""
    if platform.system == "android":
        return ["jadeseal-jni"]
    provider = ["jadeseal-openssl"] if platform.system == "linux" else []
    return ["jadeseal-cli", "jadeseal-c", "jadeseal-jni", "jadeseal-python", *provider]


def compiled(platform: Platform, file: str) -> Path:
    return TARGET / platform.triple / "release" / file


def empty_folder(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def place(source: Path, destination: Path) -> None:
    """Copies a file, making its folders."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, destination)
