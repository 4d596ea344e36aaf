"""What a file is, and why a signature does not verify or a ciphertext does not decrypt.

This is for a developer with a sample. It tells failures apart and is not constant-time, so never
let it answer other people's requests.
"""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _keys, _native, ec, sm2
from ._arguments import utf8
from ._trust import Purpose, Trust, native_trust, without_anchors
from ._types import Buffer, Encoding, Layout

__all__ = [
    "Diagnosis",
    "Finding",
    "Sm4Mode",
    "certificate",
    "decrypt",
    "envelope",
    "inspect",
    "signed_data",
    "sm4_decrypt",
    "verify",
    "verify_digest",
]

Sm4Mode = Literal[
    "gcm", "ccm", "cbc-pkcs7", "cbc", "ecb-pkcs7", "ecb", "ctr", "cfb", "ofb", "xts-ieee", "xts-gb"
]


@dataclass(frozen=True)
class Finding:
    """What the other side did, and the fix for this sample in each library."""

    cause: str
    jadeseal: str
    """On the command line."""
    sm_crypto: str
    bouncy_castle: str
    openssl: str


@dataclass(frozen=True)
class Diagnosis:
    """True only if the call succeeds as given. `str` gives the whole report."""

    holds: bool
    summary: str
    findings: tuple[Finding, ...]
    """If it fails, the causes; none if nothing fits. If it holds, what other libraries need."""
    _text: str = field(default="", repr=False)

    def __bool__(self) -> bool:
        return self.holds

    def __str__(self) -> str:
        return self._text


def _diagnosis(as_json: str, as_text: str) -> Diagnosis:
    found = json.loads(as_json)
    findings = tuple(Finding(**each) for each in found["findings"])
    return Diagnosis(found["ok"], found["summary"], findings, as_text)


def verify(
    key: sm2.PublicKey | ec.PublicKey,
    signature: Buffer,
    message: Buffer,
    *,
    signer_id: Buffer | None = None,
    encoding: Encoding = "der",
) -> Diagnosis:
    """Diagnoses `key.verify` with the same arguments."""
    public = _keys.public_half(key)
    return _diagnosis(
        *_native.diagnose_signature(public, signature, message, False, encoding, signer_id)
    )


def verify_digest(
    key: sm2.PublicKey | ec.PublicKey,
    signature: Buffer,
    digest: Buffer,
    *,
    encoding: Encoding = "der",
) -> Diagnosis:
    """Diagnoses `key.verify_digest` with the same arguments."""
    public = _keys.public_half(key)
    return _diagnosis(*_native.diagnose_signature(public, signature, digest, True, encoding, None))


def decrypt(key: sm2.PrivateKey, ciphertext: Buffer, *, layout: Layout | None = None) -> Diagnosis:
    """Diagnoses `key.decrypt` with the same arguments. No plaintext is given out."""
    return _diagnosis(*_native.diagnose_ciphertext(_keys.private_half(key), ciphertext, layout))


def sm4_decrypt(
    mode: Sm4Mode,
    key: Buffer,
    ciphertext: Buffer,
    *,
    iv: Buffer = b"",
    associated_data: Buffer = b"",
) -> Diagnosis:
    """Diagnoses an SM4 decryption. `iv` is also the nonce or tweak, and a tag has 16 bytes."""
    return _diagnosis(*_native.diagnose_sm4(mode, key, iv, associated_data, ciphertext))


def certificate(
    data: Buffer | str,
    trust: Trust,
    *,
    password: Buffer | str | None = None,
    purpose: Purpose = "any",
) -> Diagnosis:
    """Diagnoses `trust.verify` for the certificate in a file, with any chain beside it."""
    rules = native_trust(trust)
    return _diagnosis(*_native.diagnose_certificate(utf8(data), utf8(password), rules, purpose))


def signed_data(
    message: Buffer | str, trust: Trust | None = None, *, content: Buffer | None = None
) -> Diagnosis:
    """Diagnoses `pkcs7.verify`, or without `trust` only the signatures."""
    rules = without_anchors(None) if trust is None else native_trust(trust)
    return _diagnosis(*_native.diagnose_signed(utf8(message), content, rules, trust is not None))


def envelope(key: sm2.PrivateKey | ec.PrivateKey, message: Buffer | str) -> Diagnosis:
    """Diagnoses `pkcs7.decrypt`."""
    return _diagnosis(*_native.diagnose_envelope(utf8(message), _keys.private_half(key)))


def inspect(
    data: Buffer | str,
    password: Buffer | str | None = None,
    *,
    curve: Literal["sm2", "p256", "secp256k1"] = "sm2",
    show_secrets: bool = False,
) -> list[dict[str, Any]]:
    """Facts on each key, certificate, signature, ciphertext or container. Nothing is verified.

    They are those of `jadeseal inspect --json`. `curve` is for a bare number or point.
    """
    reports: list[dict[str, Any]] = json.loads(
        _native.inspect(utf8(data), utf8(password), curve, show_secrets)
    )
    return reports
