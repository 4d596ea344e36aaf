"""The model's vectors."""

import hashlib
import hmac
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from jadeseal import batch, ec, sm2, sm3, sm4
from jadeseal.exceptions import InvalidCiphertext, InvalidKey, InvalidSignature, InvalidTag

CURVES = ["sm2", "p256", "secp256k1"]


def vectors(name):
    def decoded(field, value):
        return bytes.fromhex(value) if isinstance(value, str) and field != "mode" else value

    cases = json.loads((Path(__file__).parents[4] / f"vectors/{name}.json").read_text())
    assert cases
    return [SimpleNamespace(**{k: decoded(k, v) for k, v in case.items()}) for case in cases]


def private(curve, number):
    if curve == "sm2":
        return sm2.PrivateKey.from_private_bytes(number)
    return ec.PrivateKey.from_private_bytes(curve, number)


def public(curve, point):
    if curve == "sm2":
        return sm2.PublicKey.from_public_bytes(point)
    return ec.PublicKey.from_public_bytes(curve, point)


@pytest.mark.parametrize("curve", CURVES)
def test_multiplication(curve):
    cases = vectors(f"{curve}-multiply")
    keys, peers = [private(curve, v.d) for v in cases], [public(curve, v.peer) for v in cases]
    for v, key, peer in zip(cases, keys, peers):
        assert key.public_key().public_bytes("uncompressed") == v.public
        assert key.ecdh(peer) == v.shared
    assert batch.ecdh(keys, peers) == [v.shared for v in cases]


@pytest.mark.parametrize("curve", CURVES)
@pytest.mark.parametrize("prepared", [False, True])
def test_verification(curve, prepared):
    for v in vectors(f"{curve}-verify"):
        try:
            key = public(curve, v.public).prepare() if prepared else public(curve, v.public)
            assert batch.verify_digests(key, [v.signature], [v.digest], encoding="raw") == [v.valid]
            key.verify_digest(v.signature, v.digest, encoding="raw")
        except (InvalidSignature, InvalidKey):
            assert not v.valid
        else:
            assert v.valid


@pytest.mark.parametrize("curve", CURVES)
def test_digest_signing(curve):
    for v in vectors(f"{curve}-sign"):
        key = private(curve, v.d)
        assert key.sign_digest(v.digest, encoding="raw", deterministic=True) == v.signature
        if len(v.digest) == 32:
            key.public_key().verify_digest(*batch.sign_digests(key, [v.digest]), v.digest)


def test_sm2_signing():
    for v in vectors("sm2-sign"):
        key = private("sm2", v.d)
        assert key.sign(v.message, signer_id=v.id, deterministic=True) == v.der
        key.public_key().verify(v.der, v.message, signer_id=v.id)
        (made,) = batch.sign(key, [v.message], signer_id=v.id)
        key.public_key().verify_digest(made, v.digest)
        assert batch.verify(key.public_key(), [v.der], [v.message], signer_id=v.id) == [True]


def test_z_and_e():
    cases = vectors("sm2-sign")
    keys = [private("sm2", v.d).public_key() for v in cases]
    for v, key in zip(cases, keys):
        assert key.digest(v.message, signer_id=v.id) == v.digest
        assert sm3.new(key.z(signer_id=v.id) + v.message).digest() == v.digest
    signatures, messages, ids = zip(*((v.der, v.message, v.id) for v in cases))
    assert batch.verify(keys, signatures, messages, signer_ids=ids) == [True] * len(cases)
    assert private("p256", cases[0].d).public_key().digest(b"a") == hashlib.sha256(b"a").digest()


def test_sm2_decryption():
    for v in vectors("sm2-encrypt"):
        key = private("sm2", v.d)
        for layout in ("c1c3c2", "c1c2c3", "der"):
            assert key.decrypt(getattr(v, layout), layout=layout) == v.message
        assert batch.decrypt(key, [v.c1c3c2[1:], v.c1c2c3, v.der]) == [v.message] * 3
        with pytest.raises(InvalidCiphertext):
            key.decrypt(v.c1c2c3, layout="c1c3c2")
    for v in vectors("sm2-zero-key-stream"):
        with pytest.raises(InvalidCiphertext):
            private("sm2", v.d).decrypt(v.c1c3c2)


def test_sm3():
    cases = vectors("sm3")
    for v in cases:
        assert sm3.new(v.message).digest() == v.digest
        assert hmac.digest(v.key, v.message, sm3.new) == v.hmac
    assert batch.sm3(v.message for v in cases) == [v.digest for v in cases]


def test_sm4_without_authentication():
    modes = {
        "ecb": lambda key, _: sm4.ECB(key),
        "cbc": sm4.CBC,
        "cfb": sm4.CFB,
        "ofb": sm4.OFB,
        "ctr": sm4.CTR,
        "xts": lambda key, iv: sm4.XTS(key, iv, standard="ieee"),
        "xts-gb": lambda key, iv: sm4.XTS(key, iv, standard="gb"),
    }
    for v in (v for v in vectors("sm4") if v.mode not in ("gcm", "ccm")):
        cipher = modes[v.mode](v.key, v.iv)
        assert cipher.encrypt(v.plaintext) == v.ciphertext
        assert cipher.decrypt(v.ciphertext) == v.plaintext
        context = cipher.decryptor()
        pieces = [context.update(v.ciphertext[i : i + 7]) for i in range(0, len(v.ciphertext), 7)]
        assert b"".join(pieces) + context.finalize() == v.plaintext


def test_sm4_with_authentication():
    for v in (v for v in vectors("sm4") if v.mode in ("gcm", "ccm")):
        mode = sm4.GCM if v.mode == "gcm" else sm4.CCM
        cipher = mode(v.key, tag_length=len(v.ciphertext) - len(v.plaintext))
        assert cipher.encrypt(v.iv, v.plaintext, v.aad) == v.ciphertext
        assert cipher.decrypt(v.iv, v.ciphertext, v.aad) == v.plaintext
        with pytest.raises(InvalidTag):
            cipher.decrypt(v.iv, v.ciphertext, v.aad + b"!")


def test_gcm_in_pieces():
    for v in (v for v in vectors("sm4") if v.mode == "gcm"):
        body, tag = v.ciphertext[: len(v.plaintext)], v.ciphertext[len(v.plaintext) :]
        gcm = sm4.GCM(v.key, tag_length=len(tag))
        encryptor, decryptor = gcm.encryptor(v.iv, v.aad[:3]), gcm.decryptor(v.iv, v.aad)
        encryptor.authenticate(v.aad[3:])
        assert encryptor.update(v.plaintext[:7]) + encryptor.update(v.plaintext[7:]) == body
        assert encryptor.finalize() == tag
        assert decryptor.update(body[:7]) + decryptor.update(body[7:]) == v.plaintext
        decryptor.finalize(tag)
        with pytest.raises(InvalidTag):
            gcm.decryptor(v.iv, v.aad + b"!").finalize(tag)


def test_cmac():
    for v in vectors("sm4-cmac"):
        running = sm4.CMAC(v.key, v.message[:7])
        running.update(v.message[7:])
        assert running.digest() == sm4.cmac(v.key, v.message) == v.tag
        running.verify(v.tag)
        with pytest.raises(InvalidTag):
            running.verify(v.tag[:-1] + bytes([v.tag[-1] ^ 1]))
        sm4.verify_cmac(v.key, v.tag, v.message)
        with pytest.raises(InvalidTag):
            sm4.verify_cmac(v.key, v.tag, v.message + b"!")
