"""Binary files, read and written in pieces."""

from __future__ import annotations

import errno
import io
import mmap
import os
import stat
from collections.abc import Iterator
from typing import Any, Protocol, runtime_checkable

from ._types import Buffer

_PIECE = 1 << 18


@runtime_checkable
class Reader(Protocol):
    def read(self, size: int, /) -> bytes | None: ...


@runtime_checkable
class Writer(Protocol):
    def write(self, data: bytes, /) -> int | None: ...


def pieces(source: Reader) -> Iterator[bytes]:
    while (piece := source.read(_PIECE)) != b"":
        # Taken for the end, this would cut the content short.
        if piece is None:
            raise BlockingIOError(errno.EAGAIN, "the file to read has nothing yet: it must block")
        if isinstance(piece, str):
            raise TypeError("the file to read is open as text: open it with 'rb'")
        yield piece


def content_of(source: Buffer | Reader) -> Buffer | Iterator[bytes]:
    """A buffer as it is, or a file's pieces. A mapped file is both, and counts as all its bytes."""
    if isinstance(source, (bytes, mmap.mmap)) or not isinstance(source, Reader):
        return source
    return pieces(source)


def write_all(sink: Writer, data: bytes) -> None:
    """An unbuffered file or socket may take only a part. A writer that gives no count takes all."""
    while data:
        written = sink.write(data)
        if written is None and not isinstance(sink, io.RawIOBase):
            return
        if not written:
            raise BlockingIOError(errno.EAGAIN, "the file to write takes nothing: it must block")
        data = data[written:]


def is_same_file(first: Any, second: Any) -> bool:
    """Whether both are one regular file. A socket or terminal may well be both ends."""
    try:
        one, other = os.fstat(first.fileno()), os.fstat(second.fileno())
    except (AttributeError, OSError):
        return False
    return stat.S_ISREG(one.st_mode) and os.path.samestat(one, other)
