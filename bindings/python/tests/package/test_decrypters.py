"""A decrypter whose key is held elsewhere, with the OpenSSL program as the device."""

import io
import subprocess

import pytest
from jadeseal import external, pkcs7, seal, sm2, x509
from jadeseal.exceptions import Error, InvalidCiphertext, SignerFailed

KEY, OTHER = sm2.PrivateKey.generate(), sm2.PrivateKey.generate()


def unseal(key):
    sealed, opened = io.BytesIO(), io.BytesIO()
    seal.seal(io.BytesIO(b"order"), sealed, to=[OTHER.public_key(), KEY.public_key()])
    seal.unseal(io.BytesIO(sealed.getvalue()), opened, key=key)
    return opened.getvalue() == b"order"


def open_envelope(key):
    recipients = [x509.self_sign(each, "CN=Bank", profile="encrypt") for each in (OTHER, KEY)]
    return pkcs7.decrypt(key, pkcs7.encrypt(recipients, b"order")) == b"order"


def open_delivery(key):
    delivered = pkcs7.unwrap_key(key, pkcs7.wrap_key(KEY.public_key(), OTHER))
    return delivered.public_key() == OTHER.public_key()


def decrypt(key):
    return key.decrypt(KEY.public_key().encrypt(b"order", layout="bare-c1c2c3")) == b"order"


USES = [decrypt, unseal, open_envelope, open_delivery]


@pytest.mark.parametrize("use", USES)
def test_a_device_opens_everything(use, folder):
    (folder / "key").write_bytes(KEY.private_bytes(password=None))

    def device(der):
        command = ["openssl", "pkeyutl", "-decrypt", "-inkey", "key"]
        return subprocess.run(command, input=der, capture_output=True, check=False).stdout or None

    assert use(external.Decrypter(device, layout="der"))


@pytest.mark.parametrize("use", USES)
def test_what_a_device_raises_ends_the_call(use):
    calls = []

    def device(ciphertext):
        calls.append(ciphertext)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        use(external.Decrypter(device))
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("answer", "kind", "cause"),
    [
        (None, InvalidCiphertext, None),
        (b"", SignerFailed, "0 bytes"),
        ("order", TypeError, "bytes"),
    ],
)
def test_a_wrong_answer_is_refused(answer, kind, cause):
    with pytest.raises(kind, match=cause):
        decrypt(external.Decrypter(lambda _: answer))


def test_wrong_arguments_fail_at_once():
    with pytest.raises(TypeError, match="a function"):
        external.Decrypter(KEY)
    with pytest.raises(Error, match="choose from c1c3c2"):
        external.Decrypter(KEY.decrypt, layout="hex")
