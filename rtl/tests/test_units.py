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


@both_curves
def test_multiplier_and_reducer(units, index, curve):
    for case in vectors.product_inputs(curve):
        assert units("multiply", index, *case) == (vectors.reduced(curve, case),), case


@both_curves
@pytest.mark.parametrize("order", (0, 1))
def test_adder(units, index, curve, order):
    m, random = (curve.p, curve.n)[order], Random(3)
    values = vectors.field_edges(m) + [random.randrange(m) for _ in range(5)]
    for a, b in product(values, repeat=2):
        assert units("add", index, order, 0, 0, a, b) == ((a + b) % m,)
        assert units("add", index, order, 1, 0, a, b) == ((a - b) % m,)
        if not order:
            assert units("add", index, 0, 0, 1, a, b) == ((a + b * pow(2, -1, m)) % m,)
    for b in (m, m + 1, 2**256 - 1):
        assert units("add", index, order, 0, 0, 0, b) == (b - m,)


@pytest.mark.parametrize(("index", "order", "m"), [(0, 0, SM2.p), (0, 1, SM2.n), (1, 0, P256.p)])
def test_divider(units, index, order, m):
    random = Random(4)
    slow = vectors.slow_inverses(m)[:10]
    # Random values need about 517 steps, and hardly ever more than 535.
    assert vectors.division_steps(m, slow[0]) >= 548
    powers = [2**bits for bits in (*range(0, 256, 32), 254, 255)]
    values = [*slow, *powers, *(m - power for power in powers), *vectors.field_edges(m)]
    for value in values + [random.randrange(m) for _ in range(10)]:
        numerator = random.choice((1, m - 1, random.randrange(1, m)))
        expected = 295, numerator * pow(value, m - 2, m) % m
        assert units("divide", index, order, numerator, value) == expected, f"{value:x}"
