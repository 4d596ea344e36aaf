"""Fast, constant-time SM2, SM3 and SM4, with ECDSA and ECDH on P-256 and secp256k1."""

import importlib
from typing import TYPE_CHECKING

from . import _native, batch, ec, exceptions, sm2, sm3, sm4

if TYPE_CHECKING:
    from . import (
        convert,
        doctor,
        external,
        ff1,
        pkcs7,
        pkcs12,
        seal,
        sm9,
        split,
        timestamp,
        x509,
        zuc,
    )
else:
    # These would make the import several times slower for a program that only signs.
    def __getattr__(name: str) -> object:
        if name in __all__:
            return importlib.import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "backend",
    "batch",
    "convert",
    "doctor",
    "ec",
    "exceptions",
    "external",
    "ff1",
    "pkcs7",
    "pkcs12",
    "seal",
    "sm2",
    "sm3",
    "sm4",
    "sm9",
    "split",
    "timestamp",
    "x509",
    "zuc",
]
__version__ = _native.VERSION


def backend() -> str:
    """The name of the arithmetic in use, such as "avx512". JADESEAL_BACKEND forces one."""
    return _native.BACKEND
