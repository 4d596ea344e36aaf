"""Certificates, CRLs, requests and PKCS#12."""

import json
import pickle
from datetime import datetime, timedelta, timezone
from typing import get_args

import pytest
from bindings.python.tests.authority import Merchant
from bindings.python.tests.support import PUBLISHED, needs_published, openssl
from jadeseal import ec, pkcs12, sm2, x509
from jadeseal.exceptions import (
    Error,
    InvalidFormat,
    InvalidKey,
    InvalidPassword,
    OutlivesIssuerWarning,
    Rejected,
)

OURS = Merchant()
NOW, DAY = datetime.now(timezone.utc), timedelta(days=1)


def broken_rule(call, *arguments, **options):
    with pytest.raises(Rejected) as caught:
        call(*arguments, **options)
    return pickle.loads(pickle.dumps(caught.value)).rule


@pytest.mark.parametrize(("curve", "signer_id"), [("sm2", b""), ("p256", None)])
def test_openssl_validates_what_is_issued(curve, signer_id, folder):
    merchant = Merchant(curve, signer_id).save(folder)
    (folder / "crl").write_bytes(
        merchant.ca.crl({merchant.encryption: "superseded"}).public_bytes()
    )
    verify = "verify", "-CAfile", "root", "-CRLfile", "crl", "-crl_check", "signing"
    assert openssl(*verify) == b"signing: OK\n"
    listed = openssl("crl", "-in", "crl", "-noout", "-text").decode()
    assert f"{merchant.encryption.serial_number:X}" in listed and "Superseded" in listed
    assert b"zs@example.cn" in openssl("req", "-in", "request", "-verify", "-noout", "-text")
    fingerprint = openssl("x509", "-in", "signing", "-noout", "-fingerprint", "-sm3").decode()
    assert merchant.signing.fingerprint.hex(":").upper() in fingerprint


def test_what_openssl_issues_is_read_and_validated(folder):
    OURS.save(folder)
    root = openssl("req", "-x509", "-key", "root_key", "-subj", "/CN=Their CA")
    (folder / "root").write_bytes(root)
    names = "subjectAltName=DNS:pay.example,IP:192.0.2.1"
    extensions = "-addext", names, "-addext", "certificatePolicies=1.2.3"
    asked = openssl("req", "-new", "-key", "key", "-subj", "/O=A, B/CN=Pay", *extensions)
    signer = "-CA", "root", "-CAkey", "root_key", "-set_serial", "0x80ff", "-days", "2"
    issued = openssl("x509", "-req", *signer, "-copy_extensions", "copy", data=asked)

    request, leaf = x509.Request.load(asked), x509.Certificate.load(root + issued)
    for each in (request, leaf):
        assert each.subject == "O=A\\, B,CN=Pay"
        assert each.alt_names == ["DNS:pay.example", "IP:192.0.2.1"]
        assert each.public_key() == OURS.key.public_key()
    assert (leaf.issuer, leaf.serial_number) == ("CN=Their CA", 0x80FF)
    assert leaf.not_after - leaf.not_before == 2 * DAY and abs(leaf.not_before - NOW) < DAY / 24
    assert leaf.public_bytes() == issued
    assert leaf.public_bytes("der") == openssl("x509", "-outform", "DER", data=issued)

    anchor = x509.Certificate.load(root.decode())
    assert x509.Certificate.load_all(root + issued) == [anchor, leaf]
    assert x509.Trust(anchor, signer_id=b"", policies="1.2.3").verify(leaf) == [leaf, anchor]
    request.check_signature(signer_id=b"")
    leaf.check_signature(anchor, signer_id=b"")
    assert broken_rule(x509.Trust(anchor).verify, leaf) == "signer-id"
    assert broken_rule(leaf.check_signature, anchor) == "signer-id"
    assert broken_rule(request.check_signature) == "signer-id"
    assert broken_rule(OURS.ca.issue, request) == "signer-id"


def test_each_option_of_trust_counts():
    leaf, stranger = OURS.signing, Merchant()

    def rule(purpose="any", **options):
        return broken_rule(x509.Trust(OURS.root, **options).verify, leaf, purpose=purpose)

    assert OURS.trust.verify(leaf, purpose="sign") == [leaf, OURS.root]
    assert rule(purpose="encrypt") == "key-usage"
    assert rule(subject="C=CN,CN=李四") == rule(names="email:ls@example.cn") == "name"
    assert rule(policies=["1.2.3"]) == "policy"
    assert rule(signer_id=b"") == "signer-id"
    expecting = {"subject": "c=cn, cn=张三", "names": "email:zs@example.cn", "signer_id": b""}
    assert x509.Trust(OURS.root, other_ids=[sm2.DEFAULT_ID], **expecting).verify(leaf)[0] == leaf
    assert rule(at=NOW + 400 * DAY) == "expired"
    assert rule(at=NOW - DAY) == "not-yet-valid"
    assert rule(crls=OURS.ca.crl(leaf)) == "revoked"
    assert rule(crls=iter([stranger.ca.crl()])) == "revocation-unknown"
    assert broken_rule(OURS.ca.crl().check_signature, stranger.root) == "signature"


