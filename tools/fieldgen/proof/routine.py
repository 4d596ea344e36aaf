"""Reads a routine from its Rust file, and proves its claim on every path.

The claim: for arguments below p, the result is below p and congruent to what the name says.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tools.fieldgen.proof.facts import Form, form, total
from tools.fieldgen.proof.instructions import CARRY, Processor
from tools.fieldgen.proof.machine import WORD, Machine, UnprovedError

FUNCTION = re.compile(r"fn (\w+)\(.*?asm!\((.*?)options\(.*?\[([^\]]*)\]\n    \}", re.DOTALL)
INPUT = re.compile(r"(\w+) = in(?:out)?\(reg\) (?:([ab])\[(\d)\]|([ab])\.as_ptr|(0x[\da-f]+))")


@dataclass(frozen=True)
class Routine:
    name: str
    is_arm: bool
    lines: list[str]
    operands: str
    result: list[str]


def routines(text: str) -> Iterator[Routine]:
    for name, body, result in FUNCTION.findall(text):
        lines = re.findall(r'^ +"(.*)",$', body, re.MULTILINE)
        outputs = [f"{{{register}}}" for register in result.split(", ")]
        yield Routine(name, "field::aarch64" in text, lines, body, outputs)


def claim(name: str, machine: Machine, p: int) -> tuple[int, Form]:
    """A factor, and what the result times that factor is congruent to."""
    a, b = machine.arguments["a"], machine.arguments["b"]
    for argument in (a, b):
        machine.facts.bounded(total(argument), p - 1)
    if name in ("mul", "square"):
        other = b if name == "mul" else a
        rows = (total(machine.argument_product(x, y) for x in a) for y in other)
        return WORD**4, machine.facts.bounded(total(rows), (p - 1) ** 2)
    return {
        "add": (1, total(a) + total(b)),
        "sub": (1, total(a) - total(b)),
        "half": (2, total(a)),
    }[name]


def prove_path(routine: Routine, p: int, choices: Iterator[int]) -> bool:
    """Says whether any input takes this path."""
    machine = Machine(choices)
    factor, expected = claim(routine.name, machine, p)
    processor, facts = Processor(machine), machine.facts
    for register, argument, index, pointer, constant in INPUT.findall(routine.operands):
        words = machine.arguments.get(argument or pointer, [])
        held = words if pointer else words[int(index)] if argument else form(int(constant, 16))
        processor.registers[f"{{{register}}}"] = held
    read_only = re.findall(r"(\w+) = in\(reg\)", routine.operands)
    for line in routine.lines:
        mnemonic, operands = line.split(" ", 1)
        written = operands.split(", ")[: 2 if mnemonic == "mulx" else 1]
        if any(register.strip("{}") in read_only for register in written):
            raise UnprovedError(f"`{line}` overwrites an input")
        (processor.aarch64 if routine.is_arm else processor.x86)(mnemonic, *operands.split(", "))
    machine.write_flag(CARRY, None)
    if not facts.may_be_positive(form(1)):
        return False

    result = total(map(processor.read, routine.result))
    if facts.may_be_positive(result - (p - 1)):
        raise UnprovedError("the result may reach p")
    error = result * factor - expected
    # The path's choices may fix carries that were open when they arose.
    if isinstance(discarded := processor.registers.get("xzr"), Form):
        facts.learn_if_zero(discarded)
    for unknown in sorted(facts.remainder(error, p).terms, reverse=True)[:8]:
        for value in (0, 1):
            facts.learn_if_zero(Form({unknown: 1}) - value)
    if facts.remainder(error, p).terms:
        raise UnprovedError("the result may have the wrong residue")
    return True


def choices_from(path: list[int], pending: list[list[int]]) -> Iterator[int]:
    """The path, and then zeros. Each new choice leaves its other side pending."""
    yield from path
    while True:
        pending.append([*path, 1])
        path = [*path, 0]
        yield 0


def prove(routine: Routine, p: int) -> None:
    """Follows every combination of the choices that the routine turns out to make."""
    pending: list[list[int]] = [[]]
    taken = False
    while pending:
        path = pending.pop()
        taken |= prove_path(routine, p, choices_from(path, pending))
    if not taken:
        raise UnprovedError("the assumptions contradict each other")
