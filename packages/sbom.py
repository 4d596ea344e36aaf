"""The bill of materials, in CycloneDX 1.6."""

import importlib.metadata
import json
import subprocess
from typing import Any

from packages.dependencies import Crate, Crates
from packages.workspace import DIST, LICENCE, VERSION


def _component(reference: str, name: str, version: str, licence: str) -> dict[str, Any]:
    described = {"type": "library", "bom-ref": reference, "name": name, "version": version}
    return {**described, "licenses": [{"expression": licence}]}


def _crate(reference: str, crate: Crate) -> dict[str, Any]:
    component = _component(reference, crate.name, crate.version, crate.licence)
    if crate.checksum:
        component["purl"] = f"pkg:cargo/{reference}"
        component["hashes"] = [{"alg": "SHA-256", "content": crate.checksum}]
    return component


def write(crates: Crates) -> None:
    rust = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    zig = importlib.metadata.version("ziglang")
    runtimes = [
        _component("rust-library", "Rust's standard library", rust, "MIT OR Apache-2.0"),
        _component("zig-runtime", "Zig's runtime, with libunwind and C start-up code", zig, "MIT"),
    ]
    # Its parts have several licences, which LICENSE-THIRD-PARTY gives.
    del runtimes[1]["licenses"]
    needed = {reference for crate in crates.values() for reference in crate.needs}
    top = [*sorted(crates.keys() - needed), *(runtime["bom-ref"] for runtime in runtimes)]
    listed = sorted(crates.items())
    bill = {
        "bomFormat": "CycloneDX",
        "specVersion": "1.6",
        "version": 1,
        "metadata": {"component": _component("release", "Jadeseal", VERSION, LICENCE)},
        "components": [*(_crate(reference, crate) for reference, crate in listed), *runtimes],
        "dependencies": [
            {"ref": "release", "dependsOn": top},
            *({"ref": reference, "dependsOn": sorted(crate.needs)} for reference, crate in listed),
        ],
    }
    (DIST / f"jadeseal-{VERSION}.cdx.json").write_text(json.dumps(bill, indent=2) + "\n")