def test_a_path_through_an_intermediate():
    key = ec.PrivateKey.generate("p256")
    middle = OURS.ca.issue(subject="CN=Sub", public_key=key.public_key(), profile="ca", days=999)
    leaf = x509.Authority(key, [OURS.root, middle]).issue(OURS.request, subject="CN=Leaf")
    assert (leaf.subject, leaf.alt_names) == ("CN=Leaf", ["email:zs@example.cn"])
    assert broken_rule(OURS.trust.verify, leaf) == "unknown-issuer"
    assert OURS.trust.verify(leaf, intermediates=middle) == [leaf, middle, OURS.root]
    assert len(x509.Trust(OURS.root, intermediates=[middle]).verify(leaf)) == 3
    strict = x509.self_sign(OURS.root_key, "CN=Root", profile="ca", path_length=0)
    assert broken_rule(x509.Trust(strict).verify, leaf, intermediates=middle) == "path-length"


def test_times_keep_their_zone():
    start = datetime(2060, 1, 1, 8, tzinfo=timezone(timedelta(hours=8)))
    certificate = x509.self_sign(OURS.key, "CN=Pay", start=start, days=2)
    crl = OURS.ca.crl(start=start, days=2)
    assert str(certificate.not_before) == str(crl.this_update) == "2060-01-01 00:00:00+00:00"
    assert certificate.not_after == crl.next_update == start + 2 * DAY


@pytest.mark.parametrize("reason", [r for r in get_args(x509.Reason) if r != "removeFromCRL"][1:])
def test_a_later_crl_keeps_the_reason(reason):
    first = OURS.ca.crl({OURS.signing: reason}, start=NOW - DAY)
    second = OURS.ca.crl(OURS.encryption, previous=first)
    assert set(second.revocations()) == {
        x509.Revocation(OURS.signing.serial_number, first.this_update, reason),
        x509.Revocation(OURS.encryption.serial_number, second.this_update, None),
    }


def test_revoking_by_serial_number_and_ending_a_hold():
    held = OURS.ca.crl({OURS.signing.serial_number: "certificateHold", 0x80: None})
    assert broken_rule(x509.Trust(OURS.root, crls=held).verify, OURS.signing) == "revoked"
    ended = OURS.ca.crl({OURS.signing: "removeFromCRL"}, previous=held)
    assert [each.serial_number for each in ended.revocations()] == [0x80]
    assert [each.serial_number for each in OURS.ca.crl(0).revocations()] == [0]


def test_openssl_shows_each_option_of_a_certificate():
    request = x509.make_request(OURS.key, "CN=Pay", alt_names="DNS:pay.example", challenge="word")
    assert request.challenge == "word"
    assert broken_rule(OURS.ca.issue, request, challenge="other") == "content"
    urls = {f"{kind}_urls": f"http://ca.example/{kind}" for kind in ("crl", "issuer", "ocsp")}
    options = {"profile": "tls-server", "extended_usages": "codeSigning", "challenge": "word"}
    with pytest.warns(OutlivesIssuerWarning) as caught:
        issued = OURS.ca.issue(request, days=9999, **options, **urls)
    assert caught[0].filename == __file__
    shown = openssl("x509", "-noout", "-text", data=issued.public_bytes()).decode()
    assert "CA Issuers - URI:http://ca.example/issuer" in shown
    assert "OCSP - URI:http://ca.example/ocsp" in shown and "URI:http://ca.example/crl" in shown
    assert "TLS Web Server" in shown and "Code Signing" in shown


def test_a_role_chooses_within_a_pair():
    keys, certificates = [OURS.key, OURS.encryption_key], [OURS.signing, OURS.encryption]
    store = pkcs12.export(keys, certificates, password="word", iterations=1)
    for role, key, certificate in zip(("sign", "encrypt"), keys, certificates):
        assert pkcs12.load(store, "word", role=role).certificates[0] == certificate
        assert x509.Certificate.load(store, "word", role=role) == certificate
        assert sm2.PrivateKey.load(store, "word", role=role).public_key() == key.public_key()
    with pytest.raises(InvalidKey):
        pkcs12.load(store, "word")


def test_documents_are_values():
    crl = OURS.ca.crl()
    for document in (OURS.root, OURS.request, crl):
        assert {pickle.loads(pickle.dumps(document))} == {document} != {OURS.signing}
        assert b"jadeseal._" not in pickle.dumps(document)
    assert x509.CRL.load_all(crl.public_bytes() * 2)[-1] == crl
    assert repr(x509.self_sign(OURS.key, "CN=a\x1bb")) == "<certificate of CN=a\\u{1b}b>"


