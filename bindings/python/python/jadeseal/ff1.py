"""Format-preserving encryption: FF1 (NIST SP 800-38G) over SM4.

Equal values under one key and tweak stay equal, and nothing detects a change.
"""

from __future__ import annotations

from collections.abc import Iterable

from . import _native
from ._arguments import column, instance, utf8
from ._types import Buffer
from .sm4 import _Keyed

__all__ = ["DIGITS", "FF1"]

DIGITS = "0123456789"


class FF1(_Keyed):
    """A key of 16 bytes, for values in one alphabet.

    The alphabet's characters are equally long in UTF-8. `separators` are ASCII characters that
    keep their places, unencrypted.
    """

    __slots__ = ("_key",)

    def __init__(self, key: Buffer, alphabet: str = DIGITS, *, separators: str = "") -> None:
        self._key = _native.Ff1(key, alphabet, separators)

    def encrypt(self, value: str, tweak: Buffer | str = b"") -> str:
        """A value of the same shape. It needs a million possible forms, so 6 digits or more."""
        return self._key.apply(True, instance(str, value).encode(), utf8(tweak)).decode()

    def decrypt(self, value: str, tweak: Buffer | str = b"") -> str:
        """Undoes `encrypt`. A wrong key or tweak gives a wrong value, not an error."""
        return self._key.apply(False, instance(str, value).encode(), utf8(tweak)).decode()

    def encrypt_each(
        self, values: Iterable[str], tweaks: Buffer | str | Iterable[Buffer | str] = b""
    ) -> list[str]:
        """`encrypt` for each value, without the GIL. One tweak may serve all."""
        return self._each(values, tweaks, encrypt=True)

    def decrypt_each(
        self, values: Iterable[str], tweaks: Buffer | str | Iterable[Buffer | str] = b""
    ) -> list[str]:
        """`decrypt` for each value, likewise."""
        return self._each(values, tweaks, encrypt=False)

    def _each(
        self, values: Iterable[str], tweaks: Buffer | str | Iterable[Buffer | str], *, encrypt: bool
    ) -> list[str]:
        encoded = [instance(str, value).encode() for value in values]
        each = [utf8(tweak) for tweak in column("tweaks", tweaks, len(encoded))]
        results = self._key.apply_each(encrypt, encoded, each, True)
        return [result.decode() for result in results if result is not None]
