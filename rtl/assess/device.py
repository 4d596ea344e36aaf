"""Drives the simulators that are built from rtl/tests/bench."""

import subprocess
import tempfile
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

BENCHES = Path(__file__).resolve().parents[2] / "build/rtl/bench"
ID, CONFIG, COMMAND, STATUS = 0x00, 0x04, 0x08, 0x0C
K, X, Y, E, R = 0x20, 0x40, 0x60, 0x80, 0xA0
START, CLEAR, FORGET = 0x01, 0x08, 0x20


class Mode(IntEnum):
    """As each stands in COMMAND."""

    SECRET = 0x00
    BASE = 0x02
    PUBLIC = 0x04
    SIGN = 0x10
    VERIFY = 0x12
    LOAD_KEY = 0x14


class Fault(IntEnum):
    NONE = 0
    SCALAR = 1
    POINT = 2
    MODE = 3
    SIGNATURE = 4
    KEY = 5
    RANDOM = 6
    UPSET = 7


class SimulatorError(Exception):
    """A simulator stopped: an assertion or a rule of the bus was broken."""


@dataclass(frozen=True)
class Outcome:
    cycles: int
    fault: Fault
    result: tuple[int, int]


class Bench:
    """A simulator, which answers each command with a line of hexadecimal numbers."""

    def __init__(self, name: str) -> None:
        self.process = subprocess.Popen(
            BENCHES / name / "Vtop", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __call__(self, command: str, *numbers: int) -> tuple[int, ...]:
        return tuple(int(word, 16) for word in self.words(command, *numbers))

    def words(self, command: str, *numbers: int) -> list[str]:
        assert self.process.stdin and self.process.stdout
        print(command, *(f"{number:x}" for number in numbers), file=self.process.stdin, flush=True)
        if not (answer := self.process.stdout.readline()):
            raise SimulatorError(f"the simulator stopped at `{command}`")
        return answer.split()

    def state(self) -> bytes:
        """Every variable of the design."""
        with tempfile.NamedTemporaryFile() as snapshot:
            self(f"save {snapshot.name}")
            return snapshot.read()

    def close(self) -> None:
        self.process.communicate()
        if self.process.returncode:
            raise SimulatorError(f"the simulator ended with status {self.process.returncode}")


class Device(Bench):
    """A simulator of either AXI top."""

    def write(self, address: int, word: int, strobes: int = 0xF) -> int:
        """Gives the bus's response."""
        return self("write", address, word, strobes)[0]

    def read(self, address: int) -> int:
        response, word = self("read", address)
        if response:
            raise SimulatorError(f"a read of {address:#x} was refused")
        return word

    def write_number(self, address: int, number: int) -> None:
        if any(self("write_number", address, number)):
            raise SimulatorError(f"a write to {address:#x} was refused")

    def read_number(self, address: int) -> int:
        return self("read_number", address)[0]

    def plant(self, *numbers: int) -> None:
        """Makes these the next 256-bit numbers on the random port, and drops any left over."""
        words = [
            number >> shift & 0xFFFFFFFF for number in numbers for shift in range(224, -1, -32)
        ]
        self("plant", len(words), *words)

    def run(self, mode: int, numbers: dict[int, int]) -> Outcome:
        for address, number in numbers.items():
            self.write_number(address, number)
        self.write(COMMAND, START | mode)
        (cycles,) = self("finish")
        fault = Fault(self.read(STATUS) >> 2 & 7)
        return Outcome(cycles, fault, (self.read_number(X), self.read_number(Y)))
