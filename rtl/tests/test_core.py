from functools import cache
from random import Random
from statistics import mean

import pytest

from model.curves import P256, SM2
from model.edges import edge_points, edge_scalars
from model.rtl_recoding import last_addition_scalars

SECRET, BASE, PUBLIC = MODES = range(3)
CYCLES = {SECRET: 3205, BASE: 1061}
# Points whose y + p still fits in 256 bits.
SMALL_Y = {
    SM2: (0x9C17043EFFE1A805A74A9A5E70B9D659705D3242094A566DC016F49311178D1F, 1),
    P256: (0xD7325D7646CD60D80A92738CEB345F844CFFAF35841022CAB176F692DE8DE1D7, 5),
}

pytestmark = pytest.mark.parametrize("curve", (SM2, P256), ids=lambda curve: curve.name)


@pytest.fixture
def core(simulate, curve):
    return simulate(f"core-{curve.name}")


@cache
def multiple(curve, k, point):
    if 2 * k > curve.n:
        return curve.negate(multiple(curve, curve.n - k, point))
    return curve.multiple(k, point)


def some_point(curve):
    return multiple(curve, 0xC0FFEE, curve.g)


def naf_cycles(k):
    """Eight cycles a doubling, eleven an addition and one a leading zero."""
    doublings = (3 * k).bit_length() - 2
    additions = ((3 * k ^ k) >> 1).bit_count() - 1
    return 315 + 8 * doublings + 11 * additions + (256 - doublings)


def expected_cycles(curve, mode, k):
    if mode == PUBLIC and (curve, k) != (P256, P256.n - 2):
        return naf_cycles(k)
    return CYCLES[BASE if mode == BASE else SECRET]


def run(core, mode, k, point):
    core("start", mode, k, *point)
    return core("finish")


def check(core, curve, mode, k, point):
    product = multiple(curve, k, curve.g if mode == BASE else point)
    expected = (expected_cycles(curve, mode, k), 0, *product)
    assert run(core, mode, k, point) == expected, f"k = {k:x}"


def check_refused(core, mode, k, point):
    cycles, *outputs = run(core, mode, k, point)
    assert outputs == [1, 0, 0]
    assert cycles < 10


def settled_state(core):
    core("release")
    core("idle", 2)
    return core.state()


def test_cycle_counts_are_within_budget(curve):
    random = Random(0)
    assert CYCLES[SECRET] <= 3300
    assert CYCLES[BASE] <= 1100
    assert mean(naf_cycles(random.randrange(1, curve.n)) for _ in range(20000)) <= 3333


@pytest.mark.parametrize("mode", MODES)
def test_random_scalars_and_points(core, curve, mode):
    random = Random(1)
    point = curve.g
    for _ in range(10):
        k = random.randrange(1, curve.n)
        check(core, curve, mode, k, point)
        point = multiple(curve, k, point)


@pytest.mark.parametrize("mode", MODES)
def test_edge_scalars(core, curve, mode):
    for k in sorted({*edge_scalars(curve), *last_addition_scalars(curve)}):
        check(core, curve, mode, k, some_point(curve))


@pytest.mark.parametrize("mode", (SECRET, PUBLIC))
def test_edge_points(core, curve, mode):
    for point in (*edge_points(curve), SMALL_Y[curve]):
        for k in (1, 2, curve.n // 3):
            check(core, curve, mode, k, point)


@pytest.mark.parametrize("mode", MODES)
def test_scalars_out_of_range(core, curve, mode):
    for k in (0, curve.n, curve.n + 1, 2**256 - 1):
        check_refused(core, mode, k, curve.g)
    check(core, curve, mode, 5, curve.g)


@pytest.mark.parametrize("mode", (SECRET, PUBLIC))
def test_points_off_the_curve(core, curve, mode):
    x, y = curve.g
    _, root_of_b = curve.lift(0)
    other = P256 if curve is SM2 else SM2
    aliases = [(curve.p, root_of_b), (SMALL_Y[curve][0], SMALL_Y[curve][1] + curve.p)]
    for point in ((0, 0), (x, y ^ 1), (x ^ 2**255, y), (x, 2**256 - 1), other.g, *aliases):
        check_refused(core, mode, 5, point)
        check(core, curve, mode, 1, curve.g)


def test_base_mode_ignores_the_point(core, curve):
    check(core, curve, BASE, 7, (2**256 - 1, 2**256 - 1))


def test_reserved_mode(core, curve):
    check_refused(core, 3, 5, curve.g)


@pytest.mark.parametrize("mode", MODES)
def test_inputs_are_ignored_while_busy(core, curve, mode):
    k = curve.n // 3
    core("start", mode, k, *curve.g)
    for other_mode in range(4):
        core("start", other_mode, 0, 1, 2)
        core("idle", 200)
    remaining = expected_cycles(curve, mode, k) - 4 * 201
    assert core("finish") == (remaining, 0, *multiple(curve, k, curve.g))


@pytest.mark.parametrize("mode", MODES)
def test_an_operation_leaves_no_trace(core, curve, mode):
    fresh = settled_state(core)
    for k, point in ((curve.n // 3, curve.g), (curve.n // 3, (1, 2)), (curve.n, curve.g)):
        core("start", mode, k, *point)
        core("release")
        assert core.state() != fresh
        core("finish")
        assert settled_state(core) == fresh


@pytest.mark.parametrize("mode", MODES)
def test_reset_in_mid_operation(core, curve, mode):
    k = curve.n // 3
    total = expected_cycles(curve, mode, k)
    core("idle", 2)
    core("reset")
    fresh = core.state()
    for cycles in (0, 5, 60, 500, total - 150, total - 4, total - 1):
        core("start", mode, k, *curve.g)
        core("release")
        core("idle", cycles)
        core("reset")
        assert core.state() == fresh
    check(core, curve, mode, k, curve.g)
