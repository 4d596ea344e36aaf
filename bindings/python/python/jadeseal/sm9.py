"""SM9, in which a name is the public key: signatures, encryption and key exchange.

An identity is 1 to 8,191 bytes, or text that is taken as UTF-8. `hid` replaces the byte that is
hashed with it, which is otherwise 1 for signing and 3 for everything else.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from . import _native, _types
from ._arguments import instance, utf8
from ._types import Buffer, Encoding, Role
from .sm2 import Agreement

__all__ = [
    "Cipher",
    "Encapsulation",
    "Initiator",
    "KeyEncoding",
    "Layout",
    "MasterKey",
    "MasterPublicKey",
    "Responder",
    "UserKey",
]

Cipher = Literal["xor", "sm4-ecb", "sm4-cbc", "sm4-ofb", "sm4-cfb"]
Layout = Literal["der", "raw", "gmssl"]
KeyEncoding = Literal["pem", "der", "raw", "asn1"]


class Encapsulation(NamedTuple):
    """A fresh key, and the point from which the recipient recovers it."""

    key: bytes
    point: bytes

    def __repr__(self) -> str:
        return f"<encapsulation of a key of {len(self.key)} bytes>"


class MasterPublicKey:
    """Verifies signatures from, or encrypts to, every user of one key centre.

    It builds tables as it is used, so keep it rather than loading it again.
    """

    __slots__ = ("_key",)

    def __init__(self, _key: _native.Sm9MasterPublicKey, /) -> None:
        """Not for callers: use `load`."""
        self._key = instance(_native.Sm9MasterPublicKey, _key)

    @classmethod
    def load(cls, data: Buffer | str) -> MasterPublicKey:
        """Reads any encoding, in binary, PEM, hex or base64, and refuses private keys."""
        return cls(_native.Sm9MasterPublicKey.load(utf8(data)))

    @property
    def role(self) -> str:
        """What it, its master key and its users' keys are for: "sign" or "encrypt"."""
        return self._key.role()

    def public_bytes(self, encoding: KeyEncoding = "pem") -> bytes:
        """GmSSL's form in PEM or DER, or the point alone: raw, or as a BIT STRING."""
        return self._key.export(encoding)

    def verify(
        self,
        identity: Buffer | str,
        signature: Buffer,
        message: Buffer,
        *,
        encoding: Encoding = "der",
        hid: int | None = None,
    ) -> None:
        """Raises InvalidSignature unless the user with this identity signed the message."""
        self._key.verify((utf8(identity), hid), signature, message, encoding)

    def encrypt(
        self,
        identity: Buffer | str,
        message: Buffer,
        *,
        cipher: Cipher = "xor",
        layout: Layout = "der",
        hid: int | None = None,
    ) -> bytes:
        """Encrypts 1 byte to 256 MiB to the user with this identity."""
        return self._key.encrypt((utf8(identity), hid), message, cipher, layout)

    def encapsulate(
        self, identity: Buffer | str, length: int, *, hid: int | None = None
    ) -> Encapsulation:
        """Makes a key of `length` bytes that only the user with this identity can recover."""
        return Encapsulation(*self._key.encapsulate((utf8(identity), hid), length))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, MasterPublicKey):
            return NotImplemented
        return self.public_bytes("raw") == other.public_bytes("raw")

    def __hash__(self) -> int:
        return hash(self.public_bytes("raw"))

    def __reduce__(self) -> tuple[Callable[[bytes], MasterPublicKey], tuple[bytes]]:
        return type(self).load, (self.public_bytes("der"),)


class _PrivateKey:
    __slots__ = ()
    _key: _native.Sm9MasterKey | _native.Sm9UserKey

    def private_bytes(
        self,
        encoding: KeyEncoding = "pem",
        *,
        password: Buffer | str | None = None,
        cipher: _types.Cipher = "sm4",
        iterations: int | None = None,
    ) -> bytes:
        """PKCS#8 in PEM or DER, which a password encrypts; or the number or point alone."""
        return self._key.export(encoding, (utf8(password), cipher, iterations))


