from dataclasses import replace

import pytest

from tools.fieldgen.moduli import shipped_moduli
from tools.fieldgen.proof.machine import UnprovedError
from tools.fieldgen.proof.routine import prove, routines
from tools.fieldgen.tree import FOLDER

P = shipped_moduli()[0].value


def sm2(layout, name):
    (routine,) = (r for r in routines((FOLDER / f"sm2p_{layout}.rs").read_text()) if r.name == name)
    return routine


@pytest.mark.parametrize(
    ("layout", "name", "right", "wrong", "objection"),
    [
        ("adx", "mul", "adox", "adcx", "residue|reach p"),
        ("adx", "add", "cmovnc", "mov", "reach p"),
        ("adx", "square", ", 32", ", 31", "residue|reach p"),
        ("adx", "mul_sub_mul", "push {t6}", "push {t7}", "residue|reach p"),
        ("adx", "mul_sub_square", "push {t6}", "push {a}\npush {t6}", "left on"),
        ("adx", "mul_sub_square", "push {t6}", "pop {t6}", "nothing to move"),
        ("aarch64", "mul", "umulh", "mul", "residue|reach p"),
        ("aarch64", "add", "adds", "add", "undefined"),
        ("aarch64", "sub", "subs {t0}", "subs {a0}", "overwrites"),
        ("aarch64", "half", "extr", "madd", "no meaning"),
    ],
)
def test_a_routine_is_proved_until_one_instruction_changes(layout, name, right, wrong, objection):
    routine = sm2(layout, name)
    prove(routine, P)
    faulty = "\n".join(routine.lines).replace(right, wrong, 1).splitlines()
    with pytest.raises(UnprovedError, match=objection):
        prove(replace(routine, lines=faulty), P)


@pytest.mark.parametrize(
    ("layout", "right", "wrong"), [("adx", "[{b} + 32]", "[{b} + 40]"), ("aarch64", "adc ", "add ")]
)
def test_a_sum_of_products_is_proved_until_one_instruction_changes(layout, right, wrong):
    p = next(modulus.value for modulus in shipped_moduli() if modulus.dots)
    text = (FOLDER / f"sm9p_{layout}.rs").read_text()
    (routine,) = (r for r in routines(text) if r.name == "dot2")
    prove(routine, p)
    faulty = "\n".join(routine.lines).replace(right, wrong, 1).splitlines()
    with pytest.raises(UnprovedError, match=r"residue|too large"):
        prove(replace(routine, lines=faulty), p)
