"""A merchant's side of the bank task. README.md describes each step."""

import argparse
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from jadeseal import doctor, pkcs7, pkcs12, sm2, x509
from jadeseal.exceptions import Rejected

DOES_NOT_HOLD, FAILED = 1, 2


def open_store(
    pfx: Path, password_file: Path, role: Literal["sign", "encrypt"]
) -> pkcs12.Credential:
    password = password_file.read_text(encoding="utf-8-sig").partition("\n")[0]
    return pkcs12.load(pfx.read_bytes(), password, role=role)


def sign(pfx: Path, password_file: Path, order: Path, out: Path) -> None:
    own = open_store(pfx, password_file, "sign")
    with order.open("rb") as content:
        signature = pkcs7.sign(
            own.key, own.certificates, content, detached=True, attributes=True, oids="pkcs"
        )
    out.write_bytes(signature)


def verify(root: Path, crl: Path, content: Path, signature: Path) -> None:
    anchors = x509.Certificate.load_all(root.read_bytes())
    trust = x509.Trust(anchors, crls=x509.CRL.load_all(crl.read_bytes()))
    with content.open("rb") as reply:
        verified = pkcs7.verify(signature.read_bytes(), trust, content=reply)
    for signer in verified.signers:
        print(signer.subject)


def envelope(cert: Path, content: Path, out: Path) -> None:
    recipient = x509.Certificate.load(cert.read_bytes(), role="encrypt")
    out.write_bytes(pkcs7.encrypt(recipient, content.read_bytes(), oids="bouncy-castle"))


def open_envelope(pfx: Path, password_file: Path, envelope: Path, out: Path) -> None:
    own = open_store(pfx, password_file, "encrypt")
    out.write_bytes(pkcs7.decrypt(own.key, envelope.read_bytes()))


def explain(cert: Path, message: Path, signature: Path) -> None:
    key = sm2.PublicKey.load_public(cert.read_bytes())
    diagnosis = doctor.verify(key, signature.read_bytes(), message.read_bytes())
    if not diagnosis.holds:
        print(diagnosis.summary, *(finding.cause for finding in diagnosis.findings), sep="\n")
        sys.exit(DOES_NOT_HOLD)
    print("valid")


STEPS: dict[str, Callable[..., None]] = {
    "sign": sign,
    "verify": verify,
    "envelope": envelope,
    "open": open_envelope,
    "explain": explain,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    for name, step in STEPS.items():
        arguments = steps.add_parser(name)
        for file in inspect.signature(step).parameters:
            arguments.add_argument(file, type=Path, metavar=file.upper())
    files = vars(parser.parse_args())
    try:
        STEPS[files.pop("step")](**files)
    except Rejected as error:
        parser.exit(DOES_NOT_HOLD, f"{error.rule}: {error}\n")
    except (OSError, ValueError, MemoryError) as error:
        parser.exit(FAILED, f"{error}\n")


if __name__ == "__main__":
    main()
