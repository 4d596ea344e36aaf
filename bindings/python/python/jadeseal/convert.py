"""Signatures and SM2 ciphertexts, from binary, hex or base64 into another form."""

from __future__ import annotations

from . import _keys, _native, sm2
from ._arguments import utf8
from ._types import Buffer, Encoding, Layout

__all__ = ["ciphertext", "signature"]


def signature(data: Buffer | str, to: Encoding, *, repair: bool = False) -> bytes:
    """The signature in DER or 64 bytes. `repair` also reads DER that is not strict."""
    return _native.convert_signature(utf8(data), to, repair)


def ciphertext(
    data: Buffer | str,
    to: Layout,
    *,
    layout: Layout | None = None,
    key: sm2.PrivateKey | None = None,
    repair: bool = False,
) -> bytes:
    """The ciphertext in another layout. Unless it is DER now, give its `layout` or its `key`."""
    private = None if key is None else _keys.private_half(key)
    return _native.convert_ciphertext(utf8(data), to, layout, private, repair)
