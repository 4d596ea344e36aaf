"""A key that is held elsewhere, with the OpenSSL program as the device."""

import threading

import pytest
from bindings.python.tests.support import openssl
from jadeseal import batch, external, pkcs7, sm2, x509
from jadeseal.exceptions import Error, SignerFailed

KEY = sm2.PrivateKey.generate()
PUBLIC = KEY.public_key()
ROOT = x509.self_sign(KEY, "CN=Root", profile="ca", days=3650)
LEAF = x509.self_sign(KEY, "CN=Pay")
USES = [
    lambda signer: signer.sign(b"order"),
    lambda signer: x509.make_request(signer, "CN=Pay"),
    lambda signer: x509.self_sign(signer, "CN=Pay"),
    lambda signer: x509.Authority(signer, ROOT).issue(subject="CN=Pay", public_key=PUBLIC),
    lambda signer: x509.Authority(signer, ROOT).crl(),
    lambda signer: pkcs7.sign(signer, LEAF, b"order"),
]


@pytest.mark.parametrize("curve", ["sm2", "secp256k1"])
def test_a_device_signs_everything(curve, folder):
    (key,), threads = batch.generate_keys(1, curve), []
    (folder / "key").write_bytes(key.private_bytes(password=None))

    def device(digest):
        threads.append(threading.get_ident())
        return openssl("pkeyutl", "-sign", "-inkey", "key", data=digest)

    signer = external.Signer(key.public_key(), device)
    key.public_key().verify(signer.sign(b"order", encoding="raw"), b"order", encoding="raw")
    root = x509.self_sign(signer, "CN=Root", profile="ca", days=3650)
    ca = x509.Authority(signer, root)
    leaf = ca.issue(x509.make_request(signer, "CN=Pay"))
    trust = x509.Trust(root, crls=ca.crl())
    assert pkcs7.verify(pkcs7.sign(signer, leaf, b"order"), trust).content == b"order"
    assert threads == [threading.get_ident()] * 6


def test_a_device_may_answer_in_64_bytes():
    signer = external.Signer(PUBLIC, lambda e: KEY.sign_digest(e, encoding="raw"), encoding="raw")
    signer.public_key().verify(signer.sign(b"m", signer_id=b"bank"), b"m", signer_id=b"bank")


def interrupted(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("device", "kind", "cause"),
    [
        (sm2.PrivateKey.generate().sign_digest, SignerFailed, "does not hold"),
        (KEY.sign, SignerFailed, "does not hold"),
        (lambda e: KEY.sign_digest(e, encoding="raw"), SignerFailed, "DER"),
        (lambda _: None, TypeError, "bytes-like"),
        (interrupted, KeyboardInterrupt, None),
    ],
)
def test_a_failing_device_signs_nothing(use, device, kind, cause):
    with pytest.raises(kind, match=cause):
        use(external.Signer(PUBLIC, device))


def test_wrong_arguments_fail_at_once():
    with pytest.raises(TypeError, match="a public key"):
        external.Signer(KEY, KEY.sign_digest)
    with pytest.raises(TypeError, match="a function"):
        external.Signer(PUBLIC, KEY)
    with pytest.raises(Error, match="choose from der, raw"):
        external.Signer(PUBLIC, KEY.sign_digest, encoding="hex")
