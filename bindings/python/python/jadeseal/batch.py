"""Many operations in one call, on vector lanes and without the GIL.

Arguments are columns of equal length, and results come in their order. A column of keys may be a
single key, used for every item. All keys of one call lie on one curve.
"""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypeVar, overload

from . import _keys, _native, ec, sm2
from ._types import Buffer, Encoding, Layout
from .exceptions import Error

__all__ = ["decrypt", "ecdh", "generate_keys", "sign", "sm3", "verify"]

_T = TypeVar("_T")
_PrivateKeys: TypeAlias = _keys.PrivateKey | Iterable[_keys.PrivateKey]
_PublicKeys: TypeAlias = _keys.PublicKey | Iterable[_keys.PublicKey]


def _matched(what: str, column: list[_T], count: int) -> list[_T]:
    if len(column) != count:
        raise Error(f"{len(column)} {what} were given for {count} items")
    return column


def _private(keys: _PrivateKeys, count: int) -> list[_native.PrivateKey]:
    if isinstance(keys, _keys.PrivateKey):
        return [keys._private] * count
    try:
        return _matched("keys", [key._private for key in keys], count)
    except AttributeError as error:
        raise TypeError("expected private keys") from error


def _public(keys: _PublicKeys, count: int) -> list[_native.PublicKey]:
    if isinstance(keys, _keys.PublicKey):
        return [keys._public] * count
    try:
        return _matched("keys", [key._public for key in keys], count)
    except AttributeError as error:
        raise TypeError("expected public keys") from error


@overload
def generate_keys(count: int, curve: Literal["sm2"] = "sm2") -> list[sm2.PrivateKey]: ...
@overload
def generate_keys(count: int, curve: ec.Curve) -> list[ec.PrivateKey]: ...
def generate_keys(count: int, curve: str = "sm2") -> list[sm2.PrivateKey] | list[ec.PrivateKey]:
    """New keys from the system's random source."""
    keys = _native.generate_keys(curve, count)
    if curve == "sm2":
        return list(map(sm2.PrivateKey, keys))
    return list(map(ec.PrivateKey, keys))


def sign(
    keys: _PrivateKeys,
    messages: Iterable[Buffer],
    *,
    signer_id: Buffer | None = None,
    encoding: Encoding = "der",
    low_s: bool = False,
) -> list[bytes]:
    """The signature of each message. `signer_id` is for SM2 and `low_s` for ECDSA."""
    column = list(messages)
    return _native.sign_each(_private(keys, len(column)), column, encoding, signer_id, low_s)


def verify(
    keys: _PublicKeys,
    signatures: Iterable[Buffer],
    messages: Iterable[Buffer],
    *,
    signer_id: Buffer | None = None,
    encoding: Encoding = "der",
    low_s: bool = False,
) -> list[bool]:
    """Whether each signature holds. Nothing is raised for a false or malformed one."""
    column = list(messages)
    claimed = _matched("signatures", list(signatures), len(column))
    signers = _public(keys, len(column))
    return _native.verify_each(signers, claimed, column, encoding, signer_id, low_s)


def decrypt(
    keys: sm2.PrivateKey | Iterable[sm2.PrivateKey],
    ciphertexts: Iterable[Buffer],
    *,
    layout: Layout | None = None,
) -> list[bytes | None]:
    """The plaintext of each SM2 ciphertext, or None where it is malformed or altered."""
    column = list(ciphertexts)
    return _native.decrypt_each(_private(keys, len(column)), column, layout)


def ecdh(keys: _PrivateKeys, peers: Iterable[_keys.PublicKey]) -> list[bytes]:
    """The ECDH secret with each peer."""
    column = list(peers)
    return _native.ecdh_each(_private(keys, len(column)), _public(column, len(column)))


def sm3(messages: Iterable[Buffer]) -> list[bytes]:
    """The SM3 hash of each message."""
    return _native.sm3_each(list(messages))
