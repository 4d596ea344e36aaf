"""What Jadeseal raises. Each message names the cause and quotes no secret."""


class Error(ValueError):
    """The input is wrong. Raised as it is for a bad length or option."""


class InvalidKey(Error):
    """A key cannot be read, or is on the wrong curve."""


class InvalidPassword(InvalidKey):
    """A key's password is missing, empty or wrong."""


class InvalidSignature(Error):
    """A signature is malformed, or is not this key's for this message."""


class InvalidCiphertext(Error):
    """A ciphertext is malformed, altered, wrongly padded or for another key."""


class InvalidTag(InvalidCiphertext):
    """An authentication tag does not match."""


class ExchangeFailed(Error):
    """The peer's ephemeral key or confirmation is wrong."""
