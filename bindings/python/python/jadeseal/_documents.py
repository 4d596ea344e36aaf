"""Certificates, CRLs and requests as values. `x509` is their public name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, Literal, TypeVar, Union

from . import _native, ec, sm2
from ._any_key import public_key
from ._arguments import from_seconds, one_of, required, several, utf8
from ._types import Buffer, Role, Self
from .exceptions import InvalidFormat

_Native = TypeVar("_Native", _native.Certificate, _native.Crl, _native.Request)

Reason = Literal[
    "unspecified",
    "keyCompromise",
    "cACompromise",
    "affiliationChanged",
    "superseded",
    "cessationOfOperation",
    "certificateHold",
    "removeFromCRL",
    "privilegeWithdrawn",
    "aACompromise",
]


def serial_number(serial: bytes) -> int:
    return int.from_bytes(serial, "big", signed=True)


class _Document(ABC, Generic[_Native]):
    __slots__ = ("_read",)
    _read: _Native

    def __init__(self, _read: _Native, /) -> None:
        """Not for callers: use `load`."""
        if not isinstance(_read, (_native.Certificate, _native.Crl, _native.Request)):
            raise TypeError(f"read a {type(self).__name__} with load()")
        self._read = _read

    @classmethod
    @abstractmethod
    def load(cls, data: Buffer | str) -> Self:
        """Reads one from PEM, DER, base64 or hex."""

    def public_bytes(self, encoding: Literal["pem", "der"] = "pem") -> bytes:
        """Its file, in PEM or DER."""
        one_of("encoding", encoding, ("pem", "der"))
        return self._read.pem() if encoding == "pem" else self._read.der()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Document):
            return NotImplemented
        return self.public_bytes("der") == other.public_bytes("der")

    def __hash__(self) -> int:
        return hash(self._read.der())

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return type(self).load, (self._read.der(),)


class Certificate(_Document[_native.Certificate]):
    """An X.509 certificate. Reading one proves nothing: see `Trust`."""

    __slots__ = ()

    @classmethod
    def load(
        cls, data: Buffer | str, password: Buffer | str | None = None, *, role: Role | None = None
    ) -> Self:
        """The file's one certificate, or the end of its chain. `role` chooses within a pair."""
        return cls(_native.Certificate.load(utf8(data), utf8(password), role))

    @classmethod
    def load_all(cls, data: Buffer | str, password: Buffer | str | None = None) -> list[Self]:
        """Every one in PEM, DER, base64 or hex, a PKCS#7 bundle, PKCS#12 or a CFCA file."""
        return list(map(cls, _native.Certificate.load_all(utf8(data), utf8(password))))

    @property
    def subject(self) -> str:
        """Who it is for, in the certificate's order, as in "C=CN,O=Bank,CN=Pay"."""
        return self._read.subject()

    @property
    def issuer(self) -> str:
        """Who it claims to be signed by."""
        return self._read.issuer()

    @property
    def alt_names(self) -> list[str]:
        """The subject's other names, such as "DNS:pay.example"."""
        return self._read.alt_names()

    @property
    def serial_number(self) -> int:
        """What its issuer knows it by."""
        return serial_number(self._read.serial())

    @property
    def not_before(self) -> datetime:
        """Its first second, in UTC."""
        return from_seconds(self._read.validity()[0])

    @property
    def not_after(self) -> datetime:
        """Its last second, in UTC."""
        return from_seconds(self._read.validity()[1])

    @property
    def fingerprint(self) -> bytes:
        """The SM3 hash of its DER."""
        return self._read.fingerprint()

    def public_key(self) -> sm2.PublicKey | ec.PublicKey:
        """The subject's key, or InvalidKey for another kind, such as RSA."""
        return public_key(self._read.public_key())

    def check_signature(self, issuers: Certificates, *, signer_id: Buffer | None = None) -> None:
        """Raises Rejected unless one of `issuers` signed it. Dates and usages are not checked."""
        self._read.check(at_least_one("issuers", issuers), signer_id)

    def __repr__(self) -> str:
        return f"<certificate of {self.subject}>"


Certificates = Union[Certificate, Iterable[Certificate]]


def native_certificates(certificates: Certificates) -> list[_native.Certificate]:
    return [each._read for each in several(Certificate, certificates)]


def at_least_one(what: str, certificates: Certificates) -> list[_native.Certificate]:
    return native_certificates(required(what, Certificate, several(Certificate, certificates)))


@dataclass(frozen=True)
class Revocation:
    """An entry of a CRL."""

    serial_number: int
    time: datetime
    reason: Reason | None


class CRL(_Document[_native.Crl]):
    """A certificate revocation list. Give it to `Trust`, which checks that it is authentic."""

    __slots__ = ()

    @classmethod
    def load(cls, data: Buffer | str) -> Self:
        """The file's one CRL."""
        first, *others = cls.load_all(data)
        if others:
            raise InvalidFormat(f"the file holds {1 + len(others)} CRLs: use load_all()")
        return first

    @classmethod
    def load_all(cls, data: Buffer | str) -> list[Self]:
        """Every one in PEM, DER, base64 or hex, or in a PKCS#7 bundle."""
        return list(map(cls, _native.Crl.load_all(utf8(data))))

    @property
    def issuer(self) -> str:
        """Who it claims to be signed by."""
        return self._read.issuer()

    @property
    def this_update(self) -> datetime:
        """When it was made, in UTC."""
        return from_seconds(self._read.validity()[0])

    @property
    def next_update(self) -> datetime | None:
        """When the next is due, if it says."""
        due = self._read.validity()[1]
        return None if due is None else from_seconds(due)

    def revocations(self) -> list[Revocation]:
        """Its entries."""
        return [
            Revocation(serial_number(serial), from_seconds(time), reason)
            for serial, time, reason in self._read.revocations()
        ]

    def check_signature(self, issuers: Certificates, *, signer_id: Buffer | None = None) -> None:
        """Raises Rejected unless one of `issuers` signed it. Dates and usages are not checked."""
        self._read.check(at_least_one("issuers", issuers), signer_id)

    def __repr__(self) -> str:
        return f"<CRL of {self.issuer}>"


class Request(_Document[_native.Request]):
    """A PKCS#10 request for a certificate."""

    __slots__ = ()

    @classmethod
    def load(cls, data: Buffer | str) -> Self:
        """Reads PEM, DER, base64 or hex."""
        return cls(_native.Request.load(utf8(data)))

    @property
    def subject(self) -> str:
        """The name asked for."""
        return self._read.subject()

    @property
    def alt_names(self) -> list[str]:
        """The other names asked for."""
        return self._read.alt_names()

    @property
    def challenge(self) -> str | None:
        """The password that it shows its CA."""
        return self._read.challenge()

    def public_key(self) -> sm2.PublicKey | ec.PublicKey:
        """The key to be certified."""
        return public_key(self._read.public_key())

    def check_signature(self, *, signer_id: Buffer | None = None) -> None:
        """Raises Rejected unless its own key signed it."""
        self._read.check(signer_id)

    def __repr__(self) -> str:
        return f"<request of {self.subject}>"


def native_crls(crls: CRL | Iterable[CRL]) -> list[_native.Crl]:
    return [each._read for each in several(CRL, crls)]
