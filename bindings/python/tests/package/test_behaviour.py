"""Buffers, threads, forks, pickles and wrong input."""

import array
import copy
import hashlib
import io
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from jadeseal import batch, ec, pkcs7, seal, sm2, sm3, sm4, x509
from jadeseal.exceptions import Error, InvalidCiphertext, InvalidKey, InvalidSignature, InvalidTag

KEY = sm2.PrivateKey.generate()
PUBLIC = KEY.public_key()
P256 = ec.PrivateKey.generate("p256")
CERTIFICATE = x509.self_sign(KEY, "CN=Pay")
LARGE = bytes(range(256)) * 9000


@pytest.mark.parametrize(
    "buffer",
    [
        bytearray(b"abcd"),
        memoryview(b"a-b-c-d-")[::2],
        array.array("I", [1, 2]),
        array.array("I", LARGE),
        memoryview(b"abcdef").cast("B", (2, 3)),
        bytearray(),
    ],
    ids=lambda buffer: type(buffer).__name__,
)
def test_any_buffer_counts_as_its_bytes(buffer):
    plain = bytes(buffer)
    PUBLIC.verify(bytearray(KEY.sign(buffer)), plain)
    assert [sm3.new(buffer).digest()] * 2 == batch.sm3([buffer, plain])


@pytest.mark.parametrize("wrong", ["text", 5, None, [1, 2]])
def test_other_types_are_refused(wrong):
    for call in (KEY.sign, sm3.new, sm4.GCM, sm4.ECB, KEY.ecdh, sm2.PrivateKey):
        with pytest.raises(TypeError):
            call(wrong)


@pytest.mark.skipif(sys.version_info < (3, 11), reason="hashlib.file_digest came with Python 3.11")
def test_hashlib_digests_a_file():
    assert hashlib.file_digest(io.BytesIO(LARGE), sm3.new).digest() == sm3.new(LARGE).digest()
    assert hashlib.file_digest(io.BytesIO(LARGE), PUBLIC.hasher).digest() == PUBLIC.digest(LARGE)


def test_sm3_has_hashlibs_interface():
    running = sm3.new(b"ab")
    twin = running.copy()
    running.update(b"c")
    assert running.hexdigest().startswith("66c7f0f462eeedd9")
    assert twin.digest() == sm3.new(b"ab").digest()
    assert (twin.name, twin.digest_size, twin.block_size) == ("sm3", 32, 64)


def test_only_public_keys_pickle():
    for key in (PUBLIC, ec.PrivateKey.generate("secp256k1").public_key()):
        restored = pickle.loads(pickle.dumps(key))
        assert {restored} == {key} and type(restored) is type(key)
    assert P256.public_key() != PUBLIC
    for secret in (KEY, P256, sm4.GCM(bytes(16)), sm4.ECB(bytes(16)), sm4.CMAC(bytes(16))):
        with pytest.raises(TypeError, match="not pickled"):
            pickle.dumps(secret)
    assert copy.deepcopy(KEY) is KEY
    assert repr(KEY) == "<sm2 private key>"


def test_forked_children_sign_with_their_own_nonces():
    signatures = {KEY.sign(b"m", encoding="raw")}
    for _ in range(3):
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            try:
                os.write(
                    writer,
                    KEY.sign(b"m", encoding="raw") + batch.sign(KEY, [b"m"], encoding="raw")[0],
                )
            finally:
                os._exit(0)
        os.close(writer)
        with open(reader, "rb") as pipe:
            signatures |= {pipe.read(64), pipe.read(64)}
        os.waitpid(child, 0)
    assert batch.verify(PUBLIC, signatures, [b"m"] * 7, encoding="raw") == [True] * 7


