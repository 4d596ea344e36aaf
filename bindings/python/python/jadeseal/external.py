"""Signing and decrypting with a key that is held elsewhere: in a token, an HSM or a key service."""

from ._decrypter import Decrypter
from ._signer import Signer
from ._token import TokenKey

__all__ = ["Decrypter", "Signer", "TokenKey"]
