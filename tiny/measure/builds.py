"""Compiles the library for a core, curve, multiply variant, set of options and compiler."""

import subprocess
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from model.curves import SM2, Curve

TINY = Path(__file__).resolve().parents[1]
OUTPUT = TINY.parent / "build/tiny"
CORES = ("m0", "m4", "a7")
FAST, HARDENED = ("FAST",), ("HARDENED",)
PROFILES = (), FAST, HARDENED, FAST + HARDENED
VARIANTS = {"default": (), "mul32": ("MUL32",), "c16": ("NO_ASM",), "c32": ("NO_ASM", "MUL32")}
WARNINGS = (
    *("-std=c99", "-pedantic", "-Werror", "-Wall", "-Wextra", "-Wconversion", "-Wshadow"),
    *("-Wcast-qual", "-Wundef", "-Wvla", "-Wstrict-prototypes", "-Wmissing-prototypes"),
)


def tool(*command: str | Path) -> str:
    """Runs a program and returns its output; its errors go to the terminal."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@cache
def _newlib_headers() -> str:
    """They are the same for every architecture, so RISC-V borrows Arm's."""
    library = Path(tool("arm-none-eabi-gcc", "-print-file-name=libc.a").strip())
    return str(library.parents[1] / "include")


@dataclass(frozen=True)
class Build:
    """`core` is what follows "cortex-" in -mcpu, a RISC-V -march, or None for the host.

    `options` are macros without their JADESEAL_TINY_.
    """

    curve: Curve
    core: str | None
    variant: str = "default"
    compiler: str = "gcc"
    optimise: str = "-Os"
    options: tuple[str, ...] = ()
    label: str = ""
    flags: tuple[str, ...] = ()
    sources: Path = TINY

    def __str__(self) -> str:
        parts = self.curve.name, self.core or "host", self.variant, self.compiler + self.optimise
        return "-".join(filter(None, (*parts, *map(str.lower, self.options), self.label)))

    def with_options(self, *options: str) -> "Build":
        return replace(self, options=(*self.options, *options))

    @property
    def is_riscv(self) -> bool:
        return str(self.core).startswith("rv32")

    @property
    def hedges(self) -> bool:
        return "HASH" in self.options or (self.curve is SM2 and "NO_HEDGE" not in self.options)

    @property
    def directory(self) -> Path:
        path = OUTPUT / str(self)
        path.mkdir(parents=True, exist_ok=True)
        return path

    def cross(self, program: str) -> str:
        return ("riscv64-unknown-elf-" if self.is_riscv else "arm-none-eabi-") + program

    @property
    def _cpu(self) -> tuple[str, str]:
        if self.is_riscv:
            return f"-march={self.core}", f"-mabi=ilp32{'e' * str(self.core).startswith('rv32e')}"
        return f"-mcpu=cortex-{self.core}", "-mthumb"

    def _compiler(self) -> list[str]:
        if self.core is None:
            return [self.compiler]
        flags = [*self._cpu, "-isystem", _newlib_headers()]
        if self.compiler == "gcc":
            return [self.cross("gcc"), *flags, "-fcallgraph-info=su"]
        if self.is_riscv:
            return ["clang", "--target=riscv32-unknown-elf", *flags]
        return ["clang", "--target=arm-none-eabi", "-mfloat-abi=soft", "-fshort-enums", *flags]

    def compile(self, source: Path, warnings: tuple[str, ...] = WARNINGS) -> Path:
        macros = self.curve.name.upper(), *VARIANTS[self.variant], *self.options
        defines = (f"-DJADESEAL_TINY_{macro}" for macro in macros)
        flags = self.optimise, *warnings, *defines, *self.flags, f"-I{self.sources}"
        return _compile((*self._compiler(), *flags), source, self.directory / f"{source.stem}.o")

    def link(self, program: Path, *inputs: str | Path) -> Path:
        if self.core is None:
            linker = [self.compiler, *self.flags]
        else:
            linker = [self.cross("gcc"), *self._cpu, "-Wl,-z,noexecstack"]
        if self.is_riscv:
            inputs = *inputs, self.compile(TINY / "measure/strings.c"), "-nostdlib", "-lgcc"
        tool(*linker, *inputs, "-o", program)
        return program

    @property
    def library(self) -> list[Path]:
        """The main file's object, then the optional file's and jst_hash's where they belong."""
        objects = [self.compile(self.sources / "jadeseal_tiny.c")]
        if self.curve is SM2 or "HASH" in self.options:
            objects.append(replace(self, curve=SM2).compile(self.sources / "jadeseal_tiny_sm2.c"))
        if "HASH" in self.options:
            objects.append(self.compile(TINY / "measure/hash.c"))
        return objects


@cache
def _compile(command: tuple[str, ...], source: Path, target: Path) -> Path:
    tool(*command, "-c", source, "-o", target)
    return target
