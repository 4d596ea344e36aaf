"""Input that once gave a wrong key or verdict without a word."""

import warnings

import pytest
from bindings.python.tests.support import openssl
from jadeseal import batch, ec, exceptions, sm2

EACH_CURVE = pytest.mark.parametrize(
    ("module", "curve"), [(sm2, "sm2"), (ec, "p256"), (ec, "secp256k1")]
)


def store(key, folder, *options):
    (folder / "key").write_bytes(key.private_bytes(password=None))
    certificate = openssl("req", "-x509", "-key", "key", "-subj", "/CN=test")
    return openssl("pkcs12", "-export", "-inkey", "key", *options, data=certificate)


def on(curve):
    return {} if curve == "sm2" else {"curve": curve}


@EACH_CURVE
def test_half_a_public_key_warns_its_caller(module, curve):
    (key,) = batch.generate_keys(1, curve)
    number = key.private_bytes("raw", password=None).hex()
    with pytest.warns(UserWarning, match="half a public key") as caught:
        assert module.PublicKey.load(number, **on(curve)) == key.public_key()
    assert [(each.category, each.filename) for each in caught] == [
        (exceptions.HalfKeyWarning, __file__)
    ]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        module.PrivateKey.load(number, **on(curve))
        module.PublicKey.load(key.private_bytes(password=None))
        with pytest.raises(exceptions.SecurityWarning):
            module.PublicKey.load(number, **on(curve))


@EACH_CURVE
def test_the_public_loader_takes_nothing_private(module, curve, folder):
    (key,) = batch.generate_keys(1, curve)
    public = key.public_key()
    point = public.public_bytes("uncompressed")
    for saved in (public.public_bytes(), public.public_bytes("der"), point.hex(), point[1:].hex()):
        assert module.PublicKey.load_public(saved, **on(curve)) == public
    with pytest.raises(exceptions.InvalidKey, match="half a public key"):
        module.PublicKey.load_public(point[1:33].hex(), **on(curve))
    for saved in (
        key.private_bytes(password=None),
        key.private_bytes("sec1", password=None),
        key.private_bytes(password="word", iterations=1),
        store(key, folder, "-passout", "pass:"),
    ):
        with pytest.raises(exceptions.InvalidKey, match="only a public key"):
            module.PublicKey.load_public(saved, **on(curve))
    other = sm2 if module is ec else ec
    with pytest.raises(exceptions.InvalidKey, match=f"the key is on {curve}"):
        other.PublicKey.load_public(public.public_bytes())


def test_a_store_without_a_mac_warns_its_caller(folder):
    key = sm2.PrivateKey.generate()
    unprotected = store(key, folder, "-passout", "pass:word", "-nomac")
    with pytest.warns(UserWarning, match="no MAC"):
        assert sm2.PrivateKey.load(unprotected, "word").public_key() == key.public_key()

    from jadeseal import pkcs12, x509

    protected = store(key, folder, "-passout", "pass:word")
    certificate = x509.Certificate
    for load in (sm2.PublicKey.load, pkcs12.load, certificate.load, certificate.load_all):
        with pytest.warns(exceptions.NoMacWarning) as caught:
            load(protected, "word")
            load(unprotected, "word")
        assert [each.filename for each in caught] == [__file__]


def test_a_store_cannot_ask_for_long_work_without_a_password(folder):
    """The empty password would open it, so the refusal shows that it was not tried."""
    slow = store(sm2.PrivateKey.generate(), folder, "-passout", "pass:", "-iter", "150000")
    with pytest.raises(exceptions.InvalidPassword):
        sm2.PublicKey.load(slow)


@pytest.mark.parametrize("curve", ["p256", "secp256k1"])
def test_an_empty_ecdsa_digest_is_refused(curve):
    key = ec.PrivateKey.generate(curve)
    for deterministic in (False, True):
        with pytest.raises(exceptions.Error, match="empty"):
            key.sign_digest(b"", deterministic=deterministic)
    # As numbers, no bytes and 32 zeros are the same digest.
    with pytest.raises(exceptions.Error, match="empty"):
        key.public_key().verify_digest(key.sign_digest(bytes(32)), b"")
