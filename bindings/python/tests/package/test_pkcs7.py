"""Signed data, enveloped data and delivered keys."""

import base64
import io
import json
from datetime import datetime, timezone

import pytest
from bindings.python.tests.authority import Merchant
from bindings.python.tests.support import PUBLISHED, needs_published, openssl
from jadeseal import pkcs7, sm2, x509
from jadeseal.exceptions import Error, InvalidFormat, Rejected

OURS = Merchant()
# Longer than a piece of a file.
ORDER = "<order>两杯茶</order>\r\n".encode() * 12_000


@pytest.mark.parametrize("detached", [False, True])
@pytest.mark.parametrize("attributes", [False, True])
def test_signed_data_crosses_with_openssl(detached, attributes, folder):
    """On P-256, since OpenSSL 3.0 has no SM2 signed data."""
    merchant = Merchant("p256").save(folder)
    (folder / "order").write_bytes(ORDER)
    options = {"detached": detached, "attributes": attributes, "oids": "pkcs"}
    ours = pkcs7.sign(merchant.key, merchant.signing, io.BytesIO(ORDER), **options)
    verify = ["-verify", "-binary", "-inform", "DER", "-CAfile", "root"]
    assert openssl("cms", *verify, *["-content", "order"] * detached, data=ours) == ORDER
    assert (b"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x05" in ours) == attributes

    flags = ["-nodetach"] * (not detached) + ["-noattr"] * (not attributes)
    sign = ["-sign", "-binary", "-outform", "PEM", "-signer", "signing", "-inkey", "key", *flags]
    theirs, content = openssl("cms", *sign, data=ORDER), io.BytesIO(ORDER) if detached else None
    assert pkcs7.verify(theirs.decode(), merchant.trust, content=content) == pkcs7.Verified(
        (merchant.signing,), None if detached else ORDER, "1.2.840.113549.1.7.1"
    )


def test_each_check_of_a_signed_message_counts():
    message = pkcs7.sign(OURS.key, OURS.signing, ORDER, detached=True, signer_id=b"bank")
    alone = pkcs7.check_signatures(message, content=bytearray(ORDER), signer_id=b"bank")
    assert (alone.signers, alone.content_type) == ((OURS.signing,), "1.2.156.10197.6.1.4.2.1")
    with pytest.raises(Rejected):
        pkcs7.check_signatures(message, content=ORDER)

    message = pkcs7.sign(OURS.key, OURS.signing, ORDER, detached=True, attributes=True)
    for rule, trust, content in (
        ("content", OURS.trust, ORDER[:-1]),
        ("revoked", x509.Trust(OURS.root, crls=OURS.ca.crl(OURS.signing)), ORDER),
        ("signer", x509.Trust(OURS.root, signers=OURS.encryption), ORDER),
        ("name", x509.Trust(OURS.root, subject="CN=Bank"), ORDER),
        ("unknown-issuer", x509.Trust(x509.self_sign(OURS.key, "CN=Other")), ORDER),
    ):
        with pytest.raises(Rejected) as caught:
            pkcs7.verify(message, trust, content=content)
        assert caught.value.rule == rule
    assert pkcs7.check_signatures(message, content=ORDER, signers=OURS.signing).content is None
    with pytest.raises(Rejected, match="expected signer"):
        pkcs7.check_signatures(message, content=ORDER, signers=OURS.root)
    with pytest.raises(Error, match="content is needed"):
        pkcs7.verify(message, OURS.trust)


def test_empty_content_is_not_missing_content():
    detached = pkcs7.sign(OURS.key, OURS.signing, b"", detached=True)
    assert pkcs7.verify(detached, OURS.trust, content=b"").content is None
    assert pkcs7.verify(pkcs7.sign(OURS.key, OURS.signing, b""), OURS.trust).content == b""


def test_the_signing_time_can_be_chosen():
    time = datetime(2031, 2, 3, 4, 5, 6, tzinfo=timezone.utc)
    message = pkcs7.sign(OURS.key, OURS.signing, b"", attributes=True, signing_time=time)
    assert b"\x17\x0d310203040506Z" in message
    with pytest.raises(Error, match="attributes=True"):
        pkcs7.sign(OURS.key, OURS.signing, b"", signing_time=time)


def test_a_failed_read_is_raised_as_it_is():
    class Failing:
        def __init__(self):
            self.pieces = [ORDER]

        def read(self, _):
            return self.pieces.pop()

    message = pkcs7.sign(OURS.key, OURS.signing, ORDER, detached=True)
    with pytest.raises(IndexError):
        pkcs7.sign(OURS.key, OURS.signing, Failing(), detached=True)
    with pytest.raises(IndexError):
        pkcs7.verify(message, OURS.trust, content=Failing())


def test_envelopes(folder):
    stranger = Merchant()
    OURS.save(folder)
    for oids in ("gb", "bouncy-castle", "pkcs"):
        envelope = pkcs7.encrypt([stranger.encryption, OURS.encryption], ORDER, oids=oids)
        assert pkcs7.decrypt(OURS.encryption_key, base64.b64encode(envelope).decode()) == ORDER
    theirs = "-decrypt", "-inform", "DER", "-inkey", "encryption_key", "-recip", "encryption"
    assert openssl("smime", *theirs, data=envelope) == ORDER
    with pytest.raises(Rejected) as caught:
        pkcs7.decrypt(OURS.key, envelope)
    assert caught.value.rule == "recipient"
    with pytest.raises(Rejected, match="encrypt"):
        pkcs7.encrypt(OURS.signing, ORDER)
    with pytest.raises(InvalidFormat):
        pkcs7.decrypt(OURS.encryption_key, envelope[:-1])


def test_a_delivered_key_needs_what_vouches_for_it():
    delivery = pkcs7.wrap_key(OURS.signing.public_key(), OURS.encryption_key)
    opened = pkcs7.unwrap_key(OURS.key, delivery, certificates=OURS.encryption)
    assert opened.public_key() == OURS.encryption_key.public_key()
    for kind, cause, options in (
        (Rejected, "key", {"certificates": OURS.signing}),
        (Error, "is empty", {"certificates": []}),
        (Error, "not signed", {"trust": OURS.trust}),
        (Error, "to Trust", {"trust": OURS.trust, "signer_id": b""}),
    ):
        with pytest.raises(kind, match=cause):
            pkcs7.unwrap_key(OURS.key, delivery, **options)


@needs_published
def test_published_deliveries_open():
    opened = 0
    for entry in json.loads((PUBLISHED / "manifest.json").read_bytes())["files"]:
        if "unwrap_d" in entry and (number := entry["objects"][0].get("d")):
            key = sm2.PrivateKey.load(entry["unwrap_d"])
            delivered = pkcs7.unwrap_key(key, (PUBLISHED / entry["file"]).read_bytes())
            assert delivered.private_bytes("raw", password=None).hex() == number
            opened += 1
    assert opened
