"""Limbs narrower than the machine's words, and the steps that every routine on them shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from tools.fieldgen.algebra import Polynomial
from tools.fieldgen.moduli import RefusedError, split
from tools.fieldgen.program import Machine, Program, Value

# R > 16p lets two loose values, each below 4p, multiply to less than 2p.
HEADROOM_BITS = 4
WORDS = (32, 52, 64)


@dataclass(frozen=True)
class Layout:
    prime: int
    width: int
    machine: Machine

    def __post_init__(self) -> None:
        word = self.machine.word
        if word not in WORDS or not 8 <= self.width <= word:
            raise RefusedError(f"a word is one of {WORDS} bits, and a limb from 8 bits to a word")
        if self.machine.is_ifma and self.width != word:
            raise RefusedError("IFMA splits its products at 52 bits, so limbs must have 52")
        if self.top_bits < 2:
            raise RefusedError("the top limb would hold under two bits of the prime")

    @property
    def count(self) -> int:
        return -(-(self.prime.bit_length() + HEADROOM_BITS) // self.width)

    @property
    def name(self) -> str:
        return f"{self.count}x{self.width}{'v' * self.machine.in_lanes}"

    @property
    def radix(self) -> int:
        """Montgomery's R."""
        return 1 << (self.width * self.count)

    @property
    def top_bits(self) -> int:
        return self.prime.bit_length() - self.width * (self.count - 1)

    @property
    def tight(self) -> list[int]:
        """The largest tight limbs. The top one leaves room for `padding` to lend to those below."""
        return [2**self.width - 1] * (self.count - 1) + [self.limbs(2 * self.prime)[-1] - 2]

    def limbs(self, value: int) -> list[int]:
        return split(value, self.width, self.count)

    def padding(self, bounds: Sequence[int]) -> list[int]:
        """A small multiple of p whose limbs are no less than these."""
        least_value = sum(bound << (self.width * i) for i, bound in enumerate(bounds))
        slack = 1 << (self.width * (len(bounds) - 1))
        rest, limbs = -(-(least_value + slack) // self.prime) * self.prime, []
        for least in bounds[:-1]:
            limbs.append(least + (rest - least) % 2**self.width)
            rest = (rest - limbs[-1]) >> self.width
        return [*limbs, rest]

    def signed_digits(self, value: int) -> list[int]:
        """Limbs of either sign, in which a run of ones costs nothing."""
        digits, half = [], 2 ** (self.width - 1)
        for _ in range(self.count - 1):
            digits.append((value + half) % 2**self.width - half)
            value = (value - digits[-1]) >> self.width
        return [*digits, value]


class Routine(Program):
    def __init__(self, name: str, layout: Layout) -> None:
        super().__init__(name, layout.prime, layout.machine, stage="limb by limb")
        self.layout = layout

    def value_of(self, limbs: Sequence[Value]) -> Polynomial:
        terms = (limb.algebra * (1 << self.layout.width * i) for i, limb in enumerate(limbs))
        return reduce(Polynomial.__add__, terms)

    def carried(self, limbs: Sequence[Value], carries: int | None = None) -> list[Value]:
        """Normalises this many of the low limbs, or all."""
        self.stage, out = "carrying", list(limbs)
        for i in range(len(out) - 1 if carries is None else carries):
            out[i + 1] = self.add(out[i + 1], self.shift_right(out[i], self.layout.width))
            out[i] = self.low_bits(out[i], self.layout.width)
        return out

    def folded(self, limbs: Sequence[Value]) -> list[Value]:
        """Replaces what lies above the prime's length by its residue."""
        self.stage, layout = "folding the top limb", self.layout
        excess = self.shift_right(limbs[-1], layout.top_bits)
        out = [*limbs[:-1], self.low_bits(limbs[-1], layout.top_bits), self.constant(0)]
        for i, limb in enumerate(layout.limbs(2 ** self.prime.bit_length() - self.prime)):
            self.multiply_into(out, i, excess, self.constant(limb))
        return out[:-1]

    def finish(self, limbs: Sequence[Value], expected: Polynomial, bits: int = 0) -> "Routine":
        """The limbs must fit `bits`, or else the multiplier."""
        bits = bits or self.machine.word
        self.stage, self.outputs = "the result", list(limbs)
        if self.value_of(limbs) != expected:
            raise self.refuse("it is not congruent to what it should be")
        if any(limb.high.bit_length() > bits for limb in limbs):
            raise self.refuse(f"a limb could exceed {bits} bits")
        return self

    def finish_tight(self, limbs: Sequence[Value], expected: Polynomial) -> "Routine":
        top, out = self.layout.tight[-1], self.carried(limbs)
        if out[-1].high > top:
            # Folding before the carries usually makes one pass of them enough.
            out = self.carried(self.folded(limbs))
        while (before := out[-1].high) > top:
            out = self.carried(self.folded(out))
            if out[-1].high >= before:
                raise self.refuse("the result could reach twice the prime")
        return self.finish(out, expected)

    def difference(self, names: str) -> tuple[list[Value], Polynomial]:
        """The first named input minus the others."""
        first, *others = (self.input(name, self.layout.tight) for name in names)
        largest = [len(others) * bound for bound in self.layout.tight]
        padding = map(self.constant, self.layout.padding(largest))
        limbs, expected = list(map(self.add, first, padding)), self.value_of(first)
        for other in others:
            limbs, expected = list(map(self.sub, limbs, other)), expected - self.value_of(other)
        return limbs, expected
