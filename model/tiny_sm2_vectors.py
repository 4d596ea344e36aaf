"""Vectors for tiny/jadeseal_tiny_sm2.c."""

from collections.abc import Iterator
from itertools import count
from random import Random

from model import sm2
from model import tiny_calls as calls
from model.curves import SM2, coordinates, to_bytes
from model.sm3 import kdf, sm3
from model.tiny_calls import Alias, Buffer, Call, Status, output, public, secret
from model.tiny_vectors import bad_points, null_arguments, sample

OVERHEAD = 97
MAX_PLAINTEXT = 2**28


def hashing() -> Iterator[Call]:
    rng = Random(2)
    for length in (*range(131), 1000):
        message = rng.randbytes(length)
        split = rng.randint(0, length)
        yield Call("test_sm3", (output(sm3(message)), secret(message), length, split))


def messages() -> Iterator[Call]:
    d, message, k, _ = sample(SM2)
    key = SM2.multiple(d)
    for length in (0, 16, 31, 32, 8191):
        signer_id = Random(length).randbytes(length)
        z = output(sm2.z_value(key, signer_id))
        z_call = Call("jst_sm2_z", (z, public(coordinates(key)), public(signer_id), length))
        yield z_call
    yield z_call.with_argument(3, 8192).failing(Status.LENGTH)
    yield from null_arguments(z_call)

    sign = calls.sign_message(d, sm2.DEFAULT_ID, message, k)
    verify = calls.verify_message(key, sm2.DEFAULT_ID, message, sign.buffers[0].after)
    for call in sign, verify:
        yield call
        yield from null_arguments(call)
        yield call.with_argument(3, 8192).failing(Status.LENGTH)
    yield verify.with_argument(3, 15).failing(Status.SIGNATURE)
    yield verify.with_argument(5, 31).failing(Status.SIGNATURE)
    yield sign.with_random(b"").failing(Status.RANDOM)
    yield sign.with_argument(1, secret(to_bytes(SM2.n - 1))).failing(Status.PRIVATE_KEY)
    yield calls.sign_message(d, b"", b"", k).with_argument(2, None).with_argument(4, None)


def encryption() -> Iterator[Call]:
    d, _, k, _ = sample(SM2)
    key = SM2.multiple(d)
    for length in (1, 32, 300, 33):
        message = Random(length).randbytes(length)
        encrypt = calls.encrypt(key, message, k)
        ciphertext = encrypt.buffers[0].after
        decrypt = calls.decrypt(d, ciphertext, message)
        yield from (encrypt, decrypt)

    in_place = Buffer(bytes(OVERHEAD) + message, ciphertext)
    yield encrypt.with_argument(0, in_place).with_argument(2, Alias(0, OVERHEAD))
    in_place = Buffer(ciphertext, ciphertext[:OVERHEAD] + message)
    yield decrypt.with_argument(0, Alias(2, OVERHEAD)).with_argument(2, in_place)

    for call, extra in (encrypt, 0), (decrypt, OVERHEAD):
        yield from null_arguments(call)
        for length in (0, extra, MAX_PLAINTEXT + extra + 1):
            yield call.with_argument(3, length).failing(Status.LENGTH)
    yield encrypt.with_random(b"").failing(Status.RANDOM)
    yield encrypt.with_random(to_bytes(SM2.n) + encrypt.random)
    yield encrypt.with_argument(1, bad_points(SM2)[1]).failing(Status.PUBLIC_KEY)
    yield decrypt.with_argument(1, secret(to_bytes(0))).failing(Status.PRIVATE_KEY)
    yield decrypt.with_argument(1, secret(to_bytes(d + 1))).failing(Status.CIPHERTEXT)
    yield decrypt.with_argument(3, len(ciphertext) - 1).failing(Status.CIPHERTEXT)
    for position in (0, 1, 64, 65, 96, 97, len(ciphertext) - 1):
        damaged = bytearray(ciphertext)
        damaged[position] ^= 0x80
        yield decrypt.with_argument(2, public(bytes(damaged))).failing(Status.CIPHERTEXT)


def zero_key_stream() -> Iterator[Call]:
    """Encryption draws again, and decryption refuses, though C3 is right."""
    d = sample(SM2)[0]
    key = SM2.multiple(d)
    k = next(k for k in count(1) if kdf(coordinates(SM2.multiple(k, key)), 1) == b"\0")
    redrawn = calls.encrypt(key, b"!", k + 1)
    yield redrawn.with_random(to_bytes(k) + redrawn.random)
    yield redrawn.with_random(to_bytes(k)).failing(Status.RANDOM)
    x, y = SM2.multiple(k, key)
    bare = sm2.Ciphertext(SM2.multiple(k), b"!", sm3(to_bytes(x) + b"!" + to_bytes(y)))
    yield calls.decrypt(d, bare.c1c3c2(), b"!").failing(Status.CIPHERTEXT)
