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
from jadeseal import batch, ec, sm2, sm3, sm4
from jadeseal.exceptions import Error, InvalidCiphertext, InvalidKey, InvalidSignature, InvalidTag

KEY = sm2.PrivateKey.generate()
PUBLIC = KEY.public_key()
P256 = ec.PrivateKey.generate("p256")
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


def test_sm3_serves_hashlib():
    running = hashlib.file_digest(io.BytesIO(b"ab"), sm3.new)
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
    for secret in (KEY, P256, sm4.GCM(bytes(16)), sm4.ECB(bytes(16))):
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


def test_a_buffer_too_large_to_copy_is_a_memory_error():
    script = """
import mmap, resource
from jadeseal import sm2
mapped = mmap.mmap(-1, 2 << 30, prot=mmap.PROT_READ)
resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
sm2.PrivateKey.generate().sign(mapped)
"""
    assert (
        b"MemoryError" in subprocess.run([sys.executable, "-c", script], capture_output=True).stderr
    )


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
        (Error, "raw key", lambda: KEY.private_bytes("raw", password="x")),
        (Error, "ECDSA curve", lambda: ec.PrivateKey.generate("sm2")),
        (InvalidKey, "out of range", lambda: sm2.PrivateKey.from_private_bytes(bytes(32))),
        (InvalidKey, "not on the SM2", lambda: sm2.PublicKey.from_public_bytes(bytes(64))),
        (InvalidKey, "curves differ", lambda: KEY.ecdh(P256.public_key())),
        (InvalidKey, "curves differ", lambda: batch.sign([KEY, P256], [b"", b""])),
        (Error, "no signer ID", lambda: batch.sign(P256, [b""], signer_id=b"x")),
        (Error, "1 keys were given for 2", lambda: batch.sign([KEY], [b"", b""])),
        (Error, "too many", lambda: batch.generate_keys(2**62)),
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
