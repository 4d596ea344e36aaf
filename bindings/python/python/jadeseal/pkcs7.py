"""GB/T 35275 and PKCS#7: signed data, enveloped data, and encryption keys that a CA delivers.

Messages are read from DER, BER, PEM, base64 or hex, and written in DER. One has at most 256 MiB.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Literal

from . import _keys, _native, ec, sm2
from ._any_key import private_key
from ._arguments import to_seconds, utf8
from ._decrypter import AnyDecrypter, native_decrypter
from ._documents import Certificate, Certificates, at_least_one, native_certificates
from ._files import Reader, content_of
from ._signer import AnySigner, native_signer
from ._trust import Trust, native_trust, without_anchors
from ._types import Buffer
from .exceptions import Error

__all__ = [
    "Oids",
    "Verified",
    "check_signatures",
    "decrypt",
    "encrypt",
    "sign",
    "unwrap_key",
    "verify",
    "wrap_key",
]

Oids = Literal["gb", "pkcs", "bouncy-castle"]


@dataclass(frozen=True)
class Verified:
    """A signed message that holds. See that its signers bear the names that you expect."""

    signers: tuple[Certificate, ...]
    """At least one."""
    content: bytes | None = field(repr=False)
    """None if it is detached."""
    content_type: str
    """An OID, which tells plain data from such things as a time stamp."""


def sign(
    signer: AnySigner,
    certificates: Certificates,
    content: Buffer | Reader,
    *,
    detached: bool = False,
    attributes: bool = False,
    signing_time: datetime | None = None,
    oids: Oids = "gb",
    signer_id: Buffer | None = None,
) -> bytes:
    """Signs a buffer or the rest of a binary file, which may have any size if `detached`.

    `certificates` go into the message, and one must be the signer's. `attributes` signs the
    content's type, its digest and the time. That is now, unless `signing_time` gives another.
    """
    if signing_time is not None and not attributes:
        raise Error("a signing time needs attributes=True")
    time = to_seconds(signing_time or datetime.now(timezone.utc)) if attributes else None
    key, natives = native_signer(signer), native_certificates(certificates)
    return _native.sign_message(key, natives, content_of(content), detached, time, oids, signer_id)


def _checked(
    message: Buffer | str, content: Buffer | Reader | None, trust: _native.Trust, *, paths: bool
) -> Verified:
    detached = None if content is None else content_of(content)
    signers, attached, kind = _native.verify_message(utf8(message), detached, trust, paths)
    return Verified(tuple(map(Certificate, signers)), attached, kind)


def verify(
    message: Buffer | str, trust: Trust, *, content: Buffer | Reader | None = None
) -> Verified:
    """Raises Rejected unless every signature holds and every signer has a valid path for signing.

    `content` is for a detached signature: a buffer, or a binary file of any size.
    """
    return _checked(message, content, native_trust(trust), paths=True)


def check_signatures(
    message: Buffer | str,
    *,
    content: Buffer | Reader | None = None,
    signers: Certificates | None = None,
    signer_id: Buffer | None = None,
) -> Verified:
    """Like `verify` without the paths, dates or revocation.

    Each signer must be among `signers`. Without them, anyone can make a message that passes.
    """
    return _checked(message, content, without_anchors(signer_id, signers), paths=False)


def encrypt(recipients: Certificates, content: Buffer, *, oids: Oids = "gb") -> bytes:
    """Enveloped data, by SM2 and SM4-CBC. No recipient's certificate is validated.

    OpenSSL opens it with `oids="pkcs"`, and Bouncy Castle with `oids="bouncy-castle"`.
    """
    return _native.encrypt_message(content, native_certificates(recipients), oids)


def decrypt(key: AnyDecrypter, message: Buffer | str) -> bytes:
    """Opens enveloped data with an SM2 key.

    The format does not authenticate its content. A service that tells senders whether this failed
    lets them decrypt other messages, so verify a signature over the envelope first.
    """
    return _native.decrypt_message(utf8(message), native_decrypter(key))


def wrap_key(recipient: sm2.PublicKey | ec.PublicKey, key: sm2.PrivateKey) -> bytes:
    """Puts `key` into a GB/T 35276 envelope for the holder of an SM2 signing key."""
    return _native.wrap_key(_keys.private_half(key), _keys.public_half(recipient))


def unwrap_key(
    signing_key: AnyDecrypter,
    delivery: Buffer | str,
    *,
    certificates: Certificates | None = None,
    trust: Trust | None = None,
    signer_id: Buffer | None = None,
) -> sm2.PrivateKey | ec.PrivateKey:
    """The encryption key in a GB/T 35276 envelope, or in signed-and-enveloped data.

    Anyone can make a delivery, so give what vouches for it: `certificates`, one of which must be
    for the key, or `trust`, under which the delivery must be signed.
    """
    if trust is None:
        rules = without_anchors(signer_id)
    elif signer_id is None:
        rules = native_trust(trust)
    else:
        raise Error("give the signer ID to Trust, which checks every signature with it")
    vouching = [] if certificates is None else at_least_one("certificates", certificates)
    key = native_decrypter(signing_key)
    return private_key(_native.unwrap_key(utf8(delivery), key, rules, vouching))
