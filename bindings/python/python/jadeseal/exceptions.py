"""What Jadeseal raises and warns of. Each message names the cause and quotes no secret."""

from __future__ import annotations


class Error(ValueError):
    """The input is wrong. Raised as it is for a bad length or option."""


class InvalidKey(Error):
    """A key cannot be read, or is on the wrong curve."""


class InvalidPassword(InvalidKey):
    """The password of a key, store or sealed file is missing, empty or wrong."""


class InvalidSignature(Error):
    """A signature is malformed, or is not this key's for this message."""


class InvalidCiphertext(Error):
    """A ciphertext or sealed file is malformed, altered, wrongly padded or for another key."""


class InvalidTag(InvalidCiphertext):
    """An authentication tag does not match."""


class ExchangeFailed(Error):
    """The peer's ephemeral key or confirmation is wrong, or a split key's message."""


class InvalidFormat(Error):
    """A certificate, CRL, request or message cannot be read."""


class Rejected(Error):
    """A certificate, CRL, request or message was read, and does not hold.

    `rule` names what it breaks, such as "revoked" or "expired". Releases may add names.
    """

    rule: str

    def __init__(self, message: str, rule: str = "other") -> None:
        super().__init__(message)
        self.rule = rule


class LimitExceeded(Error):
    """The input is past a stated limit."""


class SignerFailed(Error):
    """What an outside signer returned is false, or what a decrypter did has the wrong length."""


class TokenFailed(Error):
    """A token or its library is absent, was removed, lost the session or refused the work."""


class SecurityWarning(UserWarning):
    """A file was accepted, but may not be what it seems."""


class HalfKeyWarning(SecurityWarning):
    """A bare number, given for a public key, was read as a private key. It may be x alone."""


class NoMacWarning(SecurityWarning):
    """A PKCS#12 store has no MAC, so anyone could have changed it."""


class OutlivesIssuerWarning(UserWarning):
    """A new certificate lasts longer than its CA's, with which it will stop being valid."""
