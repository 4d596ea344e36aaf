"""Montgomery's reduction of an eight-word product in x86-64 assembly, by the shape of the prime.

Step i adds the multiple of p that clears word i, whose register becomes the top of the next step's
window. A window stays below 2^256: (2^256 + (2^64 - 1) p) / 2^64 < 2^256.

A step needs only its own word to be complete, so a product may take some between its rows. That
hides their latency on a CPU that looks only a short way ahead.
"""

from tools.fieldgen.adx_routine import PRODUCT, WORD, Routine, subtract_once
from tools.fieldgen.moduli import split

LOW, HIGH = PRODUCT[:4], PRODUCT[4:]


def small_gap(p: int) -> int | None:
    """2^256 - p, if that is one word. Then factor * p = factor * 2^256 - factor * gap."""
    return gap if (gap := WORD**4 - p) < WORD else None


def is_like_sm2(p: int) -> bool:
    return p + 1 == WORD * (2**192 - 2**160 - 2**32 + 1)


def is_like_p256(p: int) -> bool:
    return (p + 1) % WORD**3 == 2**96


def early_steps(p: int) -> int:
    """How many steps go between a product's rows: one before each of its last rows."""
    return 3 if small_gap(p) else 2 if is_like_sm2(p) or is_like_p256(p) else 0


def shift_step(code: Routine, p: int, step: int, spare: str) -> None:
    """As p's low word is all ones, the factor is w0 itself and the step adds w0 (p + 1) / 2^64.

    Shifts beat mulx here by their latency, since each step waits for the one before.
    """
    w0, *rest = LOW[step:] + LOW[:step]
    code.emit(f"mov {spare}, {w0}", f"shl {spare}, 32", f"mov $hi, {w0}", "shr $hi, 32")
    if is_like_sm2(p):
        code.emit(f"mov $lo, {spare}", "mov rdx, $hi")
        code.chain("sub", "sbb", ["$lo", "rdx"], [w0, "0"])
        code.chain("sub", "sbb", [*rest, w0], ["$lo", "rdx", spare, "$hi"])
    else:
        code.emit(f"mov rdx, {(p + 1) // WORD**3:#x}", f"mulx {w0}, $lo, {w0}")
        code.chain("add", "adc", [*rest, w0], [spare, "$hi", "$lo", "0"])


def early_step(code: Routine, p: int, step: int) -> None:
    """It spares the pointers, and borrows the top word's register, which the last row fills."""
    if gap := small_gap(p):
        w0, *rest = LOW[step:] + LOW[:step]
        code.emit(f"mov rdx, {pow(gap, -1, WORD):#x}", f"imul {w0}, rdx")
        code.emit(f"mov rdx, {gap:#x}", f"mulx $hi, $lo, {w0}")
        code.chain("sub", "sbb", [*rest, w0], ["$hi", "0", "0", "0"])
    else:
        shift_step(code, p, step, HIGH[-1])


def general_steps(code: Routine, p: int) -> None:
    code.emit(f"mov $a, {pow(-p, -1, WORD):#x}")
    for step in range(4):
        window = LOW[step:] + LOW[:step]
        code.emit(f"mov rdx, {window[0]}", "imul rdx, $a", "xor $lo, $lo")
        for i, word in enumerate(split(p, 64, 4)):
            code.emit(f"mov $b, {word:#x}", "mulx $hi, $lo, $b")
            code.emit(f"adcx {window[i]}, $lo", f"adox {window[(i + 1) % 4]}, $hi")
        code.emit(f"adc {window[0]}, 0")


def reduce_by_gap(code: Routine, gap: int, steps_done: int) -> None:
    """The sum gets an extra gap, so that it carries out just when it has reached p.

    What the steps subtract beyond the low half is less than a gap, and comes out of that one.
    """
    code.emit(f"mov $a, {pow(gap, -1, WORD):#x}", f"mov rdx, {gap:#x}", "mov $b, rdx")
    for step in range(steps_done, 4):
        code.emit(f"imul {LOW[step]}, $a", f"mulx $hi, $lo, {LOW[step]}")
        code.chain("sub", "sbb", [*LOW[step + 1 :], "$b"], ["$hi", *["0"] * (3 - step)])
    code.chain("add", "adc", HIGH, ["$b", "0", "0", "0"])
    code.chain("add", "adc", LOW, HIGH)
    code.emit("mov $lo, 0", "cmovnc $lo, rdx")
    code.chain("sub", "sbb", LOW, ["$lo", "0", "0", "0"])
    code.result = LOW


def reduce(code: Routine, p: int, steps_done: int = 0) -> None:
    """For a product below 2^256 p, which the steps leave below 2p."""
    if gap := small_gap(p):
        reduce_by_gap(code, gap, steps_done)
        return
    if is_like_sm2(p) or is_like_p256(p):
        for step in range(steps_done, 4):
            shift_step(code, p, step, "$a")
    else:
        general_steps(code, p)
    code.chain("add", "adc", LOW, HIGH)
    subtract_once(code, p, LOW, HIGH, "$hi", "$lo")
