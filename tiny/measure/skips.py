"""Skips instructions of a Cortex-M program one at a time, and says how each run ends.

One board runs the program unharmed, and stops before each instruction to be skipped. A second
takes over its registers and RAM, passes over that instruction, and runs to the end.
"""

import ctypes
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from unicorn import arm_const as arm
from unicorn.unicorn_py3 import UcError

from tiny.measure import native
from tiny.measure.builds import Build, tool
from tiny.measure.machine import FLASH_BYTES, RAM, RAM_BYTES, Board, hooks

CRASHED, STALLED = "crashed", "stalled"
LOOPS = (
    *("multiply_point", "multiply_generator", "sum_multiples_vartime"),
    *("mod_invert", "mod_multiply"),
)
CANDIDATE, STARTS_LOOP = 1, 2
NOPS = {2: b"\x00\xbf", 4: b"\xaf\xf3\x00\x80"}
# In bytes of code. Two passes of the fast profile's ECDH, the longest run, take over half of it.
FUEL = 8_000_000


class Picker(ctypes.Structure):
    """As in skip_hooks.c."""

    _fields_ = (
        *((name, ctypes.c_uint32) for name in ("counting", "resuming", "loop_exit")),
        ("left", ctypes.c_uint32 * (FLASH_BYTES // 2)),
        ("marks", ctypes.c_uint8 * (FLASH_BYTES // 2)),
    )


@dataclass(frozen=True)
class Instruction:
    function: str
    size: int
    governs: int
    """How many instructions after it are conditional, if it is an IT."""


def disassemble(elf: Path) -> dict[int, Instruction]:
    found, function = {}, ""
    for line in tool("arm-none-eabi-objdump", "-d", elf).splitlines():
        if head := re.fullmatch(r"\w+ <(\w+).*>:", line):
            function = head[1]
        elif row := re.match(r" *(\w+):\t(\w{4}(?: \w{4})?) +\t(it[te]*\t)?", line):
            governs = len(row[3]) - 2 if row[3] else 0
            found[int(row[1], 16)] = Instruction(function, 2 + 2 * (" " in row[2]), governs)
    return found


@dataclass(frozen=True)
class Program:
    """`prepare` sets a board up and returns where to start; `judge` names the result at `end`."""

    prepare: Callable[[Board], int]
    end: int
    judge: Callable[[Board], str]


class Skipper:
    def __init__(self, build: Build, elf: Path) -> None:
        self._code = disassemble(elf)
        self._unharmed, self._victim = Board(build, elf), Board(build, elf)
        self.symbols = self._victim.symbols
        self._picker, self._fuel = Picker(), ctypes.c_int64(FUEL)
        refused = hooks().attach_picker(self._unharmed.cpu._uch, ctypes.byref(self._picker))
        if refused or hooks().attach_fuel(self._victim.cpu._uch, ctypes.byref(self._fuel)):
            raise RuntimeError("Unicorn refused the hooks")
        if "FAST" not in build.options:
            native.delegate(self._victim, build)
        core = self._victim.core
        self._registers = (*core.arguments, *core.others, core.stack_pointer, core.link)

    def sweep(
        self, program: Program, within: Callable[[str], bool] = lambda _function: True
    ) -> tuple[str, Counter[tuple[str, str]]]:
        """Returns how the unharmed run ends, and counts the trials by ending and function."""
        self._mark(within)
        endings: Counter[tuple[str, str]] = Counter()
        for address in self._stops(program):
            for skipped in self._block(address):
                endings[self._trial(program, address, skipped), self._code[skipped].function] += 1
        return program.judge(self._unharmed), endings

    def _block(self, address: int) -> list[int]:
        """An instruction and those that it governs, for Unicorn cannot stop among those."""
        block = [address]
        for _ in range(self._code[address].governs):
            block.append(block[-1] + self._code[block[-1]].size)
        return block

    def _mark(self, within: Callable[[str], bool]) -> None:
        governed = {address for start in self._code for address in self._block(start)[1:]}
        for address, instruction in self._code.items():
            chosen = within(instruction.function) and address not in governed
            self._picker.marks[address // 2] = CANDIDATE * chosen
        for name, address in self.symbols.items():
            if name.partition(".")[0] in LOOPS:
                self._picker.marks[address // 2] |= STARTS_LOOP

    def _stops(self, program: Program) -> Iterator[int]:
        cpu, picker = self._unharmed.cpu, self._picker
        # On the second board, so that whatever `prepare` runs is no part of the sweep.
        start = program.prepare(self._victim)
        cpu.mem_write(0, bytes(self._victim.cpu.mem_read(0, FLASH_BYTES)))
        for picker.counting in 1, 0:
            picker.loop_exit = 0
            self._copy(self._victim, self._unharmed)
            cpu.emu_start(start, program.end)
            while (address := cpu.reg_read(arm.UC_ARM_REG_PC)) != program.end:
                yield address
                cpu.emu_start(address | 1, program.end)

    def _copy(self, source: Board, target: Board) -> None:
        for register in (*self._registers, arm.UC_ARM_REG_XPSR):
            target.cpu.reg_write(register, source.cpu.reg_read(register))
        target.cpu.mem_write(RAM, bytes(source.cpu.mem_read(RAM, RAM_BYTES)))

    def _patch(self, address: int, code: bytes) -> None:
        self._victim.cpu.mem_write(address, code)
        self._victim.cpu.ctl_flush_tb()

    def _run_without(self, start: int, skipped: int) -> int:
        """Runs an IT block with a no-op in place of one instruction, and returns where it led."""
        cpu, size, last = self._victim.cpu, self._code[skipped].size, self._block(start)[-1]
        original = bytes(cpu.mem_read(skipped, size))
        self._patch(skipped, NOPS[size])
        try:
            cpu.emu_start(start | 1, last + self._code[last].size)
        finally:
            self._patch(skipped, original)
        return int(cpu.reg_read(arm.UC_ARM_REG_PC))

    def _trial(self, program: Program, start: int, skipped: int) -> str:
        cpu = self._victim.cpu
        self._copy(self._unharmed, self._victim)
        self._fuel.value = FUEL
        try:
            after = start + self._code[start].size
            resume = after if skipped == start else self._run_without(start, skipped)
            cpu.emu_start(resume | 1, program.end)
        except UcError:
            return CRASHED
        finally:
            self._fuel.value = FUEL
        ended = cpu.reg_read(arm.UC_ARM_REG_PC) == program.end
        return program.judge(self._victim) if ended else STALLED
