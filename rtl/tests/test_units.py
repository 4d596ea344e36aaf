from itertools import product
from random import Random

import pytest

from model import rtl_vectors as vectors
from model.curves import P256, SM2

both_curves = pytest.mark.parametrize(
    ("index", "curve"), [(0, SM2), (1, P256)], ids=["sm2", "p256"]
)


@pytest.fixture
def units(simulate):
    return simulate("units")


def test_multiplier(units):
    for a, b in vectors.multiplier_inputs():
        assert vectors.product_value(*units("multiply", a, b)) == a * b, f"{a:x} * {b:x}"


@both_curves
def test_reducer(units, index, curve):
    for case in vectors.reducer_inputs(curve):
        assert units("reduce", index, *case) == (vectors.reduced(curve, case),), case


@both_curves
def test_adder(units, index, curve):
    p, random = curve.p, Random(3)
    values = vectors.field_edges(curve) + [random.randrange(p) for _ in range(10)]
    for a, b in product(values, repeat=2):
        assert units("add", index, 0, 0, a, b) == ((a + b) % p,)
        assert units("add", index, 1, 0, a, b) == ((a - b) % p,)
        assert units("add", index, 0, 1, a, b) == ((a + b * pow(2, -1, p)) % p,)


@both_curves
def test_inverter(units, index, curve):
    p, random = curve.p, Random(4)
    slow = vectors.slow_inverses(p)[:20]
    # Random values need about 517 steps, and hardly ever more than 535.
    assert vectors.division_steps(p, slow[0]) >= 548
    powers = [2**bits for bits in (*range(0, 256, 16), 254, 255)]
    values = [*slow, *powers, *(p - power for power in powers), *vectors.field_edges(curve)]
    for value in values + [random.randrange(p) for _ in range(20)]:
        assert units("invert", index, value) == (295, pow(value, p - 2, p)), f"{value:x}"
