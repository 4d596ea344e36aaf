"""The crates whose code is inside the packages, as Cargo resolves them."""

import subprocess
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from packages import workspace
from packages.platforms import Platform


@dataclass
class Crate:
    name: str
    version: str
    licence: str
    folder: Path
    # The SHA-256 of its download. Jadeseal's own crates have none.
    checksum: str | None
    needs: set[str] = field(default_factory=set)


# By NAME@VERSION.
Crates = dict[str, Crate]


def _add_tree(crates: Crates, manifest: Path, selection: list[str]) -> None:
    """`cargo metadata` alone would count what tests, build scripts and other systems need."""
    known = {(one["name"], one["version"]): one for one in workspace.metadata(manifest)["packages"]}
    locked = tomllib.loads(manifest.with_name("Cargo.lock").read_text())["package"]
    checksums = {(one["name"], one["version"]): one.get("checksum") for one in locked}
    options = ["--locked", "--edges=normal,no-proc-macro", "--prefix=depth", "--format= {p}"]
    command = ["cargo", "tree", "--quiet", f"--manifest-path={manifest}", *options, *selection]
    parents: list[Crate] = []
    for line in filter(None, subprocess.check_output(command, text=True).splitlines()):
        depth, name, version = line.split()[:3]
        version = version.removeprefix("v")
        found, checksum = known[name, version], checksums[name, version]
        licence = found["license"] if checksum else workspace.LICENCE
        if not licence:
            raise SystemExit(f"{name} {version} names no licence, so it cannot be shipped")
        folder = Path(found["manifest_path"]).parent
        # Old crates write MIT/Apache-2.0.
        crate = Crate(name, version, licence.replace("/", " OR "), folder, checksum)
        parents[int(depth) :] = [crates.setdefault(f"{name}@{version}", crate)]
        if len(parents) > 1:
            parents[-2].needs.add(f"{name}@{version}")


def native(platforms: Iterable[Platform]) -> Crates:
    crates: Crates = {}
    for platform in platforms:
        products = [f"--package={name}" for name in workspace.products(platform)]
        _add_tree(crates, workspace.ROOT / "Cargo.toml", [f"--target={platform.triple}", *products])
    return crates


def webassembly(besides: Crates | None = None) -> Crates:
    """Those of the npm package, added to `besides`."""
    crates = {} if besides is None else besides
    for manifest in sorted(workspace.ROOT.glob("bindings/js/*/Cargo.toml")):
        _add_tree(crates, manifest, ["--target=wasm32-unknown-unknown", "--all-features"])
    return crates
