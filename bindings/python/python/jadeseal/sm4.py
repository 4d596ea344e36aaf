"""SM4 (GB/T 32907) and its modes. Choose GCM unless a protocol dictates another."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import ClassVar, Literal, NoReturn

from . import _native
from ._arguments import column, matched
from ._types import Buffer

__all__ = [
    "CBC",
    "CCM",
    "CFB",
    "CFB8",
    "CMAC",
    "CTR",
    "ECB",
    "GCM",
    "OFB",
    "OFB8",
    "XTS",
    "Context",
    "GCMDecryptor",
    "GCMEncryptor",
    "KeyWrap",
    "cmac",
    "generate_key",
    "verify_cmac",
]


def generate_key() -> bytes:
    """16 bytes from the system's random source."""
    return os.urandom(16)


def cmac(key: Buffer, message: Buffer) -> bytes:
    """The CMAC of a message, in 16 bytes."""
    return _native.cmac(key, message)


def verify_cmac(key: Buffer, tag: Buffer, message: Buffer) -> None:
    """Raises InvalidTag unless the 16 bytes are the message's CMAC."""
    _native.verify_cmac(key, tag, message)


class _Keyed:
    __slots__ = ()

    def __reduce__(self) -> NoReturn:
        raise TypeError("an object that holds a secret key is not pickled")


class CMAC(_Keyed):
    """The CMAC of a message in pieces."""

    __slots__ = ("_state",)

    def __init__(self, key: Buffer, data: Buffer = b"") -> None:
        self._state = _native.Hasher.cmac(key)
        self._state.update(data)

    def update(self, data: Buffer, /) -> None:
        """Adds the next bytes."""
        self._state.update(data)

    def digest(self) -> bytes:
        """The 16 bytes for the message so far. More may follow."""
        return self._state.digest()

    def verify(self, tag: Buffer) -> None:
        """Raises InvalidTag unless the tag is `digest()`. The comparison takes constant time."""
        self._state.verify(tag)


class _GcmMessage(_Keyed):
    __slots__ = ("_stream",)

    def __init__(self, _stream: _native.AeadStream, /) -> None:
        self._stream = _stream

    def authenticate(self, associated_data: Buffer) -> None:
        """Adds associated data, all of which comes before the message's first byte."""
        self._stream.add_aad(associated_data)

    def update(self, data: Buffer) -> bytes:
        """Encrypts or decrypts the next bytes."""
        return self._stream.update(data)


class GCMEncryptor(_GcmMessage):
    """One message being encrypted, from `GCM.encryptor`."""

    __slots__ = ()

    def finalize(self) -> bytes:
        """Ends the message, and returns its tag."""
        return self._stream.tag()


class GCMDecryptor(_GcmMessage):
    """One message being decrypted. What `update` returns may be forged until `finalize` passes."""

    __slots__ = ()

    def finalize(self, tag: Buffer) -> None:
        """Ends the message, and raises InvalidTag unless the tag holds."""
        self._stream.verify(tag)


def _columns(
    nonces: Iterable[Buffer], records: list[Buffer], aads: Buffer | Iterable[Buffer]
) -> tuple[list[Buffer], list[Buffer], list[Buffer]]:
    count = len(records)
    return matched("nonces", list(nonces), count), records, column("associated data", aads, count)


class _Aead(_Keyed):
    __slots__ = ("_key",)
    _key: _native.Aead

    def encrypt(self, nonce: Buffer, data: Buffer, associated_data: Buffer | None = None) -> bytes:
        """The ciphertext, then the tag. A nonce must never recur under one key."""
        return self._key.encrypt(nonce, data, associated_data)

    def decrypt(self, nonce: Buffer, data: Buffer, associated_data: Buffer | None = None) -> bytes:
        """The plaintext, or InvalidTag."""
        return self._key.decrypt(nonce, data, associated_data)

    def encrypt_each(
        self,
        nonces: Iterable[Buffer],
        records: Iterable[Buffer],
        associated_data: Buffer | Iterable[Buffer] = b"",
    ) -> list[bytes]:
        """`encrypt` for each record, without the GIL. Short GCM records share the vector lanes."""
        return self._key.encrypt_each(_columns(nonces, list(records), associated_data))

    def decrypt_each(
        self,
        nonces: Iterable[Buffer],
        records: Iterable[Buffer],
        associated_data: Buffer | Iterable[Buffer] = b"",
    ) -> list[bytes | None]:
        """Each record's plaintext, or None for one that does not hold."""
        return self._key.decrypt_each(_columns(nonces, list(records), associated_data))


class GCM(_Aead):
    """A key for GCM. A nonce is best 12 bytes, and a tag is 12 to 16."""

    __slots__ = ()

    def __init__(self, key: Buffer, *, tag_length: int = 16) -> None:
        self._key = _native.Aead("gcm", key, tag_length)

    def encryptor(self, nonce: Buffer, associated_data: Buffer | None = None) -> GCMEncryptor:
        """Starts to encrypt a message in pieces."""
        return GCMEncryptor(self._start(nonce, associated_data, encrypt=True))

    def decryptor(self, nonce: Buffer, associated_data: Buffer | None = None) -> GCMDecryptor:
        """Starts to decrypt a message in pieces, without its tag."""
        return GCMDecryptor(self._start(nonce, associated_data, encrypt=False))

    def _start(self, nonce: Buffer, aad: Buffer | None, *, encrypt: bool) -> _native.AeadStream:
        stream = self._key.stream(encrypt, nonce)
        stream.add_aad(b"" if aad is None else aad)
        return stream


