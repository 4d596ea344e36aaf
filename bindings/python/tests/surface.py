"""The package's public names, and whether a program written for earlier ones still runs.

Run this file to add new names to surface.txt. It refuses to drop any.
"""

import ast
import importlib
import inspect
import pkgutil
import sys
import typing
from pathlib import Path
from unittest import mock

import jadeseal

SNAPSHOT = Path(__file__).parents[1] / "surface.txt"
PROTOCOLS = {
    f"__{name}__"
    for name in ("init", "call", "eq", "hash", "bool", "copy", "deepcopy", "enter", "exit")
}


def modules():
    yield jadeseal
    absent = {name: mock.MagicMock() for name in ("pyarrow", "pyspark", "pyspark.sql")}
    for found in pkgutil.iter_modules(jadeseal.__path__):
        if not found.name.startswith("_"):
            with mock.patch.dict(sys.modules, absent):
                module = importlib.import_module(f"jadeseal.{found.name}")
            yield module


def parameters(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))


def members(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("jadeseal")]
    names = {
        name for base in ours for name in [*vars(base), *vars(base).get("__annotations__", ())]
    }
    for name in sorted(names):
        if name in PROTOCOLS or not name.startswith("_"):
            value = getattr(kind, name, None)
            is_method = inspect.isfunction(value) or inspect.ismethod(value)
            yield f"{path}.{name}", parameters(value) if is_method else ""
    for place, field in enumerate(getattr(kind, "_fields", ())):
        yield f"{path}[{place}] is {field}", ""
    for base in kind.__mro__[1:-1]:
        if base.__module__ == "jadeseal.exceptions" or base in (ValueError, UserWarning, tuple):
            yield f"{path} extends {base.__name__}", ""


def current():
    """Each fact, with its parameters if it is a function."""
    facts = {"jadeseal.__version__": ""}
    for module in modules():
        classes = [name for name, value in vars(module).items() if inspect.isclass(value)]
        for name in getattr(module, "__all__", classes):
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            facts[path] = parameters(value) if inspect.isfunction(value) else ""
            if isinstance(value, bytes):
                facts[f"{path} is {value!r}"] = ""
            elif typing.get_origin(value) is typing.Literal:
                facts.update({f"{path} has {each!r}": "" for each in typing.get_args(value)})
            elif inspect.isclass(value):
                facts.update(members(path, value))
    return facts


def recorded():
    lines = (line.partition("(") for line in SNAPSHOT.read_text().splitlines())
    return {name: bracket + rest for name, bracket, rest in lines}


def ways_to_pass(signature):
    """Each place and keyword that takes an argument, with its default, or None if it has none."""
    taken = ast.parse(f"def f{signature}: ...").body[0].args
    placed = taken.posonlyargs + taken.args
    defaults = [None] * (len(placed) - len(taken.defaults)) + taken.defaults + taken.kw_defaults
    for place, (each, default) in enumerate(zip(placed + taken.kwonlyargs, defaults)):
        keyword = None if each in taken.posonlyargs else each.arg
        yield (place if each in placed else None, keyword, default and ast.unparse(default))


def still_takes(old, new):
    """Whether every call that fitted the old signature means the same under the new one."""
    if not old or not new:
        return old == new
    added = list(ways_to_pass(new))
    for place, keyword, default in ways_to_pass(old):
        for now in added:
            if all(was in (None, part) for was, part in zip((place, keyword, default), now)):
                added.remove(now)
                break
        else:
            return False
    return all(default is not None for _, _, default in added)


def lost(before, now):
    return [
        name + signature
        for name, signature in before.items()
        if name not in now or not still_takes(signature, now[name])
    ]


if __name__ == "__main__":
    facts = current()
    if gone := lost(recorded(), facts):
        sys.exit("\n".join(["programs may rely on these:", *gone]))
    SNAPSHOT.write_text("".join(f"{name}{facts[name]}\n" for name in sorted(facts)))
