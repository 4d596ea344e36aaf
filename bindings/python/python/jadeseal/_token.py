"""Keys in PKCS#11 tokens and SDF devices."""

from __future__ import annotations

from typing import NoReturn

from . import _any_key, _native, ec, sm2
from ._arguments import utf8
from ._documents import Certificate
from ._types import Buffer, Encoding, Layout, Role, Self


class TokenKey:
    """The private key that a `pkcs11:` or `sdf:` URI names, for whatever signs or decrypts.

    A URI names a library to load and run, so never take one from another party. A wrong `pin`
    raises InvalidPassword, and this process never sends it to the token again. `role` chooses
    within a pair. Threads take turns in its one session; if that is lost, TokenFailed says so.
    """

    __slots__ = ("_key",)

    def __init__(
        self, uri: str, pin: Buffer | str | None = None, *, role: Role | None = None
    ) -> None:
        self._key = _native.TokenKey.open(uri, utf8(pin), role)

    @staticmethod
    def read_public(
        uri: str, pin: Buffer | str | None = None, *, role: Role | None = None
    ) -> sm2.PublicKey | ec.PublicKey:
        """Only the public key, which needs the PIN only if the token hides it."""
        return _any_key.public_key(_native.read_token_public(uri, utf8(pin), role))

    def public_key(self) -> sm2.PublicKey | ec.PublicKey:
        """The matching public key."""
        return _any_key.public_key(self._key.public_key())

    def certificates(self) -> list[Certificate]:
        """The key's own certificates in the token, not validated."""
        return list(map(Certificate, self._key.certificates()))

    def sign(
        self, message: Buffer, *, signer_id: Buffer | None = None, encoding: Encoding = "der"
    ) -> bytes:
        """Has the token sign, and verifies the result. `signer_id` is for SM2."""
        return _native.sign_with(self._key, message, encoding, signer_id)

    def decrypt(self, ciphertext: Buffer, *, layout: Layout | None = None) -> bytes:
        """Decrypts any SM2 layout unless one is named, or raises InvalidCiphertext."""
        return _native.decrypt_with(self._key, ciphertext, layout)

    def close(self) -> None:
        """Ends the session, as leaving a `with` block does."""
        self._key.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a key in a token is not pickled: open it in each process")

    def __repr__(self) -> str:
        return f"<key in a token, for {self.public_key()!r}>"
