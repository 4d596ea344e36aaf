"""AArch64 assembly for Montgomery arithmetic on four 64-bit words.

Every routine takes and returns numbers below the modulus. Each value is written once and named
`$vN`; the arguments' words are `$a0` to `$b3`, and constants that need a register are `$kN`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.fieldgen.moduli import require_256_bits, split

WORD = 2**64
ZERO = "xzr"
A, B = ([f"${name}{i}" for i in range(4)] for name in "ab")
Words = Sequence[str]


def is_bit_mask(value: int) -> bool:
    """Whether `and` takes it as an immediate: one run of ones, rotated, in a repeating pattern."""
    bits = f"{value:064b}"
    period = next(size for size in (2, 4, 8, 16, 32, 64) if bits == bits[:size] * (64 // size))
    return (bits[:period] + bits[0]).count("01") == 1


@dataclass
class Routine:
    name: str
    arity: int
    lines: list[str] = field(default_factory=list)
    constants: dict[int, str] = field(default_factory=dict)
    result: Words = ()

    def emit(self, mnemonic: str, *sources: str | int) -> str:
        target = f"$v{len(self.lines)}"
        self.lines.append(f"{mnemonic} {', '.join(map(str, (target, *sources)))}")
        return target

    def constant(self, value: int) -> str:
        return self.constants.setdefault(value, f"$k{len(self.constants)}") if value else ZERO

    def chain(self, kind: str, left: Words, right: Words, *, carry_out: bool = False) -> list[str]:
        """A sum or difference. Without `carry_out` the last word leaves the flags alone."""
        first, rest = {"+": ("add", "adc"), "-": ("sub", "sbc")}[kind]
        return [
            self.emit((rest if i else first) + "s" * (carry_out or i < len(left) - 1), x, y)
            for i, (x, y) in enumerate(zip(left, right, strict=True))
        ]

    def lows(self, words: Words, factor: str) -> list[str]:
        return [self.emit("mul", word, factor) for word in words]

    def highs(self, words: Words, factor: str) -> list[str]:
        return [self.emit("umulh", word, factor) for word in words]

    def masked(self, value: int, mask: str) -> list[str]:
        def word(bits: int) -> str:
            if bits in (0, WORD - 1):
                return mask if bits else ZERO
            return self.emit("and", mask, hex(bits) if is_bit_mask(bits) else self.constant(bits))

        return [word(bits) for bits in split(value, 64, 4)]


def add_reduced(code: Routine, p: int, left: Words, right: Words) -> Routine:
    """For a sum below 2p. Subtracting p is adding 2^256 - p, whose words are mostly 0."""
    *total, top = code.chain("+", [*left, ZERO], [*right, ZERO])
    lowest, *rest = split(WORD**4 - p, 64, 4)
    if not {0, WORD - 1} & set(split(p, 64, 4)):
        # With no such pattern, p's own words serve: a product has them in registers already.
        reduced = code.chain("-", total, [*map(code.constant, split(p, 64, 4))], carry_out=True)
    else:
        # Only the chain's first instruction takes an immediate.
        gap = ["1" if lowest == 1 else code.constant(lowest), *map(code.constant, rest)]
        reduced = code.chain("+", total, gap, carry_out=True)
    code.lines.append(f"sbcs {ZERO}, {top}, {ZERO}")
    code.result = [code.emit("csel", x, y, "cs") for x, y in zip(reduced, total, strict=True)]
    return code


def reduction_step(code: Routine, p: int, window: Words) -> list[str]:
    """Adds the multiple of p that clears the low word, and drops that word.

    The window stays below 2^256: (2^256 + (2^64 - 1) p) / 2^64 < 2^256.
    """
    w0, *rest = window
    inverse = pow(-p, -1, WORD)
    # When p's low word is all ones, the factor is w0 itself and the step adds w0 (p + 1) / 2^64.
    multiplier = (p + 1) // WORD if inverse == 1 else 0
    if multiplier == 2**192 - 2**160 - 2**32 + 1:
        shifted = [code.emit("lsl", w0, 32), code.emit("lsr", w0, 32)]
        return code.chain("-", [*rest, w0], [*code.chain("-", shifted, [w0, ZERO]), *shifted])
    if multiplier == 2**192 - 2**160 + 2**128 + 2**32:
        shifted = [code.emit("lsl", w0, 32), code.emit("lsr", w0, 32)]
        return code.chain("+", [*rest, ZERO], [*shifted, *code.chain("-", [w0, w0], shifted)])
    factor = code.emit("mul", w0, code.constant(inverse))
    if (gap := WORD**4 - p) < WORD:
        # factor * p = factor * 2^256 - factor * gap, and the low word of the latter is w0.
        high = code.emit("umulh", factor, code.constant(gap))
        return code.chain("-", [*rest, factor], [high, ZERO, ZERO, ZERO])
    words = [code.constant(word) for word in split(p, 64, 4)]
    # The low word of the product is -w0, so the first column carries unless w0 is 0.
    lows = code.lows(words[1:], factor)
    code.lines.append(f"subs {ZERO}, {w0}, 1")
    total = [code.emit("adcs", x, y) for x, y in zip(rest, lows, strict=True)]
    return code.chain("+", [*total, code.emit("adc", ZERO, ZERO)], code.highs(words, factor))


def reduce(code: Routine, p: int, product: Words) -> Routine:
    """The low half reduces to at most p and the high half is below p, so their sum is below 2p."""
    window = product[:4]
    for _ in range(4):
        window = reduction_step(code, p, window)
    return add_reduced(code, p, window, product[4:])


def mul(p: int) -> Routine:
    code = Routine("mul", 2)
    total = code.lows(A, B[0])
    total[1:] = code.chain("+", [*total[1:], ZERO], code.highs(A, B[0]))
    for i in range(1, 4):
        total[i:] = code.chain("+", [*total[i:], ZERO], [*code.lows(A, B[i]), ZERO])
        total[i + 1 :] = code.chain("+", total[i + 1 :], code.highs(A, B[i]))
    return reduce(code, p, total)


def square(p: int) -> Routine:
    code = Routine("square", 1)

    def product(i: int, j: int) -> list[str]:
        return [code.emit("mul", A[i], A[j]), code.emit("umulh", A[i], A[j])]

    # The six mixed products fill words 1 to 6: five along one carry chain, then a1 * a2.
    mixed = [*product(0, 1), *product(0, 3)]
    mixed[1:] = code.chain("+", [*mixed[1:], ZERO], [*product(0, 2), *product(1, 3)])
    mixed[2:] = code.chain("+", [*mixed[2:], ZERO], [*product(1, 2), *product(2, 3)])
    doubled = code.chain("+", [*mixed, ZERO], [*mixed, ZERO])
    lowest, *squares = (word for i in range(4) for word in product(i, i))
    return reduce(code, p, [lowest, *code.chain("+", doubled, squares)])


def add(p: int) -> Routine:
    return add_reduced(Routine("add", 2), p, A, B)


def sub(p: int) -> Routine:
    code = Routine("sub", 2)
    *difference, borrow = code.chain("-", [*A, ZERO], [*B, ZERO])
    code.result = code.chain("+", difference, code.masked(p, borrow))
    return code


def half(p: int) -> Routine:
    """An odd a is below p - 1, so (a - 1) / 2 + (p + 1) / 2 is below p."""
    code = Routine("half", 1)
    rounding = code.masked((p + 1) // 2, code.emit("sbfx", A[0], 0, 1))
    shifted = [code.emit("extr", A[i + 1], A[i], 1) for i in range(3)]
    shifted.append(code.emit("lsr", A[3], 1))
    untouched = int(rounding[0] == ZERO)
    code.result = [
        *shifted[:untouched],
        *code.chain("+", shifted[untouched:], rounding[untouched:]),
    ]
    return code


def routines(p: int) -> list[Routine]:
    require_256_bits(p)
    return [build(p) for build in (add, sub, half, mul, square)]
