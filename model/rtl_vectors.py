"""Inputs for the hardware's arithmetic units."""

from itertools import product
from random import Random

from model.curves import Curve

ONES = 2**256 - 1
# Two factors, then the subtrahend and the one that is taken twice.
ProductInput = tuple[int, int, int, int]


def _blocks(random: Random, words: int) -> int:
    """Words that start or stop long carries."""
    choices = (0, 0, 1, 2**31, 2**32 - 1, 2**32 - 1)
    return sum(random.choice(choices) << 32 * i for i in range(words))


def _factors(random: Random) -> list[tuple[int, int]]:
    # Every Booth digit repeated along a half.
    halves = [0, 1, 2**127, 2**127 - 1, *(int(digit * 32, 16) for digit in "56af")]
    corners = [high << 128 | low for high, low in product(halves, repeat=2)]
    return [
        *product(corners, corners),
        *((_blocks(random, 8), _blocks(random, 8)) for _ in range(1000)),
        *((random.getrandbits(256), random.getrandbits(256)) for _ in range(500)),
    ]


def reduced(curve: Curve, case: ProductInput) -> int:
    a, b, once, twice = case
    return (a * b - once - 2 * twice) % curve.p


def product_inputs(curve: Curve) -> list[ProductInput]:
    random = Random(2)
    cases = [
        (a, b, *random.choices((0, ONES, _blocks(random, 8)), k=2)) for a, b in _factors(random)
    ]
    # Some of the same products, with results on both sides of a multiple of p or of 2^256.
    excess = 2**256 - curve.p
    near = product(cases[::19], (-1, 0, 1, excess - 1, excess))
    return [
        *((a, b, once, twice) for a, b, once, twice in cases),
        *((a, b, reduced(curve, (a, b, at, twice)), twice) for (a, b, _, twice), at in near),
    ]


def field_edges(p: int) -> list[int]:
    return [0, 1, 2, 3, p // 3, p // 2, p // 2 + 1, 2 * p // 3, 2 * p // 3 + 1, p - 2, p - 1]


def division_steps(p: int, value: int) -> int:
    """How many of the divider's steps this value needs."""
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
