"""Whatever decrypts: a private key, a key in a token, or a function in front of another."""

from __future__ import annotations

from collections.abc import Callable
from typing import Union, get_args

from . import _keys, _native, ec, sm2
from ._arguments import one_of
from ._token import TokenKey
from ._types import Buffer, Layout


class Decrypter:
    """Stands in for an SM2 private key in `pkcs7.decrypt`, `pkcs7.unwrap_key` and `seal`.

    `decrypt` gets each ciphertext in `layout`, whatever it came in. It returns the plaintext, or
    None if C3 does not match, and then another layout or recipient may be tried. It runs on the
    calling thread, and what it raises ends the call and is passed on.
    """

    __slots__ = ("_callback",)

    def __init__(
        self, decrypt: Callable[[bytes], Buffer | None], *, layout: Layout = "c1c3c2"
    ) -> None:
        one_of("layout", layout, get_args(Layout))
        if not callable(decrypt):
            raise TypeError(f"expected a function that decrypts, not {type(decrypt).__name__}")
        self._callback = decrypt, layout

    def decrypt(self, ciphertext: Buffer, *, layout: Layout | None = None) -> bytes:
        """Decrypts any layout unless one is named, or raises InvalidCiphertext."""
        return _native.decrypt_with(self._callback, ciphertext, layout)

    def __repr__(self) -> str:
        return "<outside decrypter>"


AnyDecrypter = Union[sm2.PrivateKey, ec.PrivateKey, TokenKey, Decrypter]


def native_decrypter(key: AnyDecrypter) -> _native._Decrypter:
    if isinstance(key, TokenKey):
        return key._key
    return key._callback if isinstance(key, Decrypter) else _keys.private_half(key)
