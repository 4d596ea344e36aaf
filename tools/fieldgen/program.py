"""Straight-line code on machine words, proved as it is built.

Each value carries an interval, and a step that could leave its word is refused by name. Each also
carries a polynomial in the inputs and in unknown quotients, which a right result cancels out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.fieldgen.algebra import Polynomial
from tools.fieldgen.moduli import RefusedError

IFMA_BITS = 52


@dataclass(frozen=True)
class Machine:
    """`word` is the size of a multiplier's inputs: 32 or 64, or 52 for AVX-512 IFMA.

    With `in_lanes`, 32-bit words lie in the 64-bit lanes of a vector, as IFMA's always do.
    """

    word: int
    in_lanes: bool = False

    @property
    def is_vector(self) -> bool:
        return self.in_lanes or self.is_ifma

    @property
    def is_ifma(self) -> bool:
        return self.word == IFMA_BITS

    @property
    def accumulator(self) -> int:
        return 64 if self.is_ifma else 2 * self.word


@dataclass(frozen=True, eq=False)
class Value:
    name: str
    operation: str
    arguments: tuple["Value", ...]
    low: int
    high: int
    algebra: Polynomial
    # A constant's value, or a shift's or mask's size in bits.
    number: int = 0


@dataclass
class Program:
    name: str
    prime: int
    machine: Machine
    # What is being built, for a refusal's message.
    stage: str = ""
    inputs: dict[str, list[Value]] = field(default_factory=dict)
    steps: list[Value] = field(default_factory=list)
    outputs: list[Value] = field(default_factory=list)
    # A product's columns before its reduction, lowest first.
    unreduced: list[Value] = field(default_factory=list)

    def refuse(self, reason: str) -> RefusedError:
        return RefusedError(f"{self.name}, {self.stage}: {reason}")

    def unknown(self, name: str) -> Polynomial:
        return Polynomial(self.prime, {(name,): 1})

    def constant(self, number: int) -> Value:
        algebra = Polynomial(self.prime, {(): 1}) * number
        return Value(f"{number:#x}", "constant", (), number, number, algebra, number)

    def input(self, name: str, bounds: Sequence[int], signed: bool = False) -> list[Value]:
        names = [f"{name}[{i}]" for i in range(len(bounds))]
        self.inputs[name] = [
            Value(limb, "input", (), -bound * signed, bound, self.unknown(limb))
            for limb, bound in zip(names, bounds, strict=True)
        ]
        return self.inputs[name]

    def _step(
        self,
        operation: str,
        arguments: tuple[Value, ...],
        bounds: tuple[int, int],
        algebra: Polynomial,
        number: int = 0,
    ) -> Value:
        low, high = bounds
        if low < 0:
            raise self.refuse(f"the {operation} could go below zero")
        if high.bit_length() > self.machine.accumulator:
            raise self.refuse(
                f"the {operation} could need {high.bit_length()} bits, "
                f"but an accumulator has {self.machine.accumulator}"
            )
        value = Value(f"v{len(self.steps)}", operation, arguments, low, high, algebra, number)
        self.steps.append(value)
        return value

    def add(self, a: Value, b: Value) -> Value:
        if a.high == 0 or b.high == 0:
            return b if a.high == 0 else a
        return self._step("sum", (a, b), (a.low + b.low, a.high + b.high), a.algebra + b.algebra)

    def sub(self, a: Value, b: Value) -> Value:
        bounds = (a.low - b.high, a.high - b.low)
        return self._step("difference", (a, b), bounds, a.algebra - b.algebra)

    def shift_left(self, a: Value, bits: int) -> Value:
        return self._step("left", (a,), (a.low << bits, a.high << bits), a.algebra * 2**bits, bits)

    def _quotient(self, a: Value, bits: int) -> Polynomial:
        return a.algebra * 0 if a.high < 2**bits else self.unknown(f"{a.name} >> {bits}")

    def shift_right(self, a: Value, bits: int) -> Value:
        if a.high < 2**bits:
            return self.constant(0)
        bounds = (a.low >> bits, a.high >> bits)
        return self._step("right", (a,), bounds, self._quotient(a, bits), bits)

    def low_bits(self, a: Value, bits: int) -> Value:
        if a.high < 2**bits:
            return a
        algebra = a.algebra - self._quotient(a, bits) * 2**bits
        return self._step("mask", (a,), (0, 2**bits - 1), algebra, bits)

    def low_bits_for_multiplier(self, a: Value, bits: int) -> Value:
        """Like low_bits, but free where the multiplier itself ignores the rest.

        Only `multiply_into` and `complement` may read the result.
        """
        if not (self.machine.is_ifma and bits == IFMA_BITS):
            return self.low_bits(a, bits)
        algebra = a.algebra - self._quotient(a, bits) * 2**bits
        return self._step("unmasked", (a,), (0, 2**bits - 1), algebra)

    def complement(self, a: Value, bits: int) -> Value:
        """2^bits - 1 - a, for a multiplier to read."""
        if a.high >= 2**bits:
            raise self.refuse(f"a complemented value could exceed {bits} bits")
        algebra = self.constant(2**bits - 1).algebra - a.algebra
        return self._step("complement", (a,), (0, 2**bits - 1), algebra, bits)

    def if_set(self, bit: Value, number: int) -> Value:
        """A constant times 0 or 1, by masking."""
        if bit.high > 1:
            raise self.refuse("a condition could exceed 1")
        if number == 0:
            return self.constant(0)
        return self._step("if_set", (bit,), (0, number), bit.algebra * number, number)

    def multiply_into(self, columns: list[Value], index: int, a: Value, b: Value) -> None:
        """Adds a * b at this column. IFMA puts the product's high half in the next one."""
        for factor in (a, b):
            if factor.high.bit_length() > self.machine.word:
                raise self.refuse(
                    f"a factor could need {factor.high.bit_length()} bits, "
                    f"but the multiplier reads {self.machine.word}"
                )
        product, largest = a.algebra * b.algebra, a.high * b.high
        if largest == 0:
            return
        if self.machine.in_lanes and b.operation == "constant" and b.number.bit_count() == 1:
            shifted = self.shift_left(a, b.number.bit_length() - 1) if b.number > 1 else a
            columns[index] = self.add(columns[index], shifted)
            return
        parts = [("product", largest, product)]
        if self.machine.is_ifma and largest >= 2**IFMA_BITS:
            upper = self.unknown(f"high({a.name} * {b.name})")
            parts = [
                ("product", 2**IFMA_BITS - 1, product - upper * 2**IFMA_BITS),
                ("high product", largest >> IFMA_BITS, upper),
            ]
        for column, (operation, high, algebra) in enumerate(parts, index):
            total = columns[column]
            bounds = (total.low, total.high + high)
            columns[column] = self._step(operation, (total, a, b), bounds, total.algebra + algebra)

    def cancel_low_bits(self, columns: list[Value], index: int, odd: int, bits: int) -> Value:
        """Adds the multiple of `odd` that clears a column's low bits, and carries the rest on.

        Returns the factor. The division is exact by the factor's definition.
        """
        arguments = (columns[index], self.constant(pow(-odd, -1, 2**bits)))
        unknown = self.unknown(f"factor {index}")
        factor = self._step("wrapping product", arguments, (0, 2**bits - 1), unknown, bits)
        self.multiply_into(columns, index, factor, self.constant(odd))
        total = columns[index]
        bounds = (total.low >> bits, total.high >> bits)
        carry = self._step("right", (total,), bounds, total.algebra.over(2**bits), bits)
        columns[index + 1] = self.add(columns[index + 1], carry)
        return factor
