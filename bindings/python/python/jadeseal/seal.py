"""Sealed files: data of any size, encrypted to SM2 keys or a password, in constant memory.

The format is that of `jadeseal seal`. It detects every change, but does not say who sealed.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Union

from . import _keys, _native, ec, sm2
from ._arguments import utf8
from ._decrypter import AnyDecrypter, native_decrypter
from ._files import Reader, Writer, is_same_file, pieces, write_all
from ._types import Buffer
from .exceptions import Error

__all__ = ["Sealer", "Unsealer", "needs_password", "seal", "unseal"]

_Recipient = Union[sm2.PublicKey, ec.PublicKey]


class _Stream:
    __slots__ = ("_state",)
    _state: _native.Sealer | _native.Unsealer

    def update(self, data: Buffer) -> bytes:
        """Takes the next bytes, and returns the chunks of 64 KiB that they complete."""
        return self._state.update(data)

    def finalize(self) -> bytes:
        """Ends the file, and returns the rest."""
        return self._state.finish()


class Sealer(_Stream):
    """One file being sealed, `to` 1 to 256 SM2 keys or with a `password`.

    Without what `finalize` returns, the file does not open.
    """

    __slots__ = ()

    def __init__(
        self,
        *,
        to: _Recipient | Iterable[_Recipient] | None = None,
        password: Buffer | str | None = None,
        iterations: int | None = None,
    ) -> None:
        if to is None and password is not None:
            self._state = _native.Sealer.with_password(utf8(password), iterations)
        elif to is not None and password is None and iterations is None:
            keys = to if isinstance(to, Iterable) else [to]
            self._state = _native.Sealer.to_keys(list(map(_keys.public_half, keys)))
        else:
            raise Error("give either `to`, or `password` with any `iterations`")


class Unsealer(_Stream):
    """One file being unsealed, with a `key` or a `password`.

    It returns only authentic chunks, in order, but only `finalize` shows that the file is whole.
    """

    __slots__ = ()

    def __init__(
        self,
        *,
        key: AnyDecrypter | None = None,
        password: Buffer | str | None = None,
    ) -> None:
        if key is None and password is not None:
            self._state = _native.Unsealer.with_password(utf8(password))
        elif key is not None and password is None:
            self._state = _native.Unsealer.with_key(native_decrypter(key))
        else:
            raise Error("give either `key` or `password`")


def _copy(stream: _Stream, source: Reader, sink: Writer) -> None:
    if not (isinstance(source, Reader) and isinstance(sink, Writer)):
        raise TypeError("the source and the sink are binary files, not paths or bytes")
    if is_same_file(source, sink):
        raise Error("the source and the sink are the same file")
    for piece in pieces(source):
        write_all(sink, stream.update(piece))
    write_all(sink, stream.finalize())


def seal(
    source: Reader,
    sink: Writer,
    *,
    to: _Recipient | Iterable[_Recipient] | None = None,
    password: Buffer | str | None = None,
    iterations: int | None = None,
) -> None:
    """Seals the rest of one binary file into another, `to` SM2 keys or with a `password`."""
    _copy(Sealer(to=to, password=password, iterations=iterations), source, sink)


def unseal(
    source: Reader,
    sink: Writer,
    *,
    key: AnyDecrypter | None = None,
    password: Buffer | str | None = None,
) -> None:
    """Undoes `seal`. If it raises, `sink` may hold a true beginning of the plaintext."""
    _copy(Unsealer(key=key, password=password), source, sink)


def needs_password(start: Buffer) -> bool:
    """Whether a password opens the file, not a key. The file's first 64 KiB are enough."""
    return _native.needs_password(start)
