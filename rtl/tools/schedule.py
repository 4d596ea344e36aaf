"""Reads schedule.txt, whose header describes the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PATH = Path(__file__).resolve().parents[1] / "schedule.txt"
REGISTERS = ("X", "Y", "Z", "D", "C", "T0", "T1", "T2", "T3")
ACTIONS = ("expect_zero T0", "invert T0", "output X Y")

_REGISTER = "|".join(REGISTERS)
_SUBTRAHEND = rf"{_REGISTER}|1|b"
_TERM = rf"{_SUBTRAHEND}|[xy]\[[0-7d]\]"
_FACTOR = rf"{_TERM}|inverse|\(X\+D\)"
_ADDITION = re.compile(
    rf"(?P<target>{_REGISTER}) = (?:(?P<left>{_TERM}) (?P<sign>[+-]) |(?P<digit>\+-))?"
    rf"(?P<right>{_TERM})(?P<half>/2)?"
)
_PRODUCT = re.compile(
    rf"(?P<target>{_REGISTER}|[xy]\[[0-7]\]) = (?P<left>{_FACTOR}) \* (?P<right>{_FACTOR})"
    rf"(?: - (?P<once>{_SUBTRAHEND}))?(?: - 2\*(?P<twice>{_SUBTRAHEND}))?"
)

Line = tuple[int, str]


class ScheduleError(ValueError):
    """The schedule is malformed, or the pipeline would not run it as it reads."""


@dataclass(frozen=True)
class Addition:
    target: str
    left: str | None
    right: str
    subtract: bool
    digit_sign: bool
    halve: bool


@dataclass(frozen=True)
class Product:
    target: str
    left: str
    right: str
    once: str | None
    twice: str | None


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    addition: Addition | None
    action: str | None
    product: Product | None

    def terms(self) -> list[str]:
        """What the addition or action reads."""
        if self.addition:
            return [name for name in (self.addition.left, self.addition.right) if name]
        return self.action.split()[1:] if self.action else []

    def factors(self) -> list[str]:
        return [self.product.left, self.product.right] if self.product else []

    def subtrahends(self) -> list[str]:
        names = (self.product.once, self.product.twice) if self.product else ()
        return [name for name in names if name]

    def entries(self) -> set[str]:
        return {name for name in self.terms() + self.factors() if is_entry(name)}


@dataclass(frozen=True)
class Routine:
    successors: list[str]
    rows: list[Row]


def is_entry(name: str) -> bool:
    return name.endswith("]")


def _parse_row(line: int, text: str) -> Row:
    first, _, second = (half.strip() for half in text.partition("|"))
    addition = product = None
    if first != "." and first not in ACTIONS:
        found = _ADDITION.fullmatch(first)
        if not found or (found["half"] and found["sign"] != "+"):
            raise ScheduleError(f"line {line}: the adder cannot do `{first}`")
        flags = found["sign"] == "-", bool(found["digit"]), bool(found["half"])
        addition = Addition(found["target"], found["left"], found["right"], *flags)
    if second != ".":
        if not (found := _PRODUCT.fullmatch(second)):
            raise ScheduleError(f"line {line}: the multiplier cannot do `{second}`")
        product = Product(*found.groups())
    return Row(line, text, addition, first if first in ACTIONS else None, product)


def _loop_body(start: int, lines: Iterator[Line]) -> Iterator[Line]:
    depth = 1
    for number, text in lines:
        depth += text.startswith("for ") - (text == "end")
        if depth == 0:
            return
        yield number, text
    raise ScheduleError(f"line {start}: this loop has no `end`")


def _substitute(text: str, variable: str, value: int) -> str:
    return re.sub(rf"\b{variable}\b(-\d)?", lambda found: str(value + int(found[1] or 0)), text)


def _unroll(lines: Iterator[Line]) -> Iterator[Line]:
    for number, text in lines:
        if loop := re.fullmatch(r"for ([ij]) in (\d)\.\.(\d)", text):
            body = list(_loop_body(number, lines))
            for value in range(int(loop[2]), int(loop[3]) + 1):
                yield from _unroll((at, _substitute(row, loop[1], value)) for at, row in body)
        elif text:
            yield number, text


def parse(source: str) -> dict[str, Routine]:
    bare = (" ".join(line.partition("#")[0].split()) for line in source.splitlines())
    routines: dict[str, Routine] = {}
    rows: list[Row] | None = None
    for number, text in _unroll(enumerate(bare, 1)):
        if heading := re.fullmatch(r"routine (\w+) ->(.*)", text):
            if heading[1] in routines:
                raise ScheduleError(f"line {number}: `{heading[1]}` is already defined")
            rows = []
            routines[heading[1]] = Routine(heading[2].split(), rows)
        elif rows is None:
            raise ScheduleError(f"line {number}: a row must follow a `routine` heading")
        else:
            rows.append(_parse_row(number, text))
    for name, routine in routines.items():
        if not routine.rows:
            raise ScheduleError(f"`{name}` has no rows")
        if unknown := set(routine.successors) - set(routines):
            raise ScheduleError(f"`{name}` leads to `{min(unknown)}`, which is not defined")
    return routines
