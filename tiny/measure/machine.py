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

FLASH, RAM, REGION = 0x10000, 0x2000_0000, 0x10000
RETURN = FLASH + REGION - 4
BUFFERS, STACK_TOP, STACK_BYTES = RAM + 0x1000, RAM + REGION - 16, 4096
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
def _hooks() -> ctypes.CDLL:
    package = Path(unicorn.__file__).parent
    library = OUTPUT / "hooks.so"
    inputs = TINY / "measure/hooks.c", package / "lib/libunicorn.so.2"
    tool("gcc", "-O2", "-shared", "-fPIC", f"-I{package}/include", *inputs, "-o", library)
    return ctypes.CDLL(str(library))


class Machine:
    def __init__(
        self, build: Build, objects: Sequence[str | Path], trace_data: bool = False
    ) -> None:
        elf, image = build.directory / "machine.elf", build.directory / "machine.bin"
        layout = "-nostartfiles", f"-T{TINY}/measure/machine.ld"
        build.link(elf, *layout, build.compile(TINY / "measure/board.c"), *objects)
        tool(build.cross("objcopy"), "-Obinary", "-j.text", elf, image)
        rows = map(str.split, tool(build.cross("nm"), "--defined-only", elf).splitlines())
        self._symbols = {name: int(address, 16) for address, _, name in rows}

        self._core = EMULATED[str(build.core)]
        self._cpu = Uc(*self._core.engine)
        self._cpu.mem_map(FLASH, REGION, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self._cpu.mem_map(RAM, REGION, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        self._cpu.mem_write(FLASH, image.read_bytes())
        self._tally = (ctypes.c_uint64 * 2)()
        # Unicorn 2.1 goes astray when a data hook fires inside an IT block; Thumb-2 has those.
        if _hooks().attach(self._cpu._uch, self._tally, trace_data and build.core not in THUMB2):
            raise RuntimeError("Unicorn refused the hooks")

    def _pass_arguments(self, call: Call) -> list[int]:
        """Returns the addresses of the call's buffers."""
        addresses: list[int] = []
        words = []
        for argument in call.arguments:
            if isinstance(argument, Buffer):
                addresses.append(BUFFERS + 0x1000 * (1 + len(addresses)))
                self._cpu.mem_write(addresses[-1], argument.before)
                words.append(addresses[-1])
            elif isinstance(argument, int):
                words.append(argument)
            else:
                raise TypeError("the machine takes only buffers and numbers")
        registers = self._core.arguments
        for register in registers + self._core.others:
            self._cpu.reg_write(register, 0)
        for register, word in zip(registers, words, strict=False):
            self._cpu.reg_write(register, word)
        stacked = words[len(registers) :]
        self._cpu.mem_write(STACK_TOP, struct.pack(f"<{len(stacked)}I", *stacked))
        self._cpu.mem_write(BUFFERS, call.random)
        self._cpu.mem_write(self._symbols["board_random"], struct.pack("<I", BUFFERS))
        return addresses

    def run(self, call: Call) -> Observation:
        """Makes the call, and refuses to report on one whose result is not the model's."""
        cpu, core = self._cpu, self._core
        addresses = self._pass_arguments(call)
        cpu.mem_write(STACK_TOP - STACK_BYTES, PAINT * STACK_BYTES)
        cpu.reg_write(core.stack_pointer, STACK_TOP)
        cpu.reg_write(core.link, RETURN | core.thumb_bit)
        self._tally[0] = self._tally[1] = 0
        cpu.emu_start(self._symbols[call.function] | core.thumb_bit, RETURN)

        status = ctypes.c_int32(cpu.reg_read(core.arguments[0])).value
        pairs = zip(addresses, call.buffers, strict=True)
        buffers = [bytes(cpu.mem_read(address, len(buffer.after))) for address, buffer in pairs]
        if (status, buffers) != call.expected:
            raise ValueError(f"{call.function} disagrees with the model")
        stack = bytes(cpu.mem_read(STACK_TOP - STACK_BYTES, STACK_BYTES))
        return Observation(self._tally[0], self._tally[1], stack)
