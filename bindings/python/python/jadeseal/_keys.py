"""What keys on every curve can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, NoReturn, Self, TypeVar, overload

from . import _native
from ._types import Buffer
from .exceptions import InvalidKey

_Native = TypeVar("_Native", _native.PrivateKey, _native.PublicKey)


@overload
def utf8(text: Buffer | str) -> Buffer: ...
@overload
def utf8(text: None) -> None: ...
def utf8(text: Buffer | str | None) -> Buffer | None:
    return text.encode() if isinstance(text, str) else text


def on_curve(key: _Native, *curves: str) -> _Native:
    if key.curve() not in curves:
        raise InvalidKey(f"the key is on {key.curve()}, where {' or '.join(curves)} is needed")
    return key


def private_half(key: "PrivateKey") -> _native.PrivateKey:
    if not isinstance(key, PrivateKey):
        raise TypeError(f"expected a private key, not {type(key).__name__}")
    return key._private


def public_half(key: "PublicKey") -> _native.PublicKey:
    if not isinstance(key, PublicKey):
        raise TypeError(f"expected a public key, not {type(key).__name__}")
    return key._public


class PublicKey(ABC):
    __slots__ = ("_public",)

    def __init__(self, _public: _native.PublicKey, /) -> None:
        """Not for callers: use `load` or `from_public_bytes`."""
        if type(_public) is not _native.PublicKey:
            raise TypeError("make a public key with load() or from_public_bytes()")
        self._public = _public

    @classmethod
    @abstractmethod
    def load(cls, data: Buffer | str, password: Buffer | str | None = None) -> Self:
        """Reads a key on one of the subclass's curves."""

    @property
    def curve(self) -> str:
        """One of "sm2", "p256" and "secp256k1"."""
        return self._public.curve()

    def public_bytes(
        self, encoding: Literal["pem", "der", "uncompressed", "compressed"] = "pem"
    ) -> bytes:
        """A SubjectPublicKeyInfo in PEM or DER, or the point in 65 or 33 bytes."""
        return self._public.export(encoding)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PublicKey):
            return NotImplemented
        return self.public_bytes("der") == other.public_bytes("der")

    def __hash__(self) -> int:
        return hash(self.public_bytes("compressed"))

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return type(self).load, (self.public_bytes("der"),)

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
        encoding: Literal["pem", "der", "raw"] = "pem",
        *,
        password: Buffer | str | None,
        cipher: Literal["aes", "sm4"] = "aes",
    ) -> bytes:
        """PKCS#8 in PEM or DER, or the number in 32 bytes. `password=None` leaves it in clear."""
        return self._private.export(encoding, utf8(password), cipher)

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
