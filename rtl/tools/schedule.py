"""Reads schedule.txt, whose header describes the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PATH = Path(__file__).resolve().parents[1] / "schedule.txt"
REGISTERS = ("X", "Y", "Z", "D", "C", "T0", "T1", "T2", "T3", "U", "V", "W", "L")
SCALARS = ("k0", "k1", "key", "e")
OPTIONS = ("Signer", "Blind", "Check")
FAULTS = ("none", "scalar", "point", "mode", "signature", "key", "random", "upset")

_REGISTER = "|".join(REGISTERS)
_SUBTRAHEND = rf"{_REGISTER}|1|b"
_OPERAND = rf"{_SUBTRAHEND}|{'|'.join(SCALARS)}"
_TERM = rf"{_OPERAND}|[xy]\[[0-7d]\]"
_FACTOR = rf"{_TERM}|quotient"
_LEFT, _RIGHT, _ORDER = rf"(?P<left>{_OPERAND})", rf"(?P<right>{_OPERAND})", "(?P<order> mod n)?"
_ACTIONS = (
    rf"(?P<name>expect_zero|expect_nonzero) {_RIGHT} else (?P<fault>{'|'.join(FAULTS[1:])})",
    rf"(?P<name>test|load k0|load k1|load key) {_RIGHT}",
    rf"(?P<name>divide) {_LEFT} / {_RIGHT}{_ORDER}",
    rf"(?P<name>seal|output) {_LEFT} {_RIGHT}",
    r"(?P<name>draw k0|draw k1|wait)",
)
_HEADING = re.compile(rf"routine (\w+)(?: if((?: (?:{'|'.join(OPTIONS)}))+))? ->(.*)")
_ADDITION = re.compile(
    rf"(?P<target>{_REGISTER}) = (?:(?P<left>{_TERM}) (?P<sign>[+-]) |(?P<digit>\+-))?"
    rf"(?P<right>{_TERM})(?P<half>/2)?{_ORDER}"
)
_PRODUCT = re.compile(
    rf"(?P<target>{_REGISTER}|[xy]\[[0-7]\]) = "
    rf"(?P<left>{_FACTOR}|\(X\+D\)) \* (?P<right>{_FACTOR})"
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
    order: bool


@dataclass(frozen=True)
class Action:
    name: str
    left: str | None = None
    right: str | None = None
    fault: str = "none"
    order: str | None = None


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
    action: Action | None
    product: Product | None

    def terms(self) -> list[str]:
        """What the addition or action reads."""
        reader = self.addition or self.action
        return [name for name in (reader.left, reader.right) if name] if reader else []

    def does(self, *actions: str) -> bool:
        return self.action is not None and self.action.name in actions

    def factors(self) -> list[str]:
        return [self.product.left, self.product.right] if self.product else []

    def subtrahends(self) -> list[str]:
        names = (self.product.once, self.product.twice) if self.product else ()
        return [name for name in names if name]

    def entries(self) -> set[str]:
        return {name for name in self.terms() + self.factors() if is_entry(name)}


@dataclass(frozen=True)
class Routine:
    options: list[str]
    successors: list[str]
    rows: list[Row]


def is_entry(name: str) -> bool:
    return name.endswith("]")


def _parse_row(line: int, text: str) -> Row:
    first, _, second = (half.strip() for half in text.partition("|"))
    addition = product = None
    matches = (re.fullmatch(pattern, first) for pattern in _ACTIONS)
    action = next((Action(**found.groupdict()) for found in matches if found), None)
    if first != "." and not action:
        found = _ADDITION.fullmatch(first)
        if not found or (found["half"] and found["sign"] != "+"):
            raise ScheduleError(f"line {line}: the adder cannot do `{first}`")
        flags = found["sign"] == "-", *(bool(found[name]) for name in ("digit", "half", "order"))
        addition = Addition(found["target"], found["left"], found["right"], *flags)
    if second != ".":
        if not (found := _PRODUCT.fullmatch(second)):
            raise ScheduleError(f"line {line}: the multiplier cannot do `{second}`")
        product = Product(*found.groups())
    return Row(line, text, addition, action, product)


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
        if heading := _HEADING.fullmatch(text):
            if heading[1] in routines:
                raise ScheduleError(f"line {number}: `{heading[1]}` is already defined")
            rows = []
            routines[heading[1]] = Routine((heading[2] or "").split(), heading[3].split(), rows)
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
