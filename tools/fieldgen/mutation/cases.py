"""Inputs for the generated routines, with results from Python's integers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from operator import mul
from pathlib import Path
from random import Random

from tools.fieldgen import aarch64, adx, dots
from tools.fieldgen.moduli import shipped_moduli, split
from tools.fieldgen.tree import unsaturated_fields

VECTORS = Path(__file__).resolve().parents[3] / "vectors/field-carries.txt"
Limbs = Sequence[int]

# Products are also divided by Montgomery's R. A dot takes all its left factors, then its right.
DOTS = tuple(f"dot{terms}" for terms in range(2, 7))
DIFFERENCES = ("mul_sub_mul", "mul_sub_square")
PRODUCTS = ("mul", "square", "product", "mul_uncarried")
MEANINGS: dict[str, Callable[..., int | Fraction]] = {
    **dict.fromkeys(("add", "add_uncarried"), lambda a, b: a + b),
    "sub": lambda a, b: a - b,
    "sub_both": lambda a, b, c: a - b - c,
    "mul_sub_mul": lambda a, b, c, d: a * b - c * d,
    "mul_sub_square": lambda a, b, c: a * b - c * c,
    "half": lambda a: Fraction(a, 2),
    "three_halves": lambda a: Fraction(3 * a, 2),
    "square": lambda a: a * a,
    **dict.fromkeys(DOTS, lambda *all_: sum(map(mul, all_, all_[len(all_) // 2 :]))),
    **dict.fromkeys(("mul", "product", "mul_uncarried"), lambda a, b: a * b),
    **dict.fromkeys(("tighten", "carry", "settle", "finish_mul"), lambda a: a),
}


@dataclass(frozen=True)
class Subject:
    """One routine. `label` is its modulus, layout and name, as a line of the vectors starts."""

    label: str
    prime: int
    width: int
    arity: int
    bounds: Sequence[tuple[int, int]]
    # The largest limbs of a third argument, which may be tighter than the first.
    third: Sequence[int] = ()

    @property
    def name(self) -> str:
        return self.label.split()[-1]

    @property
    def radix(self) -> int:
        return 1 << self.width * len(self.bounds)

    def value(self, limbs: Limbs) -> int:
        return sum(limb << self.width * i for i, limb in enumerate(limbs))

    def accepts(self, limbs: Limbs) -> bool:
        pairs = zip(limbs, self.bounds, strict=True)
        in_bounds = all(low <= limb <= high for limb, (low, high) in pairs)
        return in_bounds and (self.width < 64 or self.value(limbs) < self.prime)

    def line(self, inputs: Sequence[Limbs]) -> str:
        exact = Fraction(MEANINGS[self.name](*map(self.value, inputs)))
        exact /= self.radix if self.name in PRODUCTS + DOTS + DIFFERENCES else 1
        residue = exact.numerator * pow(exact.denominator, -1, self.prime) % self.prime
        spelled = (",".join(f"{limb % 2**64:x}" for limb in limbs) for limbs in inputs)
        return f"{self.label} {residue:x} {' '.join(spelled)}"


@cache
def subjects() -> dict[str, Subject]:
    found = []
    for modulus in shipped_moduli():
        name, p = modulus.name.lower(), modulus.value
        words = [(0, 2**64 - 1)] * 4
        plain = adx.routines(p, for_points=modulus.lanes)
        for x86 in [*plain, *(dots.adx_dot(p, terms) for terms in modulus.dots)]:
            found.append(Subject(f"{name} adx {x86.name}", p, 64, x86.arity, words))
        for arm in [*aarch64.routines(p), *(dots.arm_dot(p, terms) for terms in modulus.dots)]:
            found.append(Subject(f"{name} aarch64 {arm.name}", p, 64, arm.arity, words))
        for field in unsaturated_fields(modulus):
            for code in field.routines:
                label = f"{name} {field.layout.name} {code.name}"
                bounds = [(limb.low, limb.high) for limb in code.inputs["a"]]
                width, third = field.layout.width, [limb.high for limb in code.inputs.get("c", [])]
                found.append(Subject(label, p, width, len(code.inputs), bounds, third))
    return {subject.label: subject for subject in found}


def extreme(subject: Subject, random: Random) -> list[int]:
    """Limbs at or beside the values where a carry starts or stops, mixed with random ones."""
    base, limbs = 1 << subject.width, []
    of_prime = split(subject.prime, subject.width, len(subject.bounds))
    plain = random.choice((0, 0.25, 0.5))
    for (low, high), own in zip(subject.bounds, of_prime, strict=True):
        edges = (0, 0, base, base, low, high, own, base - own, 1 << random.randrange(subject.width))
        limb = random.choice(edges) + random.choice((-2, -1, -1, 0, 0, 1))
        limbs.append(random.randint(low, high) if random.random() < plain else limb)
    return [
        min(max(limb, low), high) for limb, (low, high) in zip(limbs, subject.bounds, strict=True)
    ]


def root_modulo_power_of_two(square: int, modulus: int) -> int:
    """The root of a number that is 1 modulo 8, a bit at a time."""
    root = 1
    for bit in range(3, modulus.bit_length() - 1):
        root += ((root * root - square) >> bit & 1) << bit - 1
    return root


def aimed(subject: Subject, random: Random) -> list[int]:
    """Factors that make an inner value extreme: the result, the low half or the multiple of p."""
    p, radix = subject.prime, subject.radix
    goal = subject.value(extreme(subject, random))
    modulus, product = random.choice(((p, goal * radix), (radix, goal), (radix, -goal * p)))
    if subject.arity == 2:
        first = random.choice((subject.value(extreme(subject, random)), random.randrange(p))) | 1
        return [first, product * pow(first, -1, modulus) % modulus] if first % p else [0, 0]
    if modulus == radix:
        return [random.choice((1, -1)) * root_modulo_power_of_two(product & -8 | 1, radix) % radix]
    return [random.choice((1, -1)) * square_root(product % p, p) % p]


def square_root(square: int, p: int) -> int:
    """Cipolla's method, since two of the orders are 1 modulo 4. Meaningless for a non-square."""
    start = next(t for t in range(999) if pow(t * t - square, (p - 1) // 2, p) != 1)
    gap, x, y = start * start - square, 1, 0
    for bit in f"{(p + 1) // 2:b}":
        x, y = (x * x + y * y * gap) % p, 2 * x * y % p
        if bit == "1":
            x, y = x * start + y * gap, x + y * start
    return x % p


def below_prime(subject: Subject, limbs: list[int], random: Random) -> list[int]:
    """Many extreme numbers are seldom all in range. Those that are not go just below the prime."""
    if subject.accepts(limbs):
        return limbs
    return split(subject.prime - 1 - random.getrandbits(random.choice((1, 64, 192, 248))), 64, 4)


def candidates(subject: Subject) -> Iterator[str]:
    """An endless, seeded series of lines for the vectors."""
    random = Random(subject.label)
    while True:
        inputs = [extreme(subject, random) for _ in range(subject.arity)]
        if subject.name in DOTS:
            # Where low words are 0, so is the word that a round clears, and nothing carries out.
            zeros = random.choice((0, 0, 0, 0, 0, 0, 1, 2))
            inputs = [[0] * zeros + below_prime(subject, limbs, random)[zeros:] for limbs in inputs]
        if subject.name in PRODUCTS and random.random() < 0.4:
            count = len(subject.bounds)
            inputs = [split(number, subject.width, count) for number in aimed(subject, random)]
        if subject.name in DIFFERENCES and subject.width == 64 and random.random() < 0.4:
            factors = aimed(replace(subject, arity=2), random)
            inputs = [split(number, 64, 4) for number in [*factors, 0, 0][: subject.arity]]
        if subject.third:
            inputs[2] = list(map(min, inputs[2], subject.third))
        if all(map(subject.accepts, inputs)):
            yield subject.line(inputs)
