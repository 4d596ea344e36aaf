"""Montgomery arithmetic on limbs narrower than the machine's words.

A tight element has normalised limbs and a value below 2p. A loose one is a sum or difference of
tight ones. Every routine is proved to keep within those bounds and to give the right residue.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import count

from tools.fieldgen.algebra import Polynomial
from tools.fieldgen.moduli import RefusedError, split
from tools.fieldgen.program import Machine, Program, Value

# R > 16p lets two loose values, each below 4p, multiply to less than 2p.
HEADROOM_BITS = 4
# The most that the coefficients' magnitudes may add up to in the input of `settle`.
SETTLED_WEIGHT = 32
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
        return f"{self.count}x{self.width}"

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
        slack = 1 << (self.width * (self.count - 1))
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


class Montgomery:
    """Reduction by signed digits of p, in unsigned words.

    A negative digit -d multiplies the factor's complement instead, which adds (2^width - 1) d too
    much. The columns start from a constant that cancels all those surpluses modulo p.
    """

    def __init__(self, code: Routine) -> None:
        self.code, layout = code, code.layout
        self.base = 2**layout.width
        low = layout.prime % self.base
        # When p's low limb is all ones, the factor is the column's own low bits.
        self.low_digit = -1 if low == self.base - 1 else low
        self.digits = layout.signed_digits(layout.prime - self.low_digit)

    def empty_columns(self, later_factor: int) -> list[Value]:
        layout = self.code.layout
        negative = sum(-d * self.base**i for i, d in enumerate(self.digits) if d < 0)
        start = -negative * (layout.radix - 1) * pow(later_factor, -1, layout.prime) % layout.prime
        return [self.code.constant(limb) for limb in layout.limbs(start) + [0] * layout.count]

    def reduced(self, columns: list[Value]) -> list[Value]:
        code, layout = self.code, self.code.layout
        for i in range(layout.count):
            code.stage = f"reducing column {i}"
            if self.low_digit == -1:
                factor = code.low_bits_for_multiplier(columns[i], layout.width)
                carry = code.shift_right(columns[i], layout.width)
                columns[i + 1] = code.add(columns[i + 1], carry)
            else:
                factor = code.cancel_low_bits(columns, i, self.low_digit, layout.width)
            opposite = code.complement(factor, layout.width)
            for j, digit in enumerate(self.digits):
                multiplier = opposite if digit < 0 else factor
                code.multiply_into(columns, i + j, multiplier, code.constant(abs(digit)))
        return columns[layout.count :]


def uncarried_product(code: Routine, bounds: Sequence[int]) -> tuple[list[Value], Polynomial]:
    layout = code.layout
    a, b, reduction = code.input("a", bounds), code.input("b", bounds), Montgomery(code)
    columns = reduction.empty_columns(1)
    for i in range(layout.count):
        for j in range(layout.count):
            code.stage = f"adding a[{i}] * b[{j}] to column {i + j}"
            code.multiply_into(columns, i + j, a[i], b[j])
    return reduction.reduced(columns), (code.value_of(a) * code.value_of(b)).over(layout.radix)


def mul(layout: Layout, loose: Sequence[int]) -> Routine:
    code = Routine("mul", layout)
    return code.finish_tight(*uncarried_product(code, loose))


def square(layout: Layout, loose: Sequence[int]) -> Routine:
    code = Routine("square", layout)
    a, reduction = code.input("a", loose), Montgomery(code)
    columns = reduction.empty_columns(2)
    code.stage = "adding the products"
    for i in range(layout.count):
        for j in range(i + 1, layout.count):
            code.multiply_into(columns, i + j, a[i], a[j])
    columns = [code.add(column, column) for column in columns]
    for i in range(layout.count):
        code.multiply_into(columns, 2 * i, a[i], a[i])
    expected = (code.value_of(a) * code.value_of(a)).over(layout.radix)
    return code.finish_tight(reduction.reduced(columns), expected)


def add(layout: Layout) -> Routine:
    code = Routine("add", layout)
    a, b = code.input("a", layout.tight), code.input("b", layout.tight)
    # IFMA's limbs fill its multiplier, so even a sum must be carried.
    limbs = code.carried(list(map(code.add, a, b)), None if layout.machine.is_ifma else 0)
    return code.finish(limbs, code.value_of(a) + code.value_of(b))


def sub(layout: Layout, carries: int) -> Routine:
    code = Routine("sub", layout)
    limbs, expected = code.difference("ab")
    return code.finish(code.carried(limbs, carries), expected)


def sub_both(layout: Layout) -> Routine:
    code = Routine("sub_both", layout)
    return code.finish_tight(*code.difference("abc"))


def three_halves(layout: Layout) -> Routine:
    """a, plus a / 2 rounded down, plus (p + 1) / 2 if a is odd. Three terms need carrying."""
    code = Routine("three_halves", layout)
    a = code.input("a", layout.tight)
    odd = [code.low_bits(limb, 1) for limb in a]
    limbs = []
    for i, half_of_one in enumerate(layout.limbs((layout.prime + 1) // 2)):
        limb = code.add(code.add(a[i], code.shift_right(a[i], 1)), code.if_set(odd[0], half_of_one))
        if i + 1 < layout.count:
            limb = code.add(limb, code.shift_left(odd[i + 1], layout.width - 1))
        limbs.append(limb)
    return code.finish(code.carried(limbs), (code.value_of(a) * 3).over(2))


def tighten(layout: Layout, loose: Sequence[int]) -> Routine:
    """It also takes any number below R, which is how elements are loaded."""
    code = Routine("tighten", layout)
    a = code.input("a", [max(bound, 2**layout.width - 1) for bound in loose])
    return code.finish_tight(a, code.value_of(a))


def low_latency_routines(layout: Layout) -> list[Routine]:
    """For one point across lanes, where a product is carried only after it has been combined.

    `product` of tight factors is left uncarried. `carry` makes one tight, and `settle` does that
    for any signed combination of products and tight elements up to SETTLED_WEIGHT.
    """
    product, carry, settle = (Routine(name, layout) for name in ("product", "carry", "settle"))
    product.finish(*uncarried_product(product, layout.tight), bits=layout.machine.accumulator)
    raw = [limb.high for limb in product.outputs]
    a = carry.input("a", raw)
    carry.finish_tight(a, carry.value_of(a))
    combined = [SETTLED_WEIGHT * max(pair) for pair in zip(raw, layout.tight, strict=True)]
    a = settle.input("a", combined, signed=True)
    padding = map(settle.constant, layout.padding(combined))
    settle.finish_tight(list(map(settle.add, a, padding)), settle.value_of(a))
    return [product, carry, settle]


@dataclass(frozen=True)
class Field:
    layout: Layout
    loose: list[int]
    routines: list[Routine]


def prove(layout: Layout) -> Field:
    """Builds every routine, or raises RefusedError naming the operation that could go wrong."""
    # Padding makes a difference's limbs larger than a sum's, so it gets the fewest carries that do.
    for carries in range(layout.count - 1):
        with suppress(RefusedError):
            return _prove_with(layout, carries)
    return _prove_with(layout, layout.count - 1)


def _prove_with(layout: Layout, carries: int) -> Field:
    sums = [add(layout), sub(layout, carries), three_halves(layout)]
    loose = [max(code.outputs[i].high for code in sums) for i in range(layout.count)]
    rest = [build(layout, loose) for build in (mul, square, tighten)]
    if layout.machine.is_ifma:
        rest += low_latency_routines(layout)
    return Field(layout, loose, [*sums, sub_both(layout), *rest])


def additions_allowed(layout: Layout) -> int:
    """How many additions of tight elements each factor of a product may have behind it."""

    def fits(additions: int) -> bool:
        bounds = [(additions + 1) * bound for bound in layout.tight]
        if layout.machine.is_ifma:
            bounds = [*layout.tight[:-1], bounds[-1] + additions]
        with suppress(RefusedError):
            return bool(mul(layout, bounds))
        return False

    too_many = next(1 << power for power in count() if not fits(1 << power))
    enough = too_many // 2
    while too_many - enough > 1:
        middle = (enough + too_many) // 2
        enough, too_many = (middle, too_many) if fits(middle) else (enough, middle)
    return enough
