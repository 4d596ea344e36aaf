"""Keys and ciphertexts as the OpenSSL program and others write them."""

import base64
import json

import pytest
from bindings.python.tests.support import PUBLISHED, needs_published, openssl
from jadeseal import ec, sm2, sm3
from jadeseal.exceptions import InvalidKey, InvalidPassword

MESSAGE = "密文 🔏".encode()


def test_encryption_crosses_with_openssl(tmp_path):
    key, path = sm2.PrivateKey.generate(), tmp_path / "key.pem"
    path.write_bytes(key.private_bytes(password=None))
    assert key.decrypt(openssl("pkeyutl", "-encrypt", "-inkey", path, data=MESSAGE)) == MESSAGE
    sealed = key.public_key().encrypt(MESSAGE, layout="der")
    assert openssl("pkeyutl", "-decrypt", "-inkey", path, data=sealed) == MESSAGE


def test_keys_load_as_people_save_them():
    pem = openssl("genpkey", "-algorithm", "SM2")
    public = sm2.PublicKey.load_public(openssl("pkey", "-pubout", data=pem))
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


def test_pbkdf2_agrees_with_openssl():
    options = ["digest:SM3", "pass:口令", "salt:salt", "iter:3"]
    arguments = [word for option in options for word in ("-kdfopt", option)]
    theirs = openssl("kdf", "-binary", "-keylen", "40", *arguments, "PBKDF2")
    assert sm3.pbkdf2_hmac("口令", b"salt", 3, length=40) == theirs


def test_openssl_opens_a_protected_key():
    key = sm2.PrivateKey.generate()
    locked = key.private_bytes(password="secret", iterations=1000)
    assert b"INTEGER           :03E8" in openssl("asn1parse", data=locked)
    opened = openssl("pkey", "-pubout", "-passin", "pass:secret", data=locked)
    assert sm2.PublicKey.load(opened) == key.public_key()


@pytest.mark.parametrize(("module", "curve"), [(sm2, "SM2"), (ec, "P-256"), (ec, "secp256k1")])
def test_certificates_and_stores_load(module, curve, tmp_path):
    path = tmp_path / "key.pem"
    path.write_bytes(openssl("ecparam", "-genkey", "-name", curve.replace("P-256", "prime256v1")))
    public = module.PublicKey.load_public(openssl("pkey", "-pubout", "-in", path))
    certificate = openssl("req", "-x509", "-key", path, "-subj", "/CN=test")
    assert module.PublicKey.load_public(certificate) == public

    export = "pkcs12", "-export", "-inkey", path, "-passout"
    store = openssl(*export, "pass:口令", data=certificate)
    for saved in (store, base64.b64encode(store)):
        assert module.PrivateKey.load(saved, "口令").public_key() == public
    assert module.PublicKey.load(store, "口令") == public
    for password in (None, "wrong"):
        with pytest.raises(InvalidPassword):
            module.PrivateKey.load(store, password)
    unlocked = openssl(*export, "pass:", data=certificate)
    assert module.PrivateKey.load(unlocked).public_key() == public


@needs_published
def test_published_keys_load():
    """Among them are CFCA's .sm2 file, GmSSL's SM4-encrypted keys and legacy PKCS#12."""
    kinds = set()
    for entry in json.loads((PUBLISHED / "manifest.json").read_bytes())["files"]:
        saved, password = (PUBLISHED / entry["file"]).read_bytes(), entry.get("password")
        for outer in entry["objects"]:
            for key in outer.get("contents", [outer]):
                if key.get("in_range") is False:
                    with pytest.raises(InvalidKey):
                        sm2.PrivateKey.load(saved, password)
                elif "d" in key and "unwrap_d" not in entry:
                    number = sm2.PrivateKey.load(saved, password).private_bytes(
                        "raw", password=None
                    )
                    assert number.hex() == key["d"], entry["file"]
                    kinds.add(outer["type"].split()[0])
    assert kinds == {"private", "PKCS#12", "CFCA"}
