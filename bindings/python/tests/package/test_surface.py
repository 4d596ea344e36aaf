"""Nothing that was released disappears."""

import pytest
from bindings.python.tests import surface


def test_every_recorded_name_still_works():
    assert surface.lost(surface.recorded(), surface.current()) == []


def test_every_name_is_recorded():
    assert surface.current() == surface.recorded(), "run bindings/python/tests/surface.py"


@pytest.mark.parametrize(
    ("changed", "breaks"),
    [
        ("(a, b=1, d=3, *, c=2, e=4)", False),
        ("(a=0, b=1, c=2)", False),
        ("(a, b=1)", True),
        ("(a, b=2, *, c=2)", True),
        ("(a, b, *, c=2)", True),
        ("(a, *, b=1, c=2)", True),
        ("(a, /, b=1, *, c=2)", True),
        ("(z, b=1, *, c=2)", True),
        ("(a, z=0, b=1, *, c=2)", True),
        ("(a, b=1, *, c=2, z)", True),
        ("", True),
        (None, True),
    ],
)
def test_a_break_is_noticed(changed, breaks):
    now = {} if changed is None else {"f": changed}
    assert bool(surface.lost({"f": "(a, b=1, *, c=2)"}, now)) == breaks
