"""A routine of x86-64 assembly on four 64-bit words, and the corrections that end one.

Lines name registers as `$name`, and use at most the 13 that Rust's inline assembly can always
allocate.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.fieldgen.moduli import split

WORD = 2**64
PRODUCT = [f"$t{i}" for i in range(8)]


@dataclass
class Routine:
    """`values` are registers that hold the words of `a`. `pointers` maps the others that have a
    value on entry to the argument whose address that is.
    """

    name: str
    pointers: dict[str, str]
    values: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    result: list[str] = field(default_factory=list)

    @property
    def arity(self) -> int:
        """How many numbers it takes."""
        if self.name.startswith("dot"):
            return 2 * int(self.name.removeprefix("dot"))
        return len(self.pointers) + bool(self.values)

    def emit(self, *lines: str) -> None:
        self.lines += lines

    def chain(self, first: str, rest: str, targets: Sequence[str], sources: Sequence[str]) -> None:
        for i, (target, source) in enumerate(zip(targets, sources, strict=True)):
            self.emit(f"{rest if i else first} {target}, {source}")

    def constant(self, value: int, spare: str) -> str:
        """An operand equal to value, leaving the flags alone."""
        if value < 2**31 or value >= WORD - 2**31:
            return str(value if value < 2**31 else value - WORD)
        self.emit(f"mov {spare}, {value:#x}")
        return spare


def at(pointer: str, index: int) -> str:
    return f"qword ptr [{pointer} + {8 * index}]"


def subtract_once(
    code: Routine, p: int, total: list[str], copy: list[str], carry: str, spare: str
) -> None:
    """Reduces total, with the carry flag above it, from below 2p."""
    code.emit(f"sbb {carry}, {carry}")
    code.chain("mov", "mov", copy, total)
    for i, word in enumerate(split(p, 64, 4)):
        code.emit(f"{'sbb' if i else 'sub'} {copy[i]}, {code.constant(word, spare)}")
    code.emit(f"sbb {carry}, 0")
    code.chain("cmovnc", "cmovnc", total, copy)
    code.result = total


def add_masked_modulus(
    code: Routine, p: int, total: list[str], mask: str, spares: Sequence[str] = ()
) -> None:
    """Without `spares` it takes new registers."""
    operands, free = [], list(spares)
    for i, word in enumerate(split(p, 64, 4)):
        if word in (0, WORD - 1):
            operands.append(mask if word else "0")
        else:
            operands.append(free.pop() if spares else f"$m{i}")
            code.emit(f"mov {operands[-1]}, {word:#x}", f"and {operands[-1]}, {mask}")
    code.chain("add", "adc", total, operands)
    code.result = total
