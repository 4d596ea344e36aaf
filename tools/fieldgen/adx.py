"""x86-64 assembly for Montgomery arithmetic on four 64-bit words.

Every routine takes and returns numbers below the modulus. Lines name registers as `$name`,
and use at most the 13 that Rust's inline assembly can always allocate.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.fieldgen.moduli import require_256_bits, split

WORD = 2**64
PRODUCT = [f"$t{i}" for i in range(8)]


@dataclass
class Routine:
    """`values` are registers holding the words of `a`; `pointers` address the other arguments."""

    name: str
    pointers: list[str]
    values: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    result: list[str] = field(default_factory=list)

    @property
    def arity(self) -> int:
        """How many numbers it takes."""
        if self.name.startswith("dot"):
            return 2 * int(self.name.removeprefix("dot"))
        return 1 + ("b" in self.pointers)

    def emit(self, *lines: str) -> None:
        self.lines += lines

    def chain(self, first: str, rest: str, targets: Sequence[str], sources: Sequence[str]) -> None:
        for i, (target, source) in enumerate(zip(targets, sources, strict=True)):
            self.emit(f"{rest if i else first} {target}, {source}")

    def constant(self, value: int, spare: str) -> str:
        """An operand equal to value, leaving the flags alone."""
        if value < 2**31 or value >= WORD - 2**31:
            return str(value if value < 2**31 else value - WORD)
        self.emit(f"mov {spare}, {value:#x}")
        return spare


def at(pointer: str, index: int) -> str:
    return f"qword ptr [{pointer} + {8 * index}]"


def subtract_once(
    code: Routine, p: int, total: list[str], copy: list[str], carry: str, spare: str
) -> None:
    """Reduces total, with the carry flag above it, from below 2p."""
    code.emit(f"sbb {carry}, {carry}")
    code.chain("mov", "mov", copy, total)
    for i, word in enumerate(split(p, 64, 4)):
        code.emit(f"{'sbb' if i else 'sub'} {copy[i]}, {code.constant(word, spare)}")
    code.emit(f"sbb {carry}, 0")
    code.chain("cmovnc", "cmovnc", total, copy)
    code.result = total


def add_masked_modulus(code: Routine, p: int, mask: str) -> None:
    operands = []
    for i, word in enumerate(split(p, 64, 4)):
        if word in (0, WORD - 1):
            operands.append(mask if word else "0")
        else:
            code.emit(f"mov $m{i}, {word:#x}", f"and $m{i}, {mask}")
            operands.append(f"$m{i}")
    code.chain("add", "adc", code.values, operands)
    code.result = code.values


def reduction_step(code: Routine, p: int, window: list[str], first: bool) -> None:
    """Adds the multiple of p that clears window[0], whose register becomes the new top word.

    The window stays below 2^256: (2^256 + (2^64 - 1) p) / 2^64 < 2^256.
    """
    w0, w1, w2, w3 = window
    inverse = pow(-p, -1, WORD)
    # When p's low word is all ones, the factor is w0 itself and the step adds w0 (p + 1) / 2^64.
    # Shifts beat mulx here by their latency, since each step waits for the one before.
    multiplier = (p + 1) // WORD if inverse == 1 else 0
    shifted = (f"mov $a, {w0}", "shl $a, 32", f"mov $hi, {w0}", "shr $hi, 32")
    if multiplier == 2**192 - 2**160 - 2**32 + 1:
        code.emit(*shifted, "mov $lo, $a", "mov $b, $hi")
        code.chain("sub", "sbb", ["$lo", "$b"], [w0, "0"])
        code.chain("sub", "sbb", [w1, w2, w3, w0], ["$lo", "$b", "$a", "$hi"])
        return
    if multiplier % WORD**2 == 2**32:
        if first:
            code.emit(f"mov rdx, {multiplier // WORD**2:#x}")
        code.emit(*shifted, f"mulx {w0}, $lo, {w0}")
        code.chain("add", "adc", [w1, w2, w3, w0], ["$a", "$hi", "$lo", "0"])
        return
    if first:
        code.emit(f"mov $a, {inverse:#x}")
    if (gap := WORD**4 - p) < WORD:
        # factor * p = factor * 2^256 - factor * gap, and the low word of the latter is w0.
        if first:
            code.emit(f"mov $b, {gap:#x}")
        code.emit(f"imul {w0}, $a", f"mov rdx, {w0}", "mulx $hi, $lo, $b")
        code.chain("sub", "sbb", [w1, w2, w3, w0], ["$hi", "0", "0", "0"])
        return
    code.emit(f"mov rdx, {w0}", "imul rdx, $a", "xor $lo, $lo")
    for i, word in enumerate(split(p, 64, 4)):
        code.emit(f"mov $b, {word:#x}", "mulx $hi, $lo, $b")
        code.emit(f"adcx {window[i]}, $lo", f"adox {window[(i + 1) % 4]}, $hi")
    code.emit(f"adc {w0}, 0")


def reduce(code: Routine, p: int) -> None:
    """The low half reduces to at most p and the high half is below p, so their sum is below 2p."""
    low, high = PRODUCT[:4], PRODUCT[4:]
    for step in range(4):
        reduction_step(code, p, low[step:] + low[:step], first=step == 0)
    code.chain("add", "adc", low, high)
    subtract_once(code, p, low, high, "$hi", "$lo")


def mul(p: int) -> Routine:
    code, t = Routine("mul", ["a", "b"]), PRODUCT
    code.emit(f"mov rdx, {at('$b', 0)}", f"mulx {t[1]}, {t[0]}, {at('$a', 0)}")
    for j in range(1, 4):
        code.emit(
            f"mulx {t[j + 1]}, $lo, {at('$a', j)}", f"{'adc' if j > 1 else 'add'} {t[j]}, $lo"
        )
    code.emit(f"adc {t[4]}, 0")
    for i in range(1, 4):
        code.emit(f"mov rdx, {at('$b', i)}", f"xor {t[i + 4]}, {t[i + 4]}")
        for j in range(4):
            code.emit(f"mulx $hi, $lo, {at('$a', j)}")
            code.emit(f"adcx {t[i + j]}, $lo", f"adox {t[i + j + 1]}, $hi")
        code.emit(f"adc {t[i + 4]}, 0")
    reduce(code, p)
    return code


def square(p: int) -> Routine:
    code, t = Routine("square", ["a"]), PRODUCT
    a = [at("$a", i) for i in range(4)]
    # The six mixed products fill t1..t6: five along one carry chain, then a1 * a2.
    code.emit(f"mov rdx, {a[0]}", f"mulx {t[2]}, {t[1]}, {a[1]}")
    code.emit(f"mulx {t[3]}, $lo, {a[2]}", f"add {t[2]}, $lo")
    code.emit(f"mov rdx, {a[3]}")
    for i in range(3):
        code.emit(f"mulx {t[i + 4]}, $lo, {a[i]}", f"adc {t[i + 3]}, $lo")
    code.emit(f"adc {t[6]}, 0", f"mov rdx, {a[1]}", f"mulx $hi, $lo, {a[2]}")
    code.chain("add", "adc", t[3:7], ["$lo", "$hi", "0", "0"])
    # One carry chain doubles them while the other adds the squares.
    code.emit(f"xor {t[7]}, {t[7]}")
    for i in range(4):
        code.emit(f"mov rdx, {a[i]}", f"mulx $hi, {'$lo' if i else t[0]}, rdx")
        for word, part in ((t[2 * i], "$lo"), (t[2 * i + 1], "$hi")):
            if word != t[0]:
                code.emit(f"adcx {word}, {word}", f"adox {word}, {part}")
    reduce(code, p)
    return code


def add(p: int) -> Routine:
    code = Routine("add", ["b"], PRODUCT[:4])
    code.chain("add", "adc", code.values, [at("$b", i) for i in range(4)])
    subtract_once(code, p, code.values, PRODUCT[4:], "$carry", "$spare")
    return code


def sub(p: int) -> Routine:
    code = Routine("sub", ["b"], PRODUCT[:4])
    code.chain("sub", "sbb", code.values, [at("$b", i) for i in range(4)])
    code.emit("sbb $mask, $mask")
    add_masked_modulus(code, p, "$mask")
    return code


def half(p: int) -> Routine:
    code = Routine("half", [], PRODUCT[:4])
    code.emit(f"mov $mask, {code.values[0]}", "and $mask, 1", "neg $mask")
    add_masked_modulus(code, p, "$mask")
    code.emit(*(f"rcr {word}, 1" for word in reversed(code.values)))
    return code


def routines(p: int) -> list[Routine]:
    require_256_bits(p)
    return [build(p) for build in (add, sub, half, mul, square)]