@pytest.mark.parametrize(
    "work",
    [
        lambda: KEY.sign(LARGE),
        lambda: batch.sign(KEY, [b""] * 1000),
        lambda: sm3.new(LARGE),
        lambda: sm3.pbkdf2_hmac(b"", b"", 5000),
        lambda: seal.Sealer(password="x", iterations=1).update(LARGE),
        lambda: pkcs7.sign(KEY, CERTIFICATE, LARGE, detached=True),
        lambda: sm4.CCM(bytes(16)).encrypt(bytes(12), LARGE),
        lambda: sm4.CBC(bytes(16), bytes(16)).encrypt(LARGE),
    ],
)
def test_long_work_releases_the_gil(work):
    """With forced switches out of reach, the other thread can run only inside `work`."""
    go, seen, interval = threading.Event(), [], sys.getswitchinterval()
    other = threading.Thread(target=lambda: seen.append(go.wait()))
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        for _ in range(500):
            if not seen:
                work()
        assert seen
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_a_buffer_is_read_once_before_the_gil_is_released():
    """A thread that rewrites it meanwhile can yield either message, never a mixture."""
    versions = [bytes([n]) * 1_000_000 for n in range(2)]
    buffer, done = bytearray(versions[0]), threading.Event()

    def rewrite():
        while not done.is_set():
            for version in versions:
                buffer[:] = version

    gcm, writer = sm4.GCM(bytes(16)), threading.Thread(target=rewrite)
    writer.start()
    try:
        results = [(KEY.sign(buffer), gcm.encrypt(bytes(12), buffer)) for _ in range(10)]
    finally:
        done.set()
        writer.join()
    for signature, sealed in results:
        assert any(batch.verify(PUBLIC, [signature] * 2, versions))
        assert gcm.decrypt(bytes(12), sealed) in versions


def test_a_finalized_message_takes_no_more():
    context = sm4.CTR(bytes(16), bytes(16)).encryptor()
    assert context.finalize() == b""
    with pytest.raises(Error, match="already finalized"):
        context.update(b"x")


def test_threads_share_a_hash():
    shared = sm3.new()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(shared.update, [LARGE[:50_000]] * 40))
    assert shared.digest() == sm3.new(LARGE[:50_000] * 40).digest()


@pytest.mark.parametrize("curve", ["sm2", "p256", "secp256k1"])
def test_a_bad_item_leaves_its_neighbours_alone(curve):
    keys, messages = batch.generate_keys(19, curve), [bytes(n) for n in range(19)]
    signatures = batch.sign(keys, messages)
    signatures[3], signatures[11] = b"junk", signatures[12]
    verdicts = batch.verify([key.public_key() for key in keys], signatures, messages)
    assert verdicts == [n not in (3, 11) for n in range(19)]
    assert batch.decrypt(KEY, [b"", PUBLIC.encrypt(b"x"), bytes(200)]) == [None, b"x", None]
    assert batch.sign([], []) == batch.verify([], [], []) == batch.generate_keys(0, curve) == []


def test_a_batch_takes_a_mix_of_curves():
    keys, messages = [KEY, P256, KEY], [b"a", b"b", b"c"]
    signatures = batch.sign(keys, messages, signer_ids=[None, None, b""])
    P256.public_key().verify(signatures[1], b"b")
    PUBLIC.verify(signatures[2], b"c", signer_id=b"")
    publics = [key.public_key() for key in keys]
    assert batch.verify(publics, signatures, messages) == [True, True, False]


def test_a_prepared_key_is_the_same_key():
    prepared = PUBLIC.prepare()
    assert (prepared.is_prepared, PUBLIC.is_prepared) == (True, False)
    assert {prepared} == {PUBLIC} and type(prepared) is sm2.PublicKey
    assert KEY.decrypt(prepared.encrypt(b"secret")) == b"secret"
    assert batch.verify([prepared, PUBLIC], [KEY.sign(b"a")] * 2, [b"a", b"b"]) == [True, False]


def test_a_gcm_message_keeps_its_order():
    encryptor = sm4.GCM(bytes(16)).encryptor(bytes(12))
    encryptor.update(b"x")
    with pytest.raises(Error, match="before"):
        encryptor.authenticate(b"late")
    encryptor.finalize()
    with pytest.raises(Error, match="already finalized"):
        encryptor.update(b"x")


