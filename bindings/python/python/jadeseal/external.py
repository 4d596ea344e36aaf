"""Signing with a key that is held elsewhere: in a token, an HSM or a key service."""

from ._signer import Signer

__all__ = ["Signer"]
