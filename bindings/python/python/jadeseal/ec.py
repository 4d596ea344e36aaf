"""ECDSA with SHA-256, and ECDH, on P-256 and secp256k1."""

from __future__ import annotations

from typing import Literal, get_args

from . import _keys, _native
from ._arguments import one_of, utf8
from ._keys import MessageHasher
from ._types import Buffer, Encoding, Self

__all__ = ["Curve", "MessageHasher", "PrivateKey", "PublicKey"]

Curve = Literal["p256", "secp256k1"]
_CURVES = get_args(Curve)


def _checked(curve: Curve) -> Curve:
    one_of("ECDSA curve", curve, _CURVES)
    return curve


def _allowed(curve: Curve | None) -> tuple[Curve, ...]:
    """The curves that a file may name. The first is taken for a bare number or point."""
    return _CURVES if curve is None else (_checked(curve),)


class PublicKey(_keys.PublicKey):
    """A point on P-256 or secp256k1. It is immutable and hashable, and it pickles."""

    __slots__ = ()

    @classmethod
    def load_public(cls, data: Buffer | str, *, curve: Curve | None = None) -> Self:
        """Reads a public key, point or certificate in PEM, DER, base64 or hex.

        It refuses private keys and key stores. A certificate is not validated. `curve` insists on
        that curve. Without it, a bare point is taken to be on P-256.
        """
        curves = _allowed(curve)
        return cls(_keys.on_curve(_native.PublicKey.load_public(curves[0], utf8(data)), *curves))

    @classmethod
    def load(
        cls, data: Buffer | str, password: Buffer | str | None = None, *, curve: Curve | None = None
    ) -> Self:
        """Like `load_public`, but also takes a private key, and so mistakes x alone for one."""
        curves = _allowed(curve)
        key = _native.PublicKey.load(curves[0], utf8(data), utf8(password))
        return cls(_keys.on_curve(key, *curves))

    @classmethod
    def from_public_bytes(cls, curve: Curve, data: Buffer) -> Self:
        """Takes a point of 65, 64 or 33 bytes."""
        return cls(_native.PublicKey.from_bytes(_checked(curve), data))

    def verify(
        self, signature: Buffer, message: Buffer, *, encoding: Encoding = "der", low_s: bool = False
    ) -> None:
        """Raises InvalidSignature unless the signature holds. `low_s` refuses s above n / 2."""
        self._public.verify(signature, message, False, encoding, None, low_s)

    def verify_digest(
        self, signature: Buffer, digest: Buffer, *, encoding: Encoding = "der", low_s: bool = False
    ) -> None:
        """Like `verify`, for the digest of any hash. An empty one is refused."""
        self._public.verify(signature, digest, True, encoding, None, low_s)

    def digest(self, message: Buffer) -> bytes:
        """The SHA-256 hash of the message, which is what a token signs."""
        hasher = self.hasher()
        hasher.update(message)
        return hasher.digest()

    def hasher(self) -> MessageHasher:
        """Starts `digest` for a message in pieces."""
        return MessageHasher(_native.MessageHasher(self._public, None))


class PrivateKey(_keys.PrivateKey):
    """A private key on P-256 or secp256k1. It is immutable, and only `private_bytes` reveals it."""

    __slots__ = ()

    @classmethod
    def generate(cls, curve: Curve) -> Self:
        """A new key from the system's random source."""
        return cls(_native.PrivateKey.generate(_checked(curve)))

    @classmethod
    def load(
        cls, data: Buffer | str, password: Buffer | str | None = None, *, curve: Curve | None = None
    ) -> Self:
        """Reads PKCS#8, SEC1 or PKCS#12 in PEM, DER, base64 or hex, or the number in hex.

        `curve` insists on that curve. Without it, a bare number is taken to be on P-256.
        """
        curves = _allowed(curve)
        key = _native.PrivateKey.load(curves[0], utf8(data), utf8(password), None)
        return cls(_keys.on_curve(key, *curves))

    @classmethod
    def from_private_bytes(cls, curve: Curve, data: Buffer) -> Self:
        """Takes the number as 32 big-endian bytes."""
        return cls(_native.PrivateKey.from_bytes(_checked(curve), data))

    def public_key(self) -> PublicKey:
        """The matching public key."""
        return PublicKey(self._private.public_key())

    def sign(
        self,
        message: Buffer,
        *,
        encoding: Encoding = "der",
        low_s: bool = False,
        deterministic: bool = False,
    ) -> bytes:
        """Signs with a hedged nonce, or that of RFC 6979. Bitcoin and Ethereum need `low_s`."""
        return self._private.sign(message, False, encoding, None, low_s, deterministic)

    def sign_digest(
        self,
        digest: Buffer,
        *,
        encoding: Encoding = "der",
        low_s: bool = False,
        deterministic: bool = False,
    ) -> bytes:
        """Like `sign`, for the digest of any hash. RFC 6979 always runs on HMAC-SHA-256."""
        return self._private.sign(digest, True, encoding, None, low_s, deterministic)
