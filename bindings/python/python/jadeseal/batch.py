"""Many operations in one call, on vector lanes and without the GIL.

Arguments are columns of equal length, and results come in their order. A column of keys may be a
single key, used for every item. Keys may lie on any mix of curves.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, Optional, TypeVar, Union, overload

from . import _keys, _native, ec, sm2
from ._arguments import matched
from ._types import Buffer, Encoding, Layout

__all__ = [
    "decrypt",
    "ecdh",
    "generate_keys",
    "sign",
    "sign_digests",
    "sm3",
    "verify",
    "verify_digests",
]

_T = TypeVar("_T")
_PrivateKeys = Union[_keys.PrivateKey, Iterable[_keys.PrivateKey]]
_PublicKeys = Union[_keys.PublicKey, Iterable[_keys.PublicKey]]
# The encoding, the signer ID, low s, and whether the data are digests.
_Options = tuple[Encoding, Optional[Buffer], bool, bool]


def _private(keys: _PrivateKeys, count: int) -> list[_native.PrivateKey]:
    if isinstance(keys, _keys.PrivateKey):
        return [keys._private] * count
    try:
        return matched("keys", [key._private for key in keys], count)
    except AttributeError as error:
        raise TypeError("expected private keys") from error


def _public(keys: _PublicKeys, count: int) -> list[_native.PublicKey]:
    if isinstance(keys, _keys.PublicKey):
        return [keys._public] * count
    try:
        return matched("keys", [key._public for key in keys], count)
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


def _ids(signer_ids: Iterable[Buffer | None] | None, count: int) -> list[Buffer | None]:
    return [] if signer_ids is None else matched("signer IDs", list(signer_ids), count)


def _sign(
    keys: _PrivateKeys,
    data: Iterable[Buffer],
    signer_ids: Iterable[Buffer | None] | None,
    options: _Options,
) -> list[bytes]:
    column = list(data)
    signers, ids = _private(keys, len(column)), _ids(signer_ids, len(column))
    return _native.sign_each(signers, column, ids, options)


def _verify(
    keys: _PublicKeys,
    signatures: Iterable[Buffer],
    data: Iterable[Buffer],
    signer_ids: Iterable[Buffer | None] | None,
    options: _Options,
) -> list[bool]:
    column = list(data)
    claimed = matched("signatures", list(signatures), len(column))
    signers, ids = _public(keys, len(column)), _ids(signer_ids, len(column))
    return _native.verify_each(signers, claimed, column, ids, options)


def sign(
    keys: _PrivateKeys,
    messages: Iterable[Buffer],
    *,
    signer_id: Buffer | None = None,
    signer_ids: Iterable[Buffer | None] | None = None,
    encoding: Encoding = "der",
    low_s: bool = False,
) -> list[bytes]:
    """The signature of each message. Signer IDs are for SM2, and `low_s` for ECDSA.

    `signer_ids` is a column, in which None stands for `signer_id`.
    """
    return _sign(keys, messages, signer_ids, (encoding, signer_id, low_s, False))


def sign_digests(
    keys: _PrivateKeys,
    digests: Iterable[Buffer],
    *,
    encoding: Encoding = "der",
    low_s: bool = False,
) -> list[bytes]:
    """Like `sign`, for digests of 32 bytes."""
    return _sign(keys, digests, None, (encoding, None, low_s, True))


def verify(
    keys: _PublicKeys,
    signatures: Iterable[Buffer],
    messages: Iterable[Buffer],
    *,
    signer_id: Buffer | None = None,
    signer_ids: Iterable[Buffer | None] | None = None,
    encoding: Encoding = "der",
    low_s: bool = False,
) -> list[bool]:
    """Whether each signature holds. Nothing is raised for a false or malformed one."""
    return _verify(keys, signatures, messages, signer_ids, (encoding, signer_id, low_s, False))


def verify_digests(
    keys: _PublicKeys,
    signatures: Iterable[Buffer],
    digests: Iterable[Buffer],
    *,
    encoding: Encoding = "der",
    low_s: bool = False,
) -> list[bool]:
    """Like `verify`, for digests of 32 bytes."""
    return _verify(keys, signatures, digests, None, (encoding, None, low_s, True))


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
