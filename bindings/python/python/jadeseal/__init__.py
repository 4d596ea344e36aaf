"""Fast, constant-time SM2, SM3 and SM4, with ECDSA and ECDH on P-256 and secp256k1."""

from . import _native, batch, ec, exceptions, sm2, sm3, sm4

__all__ = ["backend", "batch", "ec", "exceptions", "sm2", "sm3", "sm4"]
__version__ = _native.VERSION


def backend() -> str:
    """The name of the arithmetic in use, such as "avx512". JADESEAL_BACKEND forces one."""
    return _native.BACKEND
