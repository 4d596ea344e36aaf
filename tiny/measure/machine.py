"""Runs one function at a time on a core emulated by Unicorn, and watches what it does."""

import ctypes
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import unicorn
from unicorn.unicorn_py3 import Uc

from model.tiny_calls import Buffer, Call
from tiny.measure.builds import OUTPUT, TINY, Build, tool
from tiny.measure.cores import EMULATED

FLASH_BYTES, RAM, RAM_BYTES = 0x40000, 0x2000_0000, 0x10000
RETURN = FLASH_BYTES - 4
BUFFERS, STACK_TOP, STACK_BYTES = RAM + 0x1000, RAM + RAM_BYTES - 16, 4096
PAINT = b"\xcd"
THUMB2 = "m4", "a7"


@dataclass(frozen=True)
class Observation:
    instructions: int
    trace: int
    stack: bytes
    """What the call left below the stack pointer."""

    @property
    def stack_used(self) -> int:
        return -(-len(self.stack.lstrip(PAINT)) // 4) * 4


@cache
def hooks() -> ctypes.CDLL:
    package = Path(unicorn.__file__).parent
    OUTPUT.mkdir(parents=True, exist_ok=True)
    library = OUTPUT / "hooks.so"
    sources = TINY / "measure/hooks.c", TINY / "measure/skip_hooks.c"
    inputs = *sources, package / "lib/libunicorn.so.2"
    tool("gcc", "-O2", "-shared", "-fPIC", f"-I{package}/include", *inputs, "-o", library)
    return ctypes.CDLL(str(library))


def link(build: Build, objects: Sequence[str | Path]) -> Path:
    layout = "-nostartfiles", f"-T{TINY}/measure/machine.ld"
    board = build.compile(TINY / "measure/board.c")
    return build.link(build.directory / "machine.elf", *layout, board, *objects)


class Board:
    """A core with a program in its flash."""

    def __init__(self, build: Build, elf: Path) -> None:
        image = elf.with_suffix(".bin")
        tool(build.cross("objcopy"), "-Obinary", elf, image)
        rows = map(str.split, tool(build.cross("nm"), "--defined-only", elf).splitlines())
        self.symbols = {name: int(address, 16) for address, _, name in rows}
        self.core = EMULATED[str(build.core)]
        self.cpu = Uc(*self.core.engine)
        self.cpu.mem_map(0, FLASH_BYTES, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self.cpu.mem_map(RAM, RAM_BYTES, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        self.cpu.mem_write(0, image.read_bytes())

    def prepare(self, call: Call, other_registers: int = 0) -> int:
        """Passes the call's arguments, and returns where it starts."""
        cpu, core = self.cpu, self.core
        addresses = iter(buffer_addresses(call))
        words = []
        for argument in call.arguments:
            if isinstance(argument, Buffer):
                words.append(next(addresses))
                cpu.mem_write(words[-1], argument.before)
            elif isinstance(argument, int):
                words.append(argument)
            else:
                raise TypeError("the machine takes only buffers and numbers")
        for register in core.arguments + core.others:
            cpu.reg_write(register, other_registers)
        for register, word in zip(core.arguments, words, strict=False):
            cpu.reg_write(register, word)
        stacked = words[len(core.arguments) :]
        cpu.mem_write(STACK_TOP, struct.pack(f"<{len(stacked)}I", *stacked))
        cpu.mem_write(BUFFERS, call.random)
        cpu.mem_write(self.symbols["board_random"], struct.pack("<I", BUFFERS))
        cpu.mem_write(self.symbols["board_blinding"], call.blinding)
        cpu.reg_write(core.stack_pointer, STACK_TOP)
        cpu.reg_write(core.link, RETURN | core.thumb_bit)
        return self.symbols[call.function] | core.thumb_bit

    def result(self, call: Call) -> tuple[int, list[bytes]]:
        status = ctypes.c_int32(self.cpu.reg_read(self.core.arguments[0])).value
        pairs = zip(buffer_addresses(call), call.buffers, strict=True)
        return status, [bytes(self.cpu.mem_read(at, len(buffer.after))) for at, buffer in pairs]


def buffer_addresses(call: Call) -> list[int]:
    return [BUFFERS + 0x1000 * (1 + index) for index in range(len(call.buffers))]


class Machine(Board):
    """A board that counts and traces."""

    def __init__(
        self, build: Build, objects: Sequence[str | Path], trace_data: bool = False
    ) -> None:
        super().__init__(build, link(build, objects))
        self._tally = (ctypes.c_uint64 * 3)()
        # Unicorn 2.1 goes astray when a data hook fires inside an IT block; Thumb-2 has those.
        if hooks().attach(self.cpu._uch, self._tally, trace_data and build.core not in THUMB2):
            raise RuntimeError("Unicorn refused the hooks")

    def watch(self, call: Call, instructions: int = 0) -> Observation:
        """Makes the call, or as many instructions of it as are asked for."""
        start = self.prepare(call)
        self.cpu.mem_write(STACK_TOP - STACK_BYTES, PAINT * STACK_BYTES)
        self._tally[:] = [0, 0, instructions]
        self.cpu.emu_start(start, RETURN)
        stack = bytes(self.cpu.mem_read(STACK_TOP - STACK_BYTES, STACK_BYTES))
        return Observation(self._tally[0], self._tally[1], stack)

    def run(self, call: Call) -> Observation:
        """Makes the call, and refuses to report on one whose result is not the model's."""
        seen = self.watch(call)
        if self.result(call) != call.expected:
            raise ValueError(f"{call.function} disagrees with the model")
        return seen
