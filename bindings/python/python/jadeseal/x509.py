"""Certificates, CRLs and requests: reading, validating and making them.

Wherever several are taken, one alone will do. Times need a time zone. `signer_id` is the ID in
every SM2 signature that a call makes or checks; None is the default one, and OpenSSL 3.0's is b"".
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Literal, Union

from . import _keys, _native, ec, sm2
from ._arguments import instance, several, to_seconds
from ._documents import (
    CRL,
    Certificate,
    Certificates,
    Reason,
    Request,
    Revocation,
    native_certificates,
    native_crls,
)
from ._signer import AnySigner, native_signer
from ._trust import Purpose, Trust
from ._types import Buffer
from .exceptions import Error

__all__ = [
    "CRL",
    "Authority",
    "Certificate",
    "Profile",
    "Purpose",
    "Reason",
    "Request",
    "Revocation",
    "Trust",
    "make_request",
    "self_sign",
]

# A pickle names its class's module, which must be one that stays.
CRL.__module__ = Certificate.__module__ = Request.__module__ = Revocation.__module__ = __name__

Profile = Literal[
    "ca",
    "sign",
    "encrypt",
    "tls-server",
    "tls-client",
    "tlcp-server-sign",
    "tlcp-server-encrypt",
    "tlcp-client-sign",
    "tlcp-client-encrypt",
    "time-stamp",
]
_Revoked = Union[Certificate, int]


def make_request(
    signer: AnySigner,
    subject: str,
    *,
    alt_names: str | Iterable[str] = (),
    challenge: str | None = None,
    signer_id: Buffer | None = None,
) -> Request:
    """A request for a certificate for the signer's key.

    A subject is like "C=CN,O=Bank,CN=Pay". Other names start with DNS:, email:, URI: or IP:.
    `challenge` is a password for the CA, which the request holds in the clear.
    """
    names = several(str, alt_names)
    return Request(
        _native.make_request(native_signer(signer), subject, names, challenge, signer_id)
    )


def self_sign(
    signer: AnySigner,
    subject: str,
    *,
    profile: Profile = "sign",
    alt_names: str | Iterable[str] = (),
    extended_usages: str | Iterable[str] = (),
    path_length: int | None = None,
    start: datetime | None = None,
    days: int = 365,
    signer_id: Buffer | None = None,
) -> Certificate:
    """A certificate for the signer's own key. A root has `profile="ca"`."""
    names, usages = several(str, alt_names), several(str, extended_usages)
    order = _native.Order(subject, names, profile, path_length, to_seconds(start), days, usages)
    return Certificate(order.self_sign(native_signer(signer), signer_id))


class Authority:
    """A CA: whatever holds its key, and certificates that include its own. It keeps no records."""

    __slots__ = ("_issuer",)

    def __init__(
        self, signer: AnySigner, certificates: Certificates, *, signer_id: Buffer | None = None
    ) -> None:
        own_id = None if signer_id is None else bytes(memoryview(signer_id))
        self._issuer = native_signer(signer), native_certificates(certificates), own_id
        _native.check_authority(self._issuer)

    def issue(
        self,
        request: Request | None = None,
        *,
        subject: str | None = None,
        public_key: sm2.PublicKey | ec.PublicKey | None = None,
        profile: Profile = "sign",
        alt_names: str | Iterable[str] = (),
        extended_usages: str | Iterable[str] = (),
        path_length: int | None = None,
        start: datetime | None = None,
        days: int = 365,
        challenge: str | None = None,
        crl_urls: str | Iterable[str] = (),
        issuer_urls: str | Iterable[str] = (),
        ocsp_urls: str | Iterable[str] = (),
    ) -> Certificate:
        """A certificate with a random serial number.

        `request`, whose signature is checked, supplies whichever of the subject, key and other
        names are not given, and must hold any `challenge`. `path_length` is how many CAs may stand
        below a CA. An extended usage is an OID or a name such as "codeSigning".
        """
        names, usages = several(str, alt_names), several(str, extended_usages)
        order = _native.Order(subject, names, profile, path_length, to_seconds(start), days, usages)
        asked = None if request is None else instance(Request, request)._read
        key = None if public_key is None else _keys.public_half(public_key)
        urls = several(str, crl_urls), several(str, issuer_urls), several(str, ocsp_urls)
        return Certificate(order.issue(self._issuer, asked, key, challenge, urls))

    def crl(
        self,
        revoke: _Revoked | Iterable[_Revoked] | Mapping[Any, Reason | None] = (),
        *,
        previous: CRL | Iterable[CRL] = (),
        start: datetime | None = None,
        days: int = 30,
    ) -> CRL:
        """A full CRL: the entries of `previous`, and certificates or serial numbers to `revoke`.

        A mapping gives each a reason. "removeFromCRL" ends a hold.
        """
        reasons = revoke if isinstance(revoke, Mapping) else {}
        certificates, serials = [], []
        for each in revoke if isinstance(revoke, Iterable) else [revoke]:
            if not isinstance(each, int):
                certificates.append((instance(Certificate, each)._read, reasons.get(each)))
            elif each < 0 or isinstance(revoke, (bytes, bytearray, memoryview)):
                raise Error("a serial number is an int that is not negative")
            else:
                serials.append(
                    (each.to_bytes(each.bit_length() // 8 + 1, "big"), reasons.get(each))
                )
        earlier, first = native_crls(previous), to_seconds(start)
        return CRL(_native.issue_crl(self._issuer, certificates, serials, earlier, first, days))
