"""The stream cipher ZUC (GB/T 33133) and its MAC. A key and IV must never serve two messages.

A key and an IV of 16 bytes each choose ZUC-128. A key of 32 and an IV of 23 or 25 choose ZUC-256.
`bits` is a message's length, if it ends inside its last byte.
"""

from __future__ import annotations

from collections.abc import Iterable

from . import _native
from ._arguments import column, matched
from ._types import Buffer
from .sm4 import _Keyed

__all__ = [
    "MAC",
    "Cipher",
    "apply",
    "apply_each",
    "eea3_iv",
    "eia3_iv",
    "mac",
    "mac_each",
    "verify",
    "verify_each",
]


def eea3_iv(count: int, bearer: int, direction: int) -> bytes:
    """The IV that makes ZUC-128's cipher 128-EEA3. The direction is 0 for uplink, else 1."""
    return _native.zuc_iv(False, count, bearer, direction)


def eia3_iv(count: int, bearer: int, direction: int) -> bytes:
    """The IV that makes ZUC-128's MAC 128-EIA3."""
    return _native.zuc_iv(True, count, bearer, direction)


def apply(key: Buffer, iv: Buffer, data: Buffer, *, bits: int | None = None) -> bytes:
    """Encrypts or decrypts a message. Nothing detects a change."""
    return _native.zuc_apply(key, iv, data, bits)


def mac(
    key: Buffer, iv: Buffer, message: Buffer, *, tag_length: int = 4, bits: int | None = None
) -> bytes:
    """A message's tag of 4 bytes, or with ZUC-256 of 4, 8 or 16."""
    return _native.ZucMac(key, iv, tag_length).finish(message, bits)


def verify(
    key: Buffer,
    iv: Buffer,
    tag: Buffer,
    message: Buffer,
    *,
    tag_length: int = 4,
    bits: int | None = None,
) -> None:
    """Raises InvalidTag unless the tag is the message's, and of `tag_length` bytes."""
    _native.ZucMac(key, iv, tag_length).verify(message, bits, tag)


class Cipher(_Keyed):
    """One message in pieces."""

    __slots__ = ("_state",)

    def __init__(self, key: Buffer, iv: Buffer) -> None:
        self._state = _native.ZucCipher(key, iv)

    def update(self, data: Buffer, /) -> bytes:
        """Encrypts or decrypts the next bytes."""
        return self._state.update(data)


class MAC(_Keyed):
    """The MAC of one message in pieces."""

    __slots__ = ("_state",)

    def __init__(self, key: Buffer, iv: Buffer, *, tag_length: int = 4) -> None:
        self._state = _native.ZucMac(key, iv, tag_length)

    def update(self, data: Buffer, /) -> None:
        """Adds the next bytes."""
        self._state.update(data)

    def finalize(self) -> bytes:
        """Ends the message, and returns its tag."""
        return self._state.finish(b"", None)

    def verify(self, tag: Buffer) -> None:
        """Ends the message, and raises InvalidTag unless this is its tag."""
        self._state.verify(b"", None, tag)


def _columns(
    keys: Buffer | Iterable[Buffer], ivs: Iterable[Buffer], data: Iterable[Buffer]
) -> tuple[list[Buffer], list[Buffer], list[Buffer]]:
    items = list(data)
    return column("keys", keys, len(items)), matched("IVs", list(ivs), len(items)), items


def apply_each(
    keys: Buffer | Iterable[Buffer], ivs: Iterable[Buffer], packets: Iterable[Buffer]
) -> list[bytes]:
    """`apply` for each packet, up to 16 at a time and without the GIL. One key may serve all."""
    return _native.zuc_apply_each(_columns(keys, ivs, packets))


def mac_each(
    keys: Buffer | Iterable[Buffer],
    ivs: Iterable[Buffer],
    messages: Iterable[Buffer],
    *,
    tag_length: int = 4,
) -> list[bytes]:
    """`mac` for each message, likewise."""
    return _native.zuc_mac_each(_columns(keys, ivs, messages), tag_length)


def verify_each(
    keys: Buffer | Iterable[Buffer],
    ivs: Iterable[Buffer],
    tags: Iterable[Buffer],
    messages: Iterable[Buffer],
    *,
    tag_length: int = 4,
) -> list[bool]:
    """Whether each message has its tag."""
    columns = _columns(keys, ivs, messages)
    return _native.zuc_verify_each(
        columns, tag_length, matched("tags", list(tags), len(columns[2]))
    )
