"""The cell library and the working folder that every step of synthesis shares."""

import hashlib
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


class FlowError(Exception):
    """A tool failed, or its input is not what the flow needs."""


def fingerprint(recipe: list[str]) -> str:
    """Names a result after all that went into it, so that a later run can reuse it."""
    return hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]


def core_sources(*more: str) -> list[Path]:
    """The files of core.f, then these, which are relative to it too."""
    rtl = Path(__file__).resolve().parents[1]
    return [rtl / name for name in (*(rtl / "core.f").read_text().split(), *more)]


def run_yosys(yosys: Path, folder: Path, name: str, commands: list[str]) -> None:
    (folder / f"{name}.ys").write_text("\n".join(commands) + "\n")
    arguments = [str(yosys.resolve()), "-q", "-l", f"{name}.log", f"{name}.ys"]
    if subprocess.run(arguments, cwd=folder, capture_output=True, check=False).returncode:
        raise FlowError(f"Yosys failed: see {folder / name}.log")


class Library:
    """A Liberty file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # ABC would pick a wire load by each block's area. Every tool is to use the default one.
        self.text = re.sub(r"default_wire_load_selection\s*:.*", "", path.read_text("latin-1"))
        self.name = f"cells-{fingerprint([self.text])}.lib"  # of its copy in the flow's folder
        cells = re.findall(r'(?s)\bcell\s*\("?(\w+)"?\).*?\barea\s*:\s*([\d.]+)', self.text)
        self.areas: dict[str, float] = {name: float(area) for name, area in cells}
        self.nand = self._smallest("nand2")
        self.buffer = self._smallest("buf")
        self.xor = self._smallest("xor2")
        default = re.search(r'default_wire_load\s*:\s*"?([^";\s]+)', self.text)
        self.wire_load = default[1] if default else None

    def gates(self, cell: str) -> float:
        """A cell's area in units of the smallest two-input NAND."""
        return self.areas[cell] / self.areas[self.nand]

    def _smallest(self, kind: str) -> str:
        names = [name for name in self.areas if re.search(rf"(?i)(^|_){kind}[_x]", name)]
        if not names:
            raise FlowError(f"{self.path} has no cell named like {kind}_1 or {kind.upper()}X1")
        return min(names, key=self.areas.__getitem__)


@dataclass(frozen=True)
class Flow:
    yosys: Path
    library: Library
    folder: Path

    def run_yosys(self, name: str, commands: list[str]) -> None:
        run_yosys(self.yosys, self.folder, name, commands)
