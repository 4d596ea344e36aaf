"""Montgomery arithmetic on limbs narrower than the machine's words.

A tight element has normalised limbs and a value below 2p. A loose one is a sum or difference of
tight ones. Every routine is proved to keep within those bounds and to give the right residue.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, product

from tools.fieldgen.algebra import Polynomial
from tools.fieldgen.limbs import Layout, Routine
from tools.fieldgen.moduli import RefusedError
from tools.fieldgen.program import Value
from tools.fieldgen.reduction import cheapest

# The most that the coefficients' magnitudes may add up to in the input of `settle`.
SETTLED_WEIGHT = 32


def add_product(code: Routine, columns: list[Value], a: list[Value], b: list[Value]) -> list[Value]:
    pairs = list(product(range(code.layout.count), repeat=2))
    if code.machine.is_ifma:
        # A column is a chain of products, and a factor's high limbs are the last to be carried.
        pairs.sort(key=lambda pair: (max(pair), sum(pair)))
    for i, j in pairs:
        code.stage = f"adding {a[i].name} * {b[j].name} to column {i + j}"
        code.multiply_into(columns, i + j, a[i], b[j])
    return columns


def add_square(code: Routine, columns: list[Value], a: list[Value]) -> list[Value]:
    """It also doubles what the columns held, unless the lanes have room to double a factor."""
    code.stage, doubles_factor = "adding the products", code.machine.in_lanes
    for i in range(code.layout.count - 1):
        factor = code.add(a[i], a[i]) if doubles_factor else a[i]
        for j in range(i + 1, code.layout.count):
            code.multiply_into(columns, i + j, factor, a[j])
    if not doubles_factor:
        columns = [code.add(column, column) for column in columns]
    for i in range(code.layout.count):
        code.multiply_into(columns, 2 * i, a[i], a[i])
    return columns


def uncarried_product(code: Routine, bounds: Sequence[int]) -> tuple[list[Value], Polynomial]:
    a, b, reduction = code.input("a", bounds), code.input("b", bounds), cheapest(code)
    columns = add_product(code, reduction.empty_columns(1), a, b)
    return reduction.reduced(columns), (code.value_of(a) * code.value_of(b)).over(code.layout.radix)


def mul(layout: Layout, loose: Sequence[int]) -> Routine:
    code = Routine("mul", layout)
    return code.finish_tight(*uncarried_product(code, loose))


def square(layout: Layout, loose: Sequence[int]) -> Routine:
    code = Routine("square", layout)
    a, reduction = code.input("a", loose), cheapest(code)
    columns = add_square(code, reduction.empty_columns(1 if layout.machine.in_lanes else 2), a)
    expected = (code.value_of(a) * code.value_of(a)).over(layout.radix)
    return code.finish_tight(reduction.reduced(columns), expected)


def product_difference(layout: Layout, loose: Sequence[int], *, squared: bool) -> Routine:
    """a b - c d, or a b - c^2, with one reduction. Only c is tight."""
    code = Routine("mul_sub_square" if squared else "mul_sub_mul", layout)
    a, b, c = code.input("a", loose), code.input("b", loose), code.input("c", layout.tight)
    d, zeros = c if squared else code.input("d", loose), [code.constant(0)] * (2 * layout.count)
    second = add_square(code, zeros, c) if squared else add_product(code, zeros, c, d)
    reduction = cheapest(code)
    columns = add_product(code, reduction.starting_below(second), a, b)
    exact = code.value_of(a) * code.value_of(b) - code.value_of(c) * code.value_of(d)
    return code.finish_tight(reduction.reduced(columns), exact.over(layout.radix))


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


def three_halves_in_lanes(layout: Layout) -> Routine:
    """Lanes have room to move each limb down a place, scaled up, so one pass halves and carries."""
    code = Routine("three_halves", layout)
    a, half_base = code.input("a", layout.tight), 2 ** (layout.width - 1)
    odd, columns = code.low_bits(a[0], 1), [code.constant(0)] * layout.count
    code.multiply_into(columns, 0, code.shift_right(a[0], 1), code.constant(3))
    for i, digit in enumerate(layout.limbs((layout.prime + 3) // 2)):
        code.multiply_into(columns, i, odd, code.constant(digit))
    for i, limb in enumerate(a[1:]):
        code.multiply_into(columns, i, limb, code.constant(3 * half_base))
    return code.finish(code.carried(columns), (code.value_of(a) * 3).over(2))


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
    first, carry, settle = (Routine(name, layout) for name in ("product", "carry", "settle"))
    first.finish(*uncarried_product(first, layout.tight), bits=layout.machine.accumulator)
    raw = [limb.high for limb in first.outputs]
    a = carry.input("a", raw)
    carry.finish_tight(a, carry.value_of(a))
    combined = [SETTLED_WEIGHT * max(pair) for pair in zip(raw, layout.tight, strict=True)]
    a = settle.input("a", combined, signed=True)
    padding = map(settle.constant, layout.padding(combined))
    settle.finish_tight(list(map(settle.add, a, padding)), settle.value_of(a))
    return [first, carry, settle]


def uncarried_routines(layout: Layout, loose: Sequence[int]) -> list[Routine]:
    """`mul` in two parts, and a loose sum of two first parts, of which either may be 0.

    There are none for a prime so near a power of two that `mul` must also fold its result.
    """
    names = ("mul_uncarried", "finish_mul", "add_uncarried")
    first, rest, both = (Routine(name, layout) for name in names)
    first.finish(*uncarried_product(first, loose), bits=layout.machine.accumulator)
    raw = [limb.high for limb in first.outputs]
    a = rest.input("a", raw)
    rest.finish_tight(a, rest.value_of(a))
    a, b = both.input("a", raw), both.input("b", raw)
    both.finish(both.carried(list(map(both.add, a, b))), both.value_of(a) + both.value_of(b))
    fits = all(limb.high <= bound for limb, bound in zip(both.outputs, loose, strict=True))
    return [first, rest, both] if fits else []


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
    halving = three_halves_in_lanes if layout.machine.in_lanes else three_halves
    sums = [add(layout), sub(layout, carries), halving(layout)]
    loose = [max(code.outputs[i].high for code in sums) for i in range(layout.count)]
    rest = [build(layout, loose) for build in (mul, square, tighten)]
    if layout.machine.is_vector:
        rest += [product_difference(layout, loose, squared=squared) for squared in (False, True)]
    if layout.machine.is_ifma:
        rest += low_latency_routines(layout) + uncarried_routines(layout, loose)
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
