"""What keys on every curve can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, NoReturn, TypeVar

from . import _native
from ._arguments import one_of, utf8
from ._types import Buffer, Cipher, Self
from .exceptions import InvalidKey

_Native = TypeVar("_Native", _native.PrivateKey, _native.PublicKey)


def on_curve(key: _Native, *curves: str) -> _Native:
    if key.curve() not in curves:
        raise InvalidKey(f"the key is on {key.curve()}, where {' or '.join(curves)} is needed")
    return key


def private_half(key: PrivateKey) -> _native.PrivateKey:
    if not isinstance(key, PrivateKey):
        raise TypeError(f"expected a private key, not {type(key).__name__}")
    return key._private


def public_half(key: PublicKey) -> _native.PublicKey:
    if not isinstance(key, PublicKey):
        raise TypeError(f"expected a public key, not {type(key).__name__}")
    return key._public


class MessageHasher:
    """The digest that a key signs, for a message in pieces. A public key's `hasher` starts one."""

    __slots__ = ("_state",)

    def __init__(self, _state: _native.MessageHasher, /) -> None:
        self._state = _state

    def update(self, data: Buffer, /) -> None:
        """Adds the next bytes."""
        self._state.update(data)

    def digest(self) -> bytes:
        """The 32 bytes for `sign_digest` and `verify_digest`."""
        return self._state.digest()


class PublicKey(ABC):
    __slots__ = ("_public",)

    def __init__(self, _public: _native.PublicKey, /) -> None:
        """Not for callers: use `load_public` or `from_public_bytes`."""
        if type(_public) is not _native.PublicKey:
            raise TypeError("make a public key with load_public() or from_public_bytes()")
        self._public = _public

    @classmethod
    @abstractmethod
    def load_public(cls, data: Buffer | str) -> Self:
        """Reads a key on one of the subclass's curves."""

    def prepare(self) -> Self:
        """The same key with a table that speeds it up. That repays itself in about a dozen uses."""
        return type(self)(self._public.prepare())

    @property
    def is_prepared(self) -> bool:
        """Whether it has the table, which a pickle leaves out."""
        return self._public.is_prepared()

    @property
    def curve(self) -> str:
        """One of "sm2", "p256" and "secp256k1"."""
        return self._public.curve()

    def public_bytes(
        self, encoding: Literal["pem", "der", "uncompressed", "compressed"] = "pem"
    ) -> bytes:
        """A SubjectPublicKeyInfo in PEM or DER, or the point in 65 or 33 bytes."""
        one_of("encoding", encoding, ("pem", "der", "uncompressed", "compressed"))
        return self._public.export("raw" if encoding == "uncompressed" else encoding)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PublicKey):
            return NotImplemented
        return self.public_bytes("der") == other.public_bytes("der")

    def __hash__(self) -> int:
        return hash(self.public_bytes("compressed"))

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return type(self).load_public, (self.public_bytes("der"),)

    def __repr__(self) -> str:
        return f"<{self.curve} public key {self.public_bytes('compressed').hex()}>"


class PrivateKey:
    __slots__ = ("_private",)

    def __init__(self, _private: _native.PrivateKey, /) -> None:
        """Not for callers: use `generate`, `load` or `from_private_bytes`."""
        if type(_private) is not _native.PrivateKey:
            raise TypeError("make a private key with generate(), load() or from_private_bytes()")
        self._private = _private

    @property
    def curve(self) -> str:
        """One of "sm2", "p256" and "secp256k1"."""
        return self._private.curve()

    def private_bytes(
        self,
        encoding: Literal["pem", "der", "raw", "sec1"] = "pem",
        *,
        password: Buffer | str | None,
        cipher: Cipher = "aes",
        iterations: int | None = None,
    ) -> bytes:
        """PKCS#8 in PEM or DER, the number in 32 bytes, or an `EC PRIVATE KEY` block.

        Only PKCS#8 can have a password, and `password=None` leaves the key in clear.
        """
        one_of("encoding", encoding, ("pem", "der", "raw", "sec1"))
        return self._private.export(encoding, utf8(password), cipher, iterations)

    def ecdh(self, peer: PublicKey) -> bytes:
        """The x of the shared point, to be passed through a KDF. Not the SM2 key exchange."""
        return self._private.ecdh(public_half(peer))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a private key is not pickled: export it with private_bytes()")

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{self.curve} private key>"
