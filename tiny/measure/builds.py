"""Compiles the library for a core, curve, multiply variant and compiler."""

import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from model.curves import SM2, Curve

TINY = Path(__file__).resolve().parents[1]
OUTPUT = TINY.parent / "build/tiny"
CORES = ("m0", "m4", "a7")
VARIANTS = {
    "default": (),
    "mul32": ("-DJADESEAL_TINY_MUL32",),
    "c16": ("-DJADESEAL_TINY_NO_ASM",),
    "c32": ("-DJADESEAL_TINY_NO_ASM", "-DJADESEAL_TINY_MUL32"),
}
WARNINGS = (
    *("-std=c99", "-pedantic", "-Werror", "-Wall", "-Wextra", "-Wconversion", "-Wshadow"),
    *("-Wcast-qual", "-Wundef", "-Wvla", "-Wstrict-prototypes", "-Wmissing-prototypes"),
)


def tool(*command: str | Path) -> str:
    """Runs a program and returns its output; its errors go to the terminal."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass(frozen=True)
class Build:
    """`core` is what follows "cortex-" in -mcpu, or None for the host."""

    curve: Curve
    core: str | None
    variant: str = "default"
    compiler: str = "gcc"
    optimise: str = "-Os"
    label: str = ""
    flags: tuple[str, ...] = ()
    source: Path = TINY / "jadeseal_tiny.c"

    def __str__(self) -> str:
        parts = self.curve.name, self.core or "host", self.variant, self.compiler + self.optimise
        return "-".join(filter(None, (*parts, self.label)))

    @property
    def directory(self) -> Path:
        path = OUTPUT / str(self)
        path.mkdir(parents=True, exist_ok=True)
        return path

    @property
    def linker(self) -> list[str]:
        if self.core is None:
            return [self.compiler, *self.flags]
        return ["arm-none-eabi-gcc", f"-mcpu=cortex-{self.core}", "-mthumb", "-Wl,-z,noexecstack"]

    def _compiler(self) -> list[str]:
        if self.core is None:
            return [self.compiler]
        cpu = [f"-mcpu=cortex-{self.core}", "-mthumb"]
        if self.compiler == "gcc":
            return ["arm-none-eabi-gcc", *cpu, "-fcallgraph-info=su"]
        newlib = Path(tool("arm-none-eabi-gcc", "-print-file-name=libc.a").strip()).parents[1]
        target = ["--target=arm-none-eabi", "-mfloat-abi=soft", "-fshort-enums"]
        return ["clang", *target, *cpu, "-isystem", str(newlib / "include")]

    def compile(self, source: Path, options: tuple[str, ...] = WARNINGS) -> Path:
        target = self.directory / f"{source.stem}.o"
        defines = f"-DJADESEAL_TINY_{self.curve.name.upper()}", *VARIANTS[self.variant]
        flags = self.optimise, *options, *defines, *self.flags, f"-I{TINY}"
        tool(*self._compiler(), *flags, "-c", source, "-o", target)
        return target

    @cached_property
    def library(self) -> list[Path]:
        """The main file's object, and on SM2 the optional file's."""
        optional = [TINY / "jadeseal_tiny_sm2.c"] if self.curve is SM2 else []
        return [self.compile(source) for source in (self.source, *optional)]
