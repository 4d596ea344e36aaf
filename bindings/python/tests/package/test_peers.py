"""Crossings with tongsuopy and cryptography."""

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec as pyca
from jadeseal import batch, ec, sm3, sm4
from tongsuopy.crypto import hashes as tongsuo_hashes
from tongsuopy.crypto import serialization as tongsuo_files
from tongsuopy.crypto.asymciphers import ec as tongsuo
from tongsuopy.crypto.ciphers import Cipher, aead, algorithms, modes

MESSAGE = "签名 and seal 🔏".encode()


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
