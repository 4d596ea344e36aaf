"""Whatever signs: a private key, or a function in front of one that is held elsewhere."""

from __future__ import annotations

from collections.abc import Callable
from typing import Union, get_args

from . import _keys, _native, ec, sm2
from ._arguments import one_of
from ._token import TokenKey
from ._types import Buffer, Encoding


class Signer:
    """Stands in for a private key in `x509` and `pkcs7.sign`.

    `sign_digest` gets the final 32 bytes (for SM2, e with Z already in it) and returns their
    signature in `encoding`. It runs on the calling thread, and what it raises is passed on.
    Each signature is verified under `public_key`, and a false one raises SignerFailed.
    """

    __slots__ = ("_callback", "_public_key")

    def __init__(
        self,
        public_key: sm2.PublicKey | ec.PublicKey,
        sign_digest: Callable[[bytes], Buffer],
        *,
        encoding: Encoding = "der",
    ) -> None:
        one_of("encoding", encoding, get_args(Encoding))
        if not callable(sign_digest):
            raise TypeError(f"expected a function that signs, not {type(sign_digest).__name__}")
        self._public_key = public_key
        self._callback = _keys.public_half(public_key), sign_digest, encoding

    def public_key(self) -> sm2.PublicKey | ec.PublicKey:
        """The key that verifies its signatures."""
        return self._public_key

    def sign(
        self, message: Buffer, *, signer_id: Buffer | None = None, encoding: Encoding = "der"
    ) -> bytes:
        """Hashes the message here, and has the digest signed. `signer_id` is for SM2."""
        return _native.sign_with(self._callback, message, encoding, signer_id)

    def __repr__(self) -> str:
        return f"<outside signer for {self._public_key!r}>"


AnySigner = Union[sm2.PrivateKey, ec.PrivateKey, TokenKey, Signer]


def native_signer(signer: AnySigner) -> _native._Signer:
    if isinstance(signer, TokenKey):
        return signer._key
    return signer._callback if isinstance(signer, Signer) else _keys.private_half(signer)
