"""The fast profile's formula interpreter for Thumb-2 with UMAAL: arithmetic modulo p.

Operands and results lie in [0, p). A routine leaves its result in r0 to r7.
"""

from collections import defaultdict
from collections.abc import Sequence

from model.curves import SM2, Curve
from tiny.generate.thumb2 import Routine, Variable

Words = list[Variable]
ONES = 2**32 - 1

# The frame: five words of the interpreter's state, the last two being the operands' addresses,
# then a product's low half and four words that wait for their turn.
OPERANDS, LOW, WAITING, FRAME_BYTES = 12, 24, 56, 76
LEFT, RIGHT = Variable(11), Variable(12)

# How a mask of all zeros or all ones becomes each kind of word that p and p + 1 have.
MASKED = {0: "#0", 1: "{}, lsr #31", ONES - 1: "{}, lsl #1", ONES: "{}"}


def words_of(number: int) -> list[int]:
    return [number >> shift & ONES for shift in range(0, 256, 32)]


def add_masked(code: Routine, x: Words, number: int, mask: Variable, first: str) -> Words:
    """Puts x + (number & mask) in r0 to r7; `first` says whether a carry comes in."""
    result = [Variable(index) for index in range(8)]
    for index, word in enumerate(words_of(number)):
        template = f"{'adcs' if index else first} {{}}, {{}}, {MASKED[word]}"
        code.emit(template, result[index], x[index], *([mask] if word else []))
    return result


def accumulate(
    code: Routine, x: Sequence[Variable], terms: Sequence[Variable | int], first: str = "adcs"
) -> None:
    """Adds the terms to x along one carry chain."""
    for index, (word, term) in enumerate(zip(x, terms, strict=True)):
        mnemonic = "adcs" if index else first
        if isinstance(term, Variable):
            code.emit(mnemonic + " {0}, {0}, {1}", word, term)
        elif term >= 2**31:
            # Subtracting the complement adds the same, and its immediate always encodes.
            code.emit(f"{mnemonic.replace('adc', 'sbc')} {{0}}, {{0}}, #{term ^ ONES}", word)
        else:
            code.emit(f"{mnemonic} {{0}}, {{0}}, #{term}", word)


def umaal(code: Routine, low: Variable, high: Variable, a: Variable, b: Variable) -> None:
    code.emit("umaal {}, {}, {}, {}", low, high, a, b)


def zero(code: Routine) -> Variable:
    return code.define("mov {}, #0")


def mask_unless_carry(code: Routine, any_live: Variable) -> Variable:
    return code.define("sbc {0}, {1}, {1}", any_live)


class Columns:
    """A sum of products, as the words that still have to be added in each column."""

    def __init__(self, code: Routine) -> None:
        self.code = code
        self.pending: defaultdict[int, Words] = defaultdict(list)
        self._zero: Variable | None = None

    def spare_zero(self) -> Variable:
        """A zero to read, which the next product that needs one then uses up."""
        self._zero = self._zero or zero(self.code)
        return self._zero

    def product(self, column: int, a: Variable, b: Variable, more_follow: bool = False) -> None:
        """UMAAL absorbs two pending words. UMULL absorbs none, which a later product can."""
        words = self.pending[column]
        if not words or (len(words) == 1 and more_follow):
            low, high = Variable(), Variable()
            self.code.emit("umull {}, {}, {}, {}", low, high, a, b)
        else:
            low = words.pop()
            if words:
                high = words.pop()
            else:
                high, self._zero = self.spare_zero(), None
            umaal(self.code, low, high, a, b)
        words.append(low)
        self.pending[column + 1].append(high)

    def row(self, column: int, a: Variable, b: Sequence[Variable]) -> None:
        for offset, word in enumerate(b):
            self.product(column + offset, a, word)

    def take(self, *columns: int) -> Words:
        """The finished words of these columns."""
        if any(len(self.pending[column]) != 1 for column in columns):
            raise ValueError(f"columns {columns} are not finished")
        return [self.pending[column].pop() for column in columns]


