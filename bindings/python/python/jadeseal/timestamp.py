"""Time stamps (RFC 3161). Sending a request to an authority is left to the caller."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from . import _native
from ._arguments import from_seconds, utf8
from ._documents import Certificate, serial_number
from ._files import Reader, content_of
from ._trust import Trust, native_trust
from ._types import Buffer

__all__ = ["TimeStamp", "make_request", "verify"]


@dataclass(frozen=True)
class TimeStamp:
    """A stamp that holds."""

    time: datetime
    """The second that it vouches for, in UTC."""
    authority: Certificate
    serial_number: int
    policy: str
    """An OID."""


def make_request(
    content: Buffer | Reader, *, hash: Literal["sm3", "sha256"] = "sm3", policy: str | None = None
) -> bytes:
    """A request in DER, with a random nonce, to stamp a buffer or the rest of a binary file."""
    return _native.request_stamp(content_of(content), hash, policy)


def verify(
    response: Buffer | str,
    trust: Trust,
    *,
    content: Buffer | Reader | None = None,
    request: Buffer | str | None = None,
) -> TimeStamp:
    """Raises Rejected unless a trusted authority stamped `content`, answered `request`, or both."""
    stamped = None if content is None else content_of(content)
    found = _native.verify_stamp(utf8(response), stamped, utf8(request), native_trust(trust))
    time, authority, serial, policy = found
    return TimeStamp(from_seconds(time), Certificate(authority), serial_number(serial), policy)