class UserKey(_PrivateKey):
    """One user's private key. It does not record whose it is."""

    __slots__ = ("_key",)
    _key: _native.Sm9UserKey

    def __init__(self, _key: _native.Sm9UserKey, /) -> None:
        """Not for callers: use `load` or `MasterKey.issue`."""
        self._key = instance(_native.Sm9UserKey, _key)

    @classmethod
    def load(
        cls,
        data: Buffer | str,
        password: Buffer | str | None = None,
        *,
        master: MasterPublicKey | None = None,
    ) -> UserKey:
        """Reads any encoding. A bare point needs `master`, and any other must have been its."""
        public = None if master is None else instance(MasterPublicKey, master)._key
        return cls(_native.Sm9UserKey.load(utf8(data), utf8(password), public))

    def master_public_key(self) -> MasterPublicKey:
        """The public key of the centre that issued it."""
        return MasterPublicKey(self._key.master_public_key())

    def check_identity(self, identity: Buffer | str, *, hid: int | None = None) -> None:
        """Raises InvalidKey unless it was issued for this identity."""
        self._key.check_identity((utf8(identity), hid))

    def sign(self, message: Buffer, *, encoding: Encoding = "der") -> bytes:
        """A signature of 104 bytes in DER, or 97 raw."""
        return self._key.sign(message, encoding)

    def decrypt(
        self, identity: Buffer | str, ciphertext: Buffer, *, cipher: Cipher | None = None
    ) -> bytes:
        """Decrypts any layout, or raises InvalidCiphertext.

        Nothing authenticates the cipher that DER names, so give `cipher` whenever you know it.
        """
        return self._key.decrypt((utf8(identity), None), ciphertext, cipher)

    def decapsulate(self, identity: Buffer | str, point: Buffer, length: int) -> bytes:
        """The sender's key. Nothing confirms it: a wrong identity just gives another."""
        return self._key.decapsulate((utf8(identity), None), point, length)


class MasterKey(_PrivateKey):
    """A key centre's secret, from which it issues users' keys."""

    __slots__ = ("_key",)
    _key: _native.Sm9MasterKey

    def __init__(self, _key: _native.Sm9MasterKey, /) -> None:
        """Not for callers: use `generate` or `load`."""
        self._key = instance(_native.Sm9MasterKey, _key)

    @classmethod
    def generate(cls, role: Role) -> MasterKey:
        """A new key for "sign" or for "encrypt", which also serves key exchange."""
        return cls(_native.Sm9MasterKey.generate(role))

    @classmethod
    def load(
        cls, data: Buffer | str, password: Buffer | str | None = None, *, role: Role | None = None
    ) -> MasterKey:
        """Reads any encoding, in binary, PEM, hex or base64. A bare number needs `role`."""
        return cls(_native.Sm9MasterKey.load(utf8(data), utf8(password), role))

    def public_key(self) -> MasterPublicKey:
        """The key to publish."""
        return MasterPublicKey(self._key.public_key())

    def issue(self, identity: Buffer | str, *, hid: int | None = None) -> UserKey:
        """The key of the user with this identity. It is the same each time."""
        return UserKey(self._key.issue((utf8(identity), hid)))


class Initiator:
    """The side that opens one key exchange. Send `ephemeral` to the peer."""

    __slots__ = ("_role", "ephemeral")
    ephemeral: bytes

    def __init__(
        self, key: UserKey, identity: Buffer | str, peer: Buffer | str, *, hid: int | None = None
    ) -> None:
        start = instance(UserKey, key)._key.initiator
        self._role, self.ephemeral = start((utf8(identity), hid), (utf8(peer), hid))

    def finish(self, peer_ephemeral: Buffer, confirmation: Buffer, length: int) -> Agreement:
        """Checks the responder's confirmation and derives a key of `length` bytes."""
        return Agreement(*self._role.finish(peer_ephemeral, confirmation, length))

    def finish_unconfirmed(self, peer_ephemeral: Buffer, length: int) -> bytes:
        """Derives the key, for protocols that leave out the confirmations."""
        return self._role.finish_unconfirmed(peer_ephemeral, length)


class Responder:
    """The side that answers one key exchange. Send `ephemeral` to the peer."""

    __slots__ = ("_role", "ephemeral")
    ephemeral: bytes

    def __init__(
        self, key: UserKey, identity: Buffer | str, peer: Buffer | str, *, hid: int | None = None
    ) -> None:
        start = instance(UserKey, key)._key.responder
        self._role, self.ephemeral = start((utf8(identity), hid), (utf8(peer), hid))

    def respond(self, peer_ephemeral: Buffer, length: int) -> Agreement:
        """Derives a key of `length` bytes. Only `confirm` shows that the peer has the same."""
        return Agreement(*self._role.respond(peer_ephemeral, length))

    def confirm(self, confirmation: Buffer) -> None:
        """Raises ExchangeFailed unless the initiator's confirmation holds."""
        self._role.confirm(confirmation)
