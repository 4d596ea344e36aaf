"""Python's values as the native module takes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta, timezone
from typing import Any, TypeVar, overload

from ._types import Buffer
from .exceptions import Error

_T = TypeVar("_T")
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


@overload
def utf8(text: Buffer | str) -> Buffer: ...
@overload
def utf8(text: None) -> None: ...
def utf8(text: Buffer | str | None) -> Buffer | None:
    return text.encode() if isinstance(text, str) else text


def one_of(what: str, name: str, names: Sequence[str]) -> None:
    if name not in names:
        raise Error(f"unknown {what} {name!r}: choose from {', '.join(names)}")


def instance(kind: type[_T], value: _T) -> _T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


def several(kind: type[_T], values: _T | Iterable[_T]) -> list[_T]:
    """One value or many, as a list."""
    if isinstance(values, Iterable) and not isinstance(values, (str, bytes)):
        return [instance(kind, value) for value in values]
    return [instance(kind, values)]


def matched(what: str, values: list[_T], count: int) -> list[_T]:
    if len(values) != count:
        raise Error(f"{len(values)} {what} were given for {count} items")
    return values


def column(what: str, values: Any, count: int) -> list[Any]:
    """Bytes or text for each item, or one value for all."""
    if isinstance(values, (bytes, bytearray, memoryview, str)):
        return [values] * count
    return matched(what, list(values), count)


def required(what: str, kind: type[_T], values: _T | Iterable[_T] | None) -> list[_T]:
    """A list that turns a check on. Only None leaves it off, never a list that came up empty."""
    if values is None:
        return []
    if found := several(kind, values):
        return found
    raise Error(f"`{what}` is empty")


def to_seconds(time: datetime | None) -> int | None:
    if time is None:
        return None
    if instance(datetime, time).utcoffset() is None:
        raise Error(f"the time {time} is ambiguous without a time zone")
    if time < _EPOCH:
        raise Error(f"the time {time} is before 1970")
    return (time - _EPOCH) // timedelta(seconds=1)


def from_seconds(seconds: int) -> datetime:
    # On Windows, `fromtimestamp` stops short of the year 9999, which certificates use.
    return _EPOCH + timedelta(seconds=seconds)
