"""Whom to trust. `x509` is its public name."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from . import _native
from ._arguments import instance, required, to_seconds
from ._documents import (
    CRL,
    Certificate,
    Certificates,
    at_least_one,
    native_certificates,
    native_crls,
)
from ._types import Buffer
from .sm2 import DEFAULT_ID

Purpose = Literal["any", "sign", "encrypt", "server", "client", "time-stamp"]


class Trust:
    """What certificates and signed messages are validated against. Threads may share it.

    `anchors` are trusted, and `intermediates` may lie on a path. Revocation is checked only with
    `crls`, which must then settle each leaf's status. `at` replaces the time of each call. An SM2
    signature may have `signer_id` or any of `other_ids`.

    A leaf, or each signer of a message, must have any `subject` that is given, all `names` (as in
    "DNS:pay.example") and one of the `policies` (OIDs). A message's signers must be among any
    `signers`. An empty list is refused, since it would turn its check off.
    """

    __slots__ = ("_trust",)

    def __init__(
        self,
        anchors: Certificates,
        *,
        intermediates: Certificates = (),
        crls: CRL | Iterable[CRL] | None = None,
        at: datetime | None = None,
        signer_id: Buffer | None = None,
        other_ids: Iterable[Buffer] = (),
        subject: str | None = None,
        names: str | Iterable[str] | None = None,
        policies: str | Iterable[str] | None = None,
        signers: Certificates | None = None,
    ) -> None:
        self._trust = _native.Trust(
            at_least_one("anchors", anchors),
            native_certificates(intermediates),
            native_crls(required("crls", CRL, crls)),
            to_seconds(at),
            [DEFAULT_ID if signer_id is None else signer_id, *other_ids],
            (
                subject,
                required("names", str, names),
                required("policies", str, policies),
                _pinned(signers),
            ),
        )

    def verify(
        self,
        certificate: Certificate,
        *,
        intermediates: Certificates = (),
        purpose: Purpose = "any",
    ) -> list[Certificate]:
        """The path from the certificate to an anchor, or Rejected."""
        leaf, others = instance(Certificate, certificate)._read, native_certificates(intermediates)
        return list(map(Certificate, self._trust.verify(leaf, others, purpose)))


def _pinned(signers: Certificates | None) -> list[_native.Certificate]:
    return native_certificates(required("signers", Certificate, signers))


def native_trust(trust: Trust) -> _native.Trust:
    return instance(Trust, trust)._trust


def without_anchors(signer_id: Buffer | None, signers: Certificates | None = None) -> _native.Trust:
    """The rules for checking signatures alone."""
    ids = [] if signer_id is None else [signer_id]
    return _native.Trust([], [], [], None, ids, (None, [], [], _pinned(signers)))
