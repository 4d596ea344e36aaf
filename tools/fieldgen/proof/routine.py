"""Reads a routine from its Rust file, and proves its claim on every path.

The claim: for arguments below p, the result is below p and congruent to what the name says.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from tools.fieldgen.proof.facts import Form, form, total
from tools.fieldgen.proof.instructions import CARRY, Processor
from tools.fieldgen.proof.machine import WORD, Machine, UnprovedError

FUNCTION = re.compile(r"fn (\w+)\(.*?asm!\((.*?)options\(.*?\[([^\]]*)\]\n    \}", re.DOTALL)
SUBTRACTION = r"(sub|sbb|subs|sbcs) "
INPUT = re.compile(r"(\w+) = in(?:out)?\(reg\) (?:([ab])\[(\d)\]|([a-d])\.as_ptr|(0x[\da-f]+))")


@dataclass(frozen=True)
class Routine:
    name: str
    is_arm: bool
    lines: list[str]
    operands: str
    result: list[str]

    @property
    def terms(self) -> int:
        """How many numbers each argument holds."""
        return int(self.name.removeprefix("dot")) if self.name.startswith("dot") else 1


def routines(text: str) -> Iterator[Routine]:
    for name, body, result in FUNCTION.findall(text):
        lines = re.findall(r'^ +"(.*)",$', body, re.MULTILINE)
        outputs = [f"{{{register}}}" for register in result.split(", ")]
        yield Routine(name, "field::aarch64" in text, lines, body, outputs)


def claim(name: str, machine: Machine, p: int) -> tuple[int, Form]:
    """A factor, and what the result times that factor is congruent to."""
    a, b = machine.arguments["a"], machine.arguments["b"]
    pairs = [(a[i : i + 4], b[i : i + 4]) for i in range(0, len(a), 4)]
    subtracted = [machine.arguments[letter] for letter in "cd" if letter in machine.arguments]
    for number in chain(*pairs, subtracted):
        machine.facts.bounded(total(number), p - 1)

    def product(left: list[Form], right: list[Form]) -> Form:
        rows = (total(machine.argument_product(x, y) for x in left) for y in right)
        return machine.facts.bounded(total(rows), (p - 1) ** 2)

    if name == "square":
        return WORD**4, product(a, a)
    if subtracted:
        c, d = subtracted
        return WORD**4, product(a, b) - product(c, c if name == "mul_sub_square" else d)
    if name == "mul" or name.startswith("dot"):
        return WORD**4, sum((product(*pair) for pair in pairs), form(0))
    return {
        "add": (1, total(a) + total(b)),
        "sub": (1, total(a) - total(b)),
        "half": (2, total(a)),
    }[name]


def cut(routine: Routine, processor: Processor, p: int, place: int) -> None:
    """Bounds the five words that a sum of products is about to subtract from, and forgets the rest.

    Finding an input for each later selection would otherwise take the solver minutes.
    """
    chain_of_five = [line for line in routine.lines[place:] if re.match(SUBTRACTION, line)][:5]
    names = (line.split(" ", 1)[1].split(", ")[routine.is_arm] for line in chain_of_five)
    words, facts = [processor.read(name) for name in names], processor.machine.facts
    highest = routine.terms * (p - 1) ** 2 // WORD**4 + p
    if facts.may_be_positive(total(words) - highest):
        raise UnprovedError("the sum of products may be too large")
    fresh = facts.start_again(words, highest)
    for name, held in processor.registers.items():
        if isinstance(held, Form) and held in words:
            processor.registers[name] = fresh[words.index(held)]


def prove_path(routine: Routine, p: int, choices: Iterator[int]) -> bool:
    """Says whether any input takes this path."""
    machine = Machine(choices, p, "abcd" if "_sub_" in routine.name else "ab", routine.terms)
    factor, expected = claim(routine.name, machine, p)
    processor, facts = Processor(machine), machine.facts
    for register, argument, index, pointer, constant in INPUT.findall(routine.operands):
        words = machine.arguments.get(argument or pointer, [])
        held = words if pointer else words[int(index)] if argument else form(int(constant, 16))
        processor.registers[f"{{{register}}}"] = held
    read_only = re.findall(r"(\w+) = in\(reg\)", routine.operands)
    subtractions = (i for i, line in enumerate(routine.lines) if re.match(SUBTRACTION, line))
    cut_at = next(subtractions, None) if routine.terms > 1 else None
    for place, line in enumerate(routine.lines):
        if place == cut_at:
            cut(routine, processor, p, place)
        mnemonic, operands = line.split(" ", 1)
        written = operands.split(", ")[: 2 if mnemonic == "mulx" else 1]
        if any(register.strip("{}") in read_only for register in written):
            raise UnprovedError(f"`{line}` overwrites an input")
        (processor.aarch64 if routine.is_arm else processor.x86)(mnemonic, *operands.split(", "))
    if processor.stack:
        raise UnprovedError("words are left on the stack")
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
    if routine.terms > 1:
        # So may they fix a fifth word, before or after the last subtraction.
        for word in machine.last_sum:
            facts.learn_if_zero(word)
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