@pytest.mark.parametrize("cipher", ["aes", "sm4"])
def test_a_store_holds_the_key_and_its_chain(cipher):
    chain = [OURS.root, OURS.signing]
    store = pkcs12.export(OURS.key, chain, password="口令", cipher=cipher, iterations=2)
    loaded = pkcs12.load(store, "口令")
    assert loaded.key.public_key() == OURS.key.public_key()
    assert loaded.certificates == (OURS.signing, OURS.root)
    with pytest.raises(InvalidPassword):
        pkcs12.load(store, "wrong")
    assert (b"\x2a\x81\x1c\xcf\x55\x01\x68" in store) == (cipher == "sm4")
    if cipher == "aes":
        opened = openssl("pkcs12", "-passin", "pass:口令", "-noenc", data=store)
        assert OURS.signing.public_bytes() in opened
        assert sm2.PrivateKey.load(opened).public_key() == OURS.key.public_key()


@pytest.mark.parametrize(
    ("kind", "cause", "call"),
    [
        (InvalidFormat, "not a certificate", lambda: x509.Certificate.load("root.pem")),
        (InvalidFormat, "CRL", lambda: x509.CRL.load(OURS.root.public_bytes())),
        (InvalidFormat, "2 CRLs", lambda: x509.CRL.load(two_crls())),
        (InvalidKey, "private key is needed", lambda: pkcs12.load(OURS.root.public_bytes())),
        (Error, "`anchors` is empty", lambda: x509.Trust([])),
        (Error, "`crls` is empty", lambda: x509.Trust(OURS.root, crls=[])),
        (Error, "`issuers` is empty", lambda: OURS.root.check_signature([])),
        (Error, "`names` is empty", lambda: x509.Trust(OURS.root, names=[])),
        (Error, 'the policy "gold"', lambda: x509.Trust(OURS.root, policies="gold")),
        (TypeError, "Certificate, not NoneType", lambda: x509.Trust(None)),
        (Error, "time zone", lambda: x509.Trust(OURS.root, at=datetime(2030, 1, 1))),
        (Error, "before 1970", lambda: OURS.ca.crl(start=NOW.replace(year=1968))),
        (Error, "days cannot be -1", lambda: OURS.ca.issue(OURS.request, days=-1)),
        (Error, 'the subject "Pay"', lambda: x509.make_request(OURS.key, "Pay")),
        (Error, "DNS:", lambda: x509.self_sign(OURS.key, "CN=a", alt_names=["a.example"])),
        (Error, 'the reason "lost"', lambda: OURS.ca.crl({OURS.signing: "lost"})),
        (
            Error,
            ", ".join(get_args(x509.Purpose)),
            lambda: OURS.trust.verify(OURS.root, purpose="tls"),
        ),
        (Error, "is an int", lambda: OURS.ca.crl(-1)),
        (Error, "is an int", lambda: OURS.ca.crl(OURS.signing.public_bytes())),
        (Error, ", ".join(get_args(x509.Profile)), lambda: OURS.ca.issue(profile="tls")),
        (Error, "no key to certify", lambda: OURS.ca.issue(subject="CN=a")),
        (Error, "key", lambda: x509.Authority(OURS.key, OURS.root)),
        (Rejected, "CA", lambda: x509.Authority(OURS.key, OURS.signing)),
        (TypeError, "Certificate, not bytes", lambda: x509.Trust(OURS.root.public_bytes())),
        (TypeError, "with load", lambda: x509.Certificate(OURS.root.public_bytes())),
        (TypeError, "a private key", lambda: x509.self_sign(OURS.key.public_key(), "CN=a")),
    ],
)
def test_errors_name_their_cause(kind, cause, call):
    with pytest.raises(kind, match=cause):
        call()


def two_crls():
    return OURS.ca.crl().public_bytes() + OURS.ca.crl(OURS.signing).public_bytes()


@needs_published
def test_published_certificates_and_crls():
    checked = set()
    for entry in json.loads((PUBLISHED / "manifest.json").read_bytes())["files"]:
        if not entry["file"].startswith("files/national/"):
            continue
        (facts,), saved = entry["objects"], (PUBLISHED / entry["file"]).read_bytes()
        if facts["type"] == "CRL":
            read = x509.CRL.load(saved)
            serials = {each.serial_number for each in read.revocations()}
            assert serials == {int(serial, 16) for serial in facts["revoked"]}
        else:
            read = x509.Certificate.load(saved)
            assert read.subject.endswith(facts["subject"].rpartition(",")[2])
            assert read.serial_number == int(facts["serial"], 16)
            assert read.not_after.strftime("%y%m%d%H%M%SZ") == facts["not_after"]
        issuer = facts["signature"].get("issuer_file", entry["file"])
        read.check_signature(x509.Certificate.load((PUBLISHED / issuer).read_bytes()))
        checked.add(facts["type"])
    assert checked == {"certificate", "CRL"}