def multiply(code: Routine) -> Words:
    """Four blocks of 4x4 words. Stores the product's low half, and returns the high half."""
    sums = Columns(code)
    a, b = code.load_many(LEFT, 4), code.load_many(RIGHT, 4, advance=True)
    for column in range(7):
        rows = [j for j in range(4) if 0 <= column - j < 4]
        for j in rows:
            sums.product(column, a[column - j], b[j], more_follow=column < 4 and j != rows[-1])
        if column in (1, 3):
            code.store(LOW + 4 * (column - 1), sums.take(column - 1, column))
    for j, word in enumerate(code.load_many(RIGHT, 4)):
        sums.row(4 + j, word, a)
    code.store(WAITING, sums.take(8, 9, 10, 11))

    left, right = code.load(OPERANDS, 2)
    a = code.load(16, 4, left)
    for j, word in enumerate(code.load_many(right, 4, advance=True)):
        sums.row(4 + j, word, a)
    code.store(LOW + 16, sums.take(4, 5, 6, 7))
    for j, word in enumerate(code.load_many(right, 4)):
        if j % 2 == 0:
            for offset, waiting in enumerate(code.load(WAITING + 4 * j, 2)):
                sums.pending[8 + j + offset].append(waiting)
        sums.row(8 + j, word, a)
    return sums.take(*range(8, 16))


