"""Values from the standards and from NIST, independent of the model."""

import hashlib
import json
import re

import pytest

from model import tiny_calls as calls
from model.curves import P256, SM2, to_int
from model.tiny_calls import Call, Status, output, public, secret
from tiny.measure.builds import FAST, HARDENED, TINY, Build
from tiny.tests import runner

unhex = bytes.fromhex
CAVP = TINY.parents[1] / "shared/public/cavp"
SAMPLE = TINY.parent / "vectors/published/cavp-p256.json"


@pytest.mark.parametrize("options", ((), FAST, FAST + HARDENED))
def test_sm2_standard_examples(options):
    """GB/T 32918.5, annexes A and C, and GB/T 32905, A.1."""
    d = secret(unhex("3945208f7b2144b13f36e38ac6d39f95889393692860b51a42fb81ef4df7c5b8"))
    k = unhex("59276e27d506861a16680f3ad9c02dccef3cc1fa3cdbe4ce6d54b80deac1bc21")
    key = unhex(
        "09f9df311e5421a150dd7d161e4bc5c672179fad1833fc076bb08ff356f35020"
        "ccea490ce26775a52dc6ea718cc1aa600aed05fbf35e084a6632f6072da9ad13"
    )
    sig = unhex(
        "f5a03b0648d2c4630eeac513e1bb81a15944da3827d5b74143ac7eaceee720b3"
        "b1b6aa29df212fd8763182bc0d421ca1bb9038fd1f7f42d4840b69c485bbc1aa"
    )
    ciphertext = unhex(
        "0404ebfc718e8d1798620432268e77feb6415e2ede0e073c0f4f640ecd2e149a73"
        "e858f9d81e5430a57b36daab8f950a3c64e6ee6a63094d99283aff767e124df0"
        "59983c18f809e262923c53aec295d30383b54e39d609d160afcb1908d0bd8766"
        "21886ca989ca9c7d58087307ca93092d651efa"
    )
    abc = unhex("66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0")
    signed = public(b"1234567812345678"), 16, public(b"message digest"), 14
    plain = b"encryption standard"
    examples = [
        Call("test_sm3", (output(abc), public(b"abc"), 3, 1)),
        Call("jst_public_key", (output(key), d)),
        Call("jst_sm2_sign", (output(sig), d, *signed), random=k),
        Call("jst_sm2_verify", (public(sig), public(key), *signed)),
        Call("jst_sm2_encrypt", (output(ciphertext), public(key), secret(plain), 19), random=k),
        calls.decrypt(to_int(d.before), ciphertext, plain),
    ]
    runner.check(Build(SM2, "m4", options=(*options, "NO_HEDGE")), examples)


def records(name, field):
    """The records of a CAVP file that have this field, or our sample of them if it is absent.

    "Result" becomes whether it passes.
    """
    if CAVP.exists():
        blocks = (CAVP / name).read_text().split("\n\n")
        found = [dict(re.findall(r"^(\w+) = (\w+)", block, re.MULTILINE)) for block in blocks]
    else:
        found = json.loads(SAMPLE.read_text())[name]
    for record in found:
        if field in record:
            yield {
                key: text.startswith("P") if key == "Result" else unhex(text.zfill(64))
                for key, text in record.items()
            }


def cavp_calls():
    for r in records("KeyPair.rsp", "d"):
        yield Call("jst_keygen", (output(r["d"]), output(r["Qx"] + r["Qy"])), random=r["d"])
    for r in records("KAS_ECC_CDH_PrimitiveTest.txt", "ZIUT"):
        peer = public(r["QCAVSx"] + r["QCAVSy"])
        yield Call("jst_ecdh", (output(r["ZIUT"]), secret(r["dIUT"]), peer))
    for r in records("SigGen.txt", "k"):
        digest = public(hashlib.sha256(r["Msg"]).digest()), 32
        yield Call("jst_sign", (output(r["R"] + r["S"]), secret(r["d"]), *digest), random=r["k"])
    for r in records("SigVer.rsp", "Result"):
        digest = public(hashlib.sha256(r["Msg"]).digest()), 32
        status = Status.OK if r["Result"] else Status.SIGNATURE
        sig, key = public(r["R"] + r["S"]), public(r["Qx"] + r["Qy"])
        yield Call("jst_verify", (sig, key, *digest), status)


@pytest.mark.parametrize("options", ((), FAST, FAST + HARDENED))
def test_nist_cavp(options):
    examples = list(cavp_calls())
    assert len(examples) == (10 + 25 + 15 + 15 if CAVP.exists() else 5 + 9 + 5 + 10)
    runner.check(Build(P256, "m4", options=options), examples)
