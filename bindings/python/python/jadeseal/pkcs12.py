"""PKCS#12 stores, also called PFX: a private key with its certificates."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from . import _keys, _native, ec, sm2
from ._any_key import private_key
from ._arguments import utf8
from ._documents import Certificate, Certificates, native_certificates
from ._types import Buffer, Cipher, Role

__all__ = ["Credential", "export", "load"]


@dataclass(frozen=True)
class Credential:
    """A private key, and the certificates beside it: its own first, and none validated."""

    key: sm2.PrivateKey | ec.PrivateKey
    certificates: tuple[Certificate, ...]


def load(
    data: Buffer | str, password: Buffer | str | None = None, *, role: Role | None = None
) -> Credential:
    """Reads PKCS#12, a CFCA .sm2 file, or a key file with any certificates in it.

    `role` chooses, should the file hold both keys of a pair.
    """
    key, certificates = _native.read_store(utf8(data), utf8(password), role)
    return Credential(private_key(key), tuple(map(Certificate, certificates)))


def export(
    keys: sm2.PrivateKey | ec.PrivateKey | Iterable[sm2.PrivateKey | ec.PrivateKey],
    certificates: Certificates,
    *,
    password: Buffer | str,
    cipher: Cipher = "aes",
    iterations: int | None = None,
) -> bytes:
    """A store in DER of a key, or of up to 4. The certificates must include each key's own."""
    private = list(map(_keys.private_half, keys if isinstance(keys, Iterable) else [keys]))
    natives = native_certificates(certificates)
    return _native.write_store(private, natives, utf8(password), cipher, iterations)
