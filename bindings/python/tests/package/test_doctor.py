"""`doctor`, `inspect` and `convert`."""

import base64

import pytest
from bindings.python.tests.authority import Merchant
from bindings.python.tests.support import openssl
from jadeseal import convert, doctor, pkcs7, pkcs12, sm2, sm4, x509
from jadeseal.exceptions import Error

KEY = sm2.PrivateKey.generate()
PUBLIC = KEY.public_key()
ORDER = b"<order>two teas</order>\n" * 3


def causes(diagnosis):
    assert not diagnosis and not diagnosis.holds
    return " ".join(finding.cause for finding in diagnosis.findings)


def test_openssls_signature_is_explained(folder):
    (folder / "key").write_bytes(KEY.private_bytes(password=None))
    signature = openssl("dgst", "-sm3", "-sign", "key", data=ORDER)
    diagnosis = doctor.verify(PUBLIC, signature, ORDER)
    assert "empty ID" in causes(diagnosis)
    assert "distid" in diagnosis.findings[0].openssl
    assert str(diagnosis).startswith(f"FAILED: {diagnosis.summary}\n")
    assert doctor.verify(PUBLIC, signature, ORDER, signer_id=b"")
    assert "DER" in causes(doctor.verify(PUBLIC, signature, ORDER, signer_id=b"", encoding="raw"))
    assert doctor.verify_digest(PUBLIC, signature, PUBLIC.digest(ORDER, signer_id=b""))
    assert not doctor.verify_digest(PUBLIC, signature, PUBLIC.digest(ORDER))


def test_ciphertexts_are_explained():
    ciphertext = PUBLIC.encrypt(ORDER, layout="c1c2c3")
    assert doctor.decrypt(KEY, ciphertext)
    assert "C1C2C3" in causes(doctor.decrypt(KEY, ciphertext, layout="c1c3c2"))

    key, iv = bytes(range(16)), bytes(range(12))
    sealed = sm4.GCM(key).encrypt(iv, ORDER, b"header")
    assert doctor.sm4_decrypt("gcm", key, sealed, iv=iv, associated_data=b"header")
    in_ecb = sm4.ECB(key).encrypt(ORDER)
    assert "ECB" in causes(doctor.sm4_decrypt("ctr", key, in_ecb, iv=bytes(16)))


def test_certificates_and_messages_are_explained():
    ours = Merchant(signer_id=b"")
    saved, expecting_default_id = ours.signing.public_bytes(), x509.Trust(ours.root)
    assert doctor.certificate(saved, ours.trust)
    assert not doctor.certificate(saved, ours.trust, purpose="encrypt")
    assert "ID" in causes(doctor.certificate(saved, expecting_default_id))

    message = pkcs7.sign(ours.key, ours.signing, ORDER, detached=True)
    assert doctor.signed_data(message, content=ORDER)
    assert not doctor.signed_data(message, expecting_default_id, content=ORDER)
    assert "LF line ends" in causes(
        doctor.signed_data(message, content=ORDER.replace(b"\n", b"\r\n"))
    )

    envelope = pkcs7.encrypt(ours.encryption, ORDER)
    assert doctor.envelope(ours.encryption_key, envelope)
    assert not doctor.envelope(ours.key, envelope)


def test_inspect_shows_a_secret_only_when_asked():
    certificate, number = x509.self_sign(KEY, "CN=张三"), KEY.private_bytes("raw", password=None)
    (report,) = doctor.inspect(certificate.public_bytes())
    assert (report["type"], report["subject"]) == ("certificate", "CN=张三")
    store = pkcs12.export(KEY, certificate, password="word", iterations=1)
    assert "locked" in str(doctor.inspect(store))
    assert number.hex() not in str(doctor.inspect(store, "word"))
    assert number.hex() in str(doctor.inspect(store, "word", show_secrets=True))
    assert doctor.inspect(number.hex(), curve="p256") != doctor.inspect(number.hex())


def test_conversions():
    der, raw = (KEY.sign(ORDER, encoding=each, deterministic=True) for each in ("der", "raw"))
    assert convert.signature(raw.hex(), "der") == der
    assert convert.signature(base64.b64encode(der), "raw") == raw
    assert convert.signature(der + b"\0", "der", repair=True) == der

    old = PUBLIC.encrypt(ORDER, layout="c1c2c3")
    new = old[:65] + old[-32:] + old[65:-32]
    assert convert.ciphertext(old, "c1c3c2", layout="c1c2c3") == new
    assert convert.ciphertext(old.hex(), "c1c3c2", key=KEY) == new
    with pytest.raises(Error, match="look the same"):
        convert.ciphertext(old, "der")