class CCM(_Aead):
    """A key for CCM. A nonce is 7 to 13 bytes, and a tag an even number from 4 to 16."""

    __slots__ = ()

    def __init__(self, key: Buffer, *, tag_length: int = 16) -> None:
        self._key = _native.Aead("ccm", key, tag_length)


class KeyWrap(_Keyed):
    """A key that wraps others by RFC 3394. `iv` replaces the standard's check value of 8 bytes."""

    __slots__ = ("_key",)

    def __init__(self, key: Buffer, *, iv: Buffer | None = None) -> None:
        self._key = _native.KeyWrap(key, iv)

    def wrap(self, key: Buffer) -> bytes:
        """Wraps a key whose length is a multiple of 8 bytes, from 16."""
        return self._key.wrap(key)

    def unwrap(self, wrapped: Buffer) -> bytes:
        """The key, or InvalidTag."""
        return self._key.unwrap(wrapped)


class Context(_Keyed):
    """One message in pieces, from a mode's `encryptor` or `decryptor`."""

    __slots__ = ("_stream",)

    def __init__(self, _stream: _native.Stream | _native.Bytewise, /) -> None:
        self._stream = _stream

    def update(self, data: Buffer) -> bytes:
        """Takes the next bytes, and returns as much of the result as is settled."""
        return self._stream.update(data, False)

    def finalize(self) -> bytes:
        """Ends the message, and returns the rest."""
        return self._stream.update(b"", True)


class _Mode(_Keyed):
    """A mode without authentication."""

    __slots__ = ("_iv", "_key", "_name")
    _kind: ClassVar[type[_native.Stream | _native.Bytewise]] = _native.Stream

    def __init__(self, name: str, key: Buffer, iv: Buffer) -> None:
        self._name, self._key, self._iv = name, bytes(memoryview(key)), bytes(memoryview(iv))
        self._start(encrypt=True)  # Refuses a wrong length now.

    def _start(self, *, encrypt: bool) -> _native.Stream | _native.Bytewise:
        return self._kind(self._name, encrypt, self._key, self._iv)

    def encrypt(self, data: Buffer) -> bytes:
        """Encrypts a whole message. Every call starts from the same IV, so make only one."""
        return self._start(encrypt=True).update(data, True)

    def decrypt(self, data: Buffer) -> bytes:
        """Decrypts a whole message."""
        return self._start(encrypt=False).update(data, True)

    def encryptor(self) -> Context:
        """Starts to encrypt a message in pieces."""
        return Context(self._start(encrypt=True))

    def decryptor(self) -> Context:
        """Starts to decrypt a message in pieces."""
        return Context(self._start(encrypt=False))


class ECB(_Mode):
    """ECB, which shows equal blocks. It pads by PKCS#7 unless `padding` is false."""

    __slots__ = ()

    def __init__(self, key: Buffer, *, padding: bool = True) -> None:
        super().__init__("ecb-pkcs7" if padding else "ecb", key, b"")


class CBC(_Mode):
    """CBC, from an unpredictable IV. It pads by PKCS#7 unless `padding` is false."""

    __slots__ = ()

    def __init__(self, key: Buffer, iv: Buffer, *, padding: bool = True) -> None:
        super().__init__("cbc-pkcs7" if padding else "cbc", key, iv)


class CFB(_Mode):
    """CFB-128, from an unpredictable IV."""

    __slots__ = ()

    def __init__(self, key: Buffer, iv: Buffer) -> None:
        super().__init__("cfb", key, iv)


class OFB(_Mode):
    """OFB, from an IV that never recurs."""

    __slots__ = ()

    def __init__(self, key: Buffer, iv: Buffer) -> None:
        super().__init__("ofb", key, iv)


class CFB8(CFB):
    """CFB with 8 bits of feedback, which spends a block on each byte."""

    __slots__ = ()
    _kind = _native.Bytewise


class OFB8(OFB):
    """OFB with 8 bits of feedback, which spends a block on each byte."""

    __slots__ = ()
    _kind = _native.Bytewise


class CTR(_Mode):
    """CTR, from a big-endian counter of 16 bytes whose values never recur."""

    __slots__ = ()

    def __init__(self, key: Buffer, iv: Buffer) -> None:
        super().__init__("ctr", key, iv)


class XTS(_Mode):
    """One data unit in XTS with a key of 32 bytes, by IEEE 1619 or GB/T 17964."""

    __slots__ = ()

    def __init__(self, key: Buffer, tweak: Buffer, *, standard: Literal["ieee", "gb"]) -> None:
        super().__init__(f"xts-{standard}", key, tweak)
