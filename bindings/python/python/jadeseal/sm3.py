"""The SM3 hash (GB/T 32905), with hashlib's interface. `hmac.new(key, message, sm3.new)` works."""

from __future__ import annotations

from typing import Final

from . import _native
from ._arguments import utf8
from ._types import Buffer

__all__ = ["SM3", "new", "pbkdf2_hmac"]

_PIECE = 1 << 20


class SM3:
    """A running hash."""

    __slots__ = ("_state",)
    name: Final = "sm3"
    digest_size: Final = 32
    block_size: Final = 64

    def __init__(self, data: Buffer = b"", *, usedforsecurity: bool = True) -> None:
        self._state = _native.Hasher.sm3()
        self.update(data)

    def update(self, data: Buffer, /) -> None:
        """Adds the next bytes."""
        if isinstance(data, bytes):
            self._state.update(data)
            return
        # Other buffers are copied, so a large one, such as a mapped file, goes in pieces.
        with memoryview(data) as view:
            if view.nbytes <= _PIECE or not view.c_contiguous:
                self._state.update(view)
                return
            for start in range(0, view.nbytes, _PIECE):
                self._state.update(view.cast("B")[start : start + _PIECE])

    def digest(self) -> bytes:
        """The hash of the bytes so far. More may follow."""
        return self._state.digest()

    def hexdigest(self) -> str:
        """`digest` in hex."""
        return self._state.digest().hex()

    def copy(self) -> SM3:
        """An independent hash in the same state."""
        twin = SM3()
        twin._state = self._state.copy()
        return twin

    __copy__ = copy


def new(data: Buffer = b"", *, usedforsecurity: bool = True) -> SM3:
    """Starts a hash. `usedforsecurity` is hashlib's argument, and changes nothing."""
    return SM3(data)


def pbkdf2_hmac(
    password: Buffer | str, salt: Buffer, iterations: int, *, length: int = 32
) -> bytes:
    """A key of `length` bytes by PBKDF2 with HMAC-SM3."""
    return _native.pbkdf2_sm3(utf8(password), salt, iterations, length)
