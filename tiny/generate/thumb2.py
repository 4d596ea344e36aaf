"""Straight-line Thumb-2 code over variables, and the choice of a register for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

NAMES = (*(f"r{number}" for number in range(13)), "lr")


@dataclass(eq=False)
class Variable:
    """It lives from its first mention to its last. `pinned` indexes NAMES."""

    pinned: int | None = None


@dataclass(frozen=True)
class Instruction:
    template: str
    operands: tuple[Variable, ...]


class Routine:
    """Spills nothing: where 14 registers do not suffice, `assemble` fails."""

    def __init__(self, *arguments: Variable) -> None:
        self._arguments = arguments
        self._instructions: list[Instruction] = []

    def emit(self, template: str, *operands: Variable) -> None:
        self._instructions.append(Instruction(template, operands))

    def define(self, template: str, *operands: Variable) -> Variable:
        """Emits an instruction whose first operand is a new variable."""
        result = Variable()
        self.emit(template, result, *operands)
        return result

    def load_many(self, base: Variable, words: int, advance: bool = False) -> list[Variable]:
        loaded = [Variable() for _ in range(words)]
        template = "ldm {}" + "!" * advance + ", {{" + ", ".join(["{}"] * words) + "}}"
        self.emit(template, base, *loaded)
        return loaded

    def load(self, offset: int, words: int, base: Variable | None = None) -> list[Variable]:
        """Reads from the frame, or from `base`."""
        loaded = [Variable() for _ in range(words)]
        self._transfer("ldr", offset, loaded, base)
        return loaded

    def store(self, offset: int, words: Sequence[Variable]) -> None:
        self._transfer("str", offset, words, None)

    def _transfer(
        self, mnemonic: str, offset: int, words: Sequence[Variable], base: Variable | None
    ) -> None:
        for index in range(0, len(words), 2):
            pair = words[index : index + 2]
            head = mnemonic + ("d {}, {}" if len(pair) == 2 else " {}")
            address = f"[{'{}' if base else 'sp'}, #{offset + 4 * index}]"
            self.emit(f"{head}, {address}", *pair, *([base] if base else []))

    def assemble(self) -> list[str]:
        """Picks registers at random, from fixed seeds, until the pinned registers come free."""
        for attempt in range(10_000):
            if chosen := self._allocate(Random(attempt)):
                return [
                    line.template.format(*(NAMES[chosen[v]] for v in line.operands))
                    for line in self._instructions
                ]
        raise ValueError("the pinned registers never come free")

    def _allocate(self, rng: Random) -> dict[Variable, int] | None:
        last = {v: at for at, line in enumerate(self._instructions) for v in line.operands}
        chosen = {v: v.pinned for v in self._arguments if v.pinned is not None and v in last}
        free = set(range(len(NAMES))) - set(chosen.values())
        for at, line in enumerate(self._instructions):
            operands = list(dict.fromkeys(line.operands))
            fresh = [v for v in operands if v not in chosen]
            free |= {chosen[v] for v in operands if v in chosen and last[v] == at}
            if len(fresh) > len(free):
                raise ValueError(f"no register is left for instruction {at}, {line.template}")
            if not fresh:
                continue
            # Ascending, as ldm requires.
            picks = sorted(sorted(sorted(free), key=lambda _: rng.random())[: len(fresh)])
            for variable, pick in zip(fresh, picks, strict=True):
                chosen[variable] = pick if variable.pinned is None else variable.pinned
                if chosen[variable] not in free:
                    return None
                free.remove(chosen[variable])
        return chosen
