"""Inputs for the hardware's arithmetic units, for its source and its mapped netlist alike."""

from itertools import product
from random import Random

from model.curves import Curve

ONES = 2**256 - 1
# A product in the multiplier's form (sum, carry, spill), then the two subtrahends.
ReducerInput = tuple[int, int, int, int, int]


def product_value(total: int, carry: int, spill: int) -> int:
    return total + (carry << 128) + ((-1 if spill == 3 else spill) << 384)


def _blocks(random: Random, words: int) -> int:
    """Words that start or stop long carries."""
    choices = (0, 0, 1, 2**31, 2**32 - 1, 2**32 - 1)
    return sum(random.choice(choices) << 32 * i for i in range(words))


def multiplier_inputs() -> list[tuple[int, int]]:
    random = Random(1)
    # Every Booth digit repeated along a half, and halves whose sum just does or does not carry.
    halves = [0, 1, 2**127, 2**127 - 1, *(int(digit * 32, 16) for digit in "56af")]
    corners = [high << 128 | low for high, low in product(halves, repeat=2)]
    return [
        *product(corners, corners),
        *((_blocks(random, 8), _blocks(random, 8)) for _ in range(1000)),
        *((random.getrandbits(256), random.getrandbits(256)) for _ in range(1000)),
    ]


def reduced(curve: Curve, case: ReducerInput) -> int:
    total, carry, spill, once, twice = case
    return (product_value(total, carry, spill) - once - 2 * twice) % curve.p


def reducer_inputs(curve: Curve) -> list[ReducerInput]:
    random = Random(2)
    cases: list[ReducerInput] = []
    # Each pattern of empty and full upper words: the largest and smallest totals are among them.
    for pattern, low, subtrahend in product(range(256), (0, ONES), (0, ONES)):
        high = sum((2**32 - 1) << 32 * i for i in range(8) if pattern >> i & 1)
        total = high << 256 | low
        cases.append((total, total >> 128 & ONES, random.randrange(4), subtrahend, subtrahend))
    for _ in range(500):
        cases.append((_blocks(random, 16), _blocks(random, 8), random.randrange(4), 0, 0))
        total, carry, once, twice = (random.getrandbits(bits) for bits in (512, 256, 256, 256))
        cases.append((total, carry, random.randrange(4), once, twice))
    # The same products again, with results on both sides of a multiple of p or of 2^256.
    excess = 2**256 - curve.p
    for total, carry, spill, _, twice in cases[::3]:
        for result in (-1, 0, 1, excess - 1, excess):
            once = reduced(curve, (total, carry, spill, result, twice))
            cases.append((total, carry, spill, once, twice))
    return cases


def field_edges(curve: Curve) -> list[int]:
    p = curve.p
    return [0, 1, 2, 3, p // 3, p // 2, p // 2 + 1, 2 * p // 3, 2 * p // 3 + 1, p - 2, p - 1]


def division_steps(p: int, value: int) -> int:
    """How many of the inverter's steps this value needs."""
    twice_delta, f, g, steps = 1, p, value, 0
    while g:
        if twice_delta > 0 and g & 1:
            twice_delta, f, g = -twice_delta, g, -f
        twice_delta, g, steps = twice_delta + 2, (g + (g & 1) * f) // 2, steps + 1
    return steps


def slow_inverses(p: int, width: int = 200) -> list[int]:
    """Values that need unusually many steps, slowest first, from a beam search.

    Bit i of the value decides step i, so the search grows values from the low end and keeps
    those whose transition matrix (u, v, q, r) has shrunk f and g least.
    """
    beam = [(0, 1, 1, 0, 0, 1)]
    for bit in range(256):
        grown = []
        for (low, twice_delta, u, v, q, r), choice in product(beam, (0, 1)):
            value = low | choice << bit
            odd = (q * p + r * value) >> bit & 1
            if twice_delta > 0 and odd:
                twice_delta, u, v, q, r = -twice_delta, q, r, -u, -v
            grown.append((value, twice_delta + 2, 2 * u, 2 * v, q + odd * u, r + odd * v))
        grown.sort(key=lambda s: (s[2] ** 2 + s[3] ** 2) * (s[4] ** 2 + s[5] ** 2))
        beam = grown[-width:]
    values = [state[0] for state in beam if state[0] < p]
    return sorted(values, key=lambda value: -division_steps(p, value))