def square(code: Routine) -> Words:
    """Like `multiply`, but each product of unlike words is made once and doubled."""
    sums = Columns(code)
    a = code.load_many(LEFT, 4, advance=True)
    lowest, carry = Variable(), Variable()
    code.emit("umull {0}, {1}, {2}, {2}", lowest, carry, a[0])
    done = [lowest]

    def finish(column: int) -> None:
        """The flag carries the doubling, and `carry` the squares."""
        [word] = sums.take(column)
        accumulate(code, [word], [word], "adds" if column == 1 else "adcs")
        factor = sums.spare_zero() if column % 2 else a[column // 2]
        umaal(code, word, carry, factor, factor)
        done.append(word)
        if column < 8 and column % 2:
            code.store(LOW + 4 * (column - 1), done[-2:])

    sums.row(1, a[0], a[1:])
    finish(1)
    finish(2)
    sums.row(3, a[1], a[2:])
    finish(3)
    sums.row(5, a[2], a[3:])
    a += code.load_many(LEFT, 4)
    for i in range(4):
        sums.row(4 + i, a[i], a[4:])
        finish(4 + i)
    finish(8)
    for i in range(4, 7):
        sums.row(2 * i + 1, a[i], a[i + 1 :])
        finish(2 * i + 1)
        finish(2 * i + 2)
    accumulate(code, [carry], [0])
    return [*done[8:], carry]


# Montgomery reduction adds q * p for the q that clears the low half. As p = -1 mod 2^64, each word
# of q is the running sum's word in that column, and only q * (p + 1) has to be added. Both
# reductions also add 2^256 - p - 1 to the high half, and leave the carry out of it in the flag.
# A product's top word is at most 2^32 - 2, so a lone 1 added to it does not carry.


def reduce_p256(code: Routine, high: Words) -> None:
    """p + 1 = 2^96 + 2^192 + (2^32 - 1) 2^224. Two carry chains share the first two terms."""
    q = code.load(LOW, 6)
    accumulate(code, q[3:6], q[0:3], "adds")
    code.store(LOW + 16, q[4:6])
    q += code.load(LOW + 24, 2)
    accumulate(code, [*q[6:8], *high[0:2]], q[0:4])
    code.store(LOW + 12, q[3:4])
    q[4:6] = code.load(LOW + 16, 2)
    accumulate(code, high[2:8], [*q[4:6], ONES, ONES, ONES - 1, 0])

    accumulate(code, [*q[6:8], high[0]], q[3:6], "adds")
    ones, carry = code.define("mvn {}, #0"), zero(code)
    umaal(code, q[7], carry, q[0], ones)
    accumulate(code, high[1:7], [*q[6:8], ONES, *q[6:8], 0])
    add_top_term(code, high, q[6:8], ones, carry)


def reduce_sm2(code: Routine, high: Words) -> None:
    """p + 1 = (2^32 - 1)(2^224 - 2^64), and -q = ~q + 1 - 2^256.

    That -2^256 cancels the middle term of 2^256 - p - 1 = 2^224 + (2^32 - 1) 2^64.
    """
    code.emit("add {0}, {0}, #1", high[7])
    ones, running = code.define("mvn {}, #0"), code.define("mvn {}, #0")

    def add_complements(x: Words, q: Words) -> None:
        for word, q_word in zip(x, q, strict=True):
            umaal(code, word, running, code.define("mvn {}, {}", q_word), ones)

    q = code.load(LOW, 2)
    for column in 2, 4, 6:
        earlier, q = q, code.load(LOW + 4 * column, 2)
        add_complements(q, earlier)
        if column < 6:
            code.store(LOW + 4 * column, q)
    carry = zero(code)
    umaal(code, q[1], carry, code.load(LOW, 1)[0], ones)
    add_complements(high[0:2], q)
    accumulate(code, high[2:7], [running, 0, 0, 0, 0], "adds")
    add_top_term(code, high, q, ones, carry)


def add_top_term(code: Routine, high: Words, last: Words, ones: Variable, carry: Variable) -> None:
    """Adds (2^32 - 1) 2^224 q from column 8 on, and ends the open carry chain."""
    umaal(code, high[0], carry, code.load(LOW + 4, 1)[0], ones)
    for index in 2, 4, 6:
        pair = code.load(LOW + 4 * index, 2) if index < 6 else last
        for word, q_word in zip(high[index - 1 : index + 1], pair, strict=True):
            umaal(code, word, carry, q_word, ones)
    accumulate(code, high[7:], [carry])


def montgomery(code: Routine, curve: Curve, high: Words) -> None:
    """The reduction leaves r - p - 1, for an r below 2p. The flag restores the 1, or else the mask
    restores p + 1. r is never p, which would take a nonzero product divisible by p."""
    (reduce_sm2 if curve is SM2 else reduce_p256)(code, high)
    add_masked(code, high, curve.p + 1, mask_unless_carry(code, high[0]), "adcs")


def pinned_left(code: Routine) -> Words:
    x = [Variable(index) for index in range(8)]
    code.emit("ldm {}, {{" + ", ".join(["{}"] * 8) + "}}", LEFT, *x)
    return x


def add_or_subtract(code: Routine, curve: Curve, subtracting: bool) -> None:
    x = pinned_left(code)
    first, rest = ("subs", "sbcs") if subtracting else ("adds", "adcs")
    for index in range(8):
        if index % 4 == 0:
            y = code.load_many(RIGHT, 4, advance=index == 0)
        code.emit((rest if index else first) + " {0}, {0}, {1}", x[index], y[index % 4])
    mask = mask_unless_carry(code, x[0])
    if not subtracting:
        # At most one of the two sums carries, and one does exactly when x + y >= p.
        accumulate(code, x, words_of(2**256 - curve.p), "adds")
        code.emit("adc {0}, {0}, #0", mask)
    add_masked(code, x, curve.p, mask, "adds")


def halve(code: Routine, curve: Curve) -> None:
    x = pinned_left(code)
    even = add_masked(code, x, curve.p, code.define("sbfx {}, {}, #0, #1", x[0]), "adds")
    for word in reversed(even):
        code.emit("rrxs {0}, {0}", word)


def routines(curve: Curve) -> dict[str, list[str]]:
    code = {name: Routine(LEFT, RIGHT) for name in ("add", "sub", "half", "square", "mul")}
    add_or_subtract(code["add"], curve, subtracting=False)
    add_or_subtract(code["sub"], curve, subtracting=True)
    halve(code["half"], curve)
    montgomery(code["square"], curve, square(code["square"]))
    montgomery(code["mul"], curve, multiply(code["mul"]))
    return {name: routine.assemble() for name, routine in code.items()}


def interpreter(curve: Curve) -> list[list[str]]:
    """The body of run_in_field(work, formula), in paragraphs.

    r8 holds the result's address, r9 the next step's and r10 the registers'.
    """
    # In the order of the C file's operations; inversion is not among those served.
    targets = "end", "mul", "add", "sub", "copy", "trap", "half", "square"
    entry = [
        *(".syntax unified", "push {r4-r11, lr}", f"sub sp, #{FRAME_BYTES}"),
        *("mov r10, r0", "mov r9, r1", "b .Ljst_step"),
    ]
    step = [
        *(".Ljst_store:", "ldm sp, {r8-r10}", "stm r8, {r0-r7}", ".Ljst_step:"),
        *("ldrh r0, [r9], #2", "ubfx r8, r0, #8, #4", "add r8, r10, r8, lsl #5"),
        *("ubfx r11, r0, #4, #4", "add r11, r10, r11, lsl #5"),
        *("and r12, r0, #15", "add r12, r10, r12, lsl #5"),
        *("stm sp, {r8-r12}", "lsrs r0, r0, #12", "tbh [pc, r0, lsl #1]", ".Ljst_table:"),
        *(f".hword (.Ljst_{target} - .Ljst_table) / 2" for target in targets),
        *(".Ljst_trap:", "udf #0"),
        *(".Ljst_end:", f"add sp, #{FRAME_BYTES}", "pop {r4-r11, pc}"),
        *(".Ljst_copy:", "ldm r11, {r0-r7}", "b .Ljst_store"),
    ]
    bodies = routines(curve).items()
    return [entry, step, *([f".Ljst_{name}:", *body, "b .Ljst_store"] for name, body in bodies)]
