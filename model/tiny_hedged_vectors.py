"""Vectors for builds of tiny/ that hedge their nonces with SM3."""

from collections.abc import Iterator
from itertools import count

from model import sm2
from model import tiny_calls as calls
from model.curves import SM2, Affine, Curve, coordinates, to_bytes, to_int
from model.sm3 import kdf, sm3
from model.tiny_calls import Alias, Buffer, Call, Status
from model.tiny_vectors import sample

DEAD_GENERATORS = bytes(32), b"\xff" * 32


def nonce(random: bytes, d: int, digest: bytes) -> int:
    return to_int(sm3(random + to_bytes(d) + digest[:32]))


def ephemeral(random: bytes, key: Affine, draw: int, message: bytes) -> int:
    return to_int(sm3(random + coordinates(key) + bytes([draw]) + message))


def sign(curve: Curve, d: int, digest: bytes, random: bytes) -> Call:
    return calls.sign(curve, d, digest, nonce(random, d, digest)).with_random(random)


def sign_message(d: int, signer_id: bytes, message: bytes, random: bytes) -> Call:
    digest = to_bytes(sm2.digest(SM2.multiple(d), message, signer_id))
    return calls.sign_message(d, signer_id, message, nonce(random, d, digest)).with_random(random)


def encrypt(key: Affine, message: bytes, random: bytes) -> Call:
    return calls.encrypt(key, message, ephemeral(random, key, 0, message)).with_random(random)


def signing(curve: Curve) -> Iterator[Call]:
    """Each of the generator, the key and the digest reaches the nonce; keys are drawn as ever."""
    d, digest, k, _ = sample(curve)
    yield calls.keygen(curve, d)
    digests = [digest, bytes(32)] if curve is SM2 else [digest, digest[:1], digest + digest]
    for text in digests:
        yield sign(curve, d, text, to_bytes(k))
    for random in DEAD_GENERATORS:
        yield sign(curve, d + 1, digest, random)
    call = sign(curve, d, digest, to_bytes(k))
    yield call.with_random(b"").failing(Status.RANDOM)
    over_key = Buffer(to_bytes(d) + bytes(32), call.buffers[0].after, secret=True)
    yield call.with_argument(0, over_key).with_argument(1, Alias(0))


def optional_file() -> Iterator[Call]:
    d, message, k, key = sample(SM2)
    for random in to_bytes(k), DEAD_GENERATORS[0]:
        yield sign_message(d, sm2.DEFAULT_ID, message, random)
        yield encrypt(key, message * 3, random)
    yield encrypt(key, message, to_bytes(k)).with_random(b"").failing(Status.RANDOM)

    # A generator that is stuck on a value with a zero key stream still gets a second key.
    def has_zero_key_stream(random: bytes) -> bool:
        shared = SM2.multiple(ephemeral(random, key, 0, b"!"), key)
        return kdf(coordinates(shared), 1) == b"\0"

    stuck = next(filter(has_zero_key_stream, map(to_bytes, count())))
    yield calls.encrypt(key, b"!", ephemeral(stuck, key, 1, b"!")).with_random(stuck * 2)
