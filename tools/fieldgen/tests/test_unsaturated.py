import subprocess
from random import Random

import pytest

from model.curves import P256, SM2
from tools.fieldgen import unsaturated, unsaturated_rust
from tools.fieldgen.__main__ import main
from tools.fieldgen.limbs import Layout, Routine
from tools.fieldgen.moduli import RefusedError, parse_prime
from tools.fieldgen.program import Machine
from tools.fieldgen.unsaturated import additions_allowed, prove

P384 = "2^384 - 2^128 - 2^96 + 2^32 - 1"
P521 = "2^521 - 1"


def test_an_overflowing_layout_is_refused_by_operation():
    with pytest.raises(RefusedError, match=r"mul, adding a\[4\] \* b\[0\] to column 4: .* 65 bits"):
        prove(Layout(SM2.p, 30, Machine(32)))


def test_ifma_refuses_a_factor_that_was_not_carried():
    layout = Layout(P256.p, 52, Machine(52))
    with pytest.raises(RefusedError, match="53 bits, but the multiplier reads 52"):
        unsaturated.mul(layout, [2 * bound for bound in layout.tight])


def test_a_subtraction_without_padding_is_refused():
    code = Routine("sub", Layout(SM2.p, 29, Machine(32)))
    with pytest.raises(RefusedError, match="below zero"):
        code.sub(code.input("a", [5])[0], code.input("b", [5])[0])


def test_a_dropped_carry_is_within_bounds_but_fails_the_algebra():
    layout = Layout(SM2.p, 29, Machine(32))
    code = Routine("tighten", layout)
    a = code.input("a", [2 * bound for bound in layout.tight])
    with pytest.raises(RefusedError, match="not congruent"):
        code.finish([code.low_bits(a[0], 29), *a[1:]], code.value_of(a))


def test_narrower_limbs_allow_more_additions():
    allowed = [additions_allowed(Layout(P256.p, width, Machine(32))) for width in (29, 28)]
    assert allowed == [1, 4]


@pytest.mark.parametrize(
    ("prime", "lines"),
    [(P384, ["28  14x28   3", "52  8x52"]), (P521, ["28  19x28   2", "30  refused: mul"])],
)
def test_explain(capsys, prime, lines):
    assert main(["explain", prime]) == 0
    printed = capsys.readouterr().out
    assert all(line in printed for line in lines), printed


def test_emit_reports_a_refusal(capsys):
    assert main(["emit", P521, "--width", "31", "--word", "32"]) == 2
    assert "could need 65 bits" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("prime", "width", "word"),
    [(hex(SM2.p), 29, 32), (hex(P256.n), 29, 32), (P384, 28, 32), (P521, 28, 32), (P521, 60, 64)],
)
def test_emitted_rust_is_right_on_extreme_limbs(tmp_path, prime, width, word):
    """Built with overflow checks, and compared with Python's integers."""
    p, rng = parse_prime(prime), Random(1)
    field = prove(Layout(p, width, Machine(word)))
    over_r = pow(field.layout.radix, -1, p)
    expected = {
        "add": lambda a, b: a + b,
        "sub": lambda a, b: a - b,
        "sub_both": lambda a, b, c: a - b - c,
        "three_halves": lambda a: 3 * a * pow(2, -1, p),
        "tighten": lambda a: a,
        "mul": lambda a, b: a * b * over_r,
        "square": lambda a: a * a * over_r,
    }
    choices = [lambda top: top, lambda top: 0, lambda top: rng.choice([0, 1, top - 1, top])]
    calls = []
    for code in field.routines:
        for case in range(27):
            picks = [choices[case // 3**i % 3] for i in range(3)]
            inputs = zip(picks, code.inputs.values(), strict=False)
            calls.append((code, [[pick(limb.high) for limb in limbs] for pick, limbs in inputs]))
    prints = [
        f'println!("{{:?}}", {code.name}({", ".join(f"&{limbs}" for limbs in arguments)}));'
        for code, arguments in calls
    ]
    source = [*unsaturated_rust.standalone(field), "fn main() {", *prints, "}"]
    (tmp_path / "field.rs").write_text("\n".join(source))
    subprocess.run(["rustc", "--edition=2024", "field.rs"], cwd=tmp_path, check=True)
    results = subprocess.check_output([tmp_path / "field"], text=True).splitlines()

    def value(limbs):
        return sum(limb << (width * i) for i, limb in enumerate(limbs))

    for (code, arguments), line in zip(calls, results, strict=True):
        limbs = [int(limb) for limb in line.strip("[]").split(",")]
        assert (value(limbs) - expected[code.name](*map(value, arguments))) % p == 0, code.name
        assert all(limb <= out.high for limb, out in zip(limbs, code.outputs, strict=True))
