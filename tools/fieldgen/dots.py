"""Sums of products with one Montgomery reduction, in assembly, for the fields under a pairing.

`dotN` takes two arrays of N numbers below p, and gives (a[0] b[0] + ...) / 2^256, below p. It runs
in four rounds. Each adds every a[i] times one word of b[i] to a window of six words, adds the
multiple of p that clears the lowest, and drops that word.

Every carry that is added is one that ordinary inputs set, so tests can see it go wrong.
"""

from tools.fieldgen import aarch64
from tools.fieldgen.adx_routine import PRODUCT, WORD, Routine, at
from tools.fieldgen.moduli import RefusedError, require_256_bits, split


def subtrahends(p: int, terms: int) -> list[int]:
    """The shifts of p to subtract in turn, each if it fits, to bring the last window below p."""
    require_256_bits(p)
    highest = terms * (p - 1) ** 2 // WORD**4 + p
    # A round's first row is added without a sixth word.
    if highest + (p - 1) * (WORD - 1) >= WORD**5:
        raise RefusedError("sums of products need a prime that is not so near 2^256")
    return list(reversed(range((highest // p).bit_length())))


def adx_row(code: Routine, window: list[str], words: list[str], zero: str) -> None:
    """Adds rdx times four words. A product's high word has room for the last carry."""
    code.emit("xor $zero, $zero")
    for i, word in enumerate(words):
        if word.startswith("0x"):
            code.emit(f"mov $lo, {word}")
        code.emit(f"mulx $hi, $lo, {'$lo' if word.startswith('0x') else word}")
        code.emit(f"adcx {window[i]}, $lo", *[f"adcx $hi, {zero}"] * (i == 3))
        code.emit(f"adox {window[i + 1]}, $hi")
    code.emit(*(f"adox {top}, {zero}" for top in window[5:]))


def adx_first_row(code: Routine, window: list[str], words: list[str]) -> None:
    code.emit(f"mov {window[5]}, 0", f"mulx {window[1]}, {window[0]}, {words[0]}")
    for i in range(1, 4):
        code.emit(f"mulx {window[i + 1]}, $lo, {words[i]}")
        code.emit(f"{'adc' if i > 1 else 'add'} {window[i]}, $lo")
    code.emit(f"adc {window[4]}, 0")


def adx_dot(p: int, terms: int) -> Routine:
    code, window = Routine(f"dot{terms}", {"a": "a", "b": "b"}), PRODUCT[:6]
    for step in range(4):
        for term in range(terms):
            code.emit(f"mov rdx, {at('$b', 4 * term + step)}")
            words = [at("$a", 4 * term + i) for i in range(4)]
            if step or term:
                adx_row(code, window if term else window[:5], words, "$zero")
            else:
                adx_first_row(code, window, words)
        code.emit(f"mov rdx, {pow(-p, -1, WORD):#x}", f"imul rdx, {window[0]}")
        # The cleared word serves as a zero here, and as the top of the next window.
        adx_row(code, window, [hex(word) for word in split(p, 64, 4)], window[0])
        window = [*window[1:], window[0]]
    total, copy = window[:5], ["$lo", "$hi", "$zero", "$a", window[5]]
    for shift in subtrahends(p, terms):
        code.chain("mov", "mov", copy, total)
        for i, word in enumerate(split(p << shift, 64, 5)):
            code.emit(f"{'sbb' if i else 'sub'} {copy[i]}, {code.constant(word, '$b')}")
        kept = 5 if shift else 4
        code.chain("cmovnc", "cmovnc", total[:kept], copy[:kept])
    code.result = total[:4]
    return code


def arm_row(code: aarch64.Routine, words: aarch64.Words, factor: str) -> list[str]:
    """Four words times one."""
    lows, highs = code.lows(words, factor), code.highs(words, factor)
    return [lows[0], *code.chain("+", [*lows[1:], aarch64.ZERO], highs)]


def arm_sum(code: aarch64.Routine, window: list[str], row: list[str], *, grows: bool) -> list[str]:
    spare = [aarch64.ZERO] * grows
    return code.chain("+", [*window, *spare][: 5 + grows], [*row, *spare])


def arm_shifted(code: aarch64.Routine, words: list[str], shift: int) -> list[str]:
    """Five words. They are computed, since constants for them would need too many registers."""
    if not shift:
        return [*words, aarch64.ZERO]
    middle = [code.emit("extr", words[i + 1], words[i], 64 - shift) for i in range(3)]
    return [code.emit("lsl", words[0], shift), *middle, code.emit("lsr", words[3], 64 - shift)]


def arm_dot(p: int, terms: int) -> aarch64.Routine:
    code = aarch64.Routine(f"dot{terms}", 2 * terms)
    prime = [code.constant(word) for word in split(p, 64, 4)]
    window: list[str] = []
    for step in range(4):
        for term in range(terms):
            factor = code.emit("ldr", f"[$b,{8 * (4 * term + step)}]")
            words = [code.emit("ldr", f"[$a,{8 * (4 * term + i)}]") for i in range(4)]
            row = arm_row(code, words, factor)
            window = arm_sum(code, window, row, grows=term > 0) if window else row
        factor = code.emit("mul", window[0], code.constant(pow(-p, -1, WORD)))
        window = arm_sum(code, window, arm_row(code, prime, factor), grows=True)[1:]
    for shift in subtrahends(p, terms):
        less = code.chain("-", window, arm_shifted(code, prime, shift), carry_out=True)
        window = [code.emit("csel", less[i], window[i], "cs") for i in range(5 if shift else 4)]
    code.result = window
    return code
