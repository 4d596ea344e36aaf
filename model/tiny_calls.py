"""Calls to the C functions in tiny/, each with the result that the model expects."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from model import ecdsa, sm2
from model.curves import SM2, Affine, Curve, coordinates, to_bytes, to_int

UNWRITTEN = b"\xa5"
BLINDING_BYTES = 31


class Status(IntEnum):
    OK = 0
    NULL = -1
    LENGTH = -2
    RANDOM = -3
    PRIVATE_KEY = -4
    PUBLIC_KEY = -5
    SIGNATURE = -6
    CIPHERTEXT = -7
    FAULT = -8


@dataclass(frozen=True)
class Buffer:
    """Memory behind a pointer argument, before and after the call."""

    before: bytes
    after: bytes
    secret: bool = False


@dataclass(frozen=True)
class Alias:
    """A pointer into the buffer of another argument."""

    argument: int
    offset: int = 0


Argument = Buffer | Alias | int | None


@dataclass(frozen=True)
class Call:
    """`random` is all that jst_random can deliver for keys and nonces before it fails.

    Hardened builds also ask it for 31 bytes at a time. They get `blinding`, or fail if it is empty.
    """

    function: str
    arguments: tuple[Argument, ...]
    status: int = Status.OK
    random: bytes = field(default=b"", kw_only=True)
    blinding: bytes = field(default=bytes(range(100, 100 + BLINDING_BYTES)), kw_only=True)

    @property
    def buffers(self) -> list[Buffer]:
        return [argument for argument in self.arguments if isinstance(argument, Buffer)]

    @property
    def expected(self) -> tuple[int, list[bytes]]:
        return self.status, [buffer.after for buffer in self.buffers]

    def with_argument(self, index: int, argument: Argument) -> "Call":
        arguments = (*self.arguments[:index], argument, *self.arguments[index + 1 :])
        return replace(self, arguments=arguments)

    def with_random(self, random: bytes) -> "Call":
        return replace(self, random=random)

    def with_blinding(self, blinding: bytes) -> "Call":
        return replace(self, blinding=blinding)

    def failing(self, status: Status) -> "Call":
        """The same call, expected to fail and to write nothing."""
        arguments = tuple(
            Buffer(old.before, old.before, old.secret) if isinstance(old, Buffer) else old
            for old in self.arguments
        )
        return replace(self, arguments=arguments, status=status)


def public(data: bytes) -> Buffer:
    return Buffer(data, data)


def secret(data: bytes) -> Buffer:
    return Buffer(data, data, secret=True)


def output(data: bytes) -> Buffer:
    return Buffer(UNWRITTEN * len(data), data)


def largest_key(curve: Curve) -> int:
    return curve.n - (2 if curve is SM2 else 1)


def keygen(curve: Curve, d: int) -> Call:
    arguments = output(to_bytes(d)), output(coordinates(curve.multiple(d)))
    return Call("jst_keygen", arguments, random=to_bytes(d))


def public_key(curve: Curve, d: int) -> Call:
    return Call("jst_public_key", (output(coordinates(curve.multiple(d))), secret(to_bytes(d))))


def ecdh(curve: Curve, d: int, peer: Affine) -> Call:
    shared = to_bytes(curve.multiple(d, peer)[0])
    return Call("jst_ecdh", (output(shared), secret(to_bytes(d)), public(coordinates(peer))))


def signature(curve: Curve, d: int, digest: bytes, k: int) -> tuple[int, int]:
    return sm2.sign(d, to_int(digest), k) if curve is SM2 else ecdsa.sign(curve, d, digest, k)


def sign(curve: Curve, d: int, digest: bytes, k: int) -> Call:
    sig = output(coordinates(signature(curve, d, digest, k)))
    arguments = sig, secret(to_bytes(d)), public(digest), len(digest)
    return Call("jst_sign", arguments, random=to_bytes(k))


def verify(key: Affine, digest: bytes, sig: tuple[int, int], status: Status = Status.OK) -> Call:
    arguments = public(coordinates(sig)), public(coordinates(key)), public(digest), len(digest)
    return Call("jst_verify", arguments, status)


def sign_message(d: int, signer_id: bytes, message: bytes, k: int) -> Call:
    sig = output(coordinates(sm2.sign(d, sm2.digest(SM2.multiple(d), message, signer_id), k)))
    texts = public(signer_id), len(signer_id), public(message), len(message)
    return Call("jst_sm2_sign", (sig, secret(to_bytes(d)), *texts), random=to_bytes(k))


def verify_message(key: Affine, signer_id: bytes, message: bytes, sig: bytes) -> Call:
    texts = public(signer_id), len(signer_id), public(message), len(message)
    return Call("jst_sm2_verify", (public(sig), public(coordinates(key)), *texts))


def encrypt(key: Affine, message: bytes, k: int) -> Call:
    ciphertext = output(sm2.encrypt(key, message, k).c1c3c2())
    arguments = ciphertext, public(coordinates(key)), secret(message), len(message)
    return Call("jst_sm2_encrypt", arguments, random=to_bytes(k))


def decrypt(d: int, ciphertext: bytes, message: bytes) -> Call:
    arguments = output(message), secret(to_bytes(d)), public(ciphertext), len(ciphertext)
    return Call("jst_sm2_decrypt", arguments)
