"""PKCS#12 stores, also called PFX: a private key with its certificates."""

from __future__ import annotations

from dataclasses import dataclass

from . import _keys, _native, ec, sm2
from ._any_key import private_key
from ._arguments import utf8
from ._documents import Certificate, Certificates, native_certificates
from ._types import Buffer, Cipher

__all__ = ["Credential", "export", "load"]


@dataclass(frozen=True)
class Credential:
    """A private key, and the certificates beside it: its own first, and none validated."""

    key: sm2.PrivateKey | ec.PrivateKey
    certificates: tuple[Certificate, ...]


def load(data: Buffer | str, password: Buffer | str | None = None) -> Credential:
    """Reads PKCS#12, a CFCA .sm2 file, or a key file with any certificates in it."""
    key, certificates = _native.read_store(utf8(data), utf8(password))
    return Credential(private_key(key), tuple(map(Certificate, certificates)))


def export(
    key: sm2.PrivateKey | ec.PrivateKey,
    certificates: Certificates,
    *,
    password: Buffer | str,
    cipher: Cipher = "aes",
    iterations: int | None = None,
) -> bytes:
    """A store in DER. One of the certificates must be the key's."""
    private, natives = _keys.private_half(key), native_certificates(certificates)
    return _native.write_store(private, natives, utf8(password), cipher, iterations)
