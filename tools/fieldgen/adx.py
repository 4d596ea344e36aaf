"""x86-64 assembly for Montgomery arithmetic on four 64-bit words.

Every routine takes and returns numbers below the modulus.
"""

from tools.fieldgen.adx_reduction import HIGH, early_step, early_steps, reduce
from tools.fieldgen.adx_routine import PRODUCT, Routine, add_masked_modulus, at, subtract_once
from tools.fieldgen.moduli import require_256_bits


def row(code: Routine, i: int) -> None:
    """Adds `$a` times word i of `$b` to the product."""
    t = PRODUCT
    code.emit(f"mov rdx, {at('$b', i)}")
    if i == 0:
        code.emit(f"mulx {t[1]}, {t[0]}, {at('$a', 0)}")
        for j in range(1, 4):
            code.emit(f"mulx {t[j + 1]}, $lo, {at('$a', j)}")
            code.emit(f"{'adc' if j > 1 else 'add'} {t[j]}, $lo")
    else:
        code.emit(f"xor {t[i + 4]}, {t[i + 4]}")
        for j in range(4):
            code.emit(f"mulx $hi, $lo, {at('$a', j)}")
            code.emit(f"adcx {t[i + j]}, $lo", f"adox {t[i + j + 1]}, $hi")
    code.emit(f"adc {t[i + 4]}, 0")


def wide_square(code: Routine) -> None:
    t = PRODUCT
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


def mul(p: int) -> Routine:
    code, early = Routine("mul", {"a": "a", "b": "b"}), early_steps(p)
    for i in range(4):
        if i >= 4 - early:
            early_step(code, p, i - (4 - early))
        row(code, i)
    reduce(code, p, early)
    return code


def square(p: int) -> Routine:
    code = Routine("square", {"a": "a"})
    wide_square(code)
    reduce(code, p)
    return code


def difference(p: int, *, of_square: bool) -> Routine:
    """a b - c d, or a b - c c, with one reduction. What must wait does so on the stack."""
    waiting = {"t6": "a", "t7": "b"}
    if of_square:
        code = Routine("mul_sub_square", {"a": "c", **waiting})
    else:
        code = Routine("mul_sub_mul", {"a": "c", "b": "d", **waiting})
    code.emit("push $t6", "push $t7")
    if of_square:
        wide_square(code)
    else:
        for i in range(4):
            row(code, i)
    code.emit("pop $b", "pop $a", *(f"push {word}" for word in reversed(PRODUCT)))
    for i in range(4):
        row(code, i)
    for i, word in enumerate(PRODUCT):
        code.emit("pop $lo", f"{'sbb' if i else 'sub'} {word}, $lo")
    code.emit("sbb $lo, $lo")
    add_masked_modulus(code, p, HIGH, "$lo", ["$a", "$b", "$hi", "rdx"])
    reduce(code, p)
    return code


def add(p: int) -> Routine:
    code = Routine("add", {"b": "b"}, PRODUCT[:4])
    code.chain("add", "adc", code.values, [at("$b", i) for i in range(4)])
    subtract_once(code, p, code.values, PRODUCT[4:], "$carry", "$spare")
    return code


def sub(p: int) -> Routine:
    code = Routine("sub", {"b": "b"}, PRODUCT[:4])
    code.chain("sub", "sbb", code.values, [at("$b", i) for i in range(4)])
    code.emit("sbb $mask, $mask")
    add_masked_modulus(code, p, code.values, "$mask")
    return code


def half(p: int) -> Routine:
    code = Routine("half", {}, PRODUCT[:4])
    code.emit(f"mov $mask, {code.values[0]}", "and $mask, 1", "neg $mask")
    add_masked_modulus(code, p, code.values, "$mask")
    code.emit(*(f"rcr {word}, 1" for word in reversed(code.values)))
    return code


def routines(p: int, *, for_points: bool = False) -> list[Routine]:
    require_256_bits(p)
    differences = [difference(p, of_square=x) for x in (False, True)] if for_points else []
    return [*(build(p) for build in (add, sub, half, mul, square)), *differences]
