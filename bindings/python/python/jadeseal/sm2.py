"""SM2 signatures, encryption and key exchange (GB/T 32918)."""

from __future__ import annotations

from typing import Final, NamedTuple

from . import _keys, _native
from ._arguments import utf8
from ._keys import MessageHasher
from ._types import Buffer, Encoding, Layout, Role, Self

__all__ = [
    "DEFAULT_ID",
    "Agreement",
    "Initiator",
    "MessageHasher",
    "PrivateKey",
    "PublicKey",
    "Responder",
]

DEFAULT_ID: Final = b"1234567812345678"
"""The signer ID of GB/T 35276 and most libraries. OpenSSL 3.0 uses b"" unless told otherwise."""


class PublicKey(_keys.PublicKey):
    """A point on the SM2 curve. It is immutable and hashable, and it pickles."""

    __slots__ = ()

    @classmethod
    def load_public(cls, data: Buffer | str) -> Self:
        """Reads a public key, point or certificate in PEM, DER, base64 or hex.

        It refuses private keys and key stores. A certificate is not validated.
        """
        return cls(_keys.on_curve(_native.PublicKey.load_public("sm2", utf8(data)), "sm2"))

    @classmethod
    def load(cls, data: Buffer | str, password: Buffer | str | None = None) -> Self:
        """Like `load_public`, but also takes a private key, and so mistakes x alone for one."""
        key = _native.PublicKey.load("sm2", utf8(data), utf8(password))
        return cls(_keys.on_curve(key, "sm2"))

    @classmethod
    def from_public_bytes(cls, data: Buffer) -> Self:
        """Takes a point of 65, 64 or 33 bytes."""
        return cls(_native.PublicKey.from_bytes("sm2", data))

    def verify(
        self,
        signature: Buffer,
        message: Buffer,
        *,
        signer_id: Buffer = DEFAULT_ID,
        encoding: Encoding = "der",
    ) -> None:
        """Raises InvalidSignature unless the signature is this key's for the message and ID."""
        self._public.verify(signature, message, False, encoding, signer_id, False)

    def verify_digest(
        self, signature: Buffer, digest: Buffer, *, encoding: Encoding = "der"
    ) -> None:
        """Like `verify`, for the 32 bytes of e as they are: no Z is added."""
        self._public.verify(signature, digest, True, encoding, None, False)

    def z(self, *, signer_id: Buffer = DEFAULT_ID) -> bytes:
        """Z, the hash of the signer ID and this key."""
        return self._public.z(signer_id)

    def digest(self, message: Buffer, *, signer_id: Buffer = DEFAULT_ID) -> bytes:
        """e, the SM3 hash of Z and the message, which is what a token signs."""
        hasher = self.hasher(signer_id=signer_id)
        hasher.update(message)
        return hasher.digest()

    def hasher(self, *, signer_id: Buffer = DEFAULT_ID) -> MessageHasher:
        """Starts `digest` for a message in pieces."""
        return MessageHasher(_native.MessageHasher(self._public, signer_id))

    def encrypt(self, plaintext: Buffer, *, layout: Layout = "c1c3c2") -> bytes:
        """Encrypts a message of 1 byte to 256 MiB."""
        return self._public.encrypt(plaintext, layout)


class PrivateKey(_keys.PrivateKey):
    """An SM2 private key. It is immutable, and only `private_bytes` reveals it."""

    __slots__ = ()

    @classmethod
    def generate(cls) -> Self:
        """A new key from the system's random source."""
        return cls(_native.PrivateKey.generate("sm2"))

    @classmethod
    def load(
        cls, data: Buffer | str, password: Buffer | str | None = None, *, role: Role | None = None
    ) -> Self:
        """Reads PKCS#8, SEC1, PKCS#12 or CFCA in PEM, DER, base64 or hex, or the number in hex.

        `role` chooses, should the file hold both keys of a pair.
        """
        key = _native.PrivateKey.load("sm2", utf8(data), utf8(password), role)
        return cls(_keys.on_curve(key, "sm2"))

    @classmethod
    def from_private_bytes(cls, data: Buffer) -> Self:
        """Takes the number as 32 big-endian bytes."""
        return cls(_native.PrivateKey.from_bytes("sm2", data))

    def public_key(self) -> PublicKey:
        """The matching public key."""
        return PublicKey(self._private.public_key())

    def sign(
        self,
        message: Buffer,
        *,
        signer_id: Buffer = DEFAULT_ID,
        encoding: Encoding = "der",
        deterministic: bool = False,
    ) -> bytes:
        """Signs with a hedged nonce, or with that of RFC 6979 if `deterministic`."""
        return self._private.sign(message, False, encoding, signer_id, False, deterministic)

    def sign_digest(
        self, digest: Buffer, *, encoding: Encoding = "der", deterministic: bool = False
    ) -> bytes:
        """Like `sign`, for the 32 bytes of e as they are: no Z is added."""
        return self._private.sign(digest, True, encoding, None, False, deterministic)

    def decrypt(self, ciphertext: Buffer, *, layout: Layout | None = None) -> bytes:
        """Decrypts any layout unless one is named, or raises InvalidCiphertext."""
        return self._private.decrypt(ciphertext, layout)


class Agreement(NamedTuple):
    """The shared key, and the confirmation to send to the peer."""

    key: bytes
    confirmation: bytes

    def __repr__(self) -> str:
        return f"<agreement on a key of {len(self.key)} bytes>"


class Initiator:
    """The side that opens one key exchange, A in the standard. Send `ephemeral` to the peer."""

    __slots__ = ("_role", "ephemeral")
    ephemeral: bytes

    def __init__(
        self,
        key: PrivateKey,
        peer: PublicKey,
        *,
        own_id: Buffer = DEFAULT_ID,
        peer_id: Buffer = DEFAULT_ID,
    ) -> None:
        self._role, self.ephemeral = _native.Initiator.start(
            _keys.private_half(key), own_id, _keys.public_half(peer), peer_id
        )

    def finish(self, peer_ephemeral: Buffer, confirmation: Buffer, length: int) -> Agreement:
        """Checks the responder's confirmation and derives a key of `length` bytes."""
        return Agreement(*self._role.finish(peer_ephemeral, confirmation, length))

    def finish_unconfirmed(self, peer_ephemeral: Buffer, length: int) -> bytes:
        """Derives the key, for protocols that leave out the confirmations."""
        return self._role.finish_unconfirmed(peer_ephemeral, length)


class Responder:
    """The side that answers one key exchange, B in the standard. Send `ephemeral` to the peer."""

    __slots__ = ("_role", "ephemeral")
    ephemeral: bytes

    def __init__(
        self,
        key: PrivateKey,
        peer: PublicKey,
        *,
        own_id: Buffer = DEFAULT_ID,
        peer_id: Buffer = DEFAULT_ID,
    ) -> None:
        self._role, self.ephemeral = _native.Responder.start(
            _keys.private_half(key), own_id, _keys.public_half(peer), peer_id
        )

    def respond(self, peer_ephemeral: Buffer, length: int) -> Agreement:
        """Derives a key of `length` bytes. Only `confirm` shows that the peer has the same."""
        return Agreement(*self._role.respond(peer_ephemeral, length))

    def confirm(self, confirmation: Buffer) -> None:
        """Raises ExchangeFailed unless the initiator's confirmation holds."""
        self._role.confirm(confirmation)
