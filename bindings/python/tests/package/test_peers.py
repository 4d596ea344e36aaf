"""Crossings with tongsuopy, cryptography and the OpenSSL program."""

import base64
import subprocess

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec as pyca
from jadeseal import batch, ec, sm2, sm3, sm4
from jadeseal.exceptions import InvalidKey, InvalidPassword
from tongsuopy.crypto import hashes as tongsuo_hashes
from tongsuopy.crypto import serialization as tongsuo_files
from tongsuopy.crypto.asymciphers import ec as tongsuo
from tongsuopy.crypto.ciphers import Cipher, aead, algorithms, modes

MESSAGE = "签名 and seal 🔏".encode()


def openssl(*arguments, data=b""):
    return subprocess.check_output(["openssl", *arguments], input=data)


def test_signatures_cross_with_tongsuopy():
    scheme = tongsuo.ECDSA(tongsuo_hashes.SM3())
    for key in batch.generate_keys(20):
        theirs = tongsuo_files.load_pem_private_key(key.private_bytes(password=None), None)
        key.public_key().verify(theirs.sign(MESSAGE, scheme), MESSAGE)
        theirs.public_key().verify(key.sign(MESSAGE), MESSAGE, scheme)
        theirs.public_key().verify(batch.sign(key, [MESSAGE])[0], MESSAGE, scheme)


def test_sm3_and_sm4_cross_with_tongsuopy():
    key, iv, data = sm4.generate_key(), bytes(range(16)), MESSAGE * 160
    digest = tongsuo_hashes.Hash(tongsuo_hashes.SM3())
    digest.update(data)
    assert sm3.new(data).digest() == digest.finalize()
    context = Cipher(algorithms.SM4(key), modes.CTR(iv)).encryptor()
    assert sm4.CTR(key, iv).encrypt(data) == context.update(data) + context.finalize()
    for ours, theirs in ((sm4.GCM, aead.SM4GCM), (sm4.CCM, aead.SM4CCM)):
        assert ours(key).encrypt(iv[:12], data, b"h") == theirs(key).encrypt(iv[:12], data, b"h")


@pytest.mark.parametrize("curve", ["p256", "secp256k1"])
def test_ecdsa_and_ecdh_cross_with_cryptography(curve):
    key, scheme = ec.PrivateKey.generate(curve), pyca.ECDSA(hashes.SHA256())
    theirs = serialization.load_der_private_key(key.private_bytes("der", password=None), None)
    key.public_key().verify(theirs.sign(MESSAGE, scheme), MESSAGE)
    theirs.public_key().verify(key.sign(MESSAGE), MESSAGE, scheme)
    assert key.ecdh(key.public_key()) == theirs.exchange(pyca.ECDH(), theirs.public_key())


def test_encryption_crosses_with_openssl(tmp_path):
    key, path = sm2.PrivateKey.generate(), tmp_path / "key.pem"
    path.write_bytes(key.private_bytes(password=None))
    assert key.decrypt(openssl("pkeyutl", "-encrypt", "-inkey", path, data=MESSAGE)) == MESSAGE
    sealed = key.public_key().encrypt(MESSAGE, layout="der")
    assert openssl("pkeyutl", "-decrypt", "-inkey", path, data=sealed) == MESSAGE


def test_keys_load_as_people_save_them():
    pem = openssl("genpkey", "-algorithm", "SM2")
    public = sm2.PublicKey.load(openssl("pkey", "-pubout", data=pem))
    der = openssl("pkey", "-outform", "DER", data=pem)
    text = pem.decode()
    number = sm2.PrivateKey.load(pem).private_bytes("raw", password=None).hex()
    for saved in (
        der,
        base64.b64encode(der),
        der.hex(),
        text,
        text.replace("\n", "\r\n").encode("utf-16"),
        text.replace("\n", "\\n"),
        openssl("ec", data=pem),
        number,
    ):
        assert sm2.PrivateKey.load(saved).public_key() == public

    locked = openssl("pkcs8", "-topk8", "-passout", "pass:口令", data=pem)
    assert sm2.PrivateKey.load(locked, "口令").public_key() == public
    for password in (None, b"wrong"):
        with pytest.raises(InvalidPassword):
            sm2.PrivateKey.load(locked, password)
    with pytest.raises(InvalidKey, match="on sm2, where p256 or secp256k1"):
        ec.PrivateKey.load(pem)
    with pytest.raises(InvalidKey, match="truncated"):
        sm2.PrivateKey.load(pem[:100])


def test_openssl_opens_a_protected_key():
    key = sm2.PrivateKey.generate()
    locked = key.private_bytes(password="secret")
    assert b"ENCRYPTED" in locked
    opened = openssl("pkey", "-pubout", "-passin", "pass:secret", data=locked)
    assert sm2.PublicKey.load(opened) == key.public_key()
