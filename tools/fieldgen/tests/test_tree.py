import pytest

from model import sm9_pairing
from model.curves import CURVES
from tools.fieldgen import adx, dots, tree
from tools.fieldgen.moduli import RefusedError, parse_prime, shipped_moduli


def test_committed_fields_have_not_drifted():
    committed = {path.name: path.read_text(encoding="utf-8") for path in tree.FOLDER.iterdir()}
    assert committed == tree.files(), "run `make generate`"


def test_moduli_are_the_models():
    expected = [prime for curve in CURVES for prime in (curve.p, curve.n)] + [sm9_pairing.P]
    assert [modulus.value for modulus in shipped_moduli()] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [("2^255-17", "not prime"), ("2^", "cannot read"), ("", "cannot read"), ("97", "between")],
)
def test_bad_primes_are_refused(text, cause):
    with pytest.raises(RefusedError, match=cause):
        parse_prime(text)


def test_adx_refuses_another_size():
    with pytest.raises(RefusedError, match="256-bit"):
        adx.routines(parse_prime("2^255 - 19"))


def test_sums_of_products_refuse_a_prime_with_no_room_above_it():
    with pytest.raises(RefusedError, match="so near"):
        dots.adx_dot(parse_prime("2^256 - 189"), 2)