def test_low_s():
    key, messages = ec.PrivateKey.generate("secp256k1"), [bytes([n]) for n in range(64)]
    public = key.public_key()
    for low in (batch.sign(key, messages, low_s=True), [key.sign(m, low_s=True) for m in messages]):
        assert all(batch.verify(public, low, messages, low_s=True))
    plain = batch.sign(key, messages)
    high = batch.verify(public, plain, messages, low_s=True).index(False)
    with pytest.raises(InvalidSignature):
        public.verify(plain[high], messages[high], low_s=True)


@pytest.mark.parametrize(
    ("kind", "cause", "call"),
    [
        (InvalidSignature, "does not match", lambda: PUBLIC.verify(KEY.sign(b"a"), b"b")),
        (InvalidSignature, "extra bytes", lambda: PUBLIC.verify(KEY.sign(b"") + b"\0", b"")),
        (InvalidSignature, "3 bytes", lambda: PUBLIC.verify(b"abc", b"", encoding="raw")),
        (Error, "choose from der, raw", lambda: KEY.sign(b"", encoding="hex")),
        (Error, "8,191", lambda: KEY.sign(b"", signer_id=bytes(8192))),
        (Error, "31 bytes", lambda: KEY.sign_digest(bytes(31))),
        (Error, "empty", lambda: PUBLIC.encrypt(b"")),
        (Error, "cannot have a password", lambda: KEY.private_bytes("raw", password="x")),
        (Error, "ECDSA curve", lambda: ec.PrivateKey.generate("sm2")),
        (InvalidKey, "out of range", lambda: sm2.PrivateKey.from_private_bytes(bytes(32))),
        (InvalidKey, "not on the SM2", lambda: sm2.PublicKey.from_public_bytes(bytes(64))),
        (InvalidKey, "curves differ", lambda: KEY.ecdh(P256.public_key())),
        (InvalidKey, "curves differ", lambda: batch.decrypt([KEY, P256], [b"", b""])),
        (Error, "no signer ID", lambda: batch.sign(P256, [b""], signer_id=b"x")),
        (Error, "1 keys were given for 2", lambda: batch.sign([KEY], [b"", b""])),
        (Error, "choose from der, raw", lambda: batch.sign(KEY, [], encoding="hex")),
        (Error, "unknown layout", lambda: batch.decrypt(KEY, [], layout="c2c1c3")),
        (Error, "cannot be -1", lambda: batch.generate_keys(-1)),
        (Error, "0 signer IDs were given", lambda: batch.sign(KEY, [b""], signer_ids=[])),
        (Error, "31 bytes", lambda: batch.sign_digests(P256, [bytes(31)])),
        (Error, "choose from pem, der, unc", lambda: PUBLIC.public_bytes("raw")),
        (TypeError, "public keys", lambda: batch.verify([KEY], [b""], [b""])),
        (TypeError, "a private key", lambda: sm2.Initiator(PUBLIC, PUBLIC)),
        (Error, "16 bytes", lambda: sm4.CBC(bytes(15), bytes(16))),
        (Error, "whole blocks", lambda: sm4.ECB(bytes(16), padding=False).encrypt(b"x")),
        (InvalidCiphertext, "padding", lambda: sm4.ECB(bytes(16)).decrypt(bytes(16))),
        (InvalidTag, "shorter", lambda: sm4.GCM(bytes(16)).decrypt(bytes(12), bytes(15))),
    ],
)
def test_errors_name_their_cause(kind, cause, call):
    with pytest.raises(kind, match=cause):
        call()


def test_import_reports_an_unknown_back_end():
    environment = os.environ | {"JADESEAL_BACKEND": "abacus"}
    run = subprocess.run(
        [sys.executable, "-c", "import jadeseal"], env=environment, capture_output=True
    )
    assert b"ImportError: JADESEAL_BACKEND names no back end" in run.stderr


def test_every_module_is_an_attribute_of_the_package():
    script = "import jadeseal as j; j.x509.Trust, j.doctor.verify; assert not hasattr(j, 'x')"
    subprocess.run([sys.executable, "-c", script], check=True)
