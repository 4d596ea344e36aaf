import pytest

from model.curves import P256, SM2
from rtl.tools import generate, schedule
from rtl.tools.hazards import hazards


def found(*rows):
    return hazards(schedule.parse("\n".join(["routine only ->", *rows])))


def test_generated_files_are_current():
    for path, text in generate.files().items():
        assert path.read_text(encoding="utf-8") == text, "run `make rtl-generate`"


def test_the_multiplier_is_busy_in_every_cycle_of_a_point_operation():
    routines = schedule.parse(schedule.PATH.read_text(encoding="utf-8"))
    for name, cycles in (("double", 8), ("add", 12), ("add_affine", 11)):
        assert [bool(row.product) for row in routines[name].rows] == [True] * cycles


@pytest.mark.parametrize("curve", (SM2, P256), ids=lambda curve: curve.name)
def test_the_last_comb_cannot_meet_a_doubling(curve):
    assert curve.n >> 25 & 1 == 0


@pytest.mark.parametrize(
    ("writer", "reader", "distance"),
    [
        (". | X = Y * Y", ". | Z = Y * Y - X", 1),
        (". | X = Y * Y", ". | Z = X * Y", 2),
        (". | X = Y * Y", "X = Y | .", 2),
        (". | X = Y * Y", "Z = X + Y | .", 3),
        (". | X = Y * Y", ". | Z = (X+D) * Y", 3),
        (". | X = Y * Y", "output X Y | .", 3),
        (". | x[3] = Y * Y", ". | Z = x[3] * Y", 3),
        (". | y[3] = Y * Y", "Z = +-y[d] | .", 3),
        (". | X = Y * Y - 2*Z", "Z = Y | .", 2),
        ("expect_zero X else upset | .", "output X Y | .", 2),
        ("expect_nonzero X else key | .", "load key X | .", 2),
    ],
)
def test_each_dependency_needs_its_distance(writer, reader, distance):
    for gap in range(4):
        assert bool(found(writer, *[". | ."] * gap, reader)) == (gap + 1 < distance)


def test_conflicts_within_a_row():
    assert found("X = x[0] | Y = y[0] * Z") == ["line 2: the table has one read port"]
    assert found("D = Y | Y = (X+D) * Y") == ["line 2: (X+D) cannot take D from its own row"]


def test_the_controller_needs_time_for_tests_and_divisions():
    assert found("test X | .", ". | .") == ["line 2: the routine ends before this test does"]
    assert found("divide X / Y | .", ". | .") == ["line 2: needs a `wait` after it"]
    assert found("test X | .", "draw k0 | .", "wait | .") == []


def test_hazards_are_followed_through_short_routines():
    source = "routine a -> b\n. | X = Y * Y\nroutine b -> b c\n. | .\nroutine c ->\nZ = X | ."
    assert hazards(schedule.parse(source)) == ["line 6: reads X before line 2 delivers it"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (". | .", "line 1: a row must follow"),
        ("routine a ->\nX = Y - Z/2 | .", "line 2: the adder cannot"),
        ("routine a ->\n. | X = Y * Z - x[0]", "line 2: the multiplier cannot"),
        ("routine a ->\nfor i in 1..2\n. | .", "line 2: this loop has no `end`"),
        ("routine a ->\n. | .\nroutine a ->", "line 3: `a` is already defined"),
        ("routine a -> b\n. | .", "`b`, which is not defined"),
        ("routine a ->", "`a` has no rows"),
    ],
)
def test_mistakes_are_named(source, message):
    with pytest.raises(schedule.ScheduleError, match=message):
        schedule.parse(source)
