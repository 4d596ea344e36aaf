"""The class for a key whose curve a file decided."""

from __future__ import annotations

from . import _native, ec, sm2


def public_key(key: _native.PublicKey) -> sm2.PublicKey | ec.PublicKey:
    return sm2.PublicKey(key) if key.curve() == "sm2" else ec.PublicKey(key)


def private_key(key: _native.PrivateKey) -> sm2.PrivateKey | ec.PrivateKey:
    return sm2.PrivateKey(key) if key.curve() == "sm2" else ec.PrivateKey(key)
