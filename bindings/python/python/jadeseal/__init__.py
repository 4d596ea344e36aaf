"""Fast, constant-time SM2, SM3 and SM4, with ECDSA and ECDH on P-256 and secp256k1."""

from . import (
    _native,
    batch,
    convert,
    doctor,
    ec,
    exceptions,
    external,
    pkcs7,
    pkcs12,
    seal,
    sm2,
    sm3,
    sm4,
    x509,
)

__all__ = [
    "backend",
    "batch",
    "convert",
    "doctor",
    "ec",
    "exceptions",
    "external",
    "pkcs7",
    "pkcs12",
    "seal",
    "sm2",
    "sm3",
    "sm4",
    "x509",
]
__version__ = _native.VERSION


def backend() -> str:
    """The name of the arithmetic in use, such as "avx512". JADESEAL_BACKEND forces one."""
    return _native.BACKEND
