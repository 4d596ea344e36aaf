"""Nothing that was released disappears."""

import ast
import inspect
from pathlib import Path

import pytest
from bindings.python.tests import surface
from jadeseal import _native


def test_every_recorded_name_still_works():
    assert surface.lost(surface.recorded(), surface.current()) == []


def test_every_name_is_recorded():
    assert surface.current() == surface.recorded(), "run bindings/python/tests/surface.py"


def test_the_stub_describes_the_native_module():
    def compare(nodes, owner):
        declared = [node for node in nodes if isinstance(node, (ast.ClassDef, ast.FunctionDef))]
        present = {
            name for name in vars(owner) if name[0] != "_" and callable(getattr(owner, name))
        }
        assert {node.name for node in declared} - {"__new__"} == present
        for node in declared:
            value = owner if node.name == "__new__" else getattr(owner, node.name)
            if isinstance(node, ast.ClassDef):
                compare(node.body, value)
            # The stable ABI of Python 3.9 keeps no constructor's signature.
            elif value.__text_signature__:
                names = [each.arg for each in node.args.args if each.arg != "cls"]
                assert names == list(inspect.signature(value).parameters), node.name

    compare(ast.parse(Path(_native.__file__).with_name("_native.pyi").read_text()).body, _native)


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
